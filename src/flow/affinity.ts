// Who is likely to review whom in one repository, by who has lately done so. docs/queue.md gives the method.
import { sum, sumBy } from "es-toolkit";
import type { Rules } from "../config/rules.js";
import { isAuthor, ownersOf } from "../credits/agents.js";
import { type PullRecord, SOMEONE, type SuggestionReason } from "../ledger/records.js";
import { DAY, type Seconds } from "../support/time.js";

/** Whoever has not reviewed for this long is taken to have left. */
const RECENT = 180 * DAY;
const HALF_LIFE = 30 * DAY;
/** People whom an author reviews tend to be on their team, which is half as good a sign as having reviewed them. */
const RETURN_WEIGHT = 0.5;
/** The worth of a person's share of all reviews, which decides where an author has no history. */
const SHARE_WEIGHT = 2;

export interface Candidate {
  readonly person: number;
  readonly score: number;
  readonly reason: SuggestionReason;
}

type Weights = Map<number, number>;

const add = (weights: Weights, person: number, weight: number) =>
  weights.set(person, (weights.get(person) ?? 0) + weight);

/** Returns the function that scores each recent reviewer of `pulls` for a pull request of these owners. */
export function affinityIn(
  pulls: readonly PullRecord[],
  rules: Rules,
  now: Seconds,
): (owners: readonly number[]) => Candidate[] {
  const totals: Weights = new Map();
  const reviewersOf = new Map<number, Weights>();
  for (const pull of pulls) {
    for (const [reviewer, at] of recentReviewers(pull, rules, now - RECENT)) {
      const weight = 0.5 ** (Math.max(0, now - at) / HALF_LIFE);
      add(totals, reviewer, weight);
      for (const owner of ownersOf(pull, rules))
        reviewersOf.set(owner, add(reviewersOf.get(owner) ?? new Map<number, number>(), reviewer, weight));
    }
  }
  const all = sum([...totals.values()]);
  const given = (reviewer: number, author: number) => reviewersOf.get(author)?.get(reviewer) ?? 0;
  return (owners) =>
    [...totals].map(([person, total]) => {
      const forOwners = sumBy(owners, (owner) => given(person, owner));
      const byOwners = sumBy(owners, (owner) => given(owner, person));
      const reason = forOwners > 0 ? "reviews-author" : byOwners > 0 ? "reviewed-by-author" : "active";
      return { person, reason, score: forOwners + RETURN_WEIGHT * byOwners + (SHARE_WEIGHT * total) / all };
    });
}

/** Each person who has reviewed it since then, with the time of their latest review. */
function recentReviewers(pull: PullRecord, rules: Rules, since: Seconds): Map<number, Seconds> {
  const times = new Map<number, Seconds>();
  for (const { author, submittedAt: at } of pull.reviews) {
    const counts = at >= since && at <= (pull.closedAt ?? Infinity) && !isAuthor(author, pull, rules);
    if (counts && author !== null && author > SOMEONE) times.set(author, Math.max(at, times.get(author) ?? 0));
  }
  return times;
}
