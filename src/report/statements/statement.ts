// "Where are my points?": one player's credits, uncounted activities and achievements.
import { memoize, once } from "es-toolkit";
import { oldestFirst } from "../../credits/activity.js";
import { byLogin, keyOf, type Player, type PlayerKey } from "../../people/people.js";
import { type Day, isAllTime, type IsoMonth, isoMonthOf } from "../../support/calendar.js";
import { withLazy } from "../../support/lazy.js";
import type { Board } from "../board.js";
import { isEverywhere } from "../filter.js";
import type { FilteredGame, PlayerHistory } from "../filtered-game.js";
import { monthPeriod, type Period, seasonPeriod } from "../period.js";
import type { Tally } from "../scoreboard.js";
import { type Achievement, achievementsOf, type Goal, monthsWonBy } from "./achievements.js";
import { forPage, inFull } from "./excerpts.js";
import { type Credit, creditsFor, type UncountedActivity, uncountedFor } from "./lines.js";
import { type Miss, missFinder } from "./misses.js";

/** Each run renders every page. */
const MOST_PAGES = 1200;
const ALL_TIME_PAGES = 100;

export interface Statement extends Player, Tally {
  /** The day of their first pull request or other credit, whatever the filter. Infinity if they have none. */
  readonly firstDay: Day;
  /** The latest month so far with a credit, and each season with a credit. */
  readonly periods: readonly (Tally & { readonly period: Period })[];
  /** Both lists are newest first, with routine reasons last. */
  readonly credits: readonly Credit[];
  readonly uncounted: readonly UncountedActivity[];
  /** Whether a list leaves out something that paid, or that did not count. */
  readonly isCut: { readonly credits: boolean; readonly uncounted: boolean };
  /** These two are empty under a filter, since a filter's first merge need not be the player's. */
  readonly achievements: readonly Achievement[];
  readonly goals: readonly Goal[];
}

export interface Statements {
  /** Who gets a page and a badge beside the data. */
  readonly pageOwners: readonly Player[];
  /** False if there are too many people for each to get a page. */
  readonly hasAllPages: boolean;
  /** With its lists cut to the length of a page. */
  readonly forPage: (player: Player) => Statement;
  readonly inFull: (player: Player) => Statement;
}

export function statementsOf(game: FilteredGame, pastMonths: () => readonly Board[]): Statements {
  const active = [...game.histories().values()].filter(({ player }) => player.ownsLogin);
  const { period } = game;
  const missesOf = missesInPeriod(game);
  const monthsWon = once(() => monthsWonBy(pastMonths()));
  const statement = (player: Player, excerpt: typeof inFull): Statement => {
    const key = keyOf(player);
    const history = game.histories().get(key) ?? { key, player, counted: [], uncounted: [] };
    const counted = history.counted.toSorted(oldestFirst);
    const { paid, missed, isCut } = excerpt(counted, missesOf(history));
    const months = [...new Set(counted.map(({ day }) => isoMonthOf(day)))].sort();
    return {
      ...player,
      ...game.scoresIn(period).tallyOf(key),
      firstDay: game.whole.count.starts.get(key)?.day ?? Infinity,
      periods: periodTallies(key, months, game),
      credits: paid.flatMap((activity) => creditsFor(activity, game)).reverse(),
      uncounted: missed.flatMap((activity) => uncountedFor(activity, game)),
      isCut,
      ...(isUnfiltered(game)
        ? achievementsOf(key, { counted, months, monthsWon: monthsWon().get(key) ?? [] }, game)
        : { achievements: [], goals: [] }),
    };
  };
  return withLazy(
    {
      hasAllPages: active.length <= MOST_PAGES,
      forPage: (player: Player) => statement(player, forPage),
      inFull: memoize((player: Player) => statement(player, inFull)),
    },
    { pageOwners: () => pageOwners(active, game) },
  );
}

function missesInPeriod(game: FilteredGame): (history: PlayerHistory) => readonly Miss[] {
  const { season } = game.period;
  // A period can hold a pull request's opening without its merge, which would look like a miss.
  if (!season) return isAllTime(game.period) ? missFinder(game) : ({ uncounted }) => uncounted;
  // A pull request that came too early or too late is outside the season, and still explains a score in it.
  const allTime = game.without("period");
  return (history) => {
    const inside = missFinder(game)(history);
    const whole = allTime.histories().get(history.key);
    const around = whole ? missFinder(allTime)(whole).filter(({ prospect }) => prospect?.season === season.name) : [];
    return [...inside, ...around.filter((miss) => !inside.some(({ pull }) => pull === miss.pull))];
  };
}

const isUnfiltered = ({ period, filter }: FilteredGame) => isAllTime(period) && isEverywhere(filter);

/** The best of all time, and then the most recently active. */
function pageOwners(active: readonly PlayerHistory[], game: FilteredGame): Player[] {
  const placings = game.scoresIn(game.period).rankPlayers({ top: ALL_TIME_PAGES });
  const best = new Set(placings.map(({ player }) => player));
  return active
    .map(({ key, player, counted, uncounted }) => {
      const lastActiveAt = [...counted, ...uncounted].reduce((last, { at }) => Math.max(last, at), 0);
      return { player, isBest: Number(best.has(key)), lastActiveAt };
    })
    .sort((a, b) => b.isBest - a.isBest || b.lastActiveAt - a.lastActiveAt || byLogin(a.player, b.player))
    .slice(0, MOST_PAGES)
    .map(({ player }) => player);
}

function periodTallies(key: PlayerKey, months: readonly IsoMonth[], game: FilteredGame): Statement["periods"] {
  // A page shows the player's latest month and not the current one, so that a new month does not rewrite every page.
  const latest = months.filter((month) => month <= isoMonthOf(game.today)).slice(-1);
  const seasons = game.rules.seasons.map(seasonPeriod).filter((period) => game.scoresIn(period).players.has(key));
  return [...latest.map(monthPeriod), ...seasons].map((period) => ({ period, ...game.scoresIn(period).tallyOf(key) }));
}
