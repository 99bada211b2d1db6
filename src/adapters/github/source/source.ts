// GitHub as the source of pull requests and issues.
import { type Body, type Facts, NO_FACTS, type Person } from "../../../ledger/records.js";
import type { Scan } from "../../../ledger/state.js";
import { Outage } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import type { Seconds } from "../../../support/time.js";
import type {
  BodyKey,
  Page,
  Part,
  PartFault,
  Presence,
  PullBatch,
  PullKey,
  RecentPulls,
  RepositoryInfo,
  RepositoryListing,
  Source,
  Unreadable,
} from "../../../sync/source.js";
import type { Answer, Client } from "../api/client.js";
import { ask, queryField, repositoryField } from "../api/queries.js";
import { couldNotAnswer } from "../api/replies.js";
import { lighter, TransientError } from "../api/retry-budget.js";
import { findPeople, listRepositories } from "./accounts.js";
import { BodyReader } from "./bodies.js";
import { issuePage, latestIssueTimes } from "./issues.js";
import { bareList, factsIn, fullList, isAboutOnePull, isRefusal, type Lists, pageFrom, pullsIn } from "./lists.js";
import { PageSize } from "./page-size.js";
import { PartFaults } from "./part-faults.js";
import { checkPresence } from "./presence.js";
import { PullReader } from "./pulls.js";
import { recentPullsOf, recentPullsOfHost } from "./recent-pulls.js";
import { findMembers } from "./teams.js";

export class GitHubSource implements Source {
  readonly #size = new PageSize();
  readonly #faults = new PartFaults();
  readonly #pulls = new PullReader(this.#size, this.#faults);
  readonly #bodies = new BodyReader(this.#faults);

  /** `own` reads the host repository, and `others` reads everything else. They may be the same client. */
  constructor(
    private readonly host: RepositoryInfo,
    private readonly own: Client,
    private readonly others: Client,
  ) {}

  get points(): Source["points"] {
    const all = [...new Set([this.own, this.others])].map(({ points }) => points);
    return { left: Math.min(...all.map(({ left }) => left)), spent: all.reduce((sum, { spent }) => sum + spent, 0) };
  }

  get partFaults(): readonly PartFault[] {
    return this.#faults.all;
  }

  failingParts({ repository, number }: PullKey): Part[] {
    return this.#faults.failing(repository, number);
  }

  recentPullsOfHost(): Promise<RecentPulls> {
    return recentPullsOfHost(this.own, this.host.name);
  }

  recentPullsOf(names: readonly string[]): Promise<Map<string, RecentPulls | Unreadable>> {
    return recentPullsOf(this.others, names);
  }

  repositoriesOf(owner: string): Promise<RepositoryListing> {
    return listRepositories(this.others, owner);
  }

  people(logins: readonly string[]): Promise<Person[]> {
    return findPeople(this.others, logins);
  }

  members(teams: readonly string[]): Promise<Map<string, number[] | Unreadable>> {
    return findMembers(this.others, teams);
  }

  pulls(keys: readonly PullKey[]): Promise<PullBatch> {
    return this.#pulls.read(...this.#withOneClient(keys));
  }

  bodies(keys: readonly BodyKey[]): Promise<Map<BodyKey, Body | undefined>> {
    return this.#bodies.read(...this.#withOneClient(keys));
  }

  checkPresence(keys: readonly PullKey[]): Promise<Map<PullKey, Presence>> {
    return checkPresence(...this.#withOneClient(keys));
  }

  async latestIssueTimes(repositories: readonly RepositoryInfo[]): Promise<Map<RepositoryInfo, Seconds | Unreadable>> {
    const times = [];
    for (const [client, some] of groupBy(repositories, (repository) => this.#clientFor(repository)))
      times.push(...(await latestIssueTimes(client, some)));
    return new Map(times);
  }

  async page(repository: RepositoryInfo, scan: Scan): Promise<Page> {
    if (scan.list === "issues") return issuePage(this.#clientFor(repository), repository, scan);
    const size = this.#size.value;
    const omitted = this.#faults.failing(repository);
    const full = await this.#fullPage(repository, scan, size, omitted);
    if (full && !full.hasGaps) return full;
    if (this.#faults.failing(repository).length > omitted.length) return this.page(repository, scan);
    // Fall back on the bare list, which gives only numbers. Those pull requests are then read a few at a time.
    const bare = await this.#barePage(repository, scan, size, full?.facts ?? NO_FACTS);
    return bare ?? this.page(repository, { ...scan, cursor: null });
  }

  /** Undefined if the request fails. The next page is then smaller. */
  async #fullPage(
    repository: RepositoryInfo,
    scan: Scan,
    size: number,
    omitted: readonly Part[],
  ): Promise<Page | undefined> {
    const client = this.#clientFor(repository);
    const page = await client.retries.once(async () => {
      const answer = await queryField<Lists>(
        client,
        repositoryField(repository.name, `full: ${fullList(scan, size, omitted)}`),
      );
      if (!answer.data?.full || !answer.errors.every(isAboutOnePull)) throw couldNotAnswer(answer.errors);
      const pulls = pullsIn(answer);
      this.#faults.learnFrom(repository, pulls, client.tokenName);
      return pageFrom(answer.data.full, scan, factsIn(repository.id, pulls, answer.at));
    });
    if (page instanceof TransientError) {
      this.#size.failedAt(size, client.retries);
      return undefined;
    }
    this.#size.succeeded();
    client.retries.refill();
    return page;
  }

  /** Undefined if GitHub no longer knows the scan's cursor. */
  #barePage(repository: RepositoryInfo, scan: Scan, size: number, facts: Facts): Promise<Page | undefined> {
    return ask(this.#clientFor(repository), {
      field: (failures) => repositoryField(repository.name, `bare: ${bareList(scan, lighter(size, failures))}`),
      read({ data, errors }: Answer<Lists>) {
        if (scan.cursor !== null && errors.some(({ type }) => type === "INVALID_CURSOR_ARGUMENTS")) return undefined;
        if (errors.some(isRefusal)) throw new Outage(`${repository.name} can no longer be read.`);
        if (!data?.bare || !errors.every(isAboutOnePull)) throw couldNotAnswer(errors);
        return pageFrom(data.bare, scan, facts);
      },
    });
  }

  /** The first key's client, and the keys that it reads. */
  #withOneClient<Key extends PullKey>(keys: readonly Key[]): [Client, Key[]] {
    const client = this.#clientFor(keys[0]?.repository ?? this.host);
    return [client, keys.filter(({ repository }) => this.#clientFor(repository) === client)];
  }

  #clientFor({ id }: RepositoryInfo): Client {
    return id === this.host.id ? this.own : this.others;
  }
}
