// Which boards a report has, and which of them leads.
import type { Season } from "../config/rules.js";
import { type Phase, phaseOf } from "../credits/seasons.js";
import { isAllTime, isoMonthOf } from "../support/calendar.js";
import { rangeName } from "../support/date-names.js";
import type { Makers } from "../support/lazy.js";
import { capitalized } from "../support/text.js";
import type { Seconds } from "../support/time.js";
import { type Board, boardOf } from "./board.js";
import type { FilteredGame } from "./filtered-game.js";
import { monthPeriod, type Period, seasonPeriod } from "./period.js";

export type { Phase } from "../credits/seasons.js";

export interface SeasonBoard extends Board {
  readonly period: Period & { readonly season: Season };
  readonly phase: Phase;
}

export interface Boards {
  /** Of the filter's period, or else of all time. */
  readonly overall: Board;
  readonly month: Board;
  readonly lastMonth: Board;
  readonly week: Board;
  readonly lastWeek: Board;
  /** In the config's order. */
  readonly seasons: readonly SeasonBoard[];
  readonly featured: SeasonBoard | undefined;
  /** The featured season, or else the first of this month, last month and all time that ranks anyone. */
  readonly leading: Board;
  /** One for each score type in play, ranked by that score. */
  readonly byType: readonly Board[];
  /** One for each of the config's `boards`. */
  readonly mixes: readonly Board[];
  /** The finished months that had a winner, newest first. */
  readonly pastMonths: readonly Board[];
  /** The boards that a person can ask for by id. A filter's period takes the place of the standard ones. */
  readonly boards: readonly Board[];
}

export function periodBoard(game: FilteredGame, period: Period, now = game.now): Board {
  const phase = period.season && phaseOf(period.season, game, now);
  return boardOf(game, { id: period.id, title: period.title, period, ranks: "both", phase });
}

/** `report` is where the finished boards are read from, so that each is made once. */
export function boardMakers(game: FilteredGame, now: Seconds, report: () => Boards): Makers<Boards> {
  const { rules, periods } = game;
  const boardFor = (period: Period) => periodBoard(game, period, now);
  return {
    overall: () => boardFor(game.period),
    month: () => boardFor(periods.month),
    lastMonth: () => boardFor(periods.lastMonth),
    week: () => boardFor(periods.week),
    lastWeek: () => boardFor(periods.lastWeek),
    seasons: () => rules.seasons.map((season) => boardFor(seasonPeriod(season)) as SeasonBoard),
    featured: () => report().seasons.find(({ period }) => period.name === rules.featured),
    leading: () => {
      const { featured, month, lastMonth, overall } = report();
      return featured ?? [month, lastMonth, overall].find(({ contenders }) => contenders.length > 0) ?? month;
    },
    byType: () =>
      game.scoreTypes.map(({ id, boardTitle: title }) =>
        boardOf(game, { id, title, period: game.period, ranks: "players", by: id }),
      ),
    mixes: () =>
      rules.boards.map(({ name, weights }) =>
        boardOf(game, { id: `board:${name}`, title: name, period: game.period, ranks: "both", weights }),
      ),
    pastMonths: () => pastMonths(game),
    boards: () => listBoards(report(), game),
  };
}

function pastMonths(game: FilteredGame): Board[] {
  const finished = [...game.months().keys()].filter((month) => month < isoMonthOf(game.today));
  const boards = finished
    .sort()
    .reverse()
    .map((month) => periodBoard(game, monthPeriod(month)));
  return boards.filter(({ winners }) => winners.length > 0);
}

function listBoards(report: Boards, { filter: { period } }: FilteredGame): Board[] {
  const { overall, byType, mixes } = report;
  const others = [...byType, ...mixes, overall.with({ id: "teams", title: "Teams", ranks: "teams" })];
  if (!period) {
    const { month, lastMonth, week, lastWeek, seasons } = report;
    return [overall.with({ ranks: "players" }), month, lastMonth, week, lastWeek, ...seasons, ...others];
  }
  const days = isAllTime(period) ? period.name : rangeName(period);
  return [
    overall.with({ title: capitalized(days) }),
    ...others.map((board) => board.with({ title: `${board.title}, ${days}`, phase: undefined })),
  ];
}

/** Whether first place is the winner. A season that never becomes final is decided once its merges are over. */
export const isDecided = ({ period, phase }: SeasonBoard): boolean =>
  phase === "final" || phase === "ended" || (phase === "provisional" && period.season.final === null);
