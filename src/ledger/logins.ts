// Logins change hands, and account ids do not. This is how the one is matched with the other.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { memoize } from "es-toolkit";
import type { Person } from "./records.js";

export type LoginHash = string;

/** Who is hidden: those in `ignored`, and if `only` has entries, everyone outside it. */
export interface PrivacyLists {
  readonly ignored: readonly LoginHash[];
  readonly only: readonly LoginHash[];
}

/** The config's logins, as hashes, so that the stored files name nobody who opted out. */
export interface ConfigLogins extends PrivacyLists {
  /** Each login with the account that first matched it, or null if GitHub was asked and has none. */
  readonly bindings: ReadonlyMap<LoginHash, number | null>;
  /** More logins to mask in text. They are of hidden people whom neither `ignored` nor the ledger names any longer. */
  readonly masked?: readonly LoginHash[] | undefined;
}

export const hidesAnyone = ({ ignored, only }: PrivacyLists): boolean => ignored.length + only.length > 0;

export const COPILOT = /^copilot(-swe-agent)?(\[bot\])?$/i;

export const loginKey = (login: string): string => login.replace(/^@/, "").toLowerCase();

/** Whether a person's account could have this name. */
export const canBeLogin = (name: string): boolean => /^[\w-]{1,39}$/.test(name);

export const hashOf = memoize((login: string): LoginHash =>
  bytesToHex(sha256(utf8ToBytes(loginKey(login)))).slice(0, 24),
);

/** Stands in the privacy lists for a GitHub team's member, who is known by account alone. Nobody can type it. */
export const memberName = (account: number): string => `\0${account}`;

export const boundAccount = ({ bindings }: ConfigLogins, login: string): number | undefined =>
  bindings.get(hashOf(login)) ?? undefined;

/** Each login, in lower case, with the account that was last seen to have it. */
export function loginOwners(people: Iterable<Person>): Map<string, Person> {
  const owners = new Map<string, Person>();
  for (const person of people) {
    const key = loginKey(person.login);
    const rival = owners.get(key);
    if (!rival || (person.seenAt - rival.seenAt || person.id - rival.id) > 0) owners.set(key, person);
  }
  return owners;
}

/** Whether the new lists may show someone whom the old ones erased, so that all history must be read again. */
export function letsSomeoneBack(before: ConfigLogins, { ignored, only }: PrivacyLists): boolean {
  const stillIgnored = new Set(ignored);
  if (before.ignored.some((hash) => !stillIgnored.has(hash) && before.bindings.get(hash))) return true;
  const wasAllowed = new Set(before.only);
  return wasAllowed.size > 0 && (only.length === 0 || only.some((hash) => !wasAllowed.has(hash)));
}
