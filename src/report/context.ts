// What every board of one game is made from.
import { acceptersIn, type Rules, type Season } from "../config/rules.js";
import { type Activity, isCounted, type UncountedReason } from "../credits/activity.js";
import { countActivities } from "../credits/counting.js";
import { activitiesIn, termsIn } from "../credits/finals/read.js";
import type { Game } from "../credits/game.js";
import { activitiesFrom } from "../credits/rulings.js";
import { deadlinesOf, finalResultOf, seasonFilter } from "../credits/seasons.js";
import type { PullRecord } from "../ledger/records.js";
import { type Player, type PlayerKey, Players } from "../people/people.js";
import { ALL_TIME, type Day, isWithin } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { memoize } from "../support/memoize.js";
import type { Seconds } from "../support/time.js";
import { dayReader } from "../support/time-zones.js";
import type { Slice } from "./slice.js";

export interface PlayerHistory {
  readonly key: PlayerKey;
  readonly player: Player;
  readonly counted: readonly Activity[];
  readonly uncounted: readonly Activity[];
  /** Of their first pull request or other credit, in the slice or not. Infinity if there is none. */
  readonly firstDay: Day;
  readonly lastActiveAt: Seconds;
}

/** What credits are ranked by. A final season keeps those that it became final under. */
export interface Terms extends Pick<Game, "rules" | "scoreTypes"> {
  readonly unranked: ReadonlySet<PlayerKey>;
  readonly teams: readonly { readonly name: string; readonly members: ReadonlySet<PlayerKey> }[];
}

/** A season's activities, counted or not, and its terms. */
export interface SeasonCount {
  readonly activities: readonly Activity[];
  readonly terms: Terms;
}

export interface ScoringContext extends Game, Terms {
  readonly today: Day;
  readonly players: Players;
  /** Every activity that counts, in the slice or not. */
  readonly allCounted: readonly Activity[];
  /** Those in the slice. */
  readonly counted: readonly Activity[];
  readonly histories: ReadonlyMap<PlayerKey, PlayerHistory>;
  /** The part of a season that is in the slice's repository and team. */
  readonly inSeason: (season: Season) => SeasonCount;
  /** Whether something is in the slice's repository and team, whatever its time. */
  readonly covers: (pull: PullRecord | null, player: PlayerKey | undefined) => boolean;
}

/** The part of the work that is the same for every slice. */
export interface Count {
  readonly players: Players;
  readonly terms: Terms;
  readonly everything: readonly Activity[];
  readonly allCounted: readonly Activity[];
  readonly firstDays: ReadonlyMap<PlayerKey, Day>;
  readonly ofSeason: (season: Season) => SeasonCount;
}

export function countOf(game: Game): Count {
  const { rules, scoreTypes, rulings } = game;
  const players = new Players(game);
  const everything = rulings ? activitiesFrom(rulings.activities, scoreTypes, game) : countActivities(game, players);
  const teams = rules.teams.map(({ name, members }) => ({ name, members: players.listed(members) }));
  const terms = { rules, scoreTypes, teams, unranked: unrankedIn(rules, players) };
  const ofSeason = memoize((season: Season): SeasonCount => {
    const result = finalResultOf(season, game);
    const own = result ? termsIn(result, game) : terms;
    const ruled = rulings?.seasons.find(({ name }) => name === season.name);
    if (ruled) return { terms: own, activities: activitiesFrom(ruled.activities, own.scoreTypes, game) };
    if (result) return { terms: own, activities: activitiesIn(result, game) };
    const { changes } = deadlinesOf(season, game);
    const standing = game.now < changes ? everything : countActivities(game.before(changes), players);
    return { terms, activities: standing.filter(seasonFilter(season, game)) };
  });
  const firstDays = rulings ? new Map(rulings.firstDays) : firstDaysIn(everything);
  return { players, terms, everything, allCounted: everything.filter(isCounted), firstDays, ofSeason };
}

/** Whatever later becomes of a first pull request, its author is not new again. */
const STILL_A_START: readonly (UncountedReason | null)[] = [null, "closed-unmerged", "not-accepted", "before-since"];

