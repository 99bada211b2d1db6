import { groupBy } from "../group-by.js";
import { eraseFromPull, type Eraser, mergePeople, mergePulls } from "./fields.js";
import { COPILOT, loginOwners } from "./logins.js";
import type { Facts, Person, PullRecord } from "./records.js";

/** Everything that is known to have happened. Points are derived from it and never stored in it. */
export interface Ledger {
  /** By repository id, then by number. */
  readonly pulls: ReadonlyMap<number, ReadonlyMap<number, PullRecord>>;
  readonly people: ReadonlyMap<number, Person>;
}

export const EMPTY_LEDGER: Ledger = { pulls: new Map(), people: new Map() };

export const findPull = ({ pulls }: Ledger, repository: number, number: number): PullRecord | undefined =>
  pulls.get(repository)?.get(number);

export const pullsOf = ({ pulls }: Ledger, repository: number): PullRecord[] => [
  ...(pulls.get(repository)?.values() ?? []),
];

export function addFacts(ledger: Ledger, facts: Facts): Ledger {
  const pulls = new Map(ledger.pulls);
  for (const [repository, added] of groupBy(facts.pulls, (pull) => pull.repository)) {
    pulls.set(
      repository,
      mergeInto(pulls.get(repository), added, ({ number }) => number, mergePulls),
    );
  }
  return { pulls, people: mergeInto(ledger.people, facts.people, ({ id }) => id, mergePeople) };
}

function mergeInto<Item>(
  known: ReadonlyMap<number, Item> | undefined,
  added: readonly Item[],
  keyOf: (item: Item) => number,
  merge: (a: Item, b: Item) => Item,
): Map<number, Item> {
  const merged = new Map(known);
  for (const item of added) {
    const twin = merged.get(keyOf(item));
    merged.set(keyOf(item), twin ? merge(twin, item) : item);
  }
  return merged;
}

export const allPulls = (ledger: Ledger): PullRecord[] =>
  [...ledger.pulls.keys()].flatMap((repository) => pullsOf(ledger, repository));

/** Every label and base branch. */
export const namesIn = (ledger: Ledger): Set<string> => {
  const pulls = allPulls(ledger);
  return new Set([...pulls.map(({ base }) => base), ...pulls.flatMap(({ labels }) => labels)]);
};

/** Removes every trace of some people. What others did on their pull requests stays. */
export function erase(ledger: Ledger, eraser: Eraser): Ledger {
  return addFacts(EMPTY_LEDGER, {
    pulls: allPulls(ledger).map((pull) => eraseFromPull(pull, eraser)),
    people: [...ledger.people.values()].filter(({ id }) => !eraser.erasesAccount(id)),
  });
}

/** GraphQL lists Copilot as a user among assignees, so stored data may hold it as a person who has done nothing. */
export function withoutCopilot(ledger: Ledger): Ledger {
  const hasTakenPart = (id: number) =>
    allPulls(ledger).some(({ author, reviews }) => author === id || reviews.some((review) => review.author === id));
  const copilot = [...ledger.people.values()].find(({ id, login }) => COPILOT.test(login) && !hasTakenPart(id));
  return copilot ? erase(ledger, { erasesAccount: (id) => id === copilot.id, mask: (name) => name }) : ledger;
}

/**
 * Seeing a login again is no reason for a commit, so whoever has the same login as in `earlier` gets that record back.
 * The exception is an account that needs its later sighting to show that it owns the login.
 */
export function keepEarlierSightings(ledger: Ledger, earlier: Ledger): Ledger {
  const people = new Map(ledger.people);
  for (const person of earlier.people.values())
    if (people.get(person.id)?.login === person.login) people.set(person.id, person);
  const apparentOwners = loginOwners(people.values());
  for (const [login, owner] of loginOwners(ledger.people.values())) {
    if (apparentOwners.get(login)?.id !== owner.id) people.set(owner.id, owner);
  }
  return { ...ledger, people };
}
