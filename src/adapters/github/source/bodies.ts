// Reading the texts of comments and reviews, for their verdicts. A text can have 65,536 characters, and GitHub tells no
// length beforehand, so each request is sized by what the same people have written so far.
import { zip } from "es-toolkit";
import type { Actor, Body } from "../../../ledger/records.js";
import { batches } from "../../../support/batches.js";
import { groupBy } from "../../../support/group-by.js";
import { BODIES_PER_REQUEST, type BodyKey } from "../../../sync/source.js";
import { Client } from "../api/client.js";
import { literal, probe, queryFields } from "../api/queries.js";
import { couldNotAnswer, errorsAt, isNotFound, isTooHeavy } from "../api/replies.js";
import { TransientError } from "../api/retry-budget.js";
import { bodyFrom, isOther } from "../mapping.js";
import { explainFault, PartFaults } from "./part-faults.js";

const ANSWER_BYTES = 1_200_000;
const LONGEST_BODY = 65_536;
const LONG_BODY = 16_000;
const USUAL_BODY = 2000;
const IDS_PER_FIELD = 100;

const TEXT = "{ body lastEditedAt author { login } editor { login } }";

type Login = { readonly login: string } | null;
type TextNode = {
  readonly body: string;
  readonly lastEditedAt: string | null;
  readonly author: Login;
  readonly editor: Login;
} | null;

export class BodyReader {
  #most = BODIES_PER_REQUEST;
  /** How many texts of each author have been read, how long they were in all, and the longest. */
  readonly #written = new Map<Actor, { count: number; bytes: number; longest: number }>();

  constructor(private readonly faults: PartFaults) {}

  /** A text that cannot be read is a fault of its pull request's, and stops nothing. */
  async read(client: Client, wanted: readonly BodyKey[]): Promise<Map<BodyKey, Body | undefined>> {
    const keys = this.#batchOf(wanted);
    const answers = await client.retries.once(() => queryTexts(client, keys));
    if (answers instanceof TransientError) return this.#afterFailure(client, keys, answers);
    this.#most = Math.min(BODIES_PER_REQUEST, this.#most * 2);
    client.retries.refill();
    for (const group of groupBy(answers, ({ key }) => key.repository.id).values()) {
      const failed = group.flatMap(({ key, error }) => (error && !isNotFound(error) ? { key, error } : []));
      for (const { key, error } of failed) this.#blame(key, explainFault(error, "bodies", client.tokenName));
      this.faults.count(group[0].key.repository, "bodies", failed.length, failed.length < group.length);
    }
    return new Map(answers.map(({ key, node }) => [key, node ? this.#bodyOf(key, node) : undefined]));
  }

  #batchOf(wanted: readonly BodyKey[]): BodyKey[] {
    const tried = new Set<Actor>();
    const batch: BodyKey[] = [];
    let bytes = 0;
    for (const key of wanted) {
      const room = this.#roomFor(key, tried.has(key.author));
      if (bytes + room > ANSWER_BYTES || batch.length === this.#most) continue;
      bytes += room;
      tried.add(key.author);
      batch.push(key);
    }
    return batch;
  }

  #roomFor({ author, isReview }: BodyKey, isAuthorInBatch: boolean): number {
    const written = this.#written.get(author);
    if (written)
      return written.longest > LONG_BODY ? written.longest : Math.max(USUAL_BODY, (2 * written.bytes) / written.count);
    // A stranger may be a machine that writes nothing but long comments. Their first text will show.
    return isAuthorInBatch && !isReview ? LONGEST_BODY : 2 * USUAL_BODY;
  }

  #bodyOf(key: BodyKey, { body, lastEditedAt, author, editor }: NonNullable<TextNode>): Body {
    const { count, bytes, longest } = this.#written.get(key.author) ?? { count: 0, bytes: 0, longest: 0 };
    const length = Buffer.byteLength(body);
    this.#written.set(key.author, { count: count + 1, bytes: bytes + length, longest: Math.max(longest, length) });
    return bodyFrom({ text: body, editedAt: lastEditedAt, isEditedByOther: isOther(editor, author) });
  }

  async #afterFailure(client: Client, keys: readonly BodyKey[], { message }: TransientError) {
    await probe(client);
    const isOutOfTime = client.retries.left <= 0;
    this.#most = client.retries.isShort ? 1 : Math.ceil(keys.length / 4);
    for (const key of keys.length === 1 || isOutOfTime ? keys : []) {
      this.#blame(key, message);
      this.faults.count(key.repository, "bodies", isOutOfTime ? Infinity : 1, false);
    }
    return new Map<BodyKey, undefined>();
  }

  #blame({ repository, number }: BodyKey, explanation: string): void {
    this.faults.add({ repository, number, part: "bodies", explanation });
  }
}

/** Throws if the query failed as a whole. */
async function queryTexts(client: Client, keys: readonly BodyKey[]) {
  const groups = batches(keys, IDS_PER_FIELD);
  const fields = groups.map((group) => {
    const ids = group.map(({ nodeId }) => literal(nodeId)).join(", ");
    return `nodes(ids: [${ids}]) { ... on IssueComment ${TEXT} ... on PullRequestReview ${TEXT} }`;
  });
  const answers = await queryFields<TextNode[]>(client, fields);
  return zip(groups, answers).flatMap(([group, { data, errors }]) => {
    if (!data || errors.some((error) => !error.path?.length || isTooHeavy(error))) throw couldNotAnswer(errors);
    return group.map((key, index) => {
      const [error] = errorsAt(errors, index);
      return { key, error, node: error ? null : data[index] };
    });
  });
}
