// Wraps the source with a budget and a cache, so that an update which is retried after a lost race asks nothing twice.
import type { Ledger } from "../ledger/ledger.js";
import { loginKey } from "../ledger/logins.js";
import { type Facts, joinFacts, type Person } from "../ledger/records.js";
import type { Scan } from "../ledger/state.js";
import { batches } from "../support/batches.js";
import { Outage } from "../support/errors.js";
import type { Clock } from "../support/runtime.js";
import type { Seconds } from "../support/time.js";
import { BodyQueue } from "./body-queue.js";
import type { ReadBudget } from "./budget.js";
import type {
  BodyKey,
  Page,
  Part,
  PartFault,
  Presence,
  PullKey,
  RecentPulls,
  RepositoryInfo,
  RepositoryListing,
  Source,
  Unreadable,
} from "./source.js";

/** Left for the repository's other workflows. */
const SPARED_POINTS = 100;
/** 4 more points cover one more request. */
const RESERVED_POINTS = SPARED_POINTS + 4;
const REPOSITORIES_PER_REQUEST = 15;

/** Why reading ends before everything is read. */
export class Stop {
  constructor(
    readonly cause: "checkpoint" | "budget" | "outage",
    readonly message?: string,
  ) {}
}

/** Time to save, after which reading goes on. */
export const CHECKPOINT = new Stop("checkpoint");

/** By login in lower case. Undefined for a login that no account has. */
export type FoundAccounts = ReadonlyMap<string, Person | undefined>;

const keyOf = (repository: number, number: number) => `${repository}#${number}`;

export class Reader {
  /** What has been read since the last save. */
  #unsaved: Facts[] = [];
  readonly #done = new Set<string>();
  /** What GitHub said each time that a pull request failed. */
  readonly #failures = new Map<string, string[]>();
  readonly #presence = new Map<string, Presence>();
  readonly #pages = new Map<string, Page>();
  readonly #recent = new Map<string, RecentPulls | Unreadable>();
  readonly #listings = new Map<string, RepositoryListing>();
  readonly #people = new Map<string, Person | undefined>();
  readonly #members = new Map<string, number[] | Unreadable>();
  readonly #bodies = new BodyQueue();
  readonly #deadline: number;
  #checkpointAt: number;
  /** Once set, nothing more is asked in this run. */
  #stop: Stop | undefined;

  /** `recentOfHost` came with the run's first request, if that was not too heavy. */
  constructor(
    private readonly source: Source,
    readonly budget: ReadBudget,
    private readonly clock: Clock,
    private recentOfHost: RecentPulls | undefined,
  ) {
    this.#deadline = clock.now() + budget.milliseconds;
    // The first checkpoint comes early, so that runs which are always cancelled still make progress.
    this.#checkpointAt = clock.now() + budget.checkpointMilliseconds / 4;
  }

