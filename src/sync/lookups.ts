// Asks GitHub about the logins in the config that the ledger cannot place.
import { addFacts, type Ledger } from "../model/ledger.js";
import { hashOf, loginKey, loginOwners } from "../model/logins.js";
import type { State } from "../model/state.js";
import type { Reading } from "./catch-up.js";
import { type Reader, Stop } from "./reader.js";

/** By login in lower case: its account, or null if GitHub has none. */
export type LoginLookups = ReadonlyMap<string, number | null>;

/** The account of each login that Podium has seen, in lower case. `ledger` is the state's own, or a later one. */
export function knownAccounts(state: State, ledger: Ledger): Map<string, number> {
  const owners = [state.ledger, ledger].flatMap(({ people }) => [...loginOwners(people.values())]);
  const published = [...state.published].flatMap(([login, id]) => (id ? [[login, id] as const] : []));
  // Later entries are the better evidence.
  return new Map([...published, ...owners.map(([login, { id }]) => [login, id] as const)]);
}

/** Those that are new and match nobody. The daily scan also asks again for those that GitHub did not know. */
export function loginsToLookUp(logins: readonly string[], state: State, ledger: Ledger, isDaily: boolean): string[] {
  const { bindings } = state.logins;
  const known = knownAccounts(state, ledger);
  const isUnbound = (login: string) => (isDaily ? !bindings.get(hashOf(login)) : !bindings.has(hashOf(login)));
  return [...new Set(logins.map(loginKey))].filter(
    (login) => /^[\w-]+$/.test(login) && isUnbound(login) && !known.has(login),
  );
}

export async function lookUp(
  reading: Reading,
  logins: readonly string[],
  reader: Reader,
): Promise<{ reading: Reading; lookups: LoginLookups }> {
  const found = reading.stop ?? (await reader.people(logins));
  if (found instanceof Stop) return { reading: { ...reading, stop: found }, lookups: new Map() };
  // Only those who took part belong in the ledger, where a look-up may bring their login up to date.
  const people = [...found.values()].flatMap((person) =>
    person && reading.ledger.people.has(person.id) ? [person] : [],
  );
  return {
    reading: { ...reading, ledger: addFacts(reading.ledger, { pulls: [], people }) },
    lookups: new Map([...found].map(([login, person]) => [login, person?.id ?? null])),
  };
}
