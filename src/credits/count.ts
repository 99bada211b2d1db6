// Every activity of a game, judged once. Each board and each filter takes its part of this count.
import { memoize } from "es-toolkit";
import type { Season } from "../config/rules.js";
import type { PlayerKey } from "../people/people.js";
import { type Activity, isCounted, placeOf, subjectOf, type UncountedReason } from "./activity.js";
import { countActivities } from "./counting.js";
import { activitiesIn, termsIn } from "./finals/read.js";
import type { Game, Terms } from "./game.js";
import { activitiesFrom } from "./rulings.js";
import { deadlinesOf, finalResultOf, seasonFilter } from "./seasons.js";

/** Some activities, counted or not, and the terms that they are ranked by. */
export interface Selection {
  readonly activities: readonly Activity[];
  readonly terms: Terms;
}

export type Start = Pick<Activity, "kind" | "day" | "at">;

export interface Count extends Selection {
  /** Each player's first pull request or other credit. */
  readonly starts: ReadonlyMap<PlayerKey, Start>;
  readonly ofSeason: (season: Season) => Selection;
}

export function countOf(game: Game): Count {
  const { rulings, scoreTypes, limits, teamRanking, teams, unranked } = game;
  const activities = rulings ? activitiesFrom(rulings.activities, scoreTypes, game) : countActivities(game);
  const all = { activities, terms: { scoreTypes, limits, teamRanking, teams, unranked } };
  return {
    ...all,
    starts: rulings ? new Map(rulings.starts) : startsIn(activities),
    ofSeason: memoize((season: Season) => selectSeason(season, all, game)),
  };
}

function selectSeason(season: Season, all: Selection, game: Game): Selection {
  const result = finalResultOf(season, game);
  const terms = result ? termsIn(result) : all.terms;
  const ruled = game.rulings?.seasons.find(({ name }) => name === season.name);
  if (ruled) return { terms, activities: activitiesFrom(ruled.activities, terms.scoreTypes, game) };
  if (result) return { terms, activities: activitiesIn(result, game) };
  const { changes } = deadlinesOf(season, game);
  const candidates = game.now < changes ? all.activities : countActivities(game.before(changes));
  return { terms, activities: candidates.filter(seasonFilter(season, game)) };
}

/** Someone whose first pull request earned nothing for one of these reasons is not a newcomer a second time. */
const STILL_A_START: readonly (UncountedReason | null)[] = [null, "closed-unmerged", "not-accepted", "before-since"];

/** Whether it shows that its player was there: a credit, or a pull request that the rules do not exclude. */
export const isTakingPart = ({ kind, uncountedReason }: Activity): boolean =>
  uncountedReason === null || (kind === "opened" && STILL_A_START.includes(uncountedReason));

function startsIn(activities: readonly Activity[]): Map<PlayerKey, Start> {
  const starts = new Map<PlayerKey, Start>();
  for (const { player, kind, day, at, uncountedReason } of activities) {
    const known = starts.get(player);
    if ((!known || (day - known.day || at - known.at) < 0) && STILL_A_START.includes(uncountedReason))
      starts.set(player, { kind, day, at });
  }
  return starts;
}

/** A final result stores only credits. This adds what else happened in the season, so that a statement can say why it is missing. */
export function seasonWithMisses(season: Season, count: Count, game: Game): Selection {
  const { terms, activities } = count.ofSeason(season);
  if (!finalResultOf(season, game)) return { terms, activities };
  const keyOf = (activity: Activity) => [activity.player, activity.kind, placeOf(activity)].join();
  const stored = new Set(activities.map(keyOf));
  const misses = count.activities
    .filter(seasonFilter(season, game))
    .filter((each) => subjectOf(each) && !stored.has(keyOf(each)))
    .map((each): Activity => (isCounted(each) ? { ...each, uncountedReason: "after-final", note: season.name } : each));
  return { terms, activities: [...activities, ...misses] };
}
