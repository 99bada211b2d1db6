// Reading pull requests by number. This is where one that cannot be read is singled out from the rest.
import { type Facts, joinFacts, NO_FACTS } from "../model/records.js";
import type { PullBatch, PullKey } from "../ports.js";
import type { Answer, Client } from "./client.js";
import { factsFrom } from "./mapping.js";
import { type Connection, nextCursor } from "./nodes.js";
import { type LongList, longList, pullFields, type PullNode, viewFrom } from "./pull-node.js";
import type { PageSize } from "./page-size.js";
import { literal, probe, queryField, queryFields, repositoryField } from "./queries.js";
import { couldNotAnswer, isNotFound, isTooHeavy } from "./replies.js";
import { TransientError } from "./retry-budget.js";

/** When this many in a row fail, the fault is taken to be GitHub's and not theirs. */
const MOST_FAILURES = 12;

interface PullData<Node = PullNode> {
  readonly pullRequest: Node | null;
}

const pullField = ({ repository, number }: PullKey, selection: string) =>
  repositoryField(repository.name, `pullRequest(number: ${number}) { ${selection} }`);

const isGone = ({ data, errors }: Answer<PullData>) =>
  data?.pullRequest === null && errors.length > 0 && errors.every(isNotFound);

export class PullReader {
  #failuresInARow = 0;

  constructor(private readonly size: PageSize) {}

  async read(client: Client, wanted: readonly PullKey[]): Promise<PullBatch> {
    const { retries } = client;
    if (this.#failuresInARow >= MOST_FAILURES || retries.left <= 0) {
      throw new TransientError("GitHub fails on one pull request after another.");
    }
    const keys = wanted.slice(0, this.size.value);
    const answers = await retries.once(() => this.#query(client, keys));
    if (answers instanceof TransientError) return this.#afterFailure(client, keys);
    this.size.succeeded();
    const read = new Map<PullKey, Facts>();
    for (const [index, key] of keys.entries()) {
      const facts = answers[index] && (await this.#factsIn(client, key, answers[index]));
      if (facts) read.set(key, facts);
    }
    if (read.size > 0) retries.refill();
    this.#failuresInARow = read.size > 0 ? 0 : this.#failuresInARow + 1;
    return {
      facts: joinFacts([...read.values()]),
      done: [...read.keys()],
      failed: keys.filter((key) => !read.has(key)),
    };
  }

  /** Throws if the query failed as a whole, which is no one pull request's fault. */
  async #query(client: Client, keys: readonly PullKey[]): Promise<Answer<PullData>[]> {
    const answers = await queryFields<PullData>(
      client,
      keys.map((key) => pullField(key, "...Pull")),
      `fragment Pull on PullRequest { ${pullFields(this.size.listSize)} }`,
    );
    const general = answers.flatMap(({ errors }) => errors).filter((error) => !error.path || isTooHeavy(error));
    if (general.length > 0) throw couldNotAnswer(general);
    return answers;
  }

  async #afterFailure(client: Client, keys: PullKey[]): Promise<PullBatch> {
    await probe(client);
    this.size.failedAt(keys.length, client.retries);
    if (keys.length === 1) this.#failuresInARow += 1;
    return { facts: NO_FACTS, done: [], failed: keys.length === 1 ? keys : [] };
  }

  async #factsIn(client: Client, key: PullKey, answer: Answer<PullData>): Promise<Facts | undefined> {
    if (isGone(answer)) return NO_FACTS;
    const node = answer.data?.pullRequest;
    if (!node || answer.errors.length > 0) return undefined;
    const labels = await this.#wholeList(client, key, "labels", node.labels);
    const reviews = await this.#wholeList(client, key, "reviews", node.reviews);
    const timelineItems = await this.#wholeList(client, key, "timelineItems", node.timelineItems);
    const view = viewFrom(key.repository.id, { ...node, labels, reviews, timelineItems });
    return view && factsFrom(view, "api", answer.at);
  }

  /** Null if a page cannot be read. */
  async #wholeList<Node>(client: Client, key: PullKey, name: LongList, first: Connection<Node> | null) {
    let list = first;
    while (list?.pageInfo.hasNextPage) {
      const field = pullField(key, `list: ${longList(name, this.size.listSize, literal(nextCursor(list)))}`);
      const answer = await client.retries.once(() =>
        queryField<PullData<{ list: Connection<Node> | null }>>(client, field),
      );
      const page = answer instanceof TransientError || answer.errors.length > 0 ? null : answer.data?.pullRequest?.list;
      if (!page) this.size.failedAt(1, client.retries);
      list = page ? { nodes: [...list.nodes, ...page.nodes], pageInfo: page.pageInfo } : null;
    }
    return list;
  }
}
