// "Where are my points?": one player's credits, uncounted activities and achievements.
import { loginKey } from "../../ledger/logins.js";
import { bestMonthOf, milestonesOf } from "./achievements.js";
import { type Activity, oldestFirst } from "../../credits/activity.js";
import { formatDay, isoMonthOf } from "../../support/calendar.js";
import { byLogin, contextOf, type PlayerHistory, type ScoringContext } from "../context.js";
import { forPage, inFull } from "./excerpts.js";
import { type Game, pullRefOf } from "../../credits/game.js";
import { type Miss, missFinder } from "./misses.js";
import { Periods } from "../periods.js";
import { keyOf } from "../../people/people.js";
import type { ScoreType } from "../../config/score-types.js";
import { isWhole } from "../slice.js";
import type { Credit, MonthWinners, Statement, StatementLine, UncountedActivity } from "../standings.js";

/** Each run renders every page. */
const MOST_PAGES = 1200;
const ALL_TIME_PAGES = 100;

/** For everyone who gets a page, with the lists cut to a page's length. */
export function pageStatements(context: ScoringContext, periods: Periods, winners: MonthWinners[]): Statement[] {
  const sources = { context, periods, winners, missesOf: missFinder(context) };
  return pageOwners(context, periods).map((history) => statementOf(history, sources, forPage));
}

/** The whole statement of whoever has this login. */
export function wholeStatement(game: Game, login: string): Statement | undefined {
  const context = contextOf(game);
  const history = historyNamed(context, login);
  return history && statementIn(context, history);
}

export const historyNamed = (context: ScoringContext, login: string): PlayerHistory | undefined =>
  loginHolders(context).find(({ player }) => loginKey(player.login) === loginKey(login)) ??
  context.histories.get(context.players.named(login));

export function statementIn(context: ScoringContext, history: PlayerHistory): Statement {
  const { slice } = context;
  const periods = new Periods(context);
  // A period can cut a pull request in two, and a slice's first merge need not be the player's.
  const missesOf = slice.period && !slice.period.season ? () => history.uncounted : missFinder(context);
  const statement = statementOf(history, { context, periods, winners: periods.monthWinners(), missesOf }, inFull);
  return isWhole(slice) ? statement : { ...statement, achievements: [], goals: [] };
}

const loginHolders = ({ histories }: ScoringContext) =>
  [...histories.values()].filter(({ player }) => player.ownsLogin);

const activeHolders = (context: ScoringContext) =>
  loginHolders(context).filter(({ counted, uncounted }) => counted.length + uncounted.length > 0);

export const hasAllPages = (context: ScoringContext): boolean => activeHolders(context).length <= MOST_PAGES;

function pageOwners(context: ScoringContext, { allTime }: Periods): PlayerHistory[] {
  const best = new Set(allTime.rows({ top: ALL_TIME_PAGES }).map(keyOf));
  const isBest = ({ key }: PlayerHistory) => Number(best.has(key));
  return activeHolders(context)
    .sort((a, b) => isBest(b) - isBest(a) || b.lastActiveAt - a.lastActiveAt || byLogin(a, b))
    .slice(0, MOST_PAGES);
}

interface Sources {
  readonly context: ScoringContext;
  readonly periods: Periods;
  readonly winners: readonly MonthWinners[];
  readonly missesOf: (history: PlayerHistory) => readonly Miss[];
}

function statementOf(
  history: PlayerHistory,
  { context, periods, winners, missesOf }: Sources,
  excerpt: typeof inFull,
): Statement {
  const { key, player } = history;
  const uncounted = missesOf(history);
  const counted = history.counted.toSorted(oldestFirst);
  const { paid, missed, isCut } = excerpt(counted, uncounted);
  const { reached, goals } = milestonesOf(counted);
  const monthsWon = winners.filter(({ rows }) =>
    rows.some(({ id, login }) => id === player.id && login === player.login),
  );
  const bestMonth = bestMonthOf(counted);
  return {
    ...player,
    ...periods.allTime.tallyOf(key),
    periods: periodTallies(history, context, periods),
    credits: paid.flatMap((activity) => creditsFor(activity, context)).reverse(),
    uncounted: missed.flatMap((activity) => uncountedFor(activity, context)),
    isCut,
    achievements: [
      ...reached.map(({ achievement }) => achievement),
      ...monthsWon.reverse().map(({ month }) => ({ kind: "month-won" as const, month })),
      ...(bestMonth ? [bestMonth.achievement] : []),
    ],
    goals: context.isAboutPulls ? goals : [],
  };
}

function lineFor({ kind, day, pull, note }: Activity, type: ScoreType | undefined, game: Game): StatementLine {
  return {
    kind,
    title: type?.isOwn ? type.title : null,
    day: formatDay(day),
    pull: pull && pullRefOf(pull, game),
    note,
  };
}

/** One for each score type that the activity adds to. */
export const creditsFor = (activity: Activity, game: Game): Credit[] =>
  activity.types.map((type) => ({
    type: type.id,
    count: activity.amount,
    points: activity.amount * type.weight,
    ...lineFor(activity, type, game),
  }));

export function uncountedFor(activity: Miss, game: Game): UncountedActivity[] {
  const {
    uncountedReason: reason,
    prospect,
    types: [type],
  } = activity;
  const limit = reason === "over-limit" ? game.rules.limits.find((each) => each.type === type?.id) : undefined;
  return reason === null
    ? []
    : [{ reason, ...(limit && { limit }), ...(prospect && { prospect }), ...lineFor(activity, type, game) }];
}

function periodTallies(
  { key, counted }: PlayerHistory,
  context: ScoringContext,
  periods: Periods,
): Statement["periods"] {
  // A page shows the player's latest month and not the current one, so that a new month does not rewrite every page.
  const months = [...new Set(counted.map(({ day }) => isoMonthOf(day)))].sort();
  const latest = months.filter((month) => month <= isoMonthOf(context.today)).slice(-1);
  const seasons = context.rules.seasons.filter((season) => periods.season(season).hasCredit(key));
  return [
    ...latest.map((name) => ({ kind: "month" as const, name, ...periods.month(name).tallyOf(key) })),
    ...seasons.map((season) => ({
      kind: "season" as const,
      name: season.name,
      ...periods.season(season).tallyOf(key),
    })),
  ];
}
