import type { Entrant, Identity } from "../../ledger/finals.js";
import { isGiven } from "../../ledger/kinds.js";
import { hashOf } from "../../ledger/logins.js";
import { keyOf, type Player, type PlayerKey } from "../../people/people.js";
import { groupBy } from "../../support/group-by.js";
import type { Game } from "../game.js";
import { type PlayerCredit, identityOf } from "./credits.js";

/** The entrants of one result, whom an award or outside points can add to. */
export class Entrants {
  readonly #entrants = new Map<PlayerKey, Entrant>();
  readonly #keys = new Map<Identity, PlayerKey>();

  constructor(
    entrants: readonly Entrant[],
    private readonly newEntrant: (recipient: Player) => Entrant | undefined,
    private readonly game: Game,
  ) {
    for (const entrant of entrants) this.#enter(entrant);
  }

  /** Undefined for someone who is no entrant, and does not become one. */
  keyOf(recipient: Player, mayEnter: boolean): PlayerKey | undefined {
    const known = this.#find([recipient.id ?? identityOf(recipient.login, this.game), hashOf(recipient.login)]);
    const entrant = known === undefined && mayEnter ? this.newEntrant(recipient) : undefined;
    return entrant ? (this.#find(entrant.identities) ?? this.#enter(entrant)) : known;
  }

  /** Everyone who has a credit, with `given` in place of what they had been given before. */
  with(given: readonly PlayerCredit[], keepsAwards: (entrant: Entrant) => boolean): Entrant[] {
    const byPlayer = groupBy(given, ({ player }) => player);
    return [...this.#entrants]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, entrant]) => {
        const kept = entrant.credits.filter(
          ({ kind }) => !isGiven(kind) || (kind === "awarded" && keepsAwards(entrant)),
        );
        return { ...entrant, credits: [...kept, ...(byPlayer.get(key) ?? []).map(({ credit }) => credit)] };
      })
      .filter(({ credits }) => credits.length > 0);
  }

  #find(identities: readonly Identity[]): PlayerKey | undefined {
    return identities.flatMap((identity) => this.#keys.get(identity) ?? [])[0];
  }

  #enter(entrant: Entrant): PlayerKey {
    const key = keyOf(entrant);
    const credits = [...(this.#entrants.get(key)?.credits ?? []), ...entrant.credits];
    this.#entrants.set(key, { ...entrant, credits });
    for (const identity of entrant.identities) this.#keys.set(identity, key);
    return key;
  }
}
