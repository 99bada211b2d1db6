// What every board of one game is made from.
import { groupBy } from "../group-by.js";
import type { Seconds } from "../model/records.js";
import { type Activity, isCounted } from "./activity.js";
import { type Day, dayReader } from "./calendar.js";
import { countActivities } from "./counting.js";
import type { Game } from "./game.js";
import { type PlayerKey, Players } from "./players.js";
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
  /** Every activity that counts. */
  readonly counted: readonly Activity[];
  readonly histories: ReadonlyMap<PlayerKey, PlayerHistory>;
}

export function contextOf(game: Game): ScoringContext {
  const players = new Players(game);
  const activities = countActivities(game, players);
  const byPlayer = groupBy(activities, ({ player }) => player);
  return {
    ...game,
    today: dayReader(game.rules.timezone)(game.now),
    players,
    unranked: players.listed(game.rules.unranked),
    teams: game.rules.teams.map(({ name, members }) => ({ name, members: players.listed(members) })),
    counted: activities.filter(isCounted),
    histories: new Map([...players.all].map(([key, player]) => [key, historyFrom(key, player, byPlayer.get(key))])),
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
