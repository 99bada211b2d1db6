// Ties each login in the config to the account that first matched it. Only hashes are stored, so nobody is named.
import { createHash } from "node:crypto";
import type { Data } from "../ledger/format.js";
import type { Person } from "../ledger/records.js";
import { memoize } from "../memoize.js";
import { loginKey } from "../scoring/names.js";
import { loginOwners } from "../scoring/players.js";
import { loginsByKey, type Rules } from "../scoring/rules.js";

/** What else tells whom a login stands for, when nobody in the ledger has it now. */
export interface Clues {
  /** As they were stored, before this run learned of any rename. */
  readonly formerPeople: readonly Person[];
  /** What GitHub said of each login that it was asked about. */
  readonly lookups: Map<string, number | null>;
}

export const hashOf = memoize((login: string) =>
  createHash("sha256").update(loginKey(login)).digest("hex").slice(0, 24),
);

export const loginsIn = (rules: Rules): string[] => [
  ...rules.ignore.players,
  ...Object.values(loginsByKey(rules)).flat(),
];

/** By login in lower case. Later entries are the better evidence. */
function knownAccounts({ ledger, published }: Data, { formerPeople, lookups }: Clues): Map<string, number> {
  const idsOf = (people: Iterable<Person>) => [...loginOwners(people)].map(([login, { id }]) => [login, id] as const);
  const all = [...lookups, ...published, ...idsOf(formerPeople), ...idsOf(ledger.people.values())];
  return new Map(all.flatMap(([login, id]) => (id ? [[login, id]] : [])));
}

/** The logins to ask GitHub about: new ones that match nobody, and with `again`, those that it did not know before. */
export function unmatchedLogins(data: Data, rules: Rules, clues: Clues, again: boolean): string[] {
  const pins = new Map(data.accounts.pins);
  const isLoose = (login: string) => (again ? !pins.get(hashOf(login)) : !pins.has(hashOf(login)));
  const loose = [...new Set(loginsIn(rules).filter(isLoose).map(loginKey))].filter((login) => /^[\w-]+$/.test(login));
  const known = loose.length > 0 ? knownAccounts(data, clues) : undefined;
  return loose.filter((login) => !known?.has(login));
}

/** The account of each hash, or null if GitHub was asked and has none. */
export function pinned(data: Data, hashes: readonly string[], clues: Clues): Map<string, number | null> {
  const asked = [...clues.lookups.keys()].map((login) => [hashOf(login), null] as const);
  const before = new Map([...asked, ...data.accounts.pins]);
  const known = hashes.some((hash) => !before.get(hash)) ? [...knownAccounts(data, clues)] : [];
  const idByHash = new Map(known.map(([login, id]) => [hashOf(login), id]));
  const pins = new Map<string, number | null>();
  for (const hash of hashes) {
    const id = before.get(hash) ?? idByHash.get(hash) ?? null;
    if (id !== null || before.has(hash)) pins.set(hash, id);
  }
  return pins;
}
