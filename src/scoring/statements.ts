// "Where are my points?": one player's credits, misses and achievements.
import { DAY } from "../ledger/records.js";
import { bestMonthOf, milestonesOf } from "./achievements.js";
import { formatDay, type IsoMonth, isoMonthOf, isWithin } from "./calendar.js";
import { type Game, pullReferrer } from "./game.js";
import { loginKey } from "./names.js";
import { periodOf, type Periods } from "./periods.js";
import { byLogin, type Contender, type Entry, oldestFirst } from "./roster.js";
import { weightOf } from "./rules.js";
import type { Credit, Miss, MissReason, MonthWinners, Statement } from "./standings.js";
import type { League, Table } from "./table.js";

const ALL_TIME_PAGES = 100;
const RECENT_PAGES = 1000;
const RECENT_DAYS = 90;
/** Git often stores a changed page nearly whole, so its length weighs on every clone. */
const LINES_PER_LIST = 20;
/** These surprise nobody and are many, so they must not crowd the others out. */
const ROUTINE_MISSES: readonly (MissReason | null)[] = ["own-pull", "already-reviewed", "before-since"];
/** These are what a player comes to ask about, so they are listed even if routine. */
const LATEST_MISSES = 5;

export interface Tables {
  readonly league: League;
  readonly allTime: Table;
  readonly periods: Periods;
}

export function statementsOf(game: Game, tables: Tables, monthWinners: readonly MonthWinners[]): Statement[] {
  if (game.rules.teamsOnly) return [];
  const wins = monthsWon(monthWinners);
  return subjects(game, tables).map((contender) => {
    const { id, login } = contender.player;
    return statementOf(game, tables, contender, wins.get(id ?? login) ?? []);
  });
}

function statementOf(game: Game, tables: Tables, contender: Contender, monthsWon: readonly IsoMonth[]): Statement {
  const describe = describer(game);
  const limit = game.explain === undefined ? LINES_PER_LIST : Infinity;
  const credits = contender.credits.toSorted(oldestFirst);
  const { reached, goals } = milestonesOf(credits);
  const bestMonth = bestMonthOf(credits, (month) => tables.periods.monthTable(month).totalOf(contender));
  return {
    ...contender.player,
    ...tables.allTime.tallyOf(contender),
    periods: periodTallies(contender, tables),
    credits: credits.slice(-limit).reverse().map(describe.credit),
    creditCount: credits.length,
    misses: tellingMisses(contender.misses, limit).map(describe.miss),
    missCount: contender.misses.length,
    achievements: [
      ...reached.map(({ achievement }) => achievement),
      ...monthsWon.map((month) => ({ kind: "month-won" as const, month })),
      ...(bestMonth ? [bestMonth.achievement] : []),
    ],
    goals,
  };
}

export function describer(game: Game): { credit: (entry: Entry) => Credit; miss: (entry: Entry) => Miss } {
  const refer = pullReferrer(game);
  return {
    credit: ({ type, amount, day, pull, note }) => {
      return {
        type,
        points: amount * weightOf(type, game.rules),
        day: formatDay(day),
        pull: pull && refer(pull),
        note,
      };
    },
    miss: ({ type, miss, day, pull, note }) => {
      return { type, reason: miss ?? "void", day: formatDay(day), pull: pull && refer(pull), note };
    },
  };
}

function subjects({ now, explain }: Game, { league: { roster }, allTime }: Tables): Contender[] {
  const reachable = roster.everyone.filter(({ player }) => player.ownsLogin);
  if (explain !== undefined) return reachable.filter(({ player }) => loginKey(player.login) === loginKey(explain));
  const best = new Set(allTime.rows(undefined, ALL_TIME_PAGES).map(({ id, login }) => id ?? login));
  const recent = reachable
    .filter(({ lastDeedAt }) => lastDeedAt >= now - RECENT_DAYS * DAY)
    .sort((a, b) => b.lastDeedAt - a.lastDeedAt || byLogin(a, b))
    .slice(0, RECENT_PAGES);
  return [...new Set([...reachable.filter(({ player }) => best.has(player.id ?? player.login)), ...recent])];
}

function periodTallies(contender: Contender, { league, periods }: Tables): Statement["periods"] {
  // Not simply this month, or each new month would rewrite every page, and weigh on every clone.
  const months = [...new Set(contender.credits.map(({ day }) => isoMonthOf(day)))].sort();
  const latest = months.filter((month) => month <= isoMonthOf(periods.today)).slice(-1);
  const seasons = league.rules.seasons.filter((season) => {
    const period = periodOf(season);
    return contender.credits.some(({ day }) => isWithin(day, period));
  });
  return [
    ...latest.map((name) => ({ kind: "month" as const, name, ...periods.monthTable(name).tallyOf(contender) })),
    ...seasons.map((season) => {
      return { kind: "season" as const, name: season.name, ...periods.seasonTable(season).tallyOf(contender) };
    }),
  ];
}

function tellingMisses(misses: readonly Entry[], limit: number): Entry[] {
  const sorted = misses.toSorted(oldestFirst).reverse();
  const chosen = [...sorted.slice(0, LATEST_MISSES), ...routineLast(sorted.slice(LATEST_MISSES))].slice(0, limit);
  return routineLast(chosen);
}

function routineLast(misses: readonly Entry[]): Entry[] {
  const isRoutine = ({ miss }: Entry) => ROUTINE_MISSES.includes(miss);
  return [...misses.filter((entry) => !isRoutine(entry)), ...misses.filter(isRoutine)];
}

/** Oldest first, by account, or by login for someone known only from an award. */
function monthsWon(winners: readonly MonthWinners[]): Map<number | string, IsoMonth[]> {
  const wins = new Map<number | string, IsoMonth[]>();
  for (const { month, rows } of winners) {
    for (const { id, login } of rows) wins.set(id ?? login, [month, ...(wins.get(id ?? login) ?? [])]);
  }
  return wins;
}
