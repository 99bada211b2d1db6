// The review flow of a report: the queue, and the figures by period, week, repository and team.
import { memoize, zipWith } from "es-toolkit";
import { daysInGame } from "../config/rules.js";
import { type Figures, figuresOf, pullsBehind } from "../flow/figures.js";
import type { QueueEntry } from "../flow/queue.js";
import type { PullRef, Trigger } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { type DayRange, formatDay, type IsoDay, weeksUpTo } from "../support/calendar.js";
import { withLazy } from "../support/lazy.js";
import type { Seconds } from "../support/time.js";
import type { FilteredGame } from "./filtered-game.js";
import { byRepository, byTeam, compared, longestFirst, pullsReviewed, shownLoads } from "./flow-details.js";
import type { Period } from "./period.js";
import {
  type Desk,
  deskFinder,
  type NotWaiting,
  standingOfPull,
  type Waiting,
  waitingAmong,
  waitsForTeam,
} from "./queue.js";

export type { Figures } from "../flow/figures.js";

export const WEEKS_CHARTED = 26;

export interface NamedFigures {
  readonly name: string;
  readonly figures: Figures;
}

export interface PeriodFigures extends NamedFigures {
  readonly period: Period;
}

/** The pull requests behind a figure. "reviews" are those that earned a review credit. */
export type PullList = keyof ReturnType<typeof pullsBehind> | "reviews";

export interface ListedPull extends PullRef {
  readonly title: string | null;
  readonly opened: IsoDay;
  readonly state: "open" | "merged" | "closed";
  /** The time that its list is about: to the merge, to the first response, or else its wait. */
  readonly time?: Seconds;
}

export interface Flow {
  readonly complete: boolean;
  /** How many pull requests are left out, because their timelines are still unread. */
  readonly unread: { readonly all: number; readonly open: number };
  /** How many may have typed reviews that are still unread. They are in the figures all the same. */
  readonly unreadComments: number;
  /** The standard periods, or only the filter's. */
  readonly periods: readonly PeriodFigures[];
  /** The filter's period, or else the first of this month, last month and all time that has a review. */
  readonly focus: PeriodFigures;
  /** These two are for the period of `focus`. Each is empty unless there are several. */
  readonly repositories: readonly NamedFigures[];
  readonly teams: readonly NamedFigures[];
  /** Each reviewer's number of reviews in the filter's period, highest first. */
  readonly loads: readonly { readonly player: Player; readonly count: number }[];
  /** Oldest first, each named for its first day. */
  readonly weeks: readonly NamedFigures[];
  readonly waiting: readonly Waiting[];
  /** `waiting`, and under a team's filter also the other pull requests that wait for its members' reviews. */
  readonly concerning: readonly Waiting[];
  readonly deskOf: (player: Player) => Desk;
  /** The part of `concerning` that is overdue, and not stale. What has most recently fallen overdue comes first. */
  readonly overdue: readonly Waiting[];
  /** The pull request that started the run, if the flow covers it. */
  readonly subject: Waiting | NotWaiting | null;
  /** The ranges must not overlap. */
  readonly figuresIn: (ranges: readonly DayRange[]) => Figures[];
  readonly pullsIn: (list: PullList, reviewer?: Player | null) => ListedPull[];
}

export function flowOf(game: FilteredGame, now: Seconds, trigger: Trigger | undefined): Flow {
  const { rules, periods } = game;
  const stopwatch = game.whole.reviewFlow().stopwatchAt(now);
  const { sample, unread, unreadComments, cohortIn, cohortsIn } = game.flowSample();
  const figuresFor = memoize((period: Period) =>
    withLazy({ period, name: period.name }, { figures: () => figuresOf(cohortIn(period), stopwatch) }),
  );
  const figuresIn = (ranges: readonly DayRange[]) => cohortsIn(ranges).map((cohort) => figuresOf(cohort, stopwatch));
  const isOwn = ({ pull }: QueueEntry) => game.coversPull(pull);
  const flow: Flow = withLazy(
    {
      complete: game.complete && unread.length + unreadComments.length === 0,
      unreadComments: unreadComments.length,
      unread: { all: unread.length, open: unread.filter(({ closedAt }) => closedAt === null).length },
      figuresIn,
      pullsIn: (list: PullList, reviewer?: Player | null) =>
        list === "reviews"
          ? pullsReviewed(cohortIn(game.period), reviewer, game)
          : longestFirst(list, cohortIn(game.period), stopwatch, game),
    },
    {
      periods: () => (game.filter.period ? [game.period] : Object.values(periods)).map(figuresFor),
      focus: () => {
        const months = game.filter.period ? [] : [periods.month, periods.lastMonth];
        return months.map(figuresFor).find(({ figures }) => figures.reviewed > 0) ?? figuresFor(game.period);
      },
      repositories: () => compared(byRepository(sample, game), daysInGame(flow.focus.period, rules), stopwatch),
      teams: () => compared(byTeam(sample, game), daysInGame(flow.focus.period, rules), stopwatch),
      loads: () => shownLoads(cohortIn(game.period), game),
      weeks: () => {
        const weeks = weeksUpTo(game.today, WEEKS_CHARTED, rules.weekStart);
        return zipWith(weeks, figuresIn(weeks), ({ from }, figures) => ({ name: formatDay(from), figures }));
      },
      waiting: () => waitingAmong(game.whole.queue().filter(isOwn), game, stopwatch),
      concerning: () => {
        if (game.filter.team === undefined) return flow.waiting;
        return waitingAmong(
          game.whole.queue().filter((entry) => isOwn(entry) || waitsForTeam(entry, game)),
          game,
          stopwatch,
        );
      },
      deskOf: () => deskFinder(flow.concerning),
      overdue: () => {
        // A pull request in a repository that can no longer be read may have been reviewed since.
        const lost = new Set(game.repositories.filter((each) => each.lost).map(({ name }) => name));
        return flow.concerning
          .filter(({ overdue, stale, repository }) => overdue && !stale && !lost.has(repository))
          .reverse();
      },
      subject: () => (trigger ? standingOfPull(trigger, flow.waiting, game) : null),
    },
  );
  return flow;
}
