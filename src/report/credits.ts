import { memoize } from "../support/memoize.js";
import { oldestFirst } from "../credits/activity.js";
import { contextOf } from "./context.js";
import type { Game } from "../credits/game.js";
import type { Credit } from "./standings.js";
import { creditsFor } from "./statements/statement.js";

export interface HeldCredit extends Credit {
  /** Null under `teams-only`. */
  readonly login: string | null;
  readonly teams: readonly string[];
}

/** Everyone's credits, oldest first. */
export function allCredits(game: Game): HeldCredit[] {
  const context = contextOf(game);
  const holder = memoize((key: string) => ({
    login: game.rules.teamsOnly ? null : (context.players.all.get(key)?.login ?? null),
    teams: context.teams.filter(({ members }) => members.has(key)).map(({ name }) => name),
  }));
  return context.counted
    .toSorted((a, b) => a.day - b.day || oldestFirst(a, b))
    .flatMap((activity) => creditsFor(activity, game).map((credit) => ({ ...credit, ...holder(activity.player) })));
}