  get unsavedFacts(): Facts {
    return joinFacts(this.#unsaved);
  }

  /** Whether this run has read a pull request, or has found that it does not exist. */
  isDone(repository: number, number: number): boolean {
    return this.#done.has(keyOf(repository, number));
  }

  /** How often this pull request has failed in this run, not counting outages. */
  failuresOf(repository: number, number: number): number {
    return this.#failures.get(keyOf(repository, number))?.length ?? 0;
  }

  /** Undefined unless this pull request has failed in this run. */
  explanationFor(repository: number, number: number): string | undefined {
    return this.#failures.get(keyOf(repository, number))?.at(-1);
  }

  /** Undefined unless this run has asked for the pull request by its number. */
  presenceOf(repository: number, number: number): Presence | undefined {
    return this.#presence.get(keyOf(repository, number));
  }

  get busy(): readonly number[] | undefined {
    return this.recentOfHost?.busy;
  }

  get partFaults(): readonly PartFault[] {
    return this.source.partFaults;
  }

  /** Whether a reading of this pull request would still ask for this part. */
  asksFor(key: PullKey, part: Part): boolean {
    return !this.source.failingParts(key).includes(part);
  }

  /** Drops what is now stored, and starts the wait for the next checkpoint. */
  resumeAfterSave(): void {
    this.#unsaved = [];
    this.#done.clear();
    this.#pages.clear();
    this.#checkpointAt = this.clock.now() + this.budget.checkpointMilliseconds;
  }

  /** Asks whatever the budget. */
  async recentPullsOfHost(): Promise<RecentPulls | Stop> {
    const recent = this.recentOfHost ?? this.#stop ?? (await this.#untilOutage(() => this.source.recentPullsOfHost()));
    if (recent instanceof Stop) return recent;
    this.#markDone(recent.facts);
    this.#bodies.add(recent.facts, [recent.repository]);
    return (this.recentOfHost = recent);
  }

  /** Splits repository names into requests. The first batch holds the cached names, which cost nothing. */
  batchesOf(names: readonly string[]): string[][] {
    const unseen = names.filter((name) => !this.#recent.has(name));
    return [names.filter((name) => this.#recent.has(name)), ...batches(unseen, REPOSITORIES_PER_REQUEST)];
  }

  async recentPullsOf(names: readonly string[]): Promise<Map<string, RecentPulls | Unreadable> | Stop> {
    const unseen = names.filter((name) => !this.#recent.has(name));
    const found = unseen.length > 0 ? await this.#withinBudget(() => this.source.recentPullsOf(unseen)) : [];
    if (found instanceof Stop) return found;
    for (const [name, answer] of found) this.#recent.set(name, answer);
    return new Map([...this.#recent].filter(([name]) => names.includes(name)));
  }

  /** For look-ups that can wait for a later run. */
  async peopleWithinBudget(logins: readonly string[]): Promise<FoundAccounts | Stop> {
    return logins.every((login) => this.#people.has(login))
      ? this.people(logins)
      : this.#withinBudget(() => this.people(logins));
  }

  /** Asks whatever the budget, and throws in an outage. */
  async people(logins: readonly string[]): Promise<FoundAccounts> {
    const unseen = logins.filter((login) => !this.#people.has(login));
    const found = new Map((await this.source.people(unseen)).map((person) => [loginKey(person.login), person]));
    for (const login of unseen) this.#people.set(login, found.get(login));
    return new Map(logins.map((login) => [login, this.#people.get(login)]));
  }

  /** Asks whatever the budget, since a team can decide who is erased. */
  async members(teams: readonly string[]): Promise<ReadonlyMap<string, number[] | Unreadable>> {
    const unseen = teams.filter((team) => !this.#members.has(team));
    const found = await this.#untilOutage(() => this.source.members(unseen));
    const outage = (stop: Stop): Unreadable => ({ cause: "outage", explanation: stop.message ?? "" });
    const answers = found instanceof Stop ? unseen.map((team) => [team, outage(found)] as const) : found;
    for (const [team, answer] of answers) this.#members.set(team, answer);
    return new Map([...this.#members].filter(([team]) => teams.includes(team)));
  }

  async repositoriesOf(owner: string): Promise<RepositoryListing | Stop> {
    const listing = this.#listings.get(owner) ?? (await this.#withinBudget(() => this.source.repositoriesOf(owner)));
    if (!(listing instanceof Stop)) this.#listings.set(owner, listing);
    return listing;
  }

  async page(repository: RepositoryInfo, scan: Scan): Promise<Page | Stop> {
    const key = JSON.stringify([repository.id, scan.list, scan.order, scan.cursor]);
    const page =
      this.#pages.get(key) ?? (await this.#readFacts([repository], () => this.source.page(repository, scan)));
    if (!(page instanceof Stop)) this.#pages.set(key, page);
    return page;
  }

  latestIssueTimes(repositories: readonly RepositoryInfo[]): Promise<Map<RepositoryInfo, Seconds | Unreadable> | Stop> {
    return this.#withinBudget(() => this.source.latestIssueTimes(repositories));
  }

  async pulls(keys: readonly PullKey[]): Promise<Facts | Stop> {
    const repositories = keys.map(({ repository }) => repository);
    const batch = await this.#readFacts(repositories, () => this.source.pulls(keys));
    if (batch instanceof Stop) return batch;
    for (const pull of batch.done) {
      const key = keyOf(pull.repository.id, pull.number);
      this.#done.add(key);
      this.#presence.set(key, batch.missing.includes(pull) ? "missing" : "present");
    }
    for (const { repository, number, explanation } of batch.failed) {
      const key = keyOf(repository.id, number);
      this.#failures.set(key, [...(this.#failures.get(key) ?? []), explanation]);
    }
    return batch.facts;
  }

  /** The texts that this run has come across, that `ledger` lacks, and that can still be asked for. */
  unreadBodies(ledger: Ledger): BodyKey[] {
    return this.#bodies.unreadIn(ledger).filter((key) => this.asksFor(key, "bodies"));
  }

  /** Goes on past the end of the budget, since a later run would have to read the pull requests again first. */
  async bodies(keys: readonly BodyKey[]): Promise<Facts | Stop> {
    this.#stop ??= this.#overrun();
    if (this.#stop && (this.hasMetOutage || this.source.points.left <= SPARED_POINTS)) return this.#stop;
    const answers = await this.#untilOutage(() => this.source.bodies(keys));
    if (answers instanceof Stop) return answers;
    const facts = this.#bodies.settle(answers);
    this.#unsaved.push(facts);
    return facts;
  }

  /** The answers are kept for `presenceOf`. */
  async checkPresence(keys: readonly PullKey[]): Promise<Stop | undefined> {
    const found = await this.#withinBudget(() => this.source.checkPresence(keys));
    if (found instanceof Stop) return found;
    for (const [{ repository, number }, presence] of found) this.#presence.set(keyOf(repository.id, number), presence);
    return undefined;
  }

  get hasMetOutage(): boolean {
    return this.#stop?.cause === "outage";
  }

  #markDone({ pulls }: Facts): void {
    for (const { repository, number } of pulls) this.#done.add(keyOf(repository, number));
  }

  async #readFacts<Result extends { facts: Facts }>(
    repositories: readonly RepositoryInfo[],
    ask: () => Promise<Result>,
  ): Promise<Result | Stop> {
    if (!this.#stop && this.#unsaved.length > 0 && this.clock.now() >= this.#checkpointAt) return CHECKPOINT;
    const result = await this.#withinBudget(ask);
    if (result instanceof Stop) return result;
    this.#unsaved.push(result.facts);
    this.#markDone(result.facts);
    this.#bodies.add(result.facts, repositories);
    return result;
  }

  async #withinBudget<Result>(ask: () => Promise<Result>): Promise<Result | Stop> {
    this.#stop ??= this.#overrun();
    return this.#stop ?? this.#untilOutage(ask);
  }

  async #untilOutage<Result>(ask: () => Promise<Result>): Promise<Result | Stop> {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      return (this.#stop = new Stop("outage", error.message));
    }
  }

  #overrun(): Stop | undefined {
    const { left, spent } = this.source.points;
    if (left <= RESERVED_POINTS)
      return new Stop("budget", "The rate limit is nearly used up, and the rest is left to other workflows.");
    if (spent >= this.budget.points) return new Stop("budget", "A run that cannot save reads only the latest changes.");
    return this.clock.now() >= this.#deadline
      ? new Stop("budget", "This run has used its time for reading history.")
      : undefined;
  }
}
