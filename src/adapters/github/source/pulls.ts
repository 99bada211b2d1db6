// Reading pull requests by number. Batches shrink until a pull request that cannot be read is alone.
import { uniqBy } from "es-toolkit";
import { type Facts, joinFacts, NO_FACTS } from "../../../ledger/records.js";
import { groupBy } from "../../../support/group-by.js";
import type { Part, PullBatch, PullKey } from "../../../sync/source.js";
import type { Answer, Client } from "../api/client.js";
import { literal, probe, queryField } from "../api/queries.js";
import { couldNotAnswer, errorsInside } from "../api/replies.js";
import { TransientError } from "../api/retry-budget.js";
import { factsFrom } from "../mapping.js";
import { type Connection, nextCursor } from "./nodes.js";
import type { PageSize } from "./page-size.js";
import { hasLostReviews, isOnlyAboutParts, type PartFaults, partsIn } from "./part-faults.js";
import { isMissing, type PullData, pullField, queryPulls } from "./presence.js";
import { type LongList, longList, pullFields, type PullNode, withoutParts } from "./pull-node.js";
import { viewFrom } from "./pull-view.js";

/** After this many failures in a row, assume an outage, and stop blaming single pull requests. */
const MOST_FAILED_REQUESTS = 12;

type PullAnswer = Answer<PullData<PullNode>>;

/** The parts that take GitHub long enough to make a query time out. */
const SLOW_PARTS: readonly Part[] = [
  "timeline",
  "commits",
  "mergeCommit",
  "comments",
  "inlineComments",
  "size",
  "decision",
];

/** The long lists that a pull request can do without. */
const OPTIONAL_LISTS = [
  ["timeline", "timelineItems"],
  ["comments", "comments"],
] as const;

/** "again" if a lighter query may still get the pull request. */
type Outcome = Facts | TransientError | "again";

export class PullReader {
  #failuresInARow = 0;
  readonly #failedAlone = new Set<string>();

  constructor(
    private readonly size: PageSize,
    private readonly faults: PartFaults,
  ) {}

  async read(client: Client, wanted: readonly PullKey[]): Promise<PullBatch> {
    const { retries } = client;
    if (this.#failuresInARow >= MOST_FAILED_REQUESTS || retries.left <= 0) {
      throw new TransientError("GitHub fails on one pull request after another.");
    }
    const keys = wanted.slice(0, this.size.value);
    const answers = await retries.once(() => this.#query(client, keys));
    if (answers instanceof TransientError) return this.#afterFailure(client, keys, answers);
    const hadShortLists = this.size.hasShortLists;
    this.size.succeeded();
    const read = new Map<PullKey, Facts>();
    const failed: PullBatch["failed"][number][] = [];
    for (const [key, answer] of answers) {
      const outcome = await this.#outcomeOf(client, key, answer, hadShortLists);
      if (outcome instanceof TransientError) failed.push({ ...key, explanation: outcome.message });
      else if (outcome !== "again") read.set(key, outcome);
    }
    if (read.size > 0) retries.refill();
    this.#failuresInARow = read.size > 0 ? 0 : this.#failuresInARow + 1;
    const missing = [...answers].flatMap(([key, answer]) => (isMissing(answer) ? [key] : []));
    return { facts: joinFacts([...read.values()]), done: [...read.keys()], missing, failed };
  }

  async #query(client: Client, keys: readonly PullKey[]): Promise<Map<PullKey, PullAnswer>> {
    // Pull requests that leave out the same parts share a fragment.
    const omittedFrom = ({ repository, number }: PullKey) => this.faults.failing(repository, number);
    const fragmentOf = (key: PullKey) => ["Pull", ...omittedFrom(key)].join("_no_");
    const fragments = uniqBy(keys, fragmentOf).map(
      (key) => `fragment ${fragmentOf(key)} on PullRequest { ${pullFields(this.size.listSize, omittedFrom(key))} }`,
    );
    const answers = await queryPulls<PullNode>(client, keys, (key) => `...${fragmentOf(key)}`, fragments.join("\n"));
    this.#noteFaults(client, answers);
    return answers;
  }

