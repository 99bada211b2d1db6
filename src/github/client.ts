// Single requests through Octokit. Each kind of failure is told apart: a passing one, a limit, or something to fix.
import { Outage, PodiumError } from "../errors.js";
import type { Seconds } from "../model/records.js";
import { proxyFetch } from "../proxy-fetch.js";
import type { Endpoints } from "./endpoints.js";
import { describeErrors, errorsIn, type GraphqlError, isPrimaryLimit, isRateLimited, type Reply } from "./replies.js";
import { type RetryBudget, TransientError } from "./retry-budget.js";
import { getOctokit } from "./toolkit.js";

export interface Credentials {
  readonly token: string;
  /** What the user knows the token as, such as "source-token". */
  readonly tokenName: string;
}

export interface Answer<Data> {
  readonly data: Data | null;
  readonly errors: readonly GraphqlError[];
  /** By GitHub's clock, no later than when it began to answer. */
  readonly at: Seconds;
}

type Method = "GET" | "POST" | "PATCH";

interface OctokitResponse {
  readonly status: number;
  readonly headers: object;
  readonly data: unknown;
}

/** What GitHub's docs say to wait when it names no time. */
const DEFAULT_PAUSE = 60;
const DEAREST_QUERY = 3;

export class Client {
  readonly points = { left: Infinity, spent: 0 };
  readonly tokenName: string;
  readonly #octokit: ReturnType<typeof getOctokit>;
  #pausedUntil = 0;

  constructor(
    readonly endpoints: Endpoints,
    { token, tokenName }: Credentials,
    readonly retries: RetryBudget,
  ) {
    if (!/^[\x21-\x7e]+$/.test(token)) {
      throw new PodiumError(`${tokenName} is empty, or holds a space or a line break. Set it to a GitHub token.`);
    }
    this.tokenName = tokenName;
    this.#octokit = getOctokit(token, {
      baseUrl: endpoints.rest,
      userAgent: "pr-podium",
      request: { fetch: proxyFetch },
    });
  }

  /** Not `octokit.graphql`, which throws on a partial answer and ignores GITHUB_GRAPHQL_URL. */
  async graphql<Data>(query: string, variables?: object): Promise<Answer<Data>> {
    const { clock } = this.retries;
    const startedAt = clock.now();
    const reply = await this.#send<{ data: Data | null }>("POST", this.endpoints.graphql, { query, variables });
    const { status, headers, body } = reply;
    if (status !== 200) {
      const cause = `GitHub refused a query with ${status} (${describeErrors([body])}).`;
      throw new PodiumError(`${cause} Check ${this.tokenName} and the API's address.`);
    }
    const errors = errorsIn(reply);
    if (errors.some(({ extensions }) => extensions?.code === "undefinedField")) {
      throw new PodiumError(`This GitHub is too old for Podium (${describeErrors(errors)}). Upgrade the server.`);
    }
    const answeredAt = Date.parse(headers.date ?? "") || clock.now();
    return { data: body.data ?? null, errors, at: Math.ceil((answeredAt - (clock.now() - startedAt)) / 1000) };
  }

  /** A refusal, with a status of 4xx, comes back as a reply. */
  rest<Body>(method: Method, path: string, body?: object): Promise<Reply<Body>> {
    return this.#send(method, `/${path}`, body);
  }

  /** Follows a redirect to another host, which does not get the token. */
  async download(path: string): Promise<ReadableStream<Uint8Array>> {
    const { status, data } = await this.#request("GET", `/${path}`, undefined, { parseSuccessResponseBody: false });
    if (status !== 200) throw new TransientError(`GitHub answered with error ${status}.`);
    return data as ReadableStream<Uint8Array>;
  }

  async #send<Body>(method: Method, url: string, body: object | undefined): Promise<Reply<Body>> {
    const isGraphql = url === this.endpoints.graphql;
    for (;;) {
      const reply = replyFrom<Body>(await this.#request(method, url, body));
      if (isGraphql) this.#countPoints(reply);
      if (reply.status === 401) {
        throw new PodiumError(
          `GitHub does not accept ${this.tokenName}: the token is wrong, expired or revoked. Replace it.`,
        );
      }
      if (!isRateLimited(reply)) return reply;
      if ("retry-after" in reply.headers) continue;
      if (isPrimaryLimit(reply)) {
        if (isGraphql) this.points.left = 0;
        throw new Outage("GitHub's rate limit is used up for this hour.");
      }
      this.#pause(DEFAULT_PAUSE);
    }
  }

  /** Waits first, if GitHub has asked for a pause. Returns the response whatever its status. */
  async #request(
    method: Method,
    url: string,
    data: object | undefined,
    options: object = {},
  ): Promise<OctokitResponse> {
    const { clock } = this.retries;
    if (this.#pausedUntil > clock.now()) await this.retries.wait(this.#pausedUntil - clock.now());
    const signal = clock.timeout(this.retries.requestTimeout);
    const response = await this.#octokit
      .request({ method, url, data, request: { ...options, signal } })
      .catch((error: unknown) => {
        const { response } = error as { response?: OctokitResponse };
        if (response) return response;
        // The error's own text may quote the request, and so the token.
        throw new TransientError(
          signal.aborted ? "GitHub did not answer in time." : "The connection to GitHub failed.",
        );
      });
    const retryAfter = (response.headers as Reply["headers"])["retry-after"];
    if (retryAfter !== undefined) this.#pause(Number(retryAfter) || (Date.parse(retryAfter) - clock.now()) / 1000 || 1);
    return response;
  }

  #pause(seconds: number): void {
    this.#pausedUntil = this.retries.clock.now() + Math.max(1, seconds) * 1000;
  }

  #countPoints({ headers }: Reply): void {
    const left = Number(headers["x-ratelimit-remaining"] ?? Infinity);
    const drop = this.points.left - left;
    // Other workflows spend from the same limit, so a larger drop is not all Podium's.
    this.points.spent += drop >= 1 && drop < Infinity ? Math.min(drop, DEAREST_QUERY) : 1;
    this.points.left = left;
  }
}

function replyFrom<Body>({ status, headers, data }: OctokitResponse): Reply<Body> {
  if (status >= 500 || status === 408) throw new TransientError(`GitHub answered with error ${status}.`);
  const isJson = typeof data === "object" && data !== null && !(data instanceof ArrayBuffer);
  if (!isJson && status !== 429 && status !== 401)
    throw new TransientError(`GitHub's answer (${status}) was not JSON.`);
  return { status, headers: headers as Reply["headers"], body: isJson ? data : {} };
}
