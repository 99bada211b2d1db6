import { loginKey, loginOwners } from "../model/logins.js";
import type { Game } from "./game.js";
import type { Player } from "./standings.js";

/** A player's name in the engine. It starts with the login, so that the engine lists ties by login. */
export type PlayerKey = string;

export const keyOf = ({ id, login }: Pick<Player, "id" | "login">): PlayerKey => `${loginKey(login)} ${id ?? ""}`;

/** Everyone who can score. */
export interface Players {
  readonly all: ReadonlyMap<PlayerKey, Player>;
  readonly withAccount: (id: number | null) => PlayerKey | undefined;
  /** Whom a login in the config stands for. */
  readonly named: (login: string) => PlayerKey;
}

export function playersIn({ ledger, rules, accountOf }: Game): Players {
  const owners = loginOwners(ledger.people.values());
  const all = new Map<PlayerKey, Player>();
  const keys = new Map<number | null, PlayerKey>();
  for (const { id, login } of ledger.people.values()) {
    const key = keyOf({ id, login });
    keys.set(id, key);
    all.set(key, { id, login, ownsLogin: owners.get(loginKey(login))?.id === id });
  }
  const named = (login: string) => keys.get(accountOf(login) ?? null) ?? keyOf({ id: null, login });
  // An award needs no account, so it can bring in someone new.
  for (const { player: login } of rules.awards) {
    if (!all.has(named(login))) all.set(named(login), { id: null, login, ownsLogin: true });
  }
  return { all, withAccount: (id) => keys.get(id), named };
}
