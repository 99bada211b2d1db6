// The review queue, as people see it.
import { pullRefOf } from "../credits/game.js";
import { queueOf } from "../flow/queue.js";
import type { Stopwatch } from "../flow/review-flow.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import { type CauseKind, isReviewersTurn, type Turn } from "../flow/turns.js";
import { pullKey, type PullRef, type Trigger } from "../ledger/records.js";
import type { Player, PlayerKey } from "../people/people.js";
import { formatDay, type IsoDay } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import type { FilteredGame } from "./filtered-game.js";

export type { CauseKind, Turn } from "../flow/turns.js";

/** Under `teams-only`, it names nobody. */
export interface Waiting extends PullRef {
  readonly title: string | null;
  /** The login of the person or the bot that opened it. */
  readonly author: string | null;
  /** Its author, or an agent's assignees. */
  readonly owners: readonly Player[];
  readonly turn: Turn;
  /** Each cause names those of its people who may be named. */
  readonly why: readonly { readonly kind: CauseKind; readonly players: readonly Player[] }[];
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
  const shown = (keys: readonly (PlayerKey | undefined)[]) => keys.flatMap((key) => people.shown(key) ?? []);
  // The whole queue is worked out before the filter, so that every filter shows the same suggestions.
  return queueOf(game.whole.reviewFlow(), game, stopwatch)
    .filter(({ pull }) => game.coversPull(pull))
    .map(({ pull, owners, turn, why, since, waited, overdue, stale, asked, askedUnnamed, suggested }) => {
      const reference = pullRefOf(pull, game);
      return {
        ...reference,
        title: pull.title || null,
        author: people.areShown ? (pull.bot ?? shown(owners)[0]?.login ?? null) : null,
        owners: shown(owners),
        turn,
        why: why.map(({ kind, people: accounts }) => ({
          kind,
          players: shown(accounts.map((id) => people.withAccount(id))),
        })),
        isForReviewer: isReviewersTurn(turn),
        since: formatDay(dayOf(since)),
        waited,
        overdue,
        stale,
        reviewers: shown(asked),
        unnamedReviewers: people.areShown ? askedUnnamed : 0,
        suggested: people.shown(ruled ? ruled.get(pullKey(reference)) : suggested),
      };
    });
}

/** Where a pull request that is not in the queue stands. */
export interface NotWaiting extends PullRef {
  readonly status: "draft" | "held" | "merged" | "closed";
  /** Null if it has no review. */
  readonly wait: Seconds | null;
}

/** Null for a pull request that the flow does not cover. */
export function standingOfPull(
  { repository, number }: Trigger,
  waiting: readonly Waiting[],
  game: FilteredGame,
): Waiting | NotWaiting | null {
  const queued = waiting.find((each) => pullKey(each) === pullKey(pullRefOf({ repository, number }, game)));
  if (queued) return queued;
  const { timelines } = game.whole.reviewFlow();
  const timeline = timelines.find(({ pull }) => pull.repository === repository && pull.number === number);
  const status = timeline && statusOf(timeline);
  if (!status) return null;
  return { ...pullRefOf(timeline.pull, game), status, wait: timeline.reviews.length > 0 ? timeline.finalWait : null };
}

function statusOf({ pull, isHeld }: ReviewTimeline): NotWaiting["status"] | undefined {
  if (pull.mergedAt !== null) return "merged";
  if (pull.closedAt !== null) return "closed";
  return pull.isDraft ? "draft" : isHeld ? "held" : undefined;
}
