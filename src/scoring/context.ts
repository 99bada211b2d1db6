// What every board of one game is made from.
import { groupBy } from "../group-by.js";
import type { PullRecord, Seconds } from "../model/records.js";
import { type Activity, isCounted } from "./activity.js";
import { ALL_TIME, type Day, dayReader, isWithin } from "./calendar.js";
import { countActivities } from "./counting.js";
import type { Game } from "./game.js";
import { type PlayerKey, Players } from "./players.js";
import { isWhole } from "./slice.js";
import type { Player } from "./standings.js";

export interface PlayerHistory {
  readonly key: PlayerKey;
  readonly player: Player;
  readonly counted: readonly Activity[];
  readonly uncounted: readonly Activity[];
  /** Infinity for a player with no credit. */
  readonly firstCreditDay: Day;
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
  /** Whether something is in the slice's repository and team, whatever its time. */
  readonly covers: (pull: PullRecord | null, player: PlayerKey | undefined) => boolean;
}

export function contextOf(game: Game): ScoringContext {
  const { rules, slice } = game;
  const players = new Players(game);
  const teams = rules.teams
    .filter(({ name }) => name === (slice.team ?? name))
    .map(({ name, members }) => ({ name, members: players.listed(members) }));
  const covers: ScoringContext["covers"] = (pull, player = "") =>
    (!slice.repository || pull?.repository === slice.repository.id) &&
    (slice.team === undefined || teams.some(({ members }) => members.has(player)));
  const everything = countActivities(game, players);
  const activities = isWhole(slice)
    ? everything
    : everything.filter(({ pull, player, day }) => covers(pull, player) && isWithin(day, slice.period ?? ALL_TIME));
  const byPlayer = groupBy(activities, ({ player }) => player);
  return {
    ...game,
    today: dayReader(rules.timezone)(game.now),
    players,
    unranked: players.listed(rules.unranked),
    teams,
    allCounted: everything.filter(isCounted),
    counted: activities.filter(isCounted),
    histories: new Map([...players.all].map(([key, player]) => [key, historyFrom(key, player, byPlayer.get(key))])),
    covers,
  };
}

function historyFrom(key: PlayerKey, player: Player, activities: readonly Activity[] = []): PlayerHistory {
  const counted = activities.filter(isCounted);
  return {
    key,
    player,
    counted,
    uncounted: activities.filter((activity) => !isCounted(activity)),
    firstCreditDay: counted.reduce((first, { day }) => Math.min(first, day), Infinity),
    lastActiveAt: activities.reduce((last, { at }) => Math.max(last, at), 0),
  };
}

export function historyOf({ histories }: ScoringContext, key: PlayerKey): PlayerHistory {
  const history = histories.get(key);
  if (!history) throw new Error("The engine holds a player who has no history.");
  return history;
}

export const byLogin = (a: PlayerHistory, b: PlayerHistory): number => (a.key < b.key ? -1 : 1);
