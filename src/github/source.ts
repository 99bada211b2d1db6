// GitHub as the source of pull requests.
import { Outage } from "../errors.js";
import { NO_FACTS, type Person } from "../model/records.js";
import type { Scan } from "../model/state.js";
import type { RecentPulls, Page, PullKey, RepositoryInfo, Source } from "../ports.js";
import { type Answer, glitchFrom } from "./client.js";
import { glanceAt, glanceAtHome } from "./recent-pulls.js";
import { bareList, factsIn, fullList, isAboutOnePull, isRefusal, type Lists, pageFrom } from "./lists.js";
import {
  type Connection,
  nextCursor,
  PAGE_INFO,
  REPOSITORY_FIELDS,
  repositoryFrom,
  type RepositoryNode,
} from "./nodes.js";
import { PageSize } from "./page-size.js";
import { Glitch } from "./retry-budget.js";
import { PullReader } from "./pulls.js";
import { isForbidden, isNotFound, literal, type Queries, repositoryField } from "./queries.js";

export class GitHubSource implements Source {
  readonly #size = new PageSize();
  readonly #pulls = new PullReader(this.#size);
  #homeGlance: Promise<RecentPulls> | undefined;
  #homeId: number | undefined;

  /** `own` reads the repository named `home`, and `others` reads the rest. They may be the same. */
  constructor(
    private readonly home: string,
    private readonly own: Queries,
    private readonly others: Queries,
  ) {}

  get points(): Source["points"] {
    const all = [...new Set([this.own, this.others])].map(({ client }) => client.points);
    return { left: Math.min(...all.map(({ left }) => left)), spent: all.reduce((sum, { spent }) => sum + spent, 0) };
  }

  recentPullsOfHost(): Promise<RecentPulls> {
    return (this.#homeGlance ??= glanceAtHome(this.own, this.home).then((glance) => {
      this.#homeId = glance.repository.id;
      return glance;
    }));
  }

  recentPullsOf(names: readonly string[]): Promise<Map<string, RecentPulls>> {
    return glanceAt(this.others, names);
  }

  async repositoriesOf(owner: string, cursor: string | null = null): Promise<RepositoryInfo[]> {
    const order = "orderBy: { field: CREATED_AT, direction: ASC }";
    const page = `repositories(first: 100, after: ${literal(cursor)}, ownerAffiliations: [OWNER], ${order})`;
    const field = `repositoryOwner(login: ${literal(owner)}) { ${page} { ${PAGE_INFO} nodes { ${REPOSITORY_FIELDS} } } }`;
    const list = (await this.#askOthers<{ repositories: Connection<RepositoryNode> }>(field)).data?.repositories;
    if (!list) return [];
    const found = list.nodes.flatMap((node) => (node ? [repositoryFrom(node)] : []));
    const next = nextCursor(list);
    return next === null ? found : [...found, ...(await this.repositoriesOf(owner, next))];
  }

  async page(repository: RepositoryInfo, scan: Scan): Promise<Page> {
    const queries = this.#queriesFor(repository);
    const size = this.#size.value;
    const ask = (selection: string) => queries.ask<Lists>(repositoryField(repository.name, selection));
    const full = await queries.patience.once(async () => {
      const answer = await ask(`full: ${fullList(scan, size)}`);
      const list = answer.data?.full;
      if (!list || !answer.errors.every(isAboutOnePull)) throw glitchFrom(answer.errors);
      return pageFrom(list, scan, factsIn(repository.id, answer));
    });
    if (full instanceof Glitch) this.#size.failedAt(size, queries.patience);
    else {
      this.#size.succeeded();
      queries.patience.refill();
    }
    if (!(full instanceof Glitch) && !full.hasGaps) return full;
    // The bare list gives the numbers of those that are missing, which are then read a few at a time.
    const page = await queries.patience.persist(async () => {
      const { data, errors } = await ask(`bare: ${bareList(scan, size)}`);
      if (scan.cursor !== null && errors.some(({ type }) => type === "INVALID_CURSOR_ARGUMENTS")) return undefined;
      if (errors.some(isRefusal)) throw new Outage(`${repository.name} can no longer be read.`);
      if (!data?.bare || !errors.every(isAboutOnePull)) throw glitchFrom(errors);
      return pageFrom(data.bare, scan, full instanceof Glitch ? NO_FACTS : full.facts);
    });
    return page ?? this.page(repository, { ...scan, cursor: null });
  }

  pulls(keys: readonly PullKey[]): ReturnType<Source["pulls"]> {
    const queries = keys[0] ? this.#queriesFor(keys[0].repository) : this.own;
    return this.#pulls.read(
      queries,
      keys.filter(({ repository }) => this.#queriesFor(repository) === queries),
    );
  }

  async people(logins: readonly string[]): Promise<Person[]> {
    const ask = (login: string) =>
      this.#askOthers<{ databaseId: number; login: string }>(`user(login: ${literal(login)}) { databaseId login }`);
    const answers = await Promise.all(logins.map(ask));
    return answers.flatMap(({ data, at }) =>
      data ? [{ id: data.databaseId, login: data.login, seenAt: at, source: "api" as const }] : [],
    );
  }

  /** What does not exist or may not be seen comes back as null. */
  #askOthers<Data>(field: string): Promise<Answer<Data>> {
    return this.others.patience.persist(async () => {
      const answer = await this.others.ask<Data>(field);
      if (answer.errors.some((error) => !isNotFound(error) && !isForbidden(error))) throw glitchFrom(answer.errors);
      return answer;
    });
  }

  #queriesFor({ id }: RepositoryInfo): Queries {
    return id === this.#homeId ? this.own : this.others;
  }
}
