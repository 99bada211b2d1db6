// One pull request as the flow sees it: when it was up for review, and how long it waited.
import type { Seconds } from "../support/time.js";
import type { EventKind, PullRecord, Review } from "../ledger/records.js";
import type { Day } from "../support/calendar.js";
import type { WorkingTime } from "./working-time.js";

/** The last one's end may be Infinity. */
type Span = readonly [from: Seconds, to: Seconds];

export interface ReviewTimeline {
  readonly pull: PullRecord;
  /** By people other than its author, no later than its close. Oldest first. */
  readonly reviews: readonly Review[];
  /** When it was first not a draft. Null if it has always been one. */
  readonly readyDay: Day | null;
  readonly mergedDay: Day | null;
  /** When it was neither a draft nor closed. */
  readonly waitingSpans: readonly Span[];
  /** Null while it is still running. */
  readonly finalWait: Seconds | null;
  readonly timeToMerge: Seconds | null;
}

export function reviewTimelineOf(
  pull: PullRecord,
  workingTime: WorkingTime,
  dayOf: (at: Seconds) => Day,
): ReviewTimeline {
  const { author, closedAt, mergedAt } = pull;
  const endedAt = closedAt ?? mergedAt;
  const reviews = pull.reviews
    .filter(
      (review) => review.author !== null && review.author !== author && review.submittedAt <= (endedAt ?? Infinity),
    )
    .sort((a, b) => a.submittedAt - b.submittedAt);
  const readySpans = spansBetween(pull, "ready", "draft", !pull.isDraft);
  const wasReopened = pull.timeline.events.some(({ kind }) => kind === "reopened");
  const waitingSpans = wasReopened ? overlap(readySpans, spansBetween(pull, "reopened", "closed", true)) : readySpans;
  const waitEndedAt = reviews[0]?.submittedAt ?? endedAt;
  return {
    pull,
    reviews,
    readyDay: readySpans[0] ? dayOf(readySpans[0][0]) : null,
    mergedDay: mergedAt === null ? null : dayOf(mergedAt),
    waitingSpans,
    finalWait: waitEndedAt === null ? null : timeIn(waitingSpans, waitEndedAt, workingTime),
    timeToMerge: mergedAt === null ? null : timeIn(readySpans, mergedAt, workingTime),
  };
}

export const timeIn = (spans: readonly Span[], until: Seconds, workingTime: WorkingTime) =>
  spans.reduce((sum, [from, to]) => sum + workingTime(from, Math.min(to, until)), 0);

/** The spans that events of one kind start and those of another end. Without any such event, `isOn` holds throughout. */
function spansBetween({ createdAt, timeline }: PullRecord, start: EventKind, end: EventKind, isOn: boolean): Span[] {
  const both = timeline.events.filter(({ kind }) => kind === start || kind === end);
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

const overlap = (some: readonly Span[], others: readonly Span[]): Span[] =>
  some
    .flatMap(([from, to]) => others.map(([start, end]): Span => [Math.max(from, start), Math.min(to, end)]))
    .filter(([from, to]) => from < to);
