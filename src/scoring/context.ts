// What every board of one game is made from.
import { groupBy } from "../group-by.js";
import { memoize } from "../memoize.js";
import type { PullRecord, Seconds } from "../model/records.js";
import { type Activity, isCounted } from "./activity.js";
import { ALL_TIME, type Day, dayReader, isWithin } from "./calendar.js";
import { countActivities } from "./counting.js";
import type { Game } from "./game.js";
import { type PlayerKey, Players } from "./players.js";
import { acceptersIn, type Rules, type Season } from "./rules.js";
import { deadlinesOf, seasonFilter } from "./seasons.js";
import { isWhole } from "./slice.js";
import type { Player, UncountedReason } from "./standings.js";

export interface PlayerHistory {
  readonly key: PlayerKey;
  readonly player: Player;
  readonly counted: readonly Activity[];
  readonly uncounted: readonly Activity[];
  /** Of their first pull request or other credit, in the slice or not. Infinity if there is none. */
  readonly firstDay: Day;
  readonly lastActiveAt: Seconds;
}

export interface ScoringContext extends Game {
  readonly today: Day;
  readonly players: Players;
  readonly unranked: ReadonlySet<PlayerKey>;
  readonly teams: readonly { readonly name: string; readonly members: ReadonlySet<PlayerKey> }[];
  /** Every activity that counts, in the slice or not. */
  readonly allCounted: readonly Activity[];
  /** Those in the slice. */
  readonly counted: readonly Activity[];
  readonly histories: ReadonlyMap<PlayerKey, PlayerHistory>;
  /** A season's activities, counted or not. Once it is final, they are those of the pull requests as they stood then. */
  readonly inSeason: (season: Season) => readonly Activity[];
  /** Whether something is in the slice's repository and team, whatever its time. */
  readonly covers: (pull: PullRecord | null, player: PlayerKey | undefined) => boolean;
}

/** The part of the work that is the same for every slice. */
export interface Count {
  readonly players: Players;
  readonly everything: readonly Activity[];
  readonly allCounted: readonly Activity[];
  readonly firstDays: ReadonlyMap<PlayerKey, Day>;
  readonly ofSeason: (season: Season) => readonly Activity[];
}

export function countOf(game: Game): Count {
  const players = new Players(game);
  const everything = countActivities(game, players);
  const ofSeason = memoize((season: Season) => {
    const { changes } = deadlinesOf(season, game);
    const standing = game.now < changes ? everything : countActivities(game.before(changes), players);
    return standing.filter(seasonFilter(season, game));
  });
  return {
    players,
    everything,
    allCounted: everything.filter(isCounted),
    firstDays: firstDaysIn(everything),
    ofSeason,
  };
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

export function contextOf(
  game: Game,
  { players, everything, allCounted, firstDays, ofSeason }: Count = countOf(game),
): ScoringContext {
  const { rules, slice } = game;
  const teams = rules.teams
    .filter(({ name }) => name === (slice.team ?? name))
    .map(({ name, members }) => ({ name, members: players.listed(members) }));
  const covers: ScoringContext["covers"] = (pull, player = "") =>
    (!slice.repository || pull?.repository === slice.repository.id) &&
    (slice.team === undefined || teams.some(({ members }) => members.has(player)));
  const isCovered = ({ pull, player }: Activity) => covers(pull, player);
  const inSeason = (season: Season) => ofSeason(season).filter(isCovered);
  const { period = ALL_TIME } = slice;
  const inSlice = () =>
    slice.period?.season
      ? inSeason(slice.period.season)
      : everything.filter((each) => isCovered(each) && isWithin(each.day, period));
  const activities = isWhole(slice) ? everything : inSlice();
  const byPlayer = groupBy(activities, ({ player }) => player);
  return {
    ...game,
    today: dayReader(rules.timezone)(game.now),
    players,
    unranked: unrankedIn(rules, players),
    teams,
    allCounted,
    counted: activities.filter(isCounted),
    histories: new Map(
      [...players.all].map(([key, player]) => [key, historyFrom(key, player, firstDays.get(key), byPlayer.get(key))]),
    ),
    covers,
    inSeason,
  };
}

/** Whoever accepts pull requests without being a listed player takes no rank. */
function unrankedIn({ unranked, acceptedBy, only }: Rules, players: Players): Set<PlayerKey> {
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
