// What a sync does with the accounts that GitHub found for the config's logins.
import { addFacts, type Ledger } from "../ledger/ledger.js";
import { loginOwners } from "../ledger/logins.js";
import type { LoginLookups } from "../people/bindings.js";
import type { Reading } from "./catch-up.js";
import { type FoundAccounts, Reader, Stop } from "./reader.js";

export const lookupsFrom = (people: FoundAccounts): LoginLookups =>
  new Map([...people].map(([login, person]) => [login, person?.id ?? null]));

/** Adds an account only if the ledger already has it, or has another account under the same login. */
export function addSightings(ledger: Ledger, found: FoundAccounts): Ledger {
  const owners = loginOwners(ledger.people.values());
  const people = [...found].flatMap(([login, person]) =>
    person && (ledger.people.has(person.id) || owners.has(login)) ? [person] : [],
  );
  return addFacts(ledger, { pulls: [], people });
}

/** Asks for these logins if the budget allows. `earlier` are the accounts that this run has already found. */
export async function lookUp(reading: Reading, logins: readonly string[], earlier: FoundAccounts, reader: Reader) {
  const answer = reading.stop ?? (await reader.peopleWithinBudget(logins));
  const found: FoundAccounts = new Map([...earlier, ...(answer instanceof Stop ? [] : answer)]);
  const stop = answer instanceof Stop ? answer : undefined;
  return { found, reading: { ...reading, ledger: addSightings(reading.ledger, found), stop } };
}
