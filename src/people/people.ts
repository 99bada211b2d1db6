// Who is who: which player an account, a login, an alias or a list in the config stands for.
import { gitHubTeamIn } from "../config/names.js";
import { acceptersIn, datesOf, namesOf, type Rules } from "../config/rules.js";
import type { FinalResult } from "../ledger/finals.js";
import { hashOf, loginKey, loginOwners } from "../ledger/logins.js";
import type { Person } from "../ledger/records.js";
import type { State } from "../ledger/state.js";
import { shownMembers } from "./privacy-filter.js";

export interface Player {
  /** Null for someone known only from an award or outside points. */
  readonly id: number | null;
  readonly login: string;
  /** False once another account has taken the login, so that a link would lead to the wrong person. */
  readonly ownsLogin: boolean;
}

/** A player's name in the engine. It starts with the login, so that the engine lists ties by login. */
export type PlayerKey = string;

/** An account, or a name that has no account. */
type Name = Pick<Player, "id" | "login">;

export const keyOf = ({ id, login }: Name): PlayerKey => `${loginKey(login)} ${id ?? ""}`;

export const byLogin = (a: Name, b: Name): number => (keyOf(a) < keyOf(b) ? -1 : 1);

export interface PlayerTeam {
  readonly name: string;
  readonly members: ReadonlySet<PlayerKey>;
}

/** A state and rules that name nobody who opted out. */
export interface Visible {
  readonly state: State;
  readonly rules: Rules;
}

export class People {
  /** False under `teams-only`. People then still score for their teams, but `shown` gives none of them out. */
  readonly areShown: boolean;
  readonly #state: State;
  readonly #rules: Rules;
  readonly #players = new Map<PlayerKey, Player>();
  readonly #byAccount = new Map<number | null, PlayerKey>();
  /** Whom each alias stands for, by the alias's account, or by its name if it has no account. */
  readonly #mainNames = new Map<number | string, Name>();
  readonly #loginOwners: ReadonlyMap<string, Person>;
  readonly #teamMembers: State["teamMembers"];

  constructor({ state, rules }: Visible) {
    this.areShown = !rules.teamsOnly;
    this.#state = state;
    this.#rules = rules;
    this.#loginOwners = loginOwners(state.ledger.people.values());
    this.#teamMembers = shownMembers(state);
    for (const alias of rules.aliases) {
      for (const name of namesOf(alias)) {
        this.#mainNames.set(this.accountOf(name) ?? loginKey(name), this.#nameOf(alias.player));
      }
    }
    for (const person of state.ledger.people.values()) this.#enrol(person);
    this.#enrolGuests();
    for (const [account, main] of this.#mainNames) {
      if (typeof account === "number" && this.#players.has(this.keyFor(main))) {
        this.#byAccount.set(account, this.keyFor(main));
      }
    }
    this.#enrolFormerEntrants();
  }

  /** The account that a login in the config is tied to. Null if GitHub has none, and undefined if it was not asked. */
  accountOf(login: string): number | null | undefined {
    return this.#state.logins.bindings.get(hashOf(login));
  }

  /** The account that was last seen to have this login. */
  ownerOf(login: string): Person | undefined {
    return this.#loginOwners.get(loginKey(login));
  }

  /** For scoring. Use `shown` for anything that a person may see. */
  get(key: PlayerKey): Player | undefined {
    return this.#players.get(key);
  }

