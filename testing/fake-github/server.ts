// A fake GitHub on loopback, for the tests, the benchmark and the preview. Posts to /chat/… stand in for chat services.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { tarball } from "./archive.js";
import type { Asker } from "./graph.js";
import { execute, prepare } from "./graphql.js";
import { Denial, type Pull, type World } from "./model.js";
import { answerPullRoute } from "./pull-routes.js";
import { answerRest } from "./rest.js";

export interface Request {
  readonly method: string;
  readonly path: string;
  readonly token: string;
  readonly headers: IncomingMessage["headers"];
  readonly body: { readonly query?: string; readonly variables?: Record<string, unknown> };
  readonly isWrite: boolean;
  readonly bytesSent: number;
  bytesReceived: number;
}

export interface Reply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** Text and bytes are sent as they are, and anything else as JSON. It may be a promise of one of these. */
  readonly body: unknown;
}

export const BAD_GATEWAY: Reply = {
  status: 502,
  headers: { "content-type": "text/html" },
  body: "<h1>Bad gateway</h1>",
};
export const SECONDARY_LIMIT: Reply = {
  status: 403,
  headers: { "retry-after": "60" },
  body: { message: "You have exceeded a secondary rate limit." },
};
const LARGEST_WRITE = 2_000_000;

const urlOf = (server: Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

export class FakeGitHub {
  readonly requests: Request[] = [];
  readonly posts: { path: string; body: unknown }[] = [];
  /** Requests that real GitHub would not take, or that the fake cannot answer. */
  readonly faults: unknown[] = [];
  pointsLeft = 1000;
  /** A query that reads the reviews of more pull requests than this times out. */
  heaviest = Infinity;
  /** A query is refused the reviews of any more pull requests than this, for exceeding GitHub's resource limits. */
  resourceLimit = Infinity;
  /** A query with a longer answer than this times out. */
  longestAnswer = Infinity;
  onReviews: (pull: Pull) => void = () => undefined;
  /** Throw a Denial from it to make a field fail. `pull` is given for a pull request's own fields. */
  onField: Asker["onField"];
  /** Stands between a request and its answer. Returning nothing hangs up. */
  intercept: (request: Request, answer: () => Reply) => Promise<Reply | undefined> | Reply | undefined = (_, answer) =>
    answer();
  readonly #server = createServer((incoming, response) => void this.#serve(incoming, response));
  /** Archives come from another origin, as on GitHub. */
  readonly #archiveServer = createServer((incoming, response) => void this.#serve(incoming, response));

  constructor(readonly world: World) {}

  get url(): string {
    return urlOf(this.#server);
  }

  get env(): Record<string, string> {
    return {
      GITHUB_SERVER_URL: this.url,
      GITHUB_API_URL: `${this.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
    };
  }

  async start(): Promise<this> {
    for (const server of [this.#server, this.#archiveServer]) await once(server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop(): void {
    for (const server of [this.#server, this.#archiveServer]) server.close().closeAllConnections();
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const sent = await text(incoming).catch(() => "");
    const { method = "GET", url = "", headers } = incoming;
    const body = JSON.parse(sent || "{}") as Request["body"];
    const isWrite = body.query?.startsWith("mutation") ?? (method !== "GET" && !url.startsWith("/chat/"));
    const token = headers.authorization?.replace(/^\w+ /, "") ?? "";
    const path = url.replace(/^\/api(\/v3)?/, "");
    const request = {
      method,
      path,
      token,
      headers,
      body,
      isWrite,
      bytesSent: Buffer.byteLength(sent),
      bytesReceived: 0,
    };
    this.requests.push(request);
    const reply = await this.intercept(request, () => this.#answer(request));
    if (!reply) return void response.destroy();
    const given = await reply.body;
    const content = typeof given === "string" || Buffer.isBuffer(given) ? given : JSON.stringify(given);
    request.bytesReceived = Buffer.byteLength(content);
    const remaining = String(path === "/graphql" ? this.pointsLeft : 1000);
    const usual = {
      "content-type": "application/json",
      date: new Date(this.world.now).toUTCString(),
      "x-ratelimit-remaining": remaining,
    };
    response.writeHead(reply.status ?? 200, { ...usual, ...reply.headers }).end(content);
  }

  #answer(request: Request): Reply {
    const { method, path, token, body } = request;
    if (path.startsWith("/chat/")) {
      this.posts.push({ path, body });
      return { body: "ok" };
    }
    const [, name = "", step, commit = ""] =
      /^(?:\/repos)?\/([^/]+\/[^/]+)\/(tarball|archive)\/(\w+)$/.exec(path) ?? [];
    const archived = step === "archive" ? this.world.repository(name) : undefined;
    if (archived) return { headers: { "content-type": "application/x-gzip" }, body: tarball(archived, commit) };
    if (!/^(write|read|contents)/.test(token)) return { status: 401, body: { message: "Bad credentials" } };
    if (step)
      return {
        status: 302,
        headers: { location: `${urlOf(this.#archiveServer)}/${name}/archive/${commit}` },
        body: "",
      };
    try {
      if (request.bytesSent > LARGEST_WRITE && !path.endsWith("/blobs")) throw new Error(`${path} was sent over 2 MB.`);
      return path === "/graphql"
        ? this.#answerQuery(request)
        : {
            body:
              answerPullRoute(this.world, token, path, body as object) ??
              answerRest(this.world, token, method, path, body),
          };
    } catch (error) {
      if (error instanceof Denial) return { status: error.status, body: { message: error.message } };
      this.faults.push(error);
      return { status: 400, body: { message: String(error) } };
    }
  }

  #answerQuery({ body: { query = "", variables }, token }: Request): Reply {
    const { document, cost } = prepare(query);
    if (this.pointsLeft <= 0)
      return { body: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] } };
    this.pointsLeft = Math.max(0, this.pointsLeft - cost);
    let weight = 0;
    const onReviews = (pull: Pull) => {
      weight += 1;
      if (weight > this.resourceLimit)
        throw new Denial("RESOURCE_LIMITS_EXCEEDED", 200, "Resource limits for this query exceeded.");
      this.onReviews(pull);
    };
    const body = execute(document, variables, { world: this.world, token, onReviews, onField: this.onField });
    const isTooLong = this.longestAnswer < Infinity && JSON.stringify(body).length > this.longestAnswer;
    return weight > this.heaviest || isTooLong ? BAD_GATEWAY : { body };
  }
}
