// Single requests through Octokit. It keeps to the rate limits, and follows GitHub's clock.
import { connectionFault } from "../../connection-fault.js";
import { Outage, PodiumError } from "../../../support/errors.js";
import type { Seconds } from "../../../support/time.js";
import { proxyFetch } from "../../proxy-fetch.js";
import { policyAdvice } from "./advice.js";
import type { Endpoints } from "./endpoints.js";
import { connectionError, errorIn, schemaErrorIn } from "./failures.js";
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
  /** When the request was sent, by GitHub's clock. */
  readonly at: Seconds;
}

type Method = "GET" | "POST" | "PATCH";

interface OctokitResponse {
  readonly status: number;
  readonly headers: Reply["headers"];
  readonly data: unknown;
}

/** What GitHub's docs say to wait when it names no time. */
const DEFAULT_PAUSE = 60;
const LONG_WAIT = 30_000;
const WRITES_WITHOUT_PAUSE = 8;
/** The most points that one of Podium's queries costs. */
const MOST_POINTS_PER_QUERY = 3;

export class Client {
  readonly points = { left: Infinity, spent: 0 };
  readonly tokenName: string;
  readonly #octokit: ReturnType<typeof getOctokit>;
  #pausedUntil = 0;
  #clockOffset = 0;
  #writes = 0;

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

  /** By GitHub's clock once it has answered, since a runner's may be wrong. */
  now(): Seconds {
    return Math.floor((this.retries.clock.now() + this.#clockOffset) / 1000);
  }

  /** Not `octokit.graphql`, which throws on a partial answer and ignores GITHUB_GRAPHQL_URL. */
  async graphql<Data>(query: string, variables?: object): Promise<Answer<Data>> {
    const { clock } = this.retries;
    if (query.startsWith("mutation")) await this.#spaceWrites();
    const startedAt = clock.now();
    const reply = await this.#send<{ data: Data | null }>("POST", this.endpoints.graphql, { query, variables });
    if (reply.status !== 200) {
      const reason = describeErrors([reply.body]);
      const advice = policyAdvice(reason) ?? `Check ${this.tokenName} and the API's address.`;
      throw new PodiumError(`GitHub refused a query with ${reply.status} (${reason}). ${advice}`);
    }
    const errors = errorsIn(reply);
    const schemaError = schemaErrorIn(errors, this.endpoints);
    if (schemaError) throw schemaError;
    return { data: reply.body.data ?? null, errors, at: Math.ceil((startedAt + this.#clockOffset) / 1000) };
  }

  /** A refusal, with a status of 4xx, comes back as a reply. */
  async rest<Body>(method: Method, path: string, body?: object): Promise<Reply<Body>> {
    if (method !== "GET") await this.#spaceWrites();
    return this.#send(method, `/${path}`, body);
  }

  /** Follows a redirect to another host, which does not get the token. */
  async download(path: string): Promise<ReadableStream<Uint8Array>> {
    const { status, data } = await this.#request("GET", `/${path}`, undefined, { parseSuccessResponseBody: false });
    if (status !== 200) throw new TransientError(`GitHub answered with error ${status}.`);
    return data as ReadableStream<Uint8Array>;
  }

  async #send<Body>(method: Method, url: string, body: object | undefined): Promise<Reply<Body>> {
    const { clock } = this.retries;
    const isGraphql = url === this.endpoints.graphql;
    const startedAt = clock.now();
    for (;;) {
      const reply = replyFrom<Body>(await this.#request(method, url, body));
      const error = errorIn(reply, url, this.endpoints);
      if (error) throw error;
      this.#setClockBy(reply);
      if (isGraphql) this.#countPoints(reply);
      if (reply.status === 401) {
        throw new PodiumError(
          `GitHub does not accept ${this.tokenName}: the token is wrong, expired or revoked. Replace it.`,
        );
      }
      if (!isRateLimited(reply)) return reply;
      const namesPause = "retry-after" in reply.headers;
      if (!namesPause && isPrimaryLimit(reply)) {
        if (isGraphql) this.points.left = 0;
        throw new Outage("GitHub's rate limit is used up for this hour.");
      }
      if (!namesPause) this.#pause(DEFAULT_PAUSE);
      // Make only one long wait here, so that there is time for another when saving.
      if (clock.now() - startedAt >= LONG_WAIT)
        throw new Outage("GitHub's secondary rate limit has outlasted its pause.");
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
    const sent = this.#octokit.request({
      method,
      url,
      data,
      request: { ...options, signal },
    }) as Promise<OctokitResponse>;
    const response = await sent.catch((error: unknown) => {
      const { response } = error as { response?: OctokitResponse };
      if (response) return response;
      throw signal.aborted
        ? new TransientError("GitHub did not answer in time.")
        : connectionError(connectionFault(error));
    });
    const retryAfter = response.headers["retry-after"];
    if (retryAfter !== undefined) this.#pause(Number(retryAfter) || Date.parse(retryAfter) / 1000 - this.now() || 1);
    return response;
  }

  /** GitHub asks for a second between writes. The few that an ordinary save takes need not wait. */
  async #spaceWrites(): Promise<void> {
    this.#writes += 1;
    if (this.#writes > WRITES_WITHOUT_PAUSE) await this.retries.clock.sleep(1000);
  }

  #setClockBy({ headers }: Reply): void {
    const time = Date.parse(headers.date ?? "");
    if (Number.isFinite(time)) this.#clockOffset = time - this.retries.clock.now();
  }

  #pause(seconds: number): void {
    this.#pausedUntil = this.retries.clock.now() + Math.max(1, seconds) * 1000;
  }

  #countPoints({ headers }: Reply): void {
    const left = Number(headers["x-ratelimit-remaining"] ?? Infinity);
    const drop = this.points.left - left;
    // Other workflows spend from the same limit, so a larger drop is not all Podium's.
    this.points.spent += drop >= 1 && drop < Infinity ? Math.min(drop, MOST_POINTS_PER_QUERY) : 1;
    this.points.left = left;
  }
}

function replyFrom<Body>({ status, headers, data }: OctokitResponse): Reply<Body> {
  const isJson = typeof data === "object" && data !== null && !(data instanceof ArrayBuffer);
  const body = isJson ? data : { message: typeof data === "string" ? data : "" };
  return { status, headers, isJson, body };
}
