// What the state remembers of each review request and comment, from one run to the next.
import { findPull } from "../../ledger/ledger.js";
import type { State } from "../../ledger/state.js";
import { wasEverAsked } from "../../report/outreach.js";
import type { Report } from "../../report/report.js";
import { DAY, MINUTE, type Seconds } from "../../support/time.js";

/** Longer than a run's writes can take. */
const LEASE = 15 * MINUTE;
/** How long after a close the thanks can still be written. */
const THANKS_DAYS = 30;

export type WriteKind = "request" | "comment";

export interface WriteProgress {
  /** "outdated" is a comment that names someone who may no longer be shown. "ended" takes no further write. */
  readonly status?: "posted" | "thanked" | "outdated" | "ended";
  /** The comment's id, once it is known. */
  readonly id?: number;
  /** The accounts that the comment names. */
  readonly named?: readonly number[];
  /** Since when a run has been at work on it. */
  readonly claimedAt?: Seconds | undefined;
}

export const keyFor = (kind: WriteKind, number: number): string => `${kind} #${number}`;
export const markOf = (progress: WriteProgress): string => JSON.stringify(progress);

/** By the number of each pull request that has a mark of this kind. */
export function progressOf(kind: WriteKind, { done }: State): Map<number, WriteProgress> {
  const own = Object.entries(done).filter(([key]) => key.startsWith(`${kind} #`));
  return new Map(own.map(([key, { value }]) => [Number(key.split("#")[1]), JSON.parse(value) as WriteProgress]));
}

export const isFree = ({ status, claimedAt = -Infinity }: WriteProgress, now: Seconds): boolean =>
  status !== "ended" && now - claimedAt >= LEASE;

/** Drops the marks that are spent, and takes hidden people out of the rest. It goes by the day, as the clock must. */
export function withCurrentMarks(state: State, { today, playerWithAccount }: Report): State {
  const done = new Map(Object.entries(state.done));
  const pullOf = (number: number) => findPull(state.ledger, state.host.id, number);
  for (const number of progressOf("request", state).keys()) {
    const pull = pullOf(number);
    if (pull?.closedAt !== null || wasEverAsked(pull)) done.delete(keyFor("request", number));
  }
  for (const [number, progress] of progressOf("comment", state)) {
    const [key, pull] = [keyFor("comment", number), pullOf(number)];
    const run = done.get(key)?.run ?? "";
    if (!pull || today - (pull.closedAt ?? Infinity) / DAY > THANKS_DAYS) done.delete(key);
    else if (progress.named?.some((id) => !playerWithAccount(id)))
      done.set(key, { run, value: markOf({ ...progress, status: "outdated", named: [] }) });
  }
  return { ...state, done: Object.fromEntries(done) };
}
