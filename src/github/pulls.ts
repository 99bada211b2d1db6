// Reading pull requests by number. This is where one that cannot be read is singled out from the rest.
import { type Facts, joinFacts, NO_FACTS } from "../model/records.js";
import type { PullKey, Source } from "../ports.js";
import { type Answer, glitchFrom } from "./client.js";
import { factsFrom } from "./mapping.js";
import { type Connection, longList, nextCursor, PULL_FIELDS, type PullNode, viewFrom } from "./nodes.js";
import type { PageSize } from "./page-size.js";
import { Glitch } from "./retry-budget.js";
import { isNotFound, literal, type Queries, repositoryField } from "./queries.js";

/** When this many in a row fail, the fault is taken to be GitHub's and not theirs. */
const MOST_FAILURES = 12;

type Reading = Awaited<ReturnType<Source["pulls"]>>;
type PullAnswer<Node = PullNode> = Answer<{ pullRequest: Node | null }>;

const pullField = ({ repository, number }: PullKey, selection: string) =>
  repositoryField(repository.name, `pullRequest(number: ${number}) { ${selection} }`);

const isGone = ({ data, errors }: PullAnswer) =>
  data?.pullRequest === null && errors.length > 0 && errors.every(isNotFound);

export class PullReader {
  #failuresInARow = 0;

  constructor(private readonly size: PageSize) {}

  async read(queries: Queries, wanted: readonly PullKey[]): Promise<Reading> {
    if (this.#failuresInARow >= MOST_FAILURES || queries.patience.left <= 0) {
      throw new Glitch("GitHub fails on one pull request after another.");
    }
    const keys = wanted.slice(0, this.size.value);
    const answers = await queries.patience.once(async () => {
      const all = await Promise.all(
        keys.map((key) => queries.ask<{ pullRequest: PullNode | null }>(pullField(key, PULL_FIELDS))),
      );
      const unplaced = all.flatMap(({ errors }) => errors).filter(({ path }) => !path);
      if (unplaced.length > 0) throw glitchFrom(unplaced);
      return all;
    });
    if (answers instanceof Glitch) return this.#afterGlitch(queries, keys);
    this.size.succeeded();
    const parts: Facts[] = [];
    const done: PullKey[] = [];
    for (const [index, key] of keys.entries()) {
      const facts = answers[index] && (await this.#factsIn(queries, key, answers[index]));
      if (!facts) continue;
      parts.push(facts);
      done.push(key);
    }
    if (done.length > 0) queries.patience.refill();
    this.#failuresInARow = done.length > 0 ? 0 : this.#failuresInARow + 1;
    return { facts: joinFacts(parts), done, failed: keys.filter((key) => !done.includes(key)) };
  }

  async #afterGlitch(queries: Queries, keys: PullKey[]): Promise<Reading> {
    await queries.probe();
    this.size.failedAt(keys.length, queries.patience);
    if (keys.length === 1) this.#failuresInARow += 1;
    return { facts: NO_FACTS, done: [], failed: keys.length === 1 ? keys : [] };
  }

  async #factsIn(queries: Queries, key: PullKey, answer: PullAnswer): Promise<Facts | undefined> {
    if (isGone(answer)) return NO_FACTS;
    const node = answer.data?.pullRequest;
    if (!node || answer.errors.length > 0) return undefined;
    const labels = await toTheEnd(queries, key, "labels", node.labels);
    const reviews = await toTheEnd(queries, key, "reviews", node.reviews);
    const view = viewFrom(key.repository.id, { ...node, labels, reviews });
    return view && factsFrom(view, "api", answer.at);
  }
}

/** Null if a page cannot be read. */
async function toTheEnd<Node>(
  queries: Queries,
  key: PullKey,
  name: "labels" | "reviews",
  first: Connection<Node> | null,
) {
  let list = first;
  while (list?.pageInfo.hasNextPage) {
    const field = pullField(key, `list: ${longList(name, literal(nextCursor(list)))}`);
    const answer = await queries.patience.once(() =>
      queries.ask<{ pullRequest: { list: Connection<Node> | null } | null }>(field),
    );
    const page = answer instanceof Glitch || answer.errors.length > 0 ? null : answer.data?.pullRequest?.list;
    list = page ? { nodes: [...list.nodes, ...page.nodes], pageInfo: page.pageInfo } : null;
  }
  return list;
}
