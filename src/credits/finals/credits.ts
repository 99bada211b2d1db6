// Turns a season's activities into the credits that its final result stores.
import { namesOf, type Rules } from "../../config/rules.js";
import type { FinalCredit, Identity, LimitSlot } from "../../ledger/finals.js";
import { hashOf } from "../../ledger/logins.js";
import type { Player, PlayerKey } from "../../people/people.js";
import { type Activity, oldestFirst, placeOf } from "../activity.js";
import type { Game } from "../game.js";
import { windowReader } from "../limits.js";

export interface PlayerCredit {
  readonly player: PlayerKey;
  readonly credit: FinalCredit;
}

/** `counted` are the whole game's, before any limit, because credits outside the season use a limit up too. */
export function creditsOf(
  counted: readonly Activity[],
  isInSeason: (activity: Activity) => boolean,
  rules: Pick<Rules, "limits" | "timezone" | "weekStart">,
): PlayerCredit[] {
  const limits = rules.limits.map((limit) => ({ ...limit, windowOf: windowReader(limit, rules) }));
  const usedOutside = new Map<string, number>();
  const relevant = counted.filter((each) => limits.length > 0 || isInSeason(each));
  return relevant.sort(oldestFirst).flatMap((activity) => {
    const { player, kind, amount, at, day, note } = activity;
    const types = activity.types.map(({ id }) => id);
    const isKept = isInSeason(activity);
    const slots = limits
      .filter(({ type }) => types.includes(type))
      .map(({ type, count, windowOf }): LimitSlot => {
        const window = String(windowOf(activity));
        const used = usedOutside.get(`${type} ${window} ${player}`) ?? 0;
        if (!isKept) usedOutside.set(`${type} ${window} ${player}`, used + 1);
        return [type, window, count - used];
      });
    return isKept
      ? { player, credit: { kind, types, amount, at, day, pull: placeOf(activity), note, voidReason: null, slots } }
      : [];
  });
}

export const identityOf = (name: string, { people }: Game): Identity => people.accountOf(name) ?? hashOf(name);

/** Returns the function that gives a player's identities, with those of their aliases. */
export function identityFinder(game: Game): (player: Player) => Identity[] {
  const groups = game.rules.aliases.map((alias) => namesOf(alias).map((name) => identityOf(name, game)));
  const groupOf = new Map(groups.flatMap((group) => group.map((identity) => [identity, group] as const)));
  return ({ id, login }) => {
    const own = id ?? identityOf(login, game);
    return groupOf.get(own) ?? [own];
  };
}
