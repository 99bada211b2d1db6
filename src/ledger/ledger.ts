import { groupBy } from "../support/group-by.js";
import { accountsIn, eraseFromPull, type Eraser, mergePeople, mergePoints, mergePulls } from "./fields.js";
import { loginKey, loginOwners } from "./logins.js";
import type { Facts, OutsidePoints, Person, PullRecord } from "./records.js";

/** Everything that is known to have happened. Points are derived from it and never stored in it. */
export interface Ledger {
  /** By repository id, then by number. */
  readonly pulls: ReadonlyMap<number, ReadonlyMap<number, PullRecord>>;
  readonly people: ReadonlyMap<number, Person>;
  /** By key. */
  readonly points: ReadonlyMap<string, OutsidePoints>;
}

export const EMPTY_LEDGER: Ledger = { pulls: new Map(), people: new Map(), points: new Map() };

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
  return {
    pulls,
    people: mergeInto(ledger.people, facts.people, ({ id }) => id, mergePeople),
    points: mergeInto(ledger.points, facts.points ?? [], ({ key }) => key, mergePoints),
  };
}

function mergeInto<Key, Item>(
  known: ReadonlyMap<Key, Item> | undefined,
  added: readonly Item[],
  keyOf: (item: Item) => Key,
  merge: (a: Item, b: Item) => Item,
): Map<Key, Item> {
  const merged = new Map(known);
  for (const item of added) {
    const twin = merged.get(keyOf(item));
    merged.set(keyOf(item), twin ? merge(twin, item) : item);
  }
  return merged;
}

export const allPulls = (ledger: Ledger): PullRecord[] =>
  [...ledger.pulls.keys()].flatMap((repository) => pullsOf(ledger, repository));

/** Every label, base branch, title and reason. */
export function namesIn(ledger: Ledger): Set<string> {
  const names = new Set<string>();
  for (const { base, labels, title, timeline } of allPulls(ledger)) {
    names.add(base);
    for (const label of labels) names.add(label);
    for (const { label } of timeline.events) if (label) names.add(label);
    if (title) names.add(title);
  }
  for (const { reason } of ledger.points.values()) names.add(reason);
  return names;
}

/** Puts these versions in place of the stored ones, with no merge. */
export function replacePulls(ledger: Ledger, replacements: readonly PullRecord[]): Ledger {
  const pulls = new Map(ledger.pulls);
  for (const [repository, own] of groupBy(replacements, (pull) => pull.repository)) {
    pulls.set(
      repository,
      mergeInto(
        pulls.get(repository),
        own,
        ({ number }) => number,
        (_, replacement) => replacement,
      ),
    );
  }
  return { ...ledger, pulls };
}

/** Takes some people out of the pull requests. What others did on their pull requests stays. */
export function erase(ledger: Ledger, eraser: Eraser): Ledger {
  const points = [...ledger.points.values()].filter((row) => !eraser.erasesPoints(row));
  const holders = new Set(points.map(({ account }) => account));
  return addFacts(EMPTY_LEDGER, {
    pulls: allPulls(ledger).map((pull) => eraseFromPull(pull, eraser)),
    people: [...ledger.people.values()].filter(({ id }) => holders.has(id) || !eraser.erasesAccount(id)),
    points: points.map((row) => ({ ...row, reason: eraser.mask(row.reason) })),
  });
}

/** Without the people whom no record names. One stays who shows that the login of a named person has changed hands. */
export function withoutStrangers(ledger: Ledger): Ledger {
  const named = new Set([
    ...allPulls(ledger).flatMap((pull) => [...accountsIn(pull)]),
    ...[...ledger.points.values()].map(({ account }) => account),
  ]);
  const people = [...ledger.people.values()];
  const logins = new Set(people.filter(({ id }) => named.has(id)).map(({ login }) => loginKey(login)));
  const kept = people.filter(({ login }) => logins.has(loginKey(login)));
  return { ...ledger, people: new Map(kept.map((person) => [person.id, person])) };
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
