// What can still change a final result: voids, awards, outside points and opt-outs.
import { labelKey } from "../../config/names.js";
import { type Entrant, type FinalResult, type Identity, withCredits, withIdentities } from "../../ledger/finals.js";
import { type ConfigLogins, hashOf } from "../../ledger/logins.js";
import { People, type Player, type Visible } from "../../people/people.js";
import { privacyFilter } from "../../people/privacy-filter.js";
import { formatDay, parseDay } from "../../support/calendar.js";
import type { Activity } from "../activity.js";
import { voidFinder } from "../eligibility.js";
import { type Game, gameOf } from "../game.js";
import { givenActivities } from "../given.js";
import { creditsOf, identityFinder, identityOf } from "./credits.js";
import { Entrants } from "./entrants.js";
import { scoreTypesIn } from "./read.js";

export function withoutOptOuts(result: FinalResult, { ignored, bindings }: ConfigLogins): FinalResult {
  if (ignored.length === 0) return result;
  const erased = new Set<Identity | null | undefined>(ignored.flatMap((hash) => [hash, bindings.get(hash) ?? hash]));
  const isErased = (identity: Identity) =>
    erased.has(identity) || (typeof identity === "string" && erased.has(bindings.get(identity)));
  return withIdentities(result, (identity) => (isErased(identity) ? undefined : identity));
}

/** Brings final results into line with the config's voids and awards, and with the outside points. */
export class Amender {
  readonly #game: Game;
  readonly #isShown: (player: Pick<Player, "id" | "login">) => boolean;
  /** Without aliases, since one that is added later must not join two entrants. */
  readonly #recipients: People;
  readonly #identitiesOf: (player: Player) => Identity[];
  /** The awards and the outside points, each once, however their type has been spelt. */
  readonly #gifts: readonly Activity[];

