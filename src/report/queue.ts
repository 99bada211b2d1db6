// The review queue, as people see it.
import { pullRefOf } from "../credits/game.js";
import { isStale, type QueueEntry, waitedBy } from "../flow/queue.js";
import type { Stopwatch } from "../flow/review-flow.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import { type CauseKind, isReviewersTurn, type Turn } from "../flow/turns.js";
import {
  type Actor,
  isStandIn,
  pullKey,
  type PullRef,
  type SuggestionReason,
  type Trigger,
} from "../ledger/records.js";
import { byLogin, keyOf, type Player } from "../people/people.js";
import { formatDay, type IsoDay } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { compareText } from "../support/text.js";
import { dayReader, startOfDay } from "../support/time-zones.js";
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
  /** Why that person. */
  readonly reason: SuggestionReason | null;
  /** Whether it is its author's first pull request. */
  readonly isNewcomers: boolean;
  /** Like `stale`, but as of the start of today, for a page that other people's events must not change. */
  readonly wasStale: boolean;
}

/** The overdue come first and the stale last. Otherwise the longest wait comes first. */
export const waitingAmong = (entries: readonly QueueEntry[], game: FilteredGame, stopwatch: Stopwatch): Waiting[] =>
  entries
    .map((entry) => waitingOf(entry, game, stopwatch))
    .sort(
      (a, b) =>
        Number(a.stale) - Number(b.stale) ||
        Number(b.overdue) - Number(a.overdue) ||
        b.waited - a.waited ||
        compareText(a.repository, b.repository) ||
        a.number - b.number,
    );

function waitingOf(entry: QueueEntry, game: FilteredGame, stopwatch: Stopwatch): Waiting {
  const { people, rules, whole } = game;
  const { pull, timeline, turn, asked } = entry;
  const shown = (accounts: readonly Actor[]) => accounts.flatMap((id) => people.shown(people.withAccount(id)) ?? []);
  const waited = waitedBy(entry, stopwatch);
  const suggestion = people.areShown ? whole.suggestions().of.get(entry) : undefined;
  return {
    ...pullRefOf(pull, game),
    title: pull.title || null,
    author: people.areShown ? (pull.bot ?? shown(timeline.owners)[0]?.login ?? null) : null,
    owners: shown(timeline.owners),
    turn,
    why: entry.why.map(({ kind, people: accounts }) => ({ kind, players: shown(accounts) })),
    isForReviewer: isReviewersTurn(turn),
    since: formatDay(dayReader(rules.timezone)(entry.since)),
    waited,
    overdue: isReviewersTurn(turn) && waited > stopwatch.target,
    stale: isStale(entry, stopwatch.now, rules),
    wasStale: isStale(entry, startOfDay(game.today, rules.timezone), rules),
    reviewers: shown(asked).sort(byLogin),
    unnamedReviewers: people.areShown ? asked.filter(isStandIn).length : 0,
    suggested: shown([suggestion?.person ?? null])[0] ?? null,
    reason: suggestion?.reason ?? null,
    isNewcomers: whole.firstPulls().has(pullKey(pull)),
  };
}

/** Whether it is in the filter's repository, and waits for a review by someone in the filter's team. */
export function waitsForTeam(entry: QueueEntry, { whole, people, covers }: FilteredGame): boolean {
  const accounts = isReviewersTurn(entry.turn)
    ? [...entry.asked, whole.suggestions().of.get(entry)?.person ?? null]
    : [];
  return accounts.some((id) => covers(entry.pull, people.withAccount(id)));
}

/** Those that are a reviewer's turn, and are not stale. */
export const forReview = (queue: readonly Waiting[]): Waiting[] =>
  queue.filter(({ isForReviewer, stale }) => isForReviewer && !stale);

/** Those who are to move it on. */
export const nextUp = ({ isForReviewer, owners, reviewers, suggested }: Waiting): readonly Player[] =>
  isForReviewer ? [...reviewers, ...(suggested ? [suggested] : [])] : owners;

/** One person's part of the queue. */
export interface Desk {
  /** They are asked to review these, or suggested. */
  readonly toReview: readonly Waiting[];
  readonly own: readonly Waiting[];
}

export function deskFinder(waiting: readonly Waiting[]): (player: Player) => Desk {
  const byPlayer = (playersOf: (pull: Waiting) => readonly Player[]) => {
    const groups = groupBy(
      waiting.flatMap((pull) => playersOf(pull).map((player) => ({ pull, player }))),
      ({ player }) => keyOf(player),
    );
    return (player: Player) => groups.get(keyOf(player))?.map(({ pull }) => pull) ?? [];
  };
  const [toReview, own] = [
    byPlayer((pull) => (pull.isForReviewer ? nextUp(pull) : [])),
    byPlayer(({ owners }) => owners),
  ];
  return (player) => ({ toReview: toReview(player), own: own(player) });
}

/** Where a pull request that is not in the queue stands. */
export interface NotWaiting extends PullRef {
  readonly status: "draft" | "held" | "merged" | "closed";
  readonly hasReviews: boolean;
  /** Null unless a review ended it. */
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
  const { pull, reviews, reviewedAt, finalWait } = timeline;
  return {
    ...pullRefOf(pull, game),
    status,
    hasReviews: reviews.length > 0,
    wait: reviewedAt === null ? null : finalWait,
  };
}

function statusOf({ pull, isHeld }: ReviewTimeline): NotWaiting["status"] | undefined {
  if (pull.mergedAt !== null) return "merged";
  if (pull.closedAt !== null) return "closed";
  return pull.isDraft ? "draft" : isHeld ? "held" : undefined;
}
