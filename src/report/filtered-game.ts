// The part of a game that a filter leaves. What counts is always decided on the whole game first.
import { memoize, once, partition } from "es-toolkit";
import { daysInGame, firstDayOf, type Season } from "../config/rules.js";
import { type Activity, isCounted, subjectOf } from "../credits/activity.js";
import { ownersOf } from "../credits/agents.js";
import { type Count, countOf, seasonWithMisses, type Selection, type Start } from "../credits/count.js";
import type { Game, Terms } from "../credits/game.js";
import { cohortOf, cohortsOf } from "../flow/figures.js";
import { firstPullsIn, type QueueEntry, queueOf } from "../flow/queue.js";
import { type ReviewFlow, reviewFlowOf, type Sample } from "../flow/review-flow.js";
import { type Suggestions, suggestionsFor } from "../flow/suggestions.js";
import { isGiven } from "../ledger/kinds.js";
import type { IssueRecord, PullRecord } from "../ledger/records.js";
import { People, type Player, type PlayerKey } from "../people/people.js";
import { type DayRange, happensIn, isAllTime, type IsoMonth, isoMonthOf, isWithin } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { withLazy } from "../support/lazy.js";
import { DAY } from "../support/time.js";
import { type Filter, isEverywhere } from "./filter.js";
import { monthPeriod, type Period, standardPeriods, type StandardPeriods } from "./period.js";
import { Scoreboard } from "./scoreboard.js";

/** The work that every filter of one game shares. */
export interface CountedGame {
  readonly game: Game;
  readonly count: Count;
  readonly reviewFlow: () => ReviewFlow;
  readonly queue: () => readonly QueueEntry[];
  readonly suggestions: () => Suggestions;
  /** The keys of the pull requests that are their authors' first. */
  readonly firstPulls: () => ReadonlySet<string>;
  /** From the first activity in the game to today, or to a later activity. */
  readonly daysPlayed: () => DayRange;
}

export function countedGame(game: Game): CountedGame {
  const count = countOf(game);
  const reviewFlow = once(() => reviewFlowOf(game, count.activities));
  const queue = once(() => queueOf(reviewFlow(), game));
  const suggestions = once(() => suggestionsFor(queue(), game));
  const daysPlayed = once(() => {
    const from = count.activities.reduce((first, { day }) => Math.min(first, day), game.today);
    const to = count.activities.reduce((last, { day }) => Math.max(last, day), game.today);
    return { from: Math.min(game.today, Math.max(from, firstDayOf(game.rules))), to };
  });
  return { game, count, reviewFlow, queue, suggestions, daysPlayed, firstPulls: once(() => firstPullsIn(game)) };
}

/** One player's activities within the filter. */
export interface PlayerHistory {
  readonly key: PlayerKey;
  readonly player: Player;
  readonly counted: readonly Activity[];
  readonly uncounted: readonly Activity[];
}

export interface FilteredGame extends Game {
  readonly whole: CountedGame;
  readonly filter: Filter;
  readonly periods: StandardPeriods;
  /** The filter's period, or else all time. */
  readonly period: Period;
  /** Every activity within the filter, counted or not. */
  readonly activities: readonly Activity[];
  readonly counted: readonly Activity[];
  /** The counted activities of each month that has any. */
  readonly months: () => ReadonlyMap<IsoMonth, readonly Activity[]>;
  /** Of everyone who has an activity within the filter and may be shown. */
  readonly histories: () => ReadonlyMap<PlayerKey, PlayerHistory>;
  /** Whether something is in the filter's repository and team, whatever its time. */
  readonly covers: (subject: PullRecord | IssueRecord | null, player: PlayerKey | undefined) => boolean;
  /** Whether a pull request is. An agent's belongs to its assignees' teams. */
  readonly coversPull: (pull: PullRecord) => boolean;
  /** The part of a season that is in the filter's repository and team. */
  readonly inSeason: (season: Season) => Selection;
  readonly countedIn: (days: DayRange) => readonly Activity[];
  readonly scoresIn: (period: Period) => Scoreboard;
  /** The same game without one part of its filter. */
  readonly without: (part: keyof Filter) => FilteredGame;
  /** The pull requests and reviews that the flow's figures are taken over. */
  readonly flowSample: () => ReturnType<typeof flowSampleOf>;
}

