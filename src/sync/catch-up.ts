// Reads what the ledger lacks. It can stop at any point, because each repository's state lists what is left to read.
import { accountsIn } from "../ledger/fields.js";
import { addFacts, type Ledger, pullsOf } from "../ledger/ledger.js";
import { loginKey, loginOwners } from "../ledger/logins.js";
import { joinFacts } from "../ledger/records.js";
import type { RepositoryState, Scan } from "../ledger/state.js";
import { addUnread, afterPage, isSamePlace, OLD_IN_A_ROW, oldInARow, plan } from "./plan.js";
import { CHECKPOINT, type Reader, Stop } from "./reader.js";
import { BODIES_PER_REQUEST, type RecentPulls, type RepositoryInfo } from "./source.js";

/** More than any one request reads by number. */
export const KEYS_PER_REQUEST = 100;
/** A pull request gets one try from the `unread` list, and one more from the `failed` list. */
export const TRIES_PER_RUN = 2;

/** The work so far. Each step takes a `Reading` and returns a new one. Once `stop` is set, no step reads anything. */
export interface Reading {
  readonly ledger: Ledger;
  readonly repositories: readonly RepositoryState[];
  readonly stop?: Stop | undefined;
}

export interface ScanProgress {
  readonly repository: string;
  readonly list: Scan["list"];
  readonly read: number;
  /** Undefined where a scan will stop short of the end. */
  readonly total: number | undefined;
}

export const LIST_NAMES: Record<Scan["list"], string> = { pulls: "pull requests", issues: "issues" };

export interface CatchUpContext {
  readonly reader: Reader;
  /** The ledger as it was stored. */
  readonly stored: Ledger;
  readonly isDaily: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
}

export function withRepository(
  reading: Reading,
  id: number,
  next: (state: RepositoryState) => RepositoryState,
): Reading {
  return { ...reading, repositories: reading.repositories.map((state) => (state.id === id ? next(state) : state)) };
}

const stateOf = ({ repositories }: Reading, { id }: RepositoryInfo) => repositories.find((state) => state.id === id);

/** Reads what these lists show to be missing: the latest changes first, and old history last. */
export async function catchUp(
  start: Reading,
  recents: readonly RecentPulls[],
  context: CatchUpContext,
): Promise<Reading> {
  const { reader, stored, isDaily } = context;
  const repositories = recents.map(({ repository }) => repository);
  const ledger = addFacts(start.ledger, joinFacts(recents.map(({ facts }) => facts)));
  let reading: Reading = { ...start, ledger };
  for (const recent of recents)
    reading = withRepository(reading, recent.repository.id, (state) => plan(state, recent, ledger, isDaily));
  reading = await readByNumber(reading, repositories, "unread", reader);
  reading = await followScans(reading, repositories, "pulls", context);
  return readByNumber(planFormerOwners(reading, repositories, stored), repositories, "unread", reader);
}

export async function followScans(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  list: Scan["list"],
  context: CatchUpContext,
): Promise<Reading> {
  let reading = start;
  for (const order of context.reader.budget.allowsLongScans ? ["updated", "created"] : ["updated"]) {
    for (const repository of repositories) {
      const scans =
        stateOf(reading, repository)?.scans.filter((scan) => scan.list === list && scan.order === order) ?? [];
      for (const scan of scans) reading = await followScan(reading, repository, scan, context);
    }
  }
  return reading;
}

/** Retries the pull requests that failed earlier. Another failure is expected, so it is not reported as an outage. */
export async function retryFailed(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  reader: Reader,
): Promise<Reading> {
  const reading = await readByNumber(start, repositories, "failed", reader);
  return reading.stop === CHECKPOINT ? reading : { ...reading, stop: start.stop };
}