  /** The player, unless they may not be named. The report gets every player that it shows from here. */
  shown(key: PlayerKey | undefined): Player | null {
    return this.areShown && key !== undefined ? (this.#players.get(key) ?? null) : null;
  }

  /** Undefined for a bot, and for someone who was erased or has not taken part. */
  withAccount(id: number | null): PlayerKey | undefined {
    return this.#byAccount.get(id);
  }

  /** Whom a login in the config stands for. */
  named(login: string): PlayerKey {
    return this.keyFor(this.#nameOf(login));
  }

  /** Whom a reader means by a login: whoever has it now, or else whom the config means by it. */
  meantBy(login: string): PlayerKey {
    const isHolder = (player: Player) => player.ownsLogin && loginKey(player.login) === loginKey(login);
    const holder = [...this.#players.values()].find(isHolder);
    return holder ? keyOf(holder) : this.named(login);
  }

  keyFor(name: Name): PlayerKey {
    return keyOf(this.#playerFor(name));
  }

  /** Like `withAccount`, but it also gives a key to a team's member who has not taken part. */
  member(id: number): PlayerKey {
    return this.withAccount(id) ?? this.keyFor({ id, login: `#${id}` });
  }

  /** The accounts in `@org/team`. Undefined for an entry that is a login. */
  membersOf(entry: string): readonly number[] | undefined {
    const team = gitHubTeamIn(entry);
    return team === undefined ? undefined : (this.#teamMembers.get(team) ?? []);
  }

  /** Everyone in one of the config's lists, including those who have not taken part. */
  listed(entries: readonly string[]): Set<PlayerKey> {
    const keys = entries.flatMap((entry) => {
      const account = this.accountOf(entry);
      const accounts = this.membersOf(entry) ?? (account ? [account] : undefined);
      return accounts?.map((id) => this.member(id)) ?? this.named(entry);
    });
    return new Set(keys);
  }

  teams(): PlayerTeam[] {
    return this.#rules.teams.map(({ name, members }) => ({ name, members: this.listed(members) }));
  }

  /** Those under `unranked`, and anyone who accepts pull requests without being on the list of players. */
  unranked(): Set<PlayerKey> {
    const { unranked, acceptedBy, only } = this.#rules;
    const accepters = only.players.length > 0 ? [...this.listed(acceptersIn(acceptedBy))] : [];
    const players = this.listed(accepters.length > 0 ? only.players : []);
    return new Set([...this.listed(unranked), ...accepters.filter((key) => !players.has(key))]);
  }

  /** The player's ids in Slack and Discord, from `flow.mentions`. */
  chatIdsOf(player: Player): string[] {
    return this.#rules.flow.mentions.flatMap(({ login, ids }) => (this.named(login) === keyOf(player) ? ids : []));
  }

  #nameOf(login: string): Name {
    return { id: this.accountOf(login) ?? null, login };
  }

  #playerFor(name: Name): Player {
    const main = this.#mainNames.get(name.id ?? loginKey(name.login));
    const { id, login } = main ?? name;
    const person = id === null ? undefined : this.#state.ledger.people.get(id);
    if (!person) return { id: main?.id ?? null, login, ownsLogin: true };
    return { id, login: person.login, ownsLogin: this.ownerOf(person.login)?.id === id };
  }

  #enrol(name: Name): void {
    const player = this.#playerFor(name);
    const key = keyOf(player);
    if (!this.#players.has(key)) this.#players.set(key, player);
    if (name.id !== null) this.#byAccount.set(name.id, key);
  }

  /** Awards and outside points need no account, so they can bring in someone new. */
  #enrolGuests(): void {
    const rows = [...this.#state.ledger.points.values()].filter(({ account }) => account === null);
    const gifts = [...this.#rules.awards, ...rows.sort((a, b) => a.place - b.place)];
    for (const login of new Set(gifts.map(({ player }) => player))) this.#enrol(this.#nameOf(login));
  }

  /** Someone who left the roster after a season became final is known only from its result. */
  #enrolFormerEntrants(): void {
    for (const { id, login } of currentFinals(this.#state, this.#rules).flatMap(({ entrants }) => entrants)) {
      const player = { id, login, ownsLogin: (this.ownerOf(login)?.id ?? id) === id };
      if (!this.#players.has(keyOf(player))) this.#players.set(keyOf(player), player);
    }
  }
}

/** The results of the seasons that are still in the config. */
export function currentFinals({ finals }: State, { seasons }: Rules): FinalResult[] {
  const current = new Set(seasons.map(datesOf));
  return finals.filter(({ dates }) => current.has(dates));
}
