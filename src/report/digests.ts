// What a digest tells of a week, or of the weeks of a pause.
import type { Season } from "../config/rules.js";
import { oldestFirst } from "../credits/activity.js";
import type { Player } from "../people/people.js";
import { type Day, type DayRange, isWithin, parseDay, weekAfter, weekOf } from "../support/calendar.js";
import type { Board, Row } from "./board.js";
import { periodBoard } from "./boards.js";
import type { FilteredGame } from "./filtered-game.js";
import { shownLoads } from "./flow-details.js";
import type { Flow } from "./flow.js";
import { rangePeriod, seasonPeriod } from "./period.js";
import { milestonesOf, type Track } from "./statements/achievements.js";

export interface Digest {
  readonly board: Board;
  /** Each reviewer's number of reviews, highest first. */
  readonly reviewers: Flow["loads"];
  /** The highest that each player reached on each track, the highest first. */
  readonly milestones: readonly { readonly player: Player; readonly kind: Track; readonly count: number }[];
  /** The seasons whose last deadline fell in the period, with those who share first place. */
  readonly winners: readonly { readonly season: string; readonly rows: readonly Row[] }[];
}

const lastDayOf = ({ to, mergedBy, final }: Season) => parseDay(final ?? mergedBy ?? to);

/** The seasons that end within these days and have a winner. */
function decidedIn(days: DayRange, game: FilteredGame): { season: Season; rows: readonly Row[] }[] {
  const ranks = game.people.areShown ? "players" : "teams";
  return game.rules.seasons
    .filter((season) => isWithin(lastDayOf(season), days))
    .map((season) => ({ season, rows: periodBoard(game, seasonPeriod(season)).with({ ranks }).winners }))
    .filter(({ rows }) => rows.length > 0);
}

/** The finished weeks with news, after the week that began on `earlier`. Oldest first. */
export function weeksWithNews(earlier: Day, game: FilteredGame): DayRange[] {
  const { weekStart } = game.rules;
  const next = weekAfter(earlier, weekStart);
  const since = { from: next.from, to: Infinity };
  const days = new Set([
    ...game.countedIn(since).map(({ day }) => day),
    ...decidedIn(since, game).map(({ season }) => lastDayOf(season)),
  ]);
  const ends = new Set([...days].map((day) => Math.max(next.to, weekOf(day, weekStart).to)));
  return [...ends]
    .filter((to) => to < game.today)
    .sort((a, b) => a - b)
    .map((to) => (to === next.to ? next : { from: to - 6, to }));
}

export const digestOf = (days: DayRange, game: FilteredGame): Digest => ({
  board: periodBoard(game, rangePeriod(days)),
  reviewers: shownLoads(game.flowSample().cohortIn(rangePeriod(days)), game),
  milestones: milestonesIn(days, game),
  winners: decidedIn(days, game).map(({ season, rows }) => ({ season: season.name, rows })),
});

function milestonesIn(days: DayRange, game: FilteredGame): Digest["milestones"] {
  const active = [...game.histories().values()].filter(({ counted }) => counted.some(({ day }) => isWithin(day, days)));
  const milestones = active.flatMap(({ player, counted }) => {
    const { reached } = milestonesOf(counted.toSorted(oldestFirst));
    const inPeriod = reached.filter(({ activity }) => isWithin(activity.day, days));
    return [...new Map(inPeriod.map(({ achievement: { kind, count } }) => [kind, { player, kind, count }])).values()];
  });
  return milestones.sort((a, b) => b.count - a.count || (a.player.login < b.player.login ? -1 : 1));
}