function firstDaysIn(activities: readonly Activity[]): Map<PlayerKey, Day> {
  const days = new Map<PlayerKey, Day>();
  for (const { player, day, uncountedReason } of activities) {
    if (day < (days.get(player) ?? Infinity) && STILL_A_START.includes(uncountedReason)) days.set(player, day);
  }
  return days;
}

export function contextOf(game: Game, count: Count = countOf(game)): ScoringContext {
  const { players, everything, allCounted, firstDays } = count;
  const { slice } = game;
  const { period = ALL_TIME, period: { season } = {} } = slice;
  const inSeason = memoize((each: Season) => narrowed(count.ofSeason(each), slice));
  const whole = season
    ? withMisses(count, season, game)
    : {
        terms: count.terms,
        activities: slice.period ? everything.filter(({ day }) => isWithin(day, period)) : everything,
      };
  const { terms, activities } = narrowed(whole, slice);
  const byPlayer = groupBy(activities, ({ player }) => player);
  return {
    ...game,
    ...terms,
    today: dayReader(game.rules.timezone)(game.now),
    players,
    allCounted,
    counted: activities.filter(isCounted),
    histories: new Map(
      [...players.all].map(([key, player]) => [key, historyFrom(key, player, firstDays.get(key), byPlayer.get(key))]),
    ),
    covers: coverage(terms, slice),
    inSeason,
  };
}

const coverage =
  ({ teams }: Terms, { repository, team }: Slice): ScoringContext["covers"] =>
  (pull, player = "") =>
    (!repository || pull?.repository === repository.id) &&
    (team === undefined || teams.some(({ members }) => members.has(player)));

function narrowed(whole: SeasonCount, slice: Slice): SeasonCount {
  if (!slice.repository && slice.team === undefined) return whole;
  const terms = { ...whole.terms, teams: whole.terms.teams.filter(({ name }) => name === (slice.team ?? name)) };
  const covers = coverage(terms, slice);
  return { terms, activities: whole.activities.filter(({ pull, player }) => covers(pull, player)) };
}

/** A final result stores credits alone. A statement also lists what else happened in the season, and why it is not among them. */
function withMisses({ ofSeason, everything }: Count, season: Season, game: Game): SeasonCount {
  const { terms, activities } = ofSeason(season);
  if (!finalResultOf(season, game)) return { terms, activities };
  const subjectOf = ({ player, kind, pull }: Activity) =>
    `${player} ${kind} ${pull?.repository ?? ""}#${pull?.number ?? ""}`;
  const stored = new Set(activities.map(subjectOf));
  const misses = everything
    .filter(seasonFilter(season, game))
    .filter((each) => each.pull && !stored.has(subjectOf(each)))
    .map((each): Activity => (isCounted(each) ? { ...each, uncountedReason: "after-final", note: season.name } : each));
  return { terms, activities: [...activities, ...misses] };
}

/** Whoever accepts pull requests without being a listed player takes no rank. */
export function unrankedIn({ unranked, acceptedBy, only }: Rules, players: Players): Set<PlayerKey> {
  const accepters = only.players.length > 0 ? players.listed(acceptersIn(acceptedBy)) : new Set<PlayerKey>();
  const listed = accepters.size > 0 ? players.listed(only.players) : accepters;
  return new Set([...players.listed(unranked), ...[...accepters].filter((key) => !listed.has(key))]);
}

function historyFrom(
  key: PlayerKey,
  player: Player,
  firstDay = Infinity,
  activities: readonly Activity[] = [],
): PlayerHistory {
  const counted = activities.filter(isCounted);
  return {
    key,
    player,
    counted,
    uncounted: activities.filter((activity) => !isCounted(activity)),
    firstDay,
    lastActiveAt: activities.reduce((last, { at }) => Math.max(last, at), 0),
  };
}

export function historyOf({ histories }: ScoringContext, key: PlayerKey): PlayerHistory {
  const history = histories.get(key);
  if (!history) throw new Error("The engine holds a player who has no history.");
  return history;
}

export const byLogin = (a: PlayerHistory, b: PlayerHistory): number => (a.key < b.key ? -1 : 1);
