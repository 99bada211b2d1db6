// Writes to the pull requests of the repository that Podium runs in. Nothing is retried here, since a later run does that.
import { isExpected, PodiumError } from "../../support/errors.js";
import type { Failure } from "../../update/effects/effect.js";
import type { PullWriter, Written } from "../../update/effects/pull-writes.js";
import { policyAdvice } from "./api/advice.js";
import { Client } from "./api/client.js";
import { literal, queryField, repositoryField } from "./api/queries.js";
import { couldNotAnswer, describeErrors, isNotFound } from "./api/replies.js";
import { type Connection, nextCursor, PAGE_INFO } from "./source/nodes.js";

/** Tells Podium's comment from those of other workflows, which GitHub shows under the same name. */
const SIGNATURE = "<!-- podium -->";
const PERMISSION = 'Give the job "pull-requests: write".';

interface OwnComment {
  readonly id: string;
  readonly fullDatabaseId: string;
  readonly viewerDidAuthor: boolean;
}

export class GitHubPullWriter implements PullWriter {
  /** After an outage or a missing permission, the other writes would fail too. */
  #failure: Failure | undefined;

  constructor(
    private readonly client: Client,
    private readonly repository: string,
  ) {}

  requestReview(number: number, login: string): Promise<Written<"done">> {
    return this.#guarded(async () => {
      const reply = await this.#write("POST", `pulls/${number}/requested_reviewers`, { reviewers: [login] });
      return reply ? "done" : "declined";
    });
  }

  saveComment(
    number: number,
    text: string,
    { id, mayPost }: { id: number | undefined; mayPost: boolean },
  ): Promise<Written<number>> {
    return this.#guarded(async () => {
      const body = { body: `${SIGNATURE}\n${text}` };
      const existing = id ?? (await this.#findComment(number));
      if (existing) return (await this.#write("PATCH", `issues/comments/${existing}`, body)) ? existing : "declined";
      const posted = mayPost ? await this.#write("POST", `issues/${number}/comments`, body) : undefined;
      return posted?.id ?? "declined";
    });
  }

  /** An earlier run may have posted it, and failed before it could save that. */
  async #findComment(number: number, cursor: string | null = null): Promise<number | undefined> {
    const selection = `comments(first: 100, after: ${literal(cursor)}) { ${PAGE_INFO} nodes { id fullDatabaseId viewerDidAuthor } }`;
    const field = repositoryField(this.repository, `pullRequest(number: ${number}) { ${selection} }`);
    const list = (await this.#read<{ pullRequest: { comments: Connection<OwnComment> } | null }>(field))?.pullRequest
      ?.comments;
    if (!list) return undefined;
    for (const { id, fullDatabaseId } of list.nodes.flatMap((node) => (node?.viewerDidAuthor ? node : []))) {
      const comment = await this.#read<{ body: string }>(`node(id: ${literal(id)}) { ... on IssueComment { body } }`);
      if (comment?.body.startsWith(SIGNATURE)) return Number(fullDatabaseId);
    }
    const next = nextCursor(list);
    return next === null ? undefined : this.#findComment(number, next);
  }

  /** Null for what GitHub has removed. */
  async #read<Data>(field: string): Promise<Data | null> {
    const { data, errors } = await queryField<Data>(this.client, field);
    if (!errors.every(isNotFound)) throw couldNotAnswer(errors);
    return data;
  }

  /** Undefined if GitHub declines this one write: the person has no access, the comment is deleted, or it is locked. */
  async #write(method: "POST" | "PATCH", path: string, body: object): Promise<{ id?: number } | undefined> {
    const reply = await this.client.rest<{ id: number }>(method, `repos/${this.repository}/${path}`, body);
    const reason = describeErrors([reply.body]);
    if (reply.status < 300) return reply.body;
    if ([404, 410].includes(reply.status) || /\b(locked|collaborators?|author)\b/i.test(reason)) return undefined;
    // GitHub also answers 422 when it finds that comments come too quickly.
    if (reply.status === 422) throw new PodiumError(`it answered 422 (${reason}).`);
    throw new PodiumError(`it answered ${reply.status} (${reason}). ${policyAdvice(reason) ?? PERMISSION}`);
  }

  async #guarded<Result>(write: () => Promise<Result>): Promise<Result | Failure> {
    try {
      return this.#failure ?? (await write());
    } catch (error) {
      if (!isExpected(error)) throw error;
      return (this.#failure = { problem: error.message, isRefusal: error instanceof PodiumError });
    }
  }
}