export function filterGame(whole: CountedGame, filter: Filter): FilteredGame {
  const { game, count } = whole;
  const periods = standardPeriods(game.today, game.rules);
  const { period = periods.allTime } = filter;
  const { terms, activities } = inPlace(inPeriod(whole, period), filter);
  const counted = activities.filter(isCounted);
  const months = once(() => groupBy(counted, ({ day }) => isoMonthOf(day)));
  const inSeason = memoize((season: Season) => inPlace(count.ofSeason(season), filter));
  const countedIn = (days: DayRange) => (days === period ? counted : activitiesWithin(days, months()));
  // Periods with the same days share their scores.
  const scoresOfDays = memoize(
    (each: Period) => new Scoreboard(each.season ? inSeason(each.season) : { terms, activities: countedIn(each) }),
    { getCacheKey: ({ from, to, season }) => season ?? `${from}..${to}` },
  );
  const covers = coverage(terms, filter);
  const filtered: FilteredGame = {
    ...game,
    ...terms,
    whole,
    filter,
    periods,
    period,
    activities,
    counted,
    months,
    histories: once(() => historiesOf(activities, game.people)),
    covers,
    coversPull: (pull) =>
      covers(pull, undefined) || ownersOf(pull, game.rules).some((id) => covers(pull, game.people.withAccount(id))),
    inSeason,
    countedIn,
    scoresIn: memoize(scoresOfDays),
    without: memoize((part: keyof Filter) =>
      filter[part] === undefined ? filtered : filterGame(whole, { ...filter, [part]: undefined }),
    ),
    flowSample: once(() => flowSampleOf(whole.reviewFlow(), filtered)),
  };
  return filtered;
}

/** Given points have a day and no time, so they count as of its end. */
export const activityTest =
  (range: DayRange) =>
  ({ kind, day, at }: Start): boolean =>
    happensIn(range, day, isGiven(kind) ? at + DAY - 1 : at);

function inPeriod({ game, count }: CountedGame, period: Period): Selection {
  if (period.season) return seasonWithMisses(period.season, count, game);
  if (isAllTime(period)) return count;
  return { terms: count.terms, activities: count.activities.filter(activityTest(period)) };
}

/** The part that is in the filter's repository and team. */
function inPlace(selection: Selection, filter: Filter): Selection {
  if (isEverywhere(filter)) return selection;
  const teams = selection.terms.teams.filter(({ name }) => name === (filter.team ?? name));
  const terms = { ...selection.terms, teams };
  const covers = coverage(terms, filter);
  return { terms, activities: selection.activities.filter((each) => covers(subjectOf(each), each.player)) };
}

const coverage =
  ({ teams }: Terms, { repository, team }: Filter): FilteredGame["covers"] =>
  (subject, player = "") =>
    (!repository || subject?.repository === repository.id) &&
    (team === undefined || teams.some(({ members }) => members.has(player)));

const activitiesWithin = (days: DayRange, months: ReadonlyMap<IsoMonth, readonly Activity[]>) =>
  [...months]
    .filter(([month]) => monthPeriod(month).from <= days.to && days.from <= monthPeriod(month).to)
    .flatMap(([, activities]) => activities.filter(({ day }) => isWithin(day, days)));

function historiesOf(activities: readonly Activity[], people: People): Map<PlayerKey, PlayerHistory> {
  const histories = new Map<PlayerKey, PlayerHistory>();
  for (const [key, own] of groupBy(activities, ({ player }) => player)) {
    const player = people.shown(key);
    const [counted, uncounted] = partition(own, isCounted);
    if (player) histories.set(key, { key, player, counted, uncounted });
  }
  return histories;
}

function flowSampleOf(whole: ReviewFlow, { rules, filter, covers, coversPull }: FilteredGame) {
  const sample: Sample = isEverywhere(filter)
    ? whole
    : withLazy(
        {},
        {
          timelines: () => whole.timelines.filter(({ pull }) => coversPull(pull)),
          credits: () => whole.credits.filter(({ pull, player }) => covers(pull, player)),
        },
      );
  const inGame = (days: DayRange) => daysInGame(days, rules);
  return {
    sample,
    unread: whole.unread.filter(coversPull),
    unreadComments: whole.unreadComments.filter(coversPull),
    cohortIn: memoize((period: Period) => cohortOf(sample, inGame(period))),
    cohortsIn: (ranges: readonly DayRange[]) => cohortsOf(sample, ranges.map(inGame)),
  };
}