  #noteFaults({ tokenName }: Client, answers: ReadonlyMap<PullKey, PullAnswer>): void {
    const pulls = [...answers].map(([key, { data, errors }]) => {
      return { ...key, node: data?.pullRequest ?? null, errors: errorsInside(errors, "pullRequest") };
    });
    for (const group of groupBy(pulls, ({ repository }) => repository.id).values())
      this.faults.learnFrom(group[0].repository, group, tokenName);
  }

  async #afterFailure(client: Client, keys: PullKey[], { message }: TransientError): Promise<PullBatch> {
    await probe(client);
    const [key] = keys;
    const isAlone = key && keys.length === 1;
    const getsLastTry = isAlone && this.#lighten(key, message);
    this.size.failedAt(keys.length, client.retries);
    if (isAlone) this.#failuresInARow += 1;
    return {
      facts: NO_FACTS,
      done: [],
      missing: [],
      failed: isAlone && !getsLastTry ? [{ ...key, explanation: message }] : [],
    };
  }

  /**
   * Leaves out a pull request's slow parts, once it has failed alone even with short lists.
   * Returns true if the pull request has used up its tries, and needs one more without those parts.
   */
  #lighten({ repository, number }: PullKey, explanation: string): boolean {
    const name = `${repository.id}#${number}`;
    const hasFailedBefore = this.#failedAlone.has(name);
    this.#failedAlone.add(name);
    const omitted = this.faults.failing(repository, number);
    const parts = this.size.hasShortLists ? SLOW_PARTS.filter((part) => !omitted.includes(part)) : [];
    for (const part of parts) this.faults.add({ repository, number, part, explanation });
    return hasFailedBefore && parts.length > 0;
  }

  async #outcomeOf(client: Client, key: PullKey, answer: PullAnswer, hadShortLists: boolean): Promise<Outcome> {
    if (isMissing(answer)) return NO_FACTS;
    const errors = errorsInside(answer.errors, "pullRequest");
    if (errors.length < answer.errors.length || !isOnlyAboutParts(errors)) return couldNotAnswer(answer.errors);
    // An error in a field that cannot be null takes the whole pull request with it.
    if (!answer.data?.pullRequest) return errors.length > 0 ? "again" : couldNotAnswer(errors);
    if (hasLostReviews(errors)) return "again";
    let node = withoutParts(answer.data.pullRequest, partsIn(errors));
    const labels = await this.#wholeList(client, key, "labels", node.labels);
    if (labels instanceof TransientError) return labels;
    const reviews = await this.#wholeList(client, key, "reviews", node.reviews);
    if (reviews instanceof TransientError) return reviews;
    for (const [part, name] of OPTIONAL_LISTS) {
      const list = node[name] ? await this.#wholeList<unknown>(client, key, name, node[name]) : undefined;
      if (list instanceof TransientError) {
        if (!hadShortLists) return "again";
        this.faults.add({ ...key, part, explanation: list.message });
      }
      node = { ...node, [name]: list instanceof TransientError ? undefined : list };
    }
    const view = viewFrom(key.repository.id, { ...node, labels, reviews });
    return view ? factsFrom(view, "api", answer.at) : couldNotAnswer(errors);
  }

  /** Reads the rest of a list's pages. A failure makes later pages shorter. */
  async #wholeList<Node>(client: Client, key: PullKey, name: LongList, first: Connection<Node> | null) {
    let list = first;
    while (list?.pageInfo.hasNextPage) {
      const omitted = this.faults.failing(key.repository, key.number);
      const field = pullField(key, `list: ${longList(name, this.size.listSize, omitted, literal(nextCursor(list)))}`);
      const page = await client.retries.once(async () => {
        const { data, errors } = await queryField<PullData<{ list: Connection<Node> | null }>>(client, field);
        if (errors.length > 0 || !data?.pullRequest?.list) throw couldNotAnswer(errors);
        return data.pullRequest.list;
      });
      if (page instanceof TransientError) {
        this.size.failedAt(1, client.retries);
        return page;
      }
      list = { nodes: [...list.nodes, ...page.nodes], pageInfo: page.pageInfo };
    }
    return list;
  }
}
