import { type Ledger, pullsOf } from "./ledger.js";
import { DAY, type Seconds } from "../support/time.js";
import type { EventKind } from "./records.js";

const MONTH = 30 * DAY;
const START_NO_RUN: readonly EventKind[] = ["requested", "unrequested"];

/** How many runs the README's workflow had in the last 30 days, at least. A merge is a close and a push. */
export function runsInLastMonth(ledger: Ledger, repository: number, now: Seconds): number {
  const times = pullsOf(ledger, repository)
    .filter(({ updatedAt }) => updatedAt > now - MONTH)
    .flatMap(({ createdAt, closedAt, mergedAt, reviews, timeline }) => [
      createdAt,
      closedAt ?? 0,
      mergedAt ?? 0,
      ...reviews.map(({ submittedAt }) => submittedAt),
      ...timeline.events.filter(({ kind }) => !START_NO_RUN.includes(kind)).map(({ at }) => at),
    ]);
  return times.filter((at) => at > now - MONTH).length;
}
