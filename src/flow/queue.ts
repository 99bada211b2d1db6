// The open pull requests that are not drafts, each with whose turn it is.

import { sortBy } from "es-toolkit";
import { type Actor, isStandIn, type PullRecord } from "../ledger/records.js";
import { People, type PlayerKey } from "../people/people.js";
import { DAY, type Seconds } from "../support/time.js";
import type { ReviewFlow, Stopwatch } from "./review-flow.js";
import type { ReviewTimeline } from "./review-timeline.js";
import { type ReviewersOf, Suggester } from "./suggestions.js";
import { isReviewersTurn, pendingRequests, type Turn, turnOf } from "./turns.js";

const STALE_AFTER = 30 * DAY;

export interface QueueEntry {
  readonly pull: PullRecord;
  readonly author: PlayerKey | undefined;
  readonly turn: Turn;
  /** When this turn began. */
  readonly since: Seconds;
  readonly waited: Seconds;
  readonly overdue: boolean;
  readonly stale: boolean;
  /** The players with a pending request. */
  readonly asked: readonly PlayerKey[];
  /** How many erased people have a pending request. */
  readonly askedUnnamed: number;
  /** Those who have reviewed it, the latest first. */
  readonly reviewers: readonly PlayerKey[];
  readonly suggested?: PlayerKey | undefined;
}

/** The overdue come first and the stale last. Otherwise the longest wait comes first. */
export function queueOf({ timelines, reviewersOf }: ReviewFlow, people: People, stopwatch: Stopwatch): QueueEntry[] {
  const entries = timelines
    .filter(({ pull }) => pull.closedAt === null && pull.mergedAt === null && !pull.isDraft)
    .map((timeline) => entryOf(timeline, people, stopwatch));
  return withSuggestions(entries, reviewersOf, stopwatch.now).sort(
    (a, b) => Number(a.stale) - Number(b.stale) || Number(b.overdue) - Number(a.overdue) || b.waited - a.waited,
  );
}

function entryOf(timeline: ReviewTimeline, people: People, stopwatch: Stopwatch): QueueEntry {
  const { pull, reviews } = timeline;
  const playersWith = (accounts: readonly Actor[]) => accounts.flatMap((id) => people.withAccount(id) ?? []);
  const { turn, since } = turnOf(timeline);
  const waited = turn === "first-review" ? stopwatch.waitOf(timeline) : stopwatch.since(since);
  const requests = pendingRequests(pull);
  return {
    pull,
    author: people.withAccount(pull.author),
    turn,
    since,
    waited,
    overdue: isReviewersTurn(turn) && waited > stopwatch.target,
    stale: stopwatch.now - since > STALE_AFTER,
    asked: playersWith(requests).sort(),
    askedUnnamed: requests.filter(isStandIn).length,
    reviewers: playersWith(reviews.map(({ author }) => author).reverse()),
  };
}

function withSuggestions(entries: readonly QueueEntry[], reviewersOf: ReviewersOf, now: Seconds): QueueEntry[] {
  const requests = entries.flatMap(({ asked, stale }) => (stale ? [] : asked));
  const suggester = new Suggester(reviewersOf, requests, now);
  // An order that time does not change keeps each suggestion steady from run to run.
  const inOrder = sortBy(entries, [
    ({ stale }) => Number(stale),
    "since",
    ({ pull }) => pull.repository,
    ({ pull }) => pull.number,
  ]);
  return inOrder.map((entry) => {
    const { pull, author, reviewers, turn, asked, askedUnnamed } = entry;
    if (!isReviewersTurn(turn) || asked.length + askedUnnamed > 0) return entry;
    return { ...entry, suggested: suggester.suggest({ repository: pull.repository, author, reviewers }) };
  });
}
