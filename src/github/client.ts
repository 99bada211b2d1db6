// Single requests to GitHub, with each kind of failure told apart: a glitch, a limit, or something to fix.
import { Outage, PodiumError } from "../errors.js";
import type { Seconds } from "../model/records.js";
import { Glitch, type Patience } from "./retry-budget.js";
import type { Incoming, Transport } from "./transport.js";

export interface Endpoints {
  readonly server: string;
  readonly rest: string;
  readonly graphql: string;
}

export interface Access {
  readonly endpoints: Endpoints;
  readonly patience: Patience;
  readonly transport: Transport;
  readonly token: string;
  /** What the user knows the token as, such as "source-token". */
  readonly tokenName: string;
}

export interface GraphqlError {
  readonly type?: string;
  readonly message?: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: { readonly code?: string };
}

export interface Answer<Data> {
  readonly data: Data | null;
  readonly errors: readonly GraphqlError[];
  /** By GitHub's clock, no later than when it began to answer. */
  readonly at: Seconds;
}

export interface Reply<Body> {
  readonly status: number;
  readonly headers: Incoming["headers"];
  readonly body: Partial<Body> & { readonly message?: string; readonly errors?: unknown };
}

/** What GitHub's docs say to wait when it names no time. */
const DEFAULT_PAUSE = 60;

export function endpointsFrom(env: Readonly<Record<string, string | undefined>>): Endpoints {
  const given = (name: string) => env[name]?.trim().replace(/\/+$/, "") || undefined;
  const rest = given("GITHUB_API_URL") ?? "https://api.github.com";
  if (!/^https?:\/\/[^/]/.test(rest) || !URL.canParse(rest)) {
    throw new PodiumError("GITHUB_API_URL is not an address. Set it to one such as https://github.example.com/api/v3.");
  }
  return {
    rest,
    graphql: given("GITHUB_GRAPHQL_URL") ?? `${rest.replace(/\/v3$/, "")}/graphql`,
    server: given("GITHUB_SERVER_URL") ?? (rest.endsWith("/api/v3") ? rest.slice(0, -7) : rest.replace("//api.", "//")),
  };
}

export const describeErrors = (errors: readonly GraphqlError[]): string =>
  (errors[0]?.message ?? "no data").replace(/\s+/g, " ").trim().replace(/\.$/, "").slice(0, 300);

export const glitchFrom = (errors: readonly GraphqlError[]): Glitch =>
  new Glitch(`GitHub could not answer (${describeErrors(errors)}).`);

export class Client {
  readonly points = { left: Infinity, spent: 0 };
  #pausedUntil = 0;

  constructor(readonly access: Access) {
    if (/^[\x21-\x7e]+$/.test(access.token)) return;
    throw new PodiumError(`${access.tokenName} is empty, or holds a space or a line break. Set it to a GitHub token.`);
  }

  async graphql<Data>(query: string, variables?: object): Promise<Answer<Data>> {
    const { clock } = this.access.patience;
    const startedAt = clock.now();
    const reply = await this.#send<{ data: Data | null }>("POST", this.access.endpoints.graphql, { query, variables });
    const { status, headers, body } = reply;
    if (status !== 200) {
      const cause = `GitHub refused a query with ${status} (${describeErrors([body])}).`;
      throw new PodiumError(`${cause} Check ${this.access.tokenName} and the API's address.`);
    }
    const errors = errorsIn(reply);
    if (errors.some(({ extensions }) => extensions?.code === "undefinedField")) {
      throw new PodiumError(`This GitHub is too old for Podium (${describeErrors(errors)}). Upgrade the server.`);
    }
    const answeredAt = Date.parse(headers.get("date") ?? "") || clock.now();
    return { data: body.data ?? null, errors, at: Math.ceil((answeredAt - (clock.now() - startedAt)) / 1000) };
  }

  /** A refusal, with a status of 4xx, comes back as a reply. */
  rest<Body>(method: string, path: string, body?: object): Promise<Reply<Body>> {
    return this.#send(method, `${this.access.endpoints.rest}/${path}`, body);
  }