async function followScan(
  start: Reading,
  repository: RepositoryInfo,
  first: Scan,
  context: CatchUpContext,
): Promise<Reading> {
  let reading = start;
  let next: Scan | undefined = first;
  let old = 0;
  while (!reading.stop) {
    // Look the scan up each time, since it may have been merged with another scan.
    const scan = stateOf(reading, repository)?.scans.find((each) => next && isSamePlace(each, next));
    if (!scan) break;
    const page = await context.reader.page(repository, scan);
    if (page instanceof Stop) return { ...reading, stop: page };
    const read = scan.read + page.listed.length;
    context.onProgress({
      repository: repository.name,
      list: scan.list,
      read,
      total: scan.until === 0 ? page.total : undefined,
    });
    old = oldInARow(page, scan.until, old);
    next = page.next === null || old >= OLD_IN_A_ROW ? undefined : { ...scan, cursor: page.next, read };
    const moved = withRepository(reading, repository.id, (state) => afterPage(state, scan, page, next));
    reading = await readByNumber(
      { ...moved, ledger: addFacts(moved.ledger, page.facts) },
      [repository],
      "unread",
      context.reader,
    );
  }
  return reading;
}

async function readByNumber(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  list: "unread" | "failed",
  reader: Reader,
): Promise<Reading> {
  let reading = start;
  for (;;) {
    reading = await readBodies(reading, reader, BODIES_PER_REQUEST);
    reading = { ...reading, repositories: reading.repositories.map((state) => withoutDone(state, reader)) };
    const keys = repositories
      .flatMap((repository) => stateOf(reading, repository)?.[list].map((number) => ({ repository, number })) ?? [])
      .filter(({ repository, number }) => reader.failuresOf(repository.id, number) < TRIES_PER_RUN);
    if (reading.stop || keys.length === 0) return reading;
    // Start the failed list at a random place, so that all get a turn even if no run has time for the whole list.
    const first = list === "failed" ? Math.floor(Math.random() * keys.length) : 0;
    const facts = await reader.pulls([...keys.slice(first), ...keys.slice(0, first)].slice(0, KEYS_PER_REQUEST));
    if (facts instanceof Stop) return { ...reading, stop: facts };
    reading = { ...reading, ledger: addFacts(reading.ledger, facts) };
  }
}

/** Reads the texts that wait, for as long as there are at least `least` of them. */
export async function readBodies(start: Reading, reader: Reader, least = 1): Promise<Reading> {
  let { ledger } = start;
  if (start.stop === CHECKPOINT) return start;
  for (let keys = reader.unreadBodies(ledger); keys.length >= least; keys = reader.unreadBodies(ledger)) {
    const facts = await reader.bodies(keys);
    if (facts instanceof Stop) return { ...start, ledger, stop: start.stop ?? facts };
    ledger = addFacts(ledger, facts);
  }
  return { ...start, ledger };
}

/** Drops the numbers that this run has read, and moves those that it could not read to `failed`. */
function withoutDone(state: RepositoryState, reader: Reader): RepositoryState {
  const isPending = (number: number) => !reader.isDone(state.id, number);
  const hasFailed = (number: number) => reader.failuresOf(state.id, number) > 0;
  return {
    ...state,
    unread: state.unread.filter((number) => isPending(number) && !hasFailed(number)),
    failed: [...state.failed, ...state.unread.filter(hasFailed)].filter(isPending).sort((a, b) => a - b),
  };
}

/** When a login passes to another account, reads one of the former owner's pull requests to learn their new login. */
function planFormerOwners(start: Reading, repositories: readonly RepositoryInfo[], stored: Ledger): Reading {
  const { ledger } = start;
  const owners = loginOwners(ledger.people.values());
  const formerOwners = [...ledger.people.values()].filter(({ id, login }) => {
    const owner = owners.get(loginKey(login));
    return owner && owner.id !== id && stored.people.get(owner.id)?.login !== owner.login;
  });
  return repositories.reduce((reading, { id }) => {
    const numbers = formerOwners.flatMap(
      (person) => pullsOf(ledger, id).find((pull) => accountsIn(pull).has(person.id))?.number ?? [],
    );
    return withRepository(reading, id, (state) => addUnread(state, numbers));
  }, start);
}
