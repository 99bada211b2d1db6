import { groupBy } from "../support/group-by.js";
import {
  type AccountReplacer,
  accountsIn,
  eraseFromIssue,
  eraseFromPull,
  type Eraser,
  issueWithAccounts,
  mergeIssues,
  mergePeople,
  mergePoints,
  mergePulls,
  pullWithAccounts,
} from "./fields.js";
import { loginKey, loginOwners } from "./logins.js";
import { type Facts, type IssueRecord, type OutsidePoints, type Person, pullKey, type PullRecord } from "./records.js";

/** Everything that is known to have happened. Points are derived from it and never stored in it. */
export interface Ledger {
  /** By repository id, then by number. */
  readonly pulls: ReadonlyMap<number, ReadonlyMap<number, PullRecord>>;
  /** By `pullKey`. */
  readonly issues: ReadonlyMap<string, IssueRecord>;
  readonly people: ReadonlyMap<number, Person>;
  /** By key. */
  readonly points: ReadonlyMap<string, OutsidePoints>;
}

export const EMPTY_LEDGER: Ledger = { pulls: new Map(), issues: new Map(), people: new Map(), points: new Map() };

export const findPull = ({ pulls }: Ledger, repository: number, number: number): PullRecord | undefined =>
  pulls.get(repository)?.get(number);

export const pullsOf = ({ pulls }: Ledger, repository: number): PullRecord[] => [
  ...(pulls.get(repository)?.values() ?? []),
];

export const allPulls = (ledger: Ledger): PullRecord[] =>
  [...ledger.pulls.keys()].flatMap((repository) => pullsOf(ledger, repository));

export const findIssue = ({ issues }: Ledger, repository: number, number: number): IssueRecord | undefined =>
  issues.get(pullKey({ repository, number }));

export const allIssues = ({ issues }: Ledger): IssueRecord[] => [...issues.values()];

/** With these issues in place of all that it has. */
export const withIssues = (ledger: Ledger, issues: readonly IssueRecord[]): Ledger => ({
  ...ledger,
  issues: new Map(issues.map((issue) => [pullKey(issue), issue])),
});

/** Replaces every account in its pull requests and issues. */
export const withAccounts = (ledger: Ledger, replace: AccountReplacer): Ledger =>
  withIssues(
    replacePulls(
      ledger,
      allPulls(ledger).map((pull) => pullWithAccounts(pull, replace)),
    ),
    allIssues(ledger).map((issue) => issueWithAccounts(issue, replace)),
  );

export const addFacts = (ledger: Ledger, facts: Facts): Ledger => ({
  pulls: withPulls(ledger, facts.pulls, mergePulls),
  issues: mergeInto(ledger.issues, facts.issues ?? [], pullKey, mergeIssues),
  people: mergeInto(ledger.people, facts.people, ({ id }) => id, mergePeople),
  points: mergeInto(ledger.points, facts.points ?? [], ({ key }) => key, mergePoints),
});

/** Overwrites the stored versions of these pull requests, without merging. */
export const replacePulls = (ledger: Ledger, replacements: readonly PullRecord[]): Ledger => ({
  ...ledger,
  pulls: withPulls(ledger, replacements, (_, replacement) => replacement),
});

type Merge<Item> = (known: Item, added: Item) => Item;

function withPulls(ledger: Ledger, added: readonly PullRecord[], merge: Merge<PullRecord>): Ledger["pulls"] {
  const pulls = new Map(ledger.pulls);
  for (const [repository, group] of groupBy(added, (pull) => pull.repository)) {
    const byNumber = mergeInto(pulls.get(repository), group, ({ number }) => number, merge);
    pulls.set(repository, byNumber);
  }
  return pulls;
}

function mergeInto<Key, Item>(
  known: ReadonlyMap<Key, Item> | undefined,
  added: readonly Item[],
  keyOf: (item: Item) => Key,
  merge: Merge<Item>,
): ReadonlyMap<Key, Item> {
  if (known && added.length === 0) return known;
  const merged = new Map(known);
  for (const item of added) {
    const existing = merged.get(keyOf(item));
    merged.set(keyOf(item), existing ? merge(existing, item) : item);
  }
  return merged;
}

/** Every label, base branch, title and reason. */
export function namesIn(ledger: Ledger): Set<string> {
  const names = new Set<string>();
  for (const { base, labels, title, timeline } of allPulls(ledger)) {
    names.add(base);
    for (const label of labels) names.add(label);
    for (const { label } of timeline.events) if (label) names.add(label);
    if (title) names.add(title);
  }
  for (const { labels } of ledger.issues.values()) for (const label of labels) names.add(label);
  for (const { reason } of ledger.points.values()) names.add(reason);
  return names;
}

/** Removes people from the ledger. Other people's reviews of an erased person's pull requests stay. */
export function erase(ledger: Ledger, eraser: Eraser): Ledger {
  const points = [...ledger.points.values()].filter((row) => !eraser.erasesPoints(row));
  const holders = new Set(points.map(({ account }) => account));
  return addFacts(EMPTY_LEDGER, {
    pulls: allPulls(ledger).map((pull) => eraseFromPull(pull, eraser)),
    issues: allIssues(ledger).map((issue) => eraseFromIssue(issue, eraser)),
    people: [...ledger.people.values()].filter(({ id }) => holders.has(id) || !eraser.erasesAccount(id)),
    points: points.map((row) => ({ ...row, reason: eraser.mask(row.reason) })),
  });
}

/**
 * Drops the people whom no pull request, issue or outside points refer to.
 * Someone who has taken over a remaining person's login is kept, as the evidence that the login changed hands.
 */
export function withoutStrangers(ledger: Ledger): Ledger {
  const named = new Set([
    ...[...allPulls(ledger), ...allIssues(ledger)].flatMap((record) => [...accountsIn(record)]),
    ...[...ledger.points.values()].map(({ account }) => account),
  ]);
  const people = [...ledger.people.values()];
  const logins = new Set(people.filter(({ id }) => named.has(id)).map(({ login }) => loginKey(login)));
  const kept = people.filter(({ login }) => logins.has(loginKey(login)));
  return { ...ledger, people: new Map(kept.map((person) => [person.id, person])) };
}

/**
 * Restores the earlier record of everyone whose login is unchanged, so that a newer `seenAt` alone causes no commit.
 * If two accounts have had the same login, its present owner keeps the newer `seenAt`, which is what shows ownership.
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