  /** The stored rules omit people outside `only.players`. With those rules, leave these people's awards unchanged. */
  constructor(
    { state, rules }: Visible,
    results: readonly FinalResult[],
    private readonly namesUnlisted: boolean,
  ) {
    const { standingOf } = privacyFilter(state.logins);
    const everyone = {
      ...state,
      finals: [],
      ledger: { ...state.ledger, pulls: new Map() },
      logins: { ...state.logins, only: [] },
    };
    this.#game = gameOf({ state: everyone, rules: { ...rules, since: null } }, 0);
    this.#isShown = ({ id, login }) => standingOf(id, login) === "shown";
    this.#recipients = new People({ state: everyone, rules: { ...rules, aliases: [] } });
    this.#identitiesOf = identityFinder(this.#game);
    const everUsed = [...results.flatMap(scoreTypesIn), ...rules.scoreTypes];
    const scoreTypes = [...new Map(everUsed.map((type) => [`${type.on} ${labelKey(type.id)}`, type])).values()];
    this.#gifts = givenActivities({
      ...this.#game,
      rules: { ...this.#game.rules, scoreTypes },
      people: this.#recipients,
    });
  }

  /** For a result that has just been frozen. Whoever is not on the roster now stays out of it, whatever later rosters say. */
  closed(result: FinalResult): FinalResult {
    const hidden = this.#gifts.filter((gift) => isDatedIn(result, gift) && !this.#isShown(this.#recipientOf(gift)));
    return { ...result, leftOut: [...new Set(hidden.flatMap((gift) => this.#hashesOf(gift)))].sort() };
  }

  amend(result: FinalResult): FinalResult {
    const gifts = this.#giftsFor(result);
    const entrants = this.#withVoids(result).entrants.map((entrant) => this.#withLatestLogin(entrant));
    const field = new Entrants(entrants, (recipient) => this.#newEntrant(recipient), this.#game);
    const held = gifts.flatMap((gift) => {
      // A gift outside the season only uses a limit up, so it enters nobody.
      const player = field.keyOf(this.#recipientOf(gift), isDatedIn(result, gift));
      return player === undefined ? [] : { ...gift, player };
    });
    const given = creditsOf(held, (gift) => isDatedIn(result, gift), { ...result, timezone: "UTC" });
    const used = new Set(given.flatMap(({ credit }) => credit.types));
    const added = this.#game.rules.scoreTypes.filter(
      ({ id }) => used.has(id) && !result.scoreTypes.some((type) => type.id === id),
    );
    return {
      ...result,
      scoreTypes: [...result.scoreTypes, ...added.map(({ id, on, title, weight }) => ({ id, on, title, weight }))],
      entrants: field.with(given, (entrant) => !this.namesUnlisted && !this.#isShown(entrant)),
    };
  }

  /** Those dated in the season come first, so that every entrant is known before the earlier ones are looked at. */
  #giftsFor(result: FinalResult): Activity[] {
    const leftOut = new Set(result.leftOut);
    const [first, from] = [result.since === null ? -Infinity : parseDay(result.since), parseDay(result.from)];
    const own = this.#gifts.filter(
      (gift) =>
        isDatedIn(result, gift) && (leftOut.size === 0 || !this.#hashesOf(gift).some((hash) => leftOut.has(hash))),
    );
    const earlier = result.limits.length > 0 ? this.#gifts.filter(({ day }) => day < from) : [];
    return this.#withTypesOf(
      result,
      [...own, ...earlier].filter(({ day }) => day >= first),
    );
  }

  /** A result's own types stand. One of today's config counts only if the result has none of that name. */
  #withTypesOf(result: FinalResult, gifts: readonly Activity[]): Activity[] {
    const byKey = new Map(
      [...this.#game.rules.scoreTypes, ...scoreTypesIn(result)].map((type) => [labelKey(type.id), type]),
    );
    return gifts.flatMap((gift) => {
      const types = gift.types.flatMap(({ id }) => byKey.get(labelKey(id)) ?? []).filter(({ on }) => on === gift.kind);
      return types.length > 0 ? { ...gift, types } : [];
    });
  }

  /** The config cannot name a repository that has left the board, so what was void there stays void. */
  #withVoids(result: FinalResult): FinalResult {
    const voidOf = voidFinder(this.#game);
    const onBoard = new Set(this.#game.repositories.map(({ id }) => id));
    return withCredits(result, (credit) => {
      if (!credit.pull || !onBoard.has(credit.pull[0])) return credit;
      const entry = voidOf(...credit.pull);
      return { ...credit, voidReason: entry ? (entry.reason ?? "") : null };
    });
  }

  #withLatestLogin(entrant: Entrant): Entrant {
    const { id, login, identities } = entrant;
    const person = id === null ? this.#game.people.ownerOf(login) : this.#game.ledger.people.get(id);
    return person
      ? { ...entrant, id: person.id, login: person.login, identities: [...new Set([...identities, person.id])] }
      : entrant;
  }

  #newEntrant(recipient: Player): Entrant | undefined {
    if (!this.#isShown(recipient)) return undefined;
    const { people } = this.#game;
    const { id, login } = people.get(people.keyFor(recipient)) ?? recipient;
    return { id, login, identities: this.#identitiesOf(recipient), credits: [] };
  }

  #recipientOf({ player }: Activity): Player {
    const recipient = this.#recipients.get(player);
    if (!recipient) throw new Error("Points were given to nobody.");
    return recipient;
  }

  /** By account and by name, since a name may be tied to its account only later, or to another in a copy. */
  #hashesOf(gift: Activity): string[] {
    const { id, login } = this.#recipientOf(gift);
    return [id ?? identityOf(login, this.#game), hashOf(login)].map((identity) => hashOf(`${identity} ${gift.day}`));
  }
}

const isDatedIn = ({ from, to }: FinalResult, { day }: Activity) => from <= formatDay(day) && formatDay(day) <= to;