  async #send<Body>(method: string, url: string, body: object | undefined): Promise<Reply<Body>> {
    const { patience, tokenName, endpoints } = this.access;
    for (;;) {
      const pause = this.#pausedUntil - patience.clock.now();
      if (pause > 0) await patience.wait(pause);
      const reply = await this.#exchange<Body>(method, url, body);
      if (url === endpoints.graphql) this.#countPoints(reply.headers);
      if (reply.status === 401) {
        throw new PodiumError(
          `GitHub does not accept ${tokenName}: the token is wrong, expired or revoked. Replace it.`,
        );
      }
      if (!isRateLimited(reply)) return reply;
      if (reply.headers.get("retry-after") !== null) continue;
      if (isPrimaryLimit(reply)) {
        if (url === endpoints.graphql) this.points.left = 0;
        throw new Outage("GitHub's rate limit is used up for this hour.");
      }
      this.#pause(DEFAULT_PAUSE);
    }
  }

  async #exchange<Body>(method: string, url: string, body: object | undefined): Promise<Reply<Body>> {
    const { transport, token, patience } = this.access;
    const headers = {
      authorization: `Bearer ${token}`,
      accept: "application/vnd.github+json",
      "content-type": "application/json",
      "user-agent": "pr-podium",
    };
    const signal = patience.clock.timeout(patience.requestTimeout);
    const broken = () => {
      // The error's own text may quote the request, and so the token.
      throw new Glitch(signal.aborted ? "GitHub did not answer in time." : "The connection to GitHub failed.");
    };
    const response = await transport(url, { method, headers, signal, body: body && JSON.stringify(body) }).catch(
      broken,
    );
    const { status } = response;
    const json = parseObject(await response.text().catch(broken));
    const retryAfter = response.headers.get("retry-after");
    if (retryAfter !== null)
      this.#pause(Number(retryAfter) || (Date.parse(retryAfter) - patience.clock.now()) / 1000 || 1);
    if (status >= 500 || status === 408) throw new Glitch(`GitHub answered with error ${status}.`);
    if (!json && status !== 429 && status !== 401) throw new Glitch(`GitHub's answer (${status}) was not JSON.`);
    return { status, headers: response.headers, body: json ?? {} };
  }

  #pause(seconds: number): void {
    this.#pausedUntil = this.access.patience.clock.now() + Math.max(1, seconds) * 1000;
  }

  #countPoints(headers: Incoming["headers"]): void {
    const left = Number(headers.get("x-ratelimit-remaining") ?? Infinity);
    const drop = this.points.left - left;
    // Other workflows spend from the same limit, and no query here costs more than 3.
    this.points.spent += drop >= 1 && drop < Infinity ? Math.min(drop, 3) : 1;
    this.points.left = left;
  }
}

function parseObject(text: string): object | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === "object" && json !== null ? json : undefined;
  } catch {
    return undefined;
  }
}

const errorsIn = ({ body }: Reply<unknown>) => (Array.isArray(body.errors) ? (body.errors as GraphqlError[]) : []);
const hasLimitType = ({ type }: GraphqlError) => type === "RATE_LIMITED" || type === "RATE_LIMIT";
const complaintsIn = (reply: Reply<unknown>) => [reply.body, ...errorsIn(reply)].map(({ message }) => message).join();

function isRateLimited(reply: Reply<unknown>): boolean {
  const { status, headers } = reply;
  if (status === 429 || (status === 403 && headers.get("retry-after") !== null) || errorsIn(reply).some(hasLimitType))
    return true;
  return (status === 403 || errorsIn(reply).length > 0) && /rate limit|abuse detection/i.test(complaintsIn(reply));
}

const isPrimaryLimit = (reply: Reply<unknown>) =>
  reply.headers.get("x-ratelimit-remaining") === "0" ||
  (errorsIn(reply).some(hasLimitType) && !/secondary/i.test(complaintsIn(reply)));
