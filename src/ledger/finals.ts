// A season's final result. It holds everything that its board needs, so later changes to GitHub or the config cannot alter it.
import type { ActivityKind, Limit, TEAM_RANKINGS } from "./kinds.js";
import { boundAccount, type ConfigLogins, hashOf, type LoginHash } from "./logins.js";
import type { Seconds } from "../support/time.js";

/** An account's id, or the hash of a name that has no account. */
export type Identity = number | LoginHash;

/** A limit on a credit: only the player's first `room` credits of this type in this window count. */
export type LimitSlot = readonly [type: string, window: string, room: number];

export interface FinalCredit {
  readonly kind: ActivityKind;
  /** The ids of the score types that it adds to. */
  readonly types: readonly string[];
  readonly amount: number;
  readonly at: Seconds;
  readonly day: number;
  readonly pull: readonly [repository: number, number: number] | null;
  readonly note: string | null;
  /** Null unless its pull request is void. It is empty if the config gives no reason. */
  readonly voidReason: string | null;
  readonly slots: readonly LimitSlot[];
}

export interface Entrant {
  readonly id: number | null;
  readonly login: string;
  /** The player's own identity, and the identities of their aliases. */
  readonly identities: readonly Identity[];
  /** Credits for pull requests, then awards and outside points. Each part is oldest first. */
  readonly credits: readonly FinalCredit[];
}

/** What the config said when the season became final. */
export interface FinalTerms {
  readonly name: string;
  /** All the season's dates and times. A season with other dates has another result. */
  readonly dates: string;
  /** Its first and last day, as `YYYY-MM-DD`. */
  readonly from: string;
  readonly to: string;
  readonly scoreTypes: readonly {
    readonly id: string;
    readonly on: ActivityKind;
    readonly title: string;
    readonly weight: number;
  }[];
  readonly limits: readonly Limit[];
  readonly since: string | null;
  readonly weekStart: number;
  readonly teamRanking: (typeof TEAM_RANKINGS)[number];
  readonly teams: readonly { readonly name: string; readonly members: readonly Identity[] }[];
  readonly unranked: readonly Identity[];
  /** The hashes of the awards and outside points that did not count, because their player was not on the roster. */
  readonly leftOut: readonly string[];
}

export interface FinalResult extends FinalTerms {
  readonly entrants: readonly Entrant[];
}

/** Replaces every identity. Where `replace` returns undefined, that person and their credits are removed. */
export function withIdentities(
  result: FinalResult,
  replace: (identity: Identity) => Identity | undefined,
): FinalResult {
  const replaced = (identities: readonly Identity[]) => identities.flatMap((identity) => replace(identity) ?? []);
  return {
    ...result,
    teams: result.teams.map(({ name, members }) => ({ name, members: replaced(members) })),
    unranked: replaced(result.unranked),
    entrants: result.entrants
      .filter(({ identities }) => identities.every((identity) => replace(identity) !== undefined))
      .map((entrant) => ({ ...entrant, identities: replaced(entrant.identities) })),
  };
}

export const withCredits = (result: FinalResult, change: (credit: FinalCredit) => FinalCredit): FinalResult => ({
  ...result,
  entrants: result.entrants.map((entrant) => ({ ...entrant, credits: entrant.credits.map(change) })),
});

/** Whether points for `player` on this day amend a final result. This holds even if the player has since left the roster. */
export function amendsFinalResult(
  { finals, logins }: { readonly finals: readonly FinalResult[]; readonly logins: ConfigLogins },
  { player, account, date }: { player: string; account?: number | null; date: string },
): boolean {
  const own: (Identity | undefined)[] = [account ?? boundAccount(logins, player), hashOf(player)];
  const isPlayer = ({ identities, login }: Entrant) =>
    identities.some((each) => own.includes(each)) || hashOf(login) === hashOf(player);
  return finals.some(({ from, to, entrants }) => from <= date && date <= to && entrants.some(isPlayer));
}
