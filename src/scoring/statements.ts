// "Where are my points?": one player's credits, uncounted activities and achievements.
import { loginKey } from "../model/logins.js";
import { DAY } from "../model/records.js";
import { bestMonthOf, milestonesOf } from "./achievements.js";
import { type Activity, oldestFirst } from "./activity.js";
import { formatDay, isoMonthOf } from "./calendar.js";
import { byLogin, contextOf, type PlayerHistory, type ScoringContext } from "./context.js";
import { type Game, pullRefOf } from "./game.js";
import { type Miss, missFinder } from "./misses.js";
import { Periods } from "./periods.js";
import { keyOf } from "./players.js";
import type { ScoreType } from "./score-types.js";
import { isWhole } from "./slice.js";
import type {
  Credit,
  MonthWinners,
  Statement,
  StatementLine,
  UncountedActivity,
  UncountedReason,
} from "./standings.js";

const ALL_TIME_PAGES = 100;
const RECENT_PAGES = 1000;
const RECENT_DAYS = 90;
/** Git often stores a changed page nearly whole, so a long page makes every clone larger. */
const LINES_PER_LIST = 20;
/** These surprise nobody and are many, so they must not crowd the others out. */
const ROUTINE_REASONS: readonly (UncountedReason | null)[] = [
  "own-pull",
  "already-reviewed",
  "before-since",
  "worth-nothing",
];
/** Players come to ask about their latest work, so this many are listed even if they are routine. */
const LATEST_UNCOUNTED = 5;

/** For everyone who gets a page, with the lists cut to a page's length. */
export function pageStatements(context: ScoringContext, periods: Periods, winners: MonthWinners[]): Statement[] {
  const sources = { context, periods, winners, missesOf: missFinder(context) };
  return pageOwners(context, periods).map((history) => statementOf(history, sources, LINES_PER_LIST));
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
  const statement = statementOf(history, { context, periods, winners: periods.monthWinners(), missesOf }, Infinity);
  return isWhole(slice) ? statement : { ...statement, achievements: [], goals: [] };
}

const loginHolders = ({ histories }: ScoringContext) =>
  [...histories.values()].filter(({ player }) => player.ownsLogin);

function pageOwners(context: ScoringContext, { allTime }: Periods): PlayerHistory[] {
  const holders = loginHolders(context);
  const best = new Set(allTime.rows({ top: ALL_TIME_PAGES }).map(keyOf));
  for (const key of context.unranked) if (allTime.totalOf(key) > 0) best.add(key);
  const recent = holders
    .filter(({ lastActiveAt }) => lastActiveAt >= context.now - RECENT_DAYS * DAY)
    .sort((a, b) => b.lastActiveAt - a.lastActiveAt || byLogin(a, b))
    .slice(0, RECENT_PAGES);
  return [...new Set([...holders.filter(({ key }) => best.has(key)), ...recent])];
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
  limit: number,
): Statement {
  const { key, player } = history;
  const uncounted = missesOf(history);
  const counted = history.counted.toSorted(oldestFirst);
  const credits = counted
    .filter(({ types }) => types.length > 0)
    .slice(-limit)
    .flatMap((activity) => creditsFor(activity, context));
  const { reached, goals } = milestonesOf(counted);
  const monthsWon = winners.filter(({ rows }) =>
    rows.some(({ id, login }) => id === player.id && login === player.login),
  );
  const bestMonth = bestMonthOf(counted, (month) => periods.month(month).totalOf(key));
  return {
    ...player,
    ...periods.allTime.tallyOf(key),
    periods: periodTallies(history, context, periods),
    credits: credits.slice(-limit).reverse(),
    creditCount: counted.reduce((sum, { types }) => sum + types.length, 0),
    uncounted: mostTelling(uncounted, limit).flatMap((activity) => uncountedFor(activity, context)),
    uncountedCount: uncounted.length,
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

function mostTelling(uncounted: readonly Activity[], limit: number): Activity[] {
  const sorted = uncounted.toSorted(oldestFirst).reverse();
  const chosen = [...sorted.slice(0, LATEST_UNCOUNTED), ...routineLast(sorted.slice(LATEST_UNCOUNTED))];
  return routineLast(chosen.slice(0, limit));
}

function routineLast(activities: readonly Activity[]): Activity[] {
  const isRoutine = ({ uncountedReason }: Activity) => ROUTINE_REASONS.includes(uncountedReason);
  return [...activities.filter((activity) => !isRoutine(activity)), ...activities.filter(isRoutine)];
}
