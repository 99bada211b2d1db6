import { loginKey, loginOwners } from "../ledger/logins.js";
import type { Game } from "../credits/game.js";
import { gitHubTeamIn } from "../config/names.js";
import { namesOf } from "../config/rules.js";

export interface Player {
  /** Null for someone known only from an award or outside points. */
  readonly id: number | null;
  readonly login: string;
  /** False once another account has taken the login, so that a link would lead to the wrong person. */
  readonly ownsLogin: boolean;
}

/** A player's name in the engine. It starts with the login, so that the engine lists ties by login. */
export type PlayerKey = string;

/** An account, or a name that has none. */
type Identity = Pick<Player, "id" | "login">;

export const keyOf = ({ id, login }: Identity): PlayerKey => `${loginKey(login)} ${id ?? ""}`;

/** Everyone who can score. */
export class Players {
  readonly all = new Map<PlayerKey, Player>();
  readonly #byAccount = new Map<number | null, PlayerKey>();
  /** Whom each alias stands for, by its account, or by its name if it has none. */
  readonly #mains = new Map<number | string, Identity>();
  readonly #owners: ReturnType<typeof loginOwners>;

  constructor(private readonly game: Game) {
    const { ledger, rules, accountOf } = game;
    this.#owners = loginOwners(ledger.people.values());
    for (const alias of rules.aliases) {
      for (const name of namesOf(alias))
        this.#mains.set(accountOf(name) ?? loginKey(name), this.#identityOf(alias.player));
    }
    for (const person of ledger.people.values()) this.#enrol(person);
    // Awards and outside points need no account, so they can bring in someone new.
    const untied = [...ledger.points.values()]
      .filter(({ account }) => account === null)
      .sort((a, b) => a.place - b.place);
    for (const name of new Set([...rules.awards, ...untied].map(({ player }) => player)))
      this.#enrol(this.#identityOf(name));
    for (const [account, main] of this.#mains) {
      if (typeof account === "number" && this.all.has(this.keyFor(main)))
        this.#byAccount.set(account, this.keyFor(main));
    }
    // Whoever has left the roster since a season became final is known from its result alone.
    for (const { id, login } of game.finals.flatMap(({ entrants }) => entrants)) {
      const ownsLogin = (this.#owners.get(loginKey(login))?.id ?? id) === id;
      if (!this.all.has(keyOf({ id, login }))) this.all.set(keyOf({ id, login }), { id, login, ownsLogin });
    }
  }

  withAccount(id: number | null): PlayerKey | undefined {
    return this.#byAccount.get(id);
  }

  /** Of a GitHub team's member who has not taken part, only the account is known. */
  ofAccount(id: number): PlayerKey {
    return this.withAccount(id) ?? this.keyFor({ id, login: `#${id}` });
  }

  keyFor(identity: Identity): PlayerKey {
    return keyOf(this.#playerFor(identity));
  }

  /** Whom a login in the config stands for. */
  named(login: string): PlayerKey {
    return this.keyFor(this.#identityOf(login));
  }

  /** Everyone in one of the config's lists, each once, also those who have not taken part. */
  listed(entries: readonly string[]): Set<PlayerKey> {
    const ofAccount = (id: number) => this.ofAccount(id);
    const keys = entries.flatMap((entry) => {
      const team = gitHubTeamIn(entry);
      if (team) return this.game.teamMembers.get(team)?.map(ofAccount) ?? [];
      const account = this.game.accountOf(entry);
      return account ? ofAccount(account) : this.named(entry);
    });
    return new Set(keys);
  }

  #identityOf(login: string): Identity {
    return { id: this.game.accountOf(login) ?? null, login };
  }

  #playerFor(identity: Identity): Player {
    const main = this.#mains.get(identity.id ?? loginKey(identity.login));
    const { id, login } = main ?? identity;
    const person = id === null ? undefined : this.game.ledger.people.get(id);
    if (!person) return { id: main?.id ?? null, login, ownsLogin: true };
    return { id, login: person.login, ownsLogin: this.#owners.get(loginKey(person.login))?.id === id };
  }

  #enrol(identity: Identity): void {
    const player = this.#playerFor(identity);
    const key = keyOf(player);
    if (!this.all.has(key)) this.all.set(key, player);
    if (identity.id !== null) this.#byAccount.set(identity.id, key);
  }
}
