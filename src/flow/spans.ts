// Stretches of time, such as those in which a pull request was not a draft.
import type { EventKind, TimelineEvent } from "../ledger/records.js";
import type { Seconds } from "../support/time.js";
import type { WorkingTime } from "./working-time.js";

/** The last one's end may be Infinity. */
export type Span = readonly [from: Seconds, to: Seconds];

export const isDuring = (spans: readonly Span[], at: Seconds): boolean =>
  spans.some(([from, to]) => from <= at && at < to);

export const timeIn = (spans: readonly Span[], [start, end]: Span, workingTime: WorkingTime): Seconds =>
  spans.reduce((sum, [from, to]) => sum + workingTime(Math.max(from, start), Math.min(to, end)), 0);

export const overlap = (some: readonly Span[], others: readonly Span[]): Span[] =>
  some
    .flatMap(([from, to]) => others.map(([start, end]): Span => [Math.max(from, start), Math.min(to, end)]))
    .filter(([from, to]) => from < to);

/** The spans that events of one kind start and those of another end. Without any such event, `isOn` holds throughout. */
export function spansBetween(
  { createdAt, events }: { createdAt: Seconds; events: readonly TimelineEvent[] },
  [start, end]: readonly [EventKind, EventKind],
  isOn: boolean,
): Span[] {
  const both = events.filter(({ kind }) => kind === start || kind === end);
  if (both.length === 0) return isOn ? [[createdAt, Infinity]] : [];
  // The order of two in the same second is not known, but together they change nothing.
  const changes = both.filter(({ kind, at }) => !both.some((other) => other.at === at && other.kind !== kind));
  const spans: Span[] = [];
  let from = (changes[0] ? changes[0].kind === end : isOn) ? createdAt : null;
  for (const { kind, at } of changes) {
    if (kind === end && from !== null) spans.push([from, at]);
    from = kind === start ? (from ?? at) : null;
  }
  return from === null ? spans : [...spans, [from, Infinity]];
}
