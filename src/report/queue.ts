import { pullRefOf } from "../credits/game.js";
import { queueOf } from "../flow/queue.js";
import type { Stopwatch } from "../flow/review-flow.js";
import { isReviewersTurn, type Turn } from "../flow/turns.js";
import { pullKey, type PullRef, type Trigger } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { formatDay, type IsoDay } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import type { FilteredGame } from "./filtered-game.js";

// The review queue, as people see it.

export type { Turn } from "../flow/turns.js";

/** Under `teams-only`, it names nobody. */
export interface Waiting extends PullRef {
  readonly title: string | null;
  readonly author: Player | null;
  readonly turn: Turn;
  readonly isForReviewer: boolean;
  /** The day on which this turn began. */
  readonly since: IsoDay;
  readonly waited: Seconds;
  readonly overdue: boolean;
  readonly stale: boolean;
  /** The known people with a pending request. */
  readonly reviewers: readonly Player[];
  /** How many more people have a request, but may not be named. */
  readonly unnamedReviewers: number;
  readonly suggested: Player | null;
}

export function waitingIn(game: FilteredGame, stopwatch: Stopwatch): Waiting[] {
  const { people, rules, rulings } = game;
  const dayOf = dayReader(rules.timezone);
  const ruled = rulings && new Map(rulings.suggestions);
  // The whole queue is worked out before the filter, so that every filter shows the same suggestions.
  return queueOf(game.whole.reviewFlow(), people, stopwatch)
    .filter(({ pull, author }) => game.covers(pull, author))
    .map(({ pull, author, turn, since, waited, overdue, stale, asked, askedUnnamed, suggested }) => {
      const reference = pullRefOf(pull, game);
      return {
        ...reference,
        title: pull.title || null,
        author: people.shown(author),
        turn,
        isForReviewer: isReviewersTurn(turn),
        since: formatDay(dayOf(since)),
        waited,
        overdue,
        stale,
        reviewers: asked.flatMap((key) => people.shown(key) ?? []),
        unnamedReviewers: people.areShown ? askedUnnamed : 0,
        suggested: people.shown(ruled ? ruled.get(pullKey(reference)) : suggested),
      };
    });
}

/** Where a pull request that is not in the queue stands. */
export interface NotWaiting extends PullRef {
  readonly status: "draft" | "merged" | "closed";
  /** Null if it has no review. */
  readonly wait: Seconds | null;
}

/** Null for a pull request that the flow does not cover. */
export function standingOfPull(
  { repository, number }: Trigger,
  waiting: readonly Waiting[],
  game: FilteredGame,
): Waiting | NotWaiting | null {
  const { timelines } = game.whole.reviewFlow();
  const timeline = timelines.find(({ pull }) => pull.repository === repository && pull.number === number);
  if (!timeline) return null;
  const { pull, reviews, finalWait } = timeline;
  const reference = pullRefOf(pull, game);
  const status = pull.mergedAt !== null ? "merged" : pull.closedAt !== null ? "closed" : "draft";
  const queued = waiting.find((each) => pullKey(each) === pullKey(reference));
  return queued ?? { ...reference, status, wait: reviews.length > 0 ? finalWait : null };
}
