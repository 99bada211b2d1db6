// Asks GitHub who holds the logins in the config.
import { addFacts, type Ledger } from "../ledger/ledger.js";
import { canBeLogin, hashOf, loginKey, loginOwners } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { admittedBy, loginsIn, namesOf, type Rules } from "../config/rules.js";
import type { FoundAccounts } from "./reader.js";

/** By login in lower case: its account, or null if GitHub has none. */
export type LoginLookups = ReadonlyMap<string, number | null>;

export const lookupsFrom = (people: FoundAccounts): LoginLookups =>
  new Map([...people].map(([login, person]) => [login, person?.id ?? null]));

/** The account of each login that Podium has seen, in lower case. `ledger` is the state's own, or a later one. */
export function knownAccounts(state: State, ledger: Ledger): Map<string, number> {
  const owners = [state.ledger, ledger].flatMap(({ people }) => [...loginOwners(people.values())]);
  const published = [...state.published].flatMap(([login, { account: id }]) => (id ? [[login, id] as const] : []));
  // Later entries are the better evidence.
  return new Map([...published, ...owners.map(([login, { id }]) => [login, id] as const)]);
}

const distinct = (logins: readonly string[]) => [...new Set(logins.filter(canBeLogin).map(loginKey))];

/** The new logins of the two lists that erase people. The ledger's word for these is not enough, since it may be stale. */
export function newListLogins(rules: Rules, { logins }: State): string[] {
  const listed = new Set([...logins.ignored, ...logins.only]);
  const entries = [...rules.ignore.players, ...admittedBy(rules)];
  const isNew = (login: string) => {
    const account = logins.bindings.get(hashOf(login));
    return account === undefined || (account === null && !listed.has(hashOf(login)));
  };
  // A list covers a person's aliases, and only their accounts can show whose they are.
  const aliases = entries.length > 0 ? rules.aliases.flatMap(namesOf) : [];
  return distinct([...entries.filter(isNew), ...aliases.filter((login) => !logins.bindings.has(hashOf(login)))]);
}

/** Those that are new and match nobody. The daily scan also asks again for those that GitHub did not know. */
export function unmatchedLogins(rules: Rules, state: State, ledger: Ledger, isDaily: boolean): string[] {
  const { bindings } = state.logins;
  const known = knownAccounts(state, ledger);
  const isUnbound = (login: string) => (isDaily ? !bindings.get(hashOf(login)) : !bindings.has(hashOf(login)));
  return distinct(loginsIn(rules)).filter((login) => isUnbound(login) && !known.has(login));
}

/** Only those who took part belong in the ledger, and those who show that one of its logins has changed hands. */
export function addSightings(ledger: Ledger, found: FoundAccounts): Ledger {
  const owners = loginOwners(ledger.people.values());
  const people = [...found].flatMap(([login, person]) =>
    person && (ledger.people.has(person.id) || owners.has(login)) ? [person] : [],
  );
  return addFacts(ledger, { pulls: [], people });
}
