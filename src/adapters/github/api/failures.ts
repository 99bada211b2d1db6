// Tells a failure that will pass from one that a person must fix.
import { codeNote, type ConnectionFault } from "../../connection-fault.js";
import { PodiumError } from "../../../support/errors.js";
import { type Endpoints, isHostedByGitHub } from "./endpoints.js";
import { describeErrors, type GraphqlError, isRateLimited, type Reply } from "./replies.js";
import { TransientError } from "./retry-budget.js";

const TIMED_OUT = 408;
const TOO_LARGE = 413;
/** What a server says of a route that it does not have. */
const NO_SUCH_ROUTE = [404, 405, 410, 501];

export function connectionError(fault: ConnectionFault): Error {
  const failure = `The connection to GitHub failed${codeNote(fault)}.`;
  if (fault.lasting) return new PodiumError(`${failure} ${fault.lasting}`);
  const mayLast = fault.code === "ENOTFOUND" || fault.code === "ECONNREFUSED";
  return new TransientError(mayLast ? `${failure} If this lasts, check GITHUB_API_URL and https_proxy.` : failure);
}

/** The error for a server fault, or for a reply that is not from the API. Undefined for anything else, even a refusal. */
export function errorIn(reply: Reply, url: string, { graphql }: Endpoints): Error | undefined {
  const { status, headers, isJson } = reply;
  const isFromGitHub = "x-github-request-id" in headers || "x-ratelimit-remaining" in headers;
  const isWebPage = !isJson && !headers["content-type"]?.includes("json");
  if (url === graphql && (NO_SUCH_ROUTE.includes(status) || (status < 300 && isWebPage && !isFromGitHub))) {
    return new PodiumError(
      `There is no GraphQL API at ${new URL(url).host}, which answered ${status}${isWebPage ? " without JSON" : ""}. ` +
        "Set GITHUB_API_URL to the API's address, such as https://github.example.com/api/v3, and check GITHUB_GRAPHQL_URL.",
    );
  }
  if (status >= 500 || status === TIMED_OUT || status === TOO_LARGE)
    return new TransientError(`GitHub answered with error ${status}.`);
  if (isJson || status === 401 || isRateLimited(reply)) return undefined;
  if (status === 403 || (status >= 400 && !isFromGitHub)) {
    return new PodiumError(
      `A firewall or a proxy refused a request to GitHub with ${status}. Allow ${new URL(graphql).host} there, or check https_proxy and no_proxy.`,
    );
  }
  return new TransientError(`GitHub's answer (${status}) was not JSON.`);
}

/** The error for a query that does not fit the server's schema. */
export function schemaErrorIn(errors: readonly GraphqlError[], endpoints: Endpoints): PodiumError | undefined {
  const mismatches = errors.filter(({ extensions }) =>
    /^(undefined|argument|missingRequired|selectionMismatch)/.test(extensions?.code ?? ""),
  );
  if (mismatches.length === 0) return undefined;
  const reason = describeErrors(mismatches);
  return new PodiumError(
    isHostedByGitHub(endpoints)
      ? `GitHub's API has changed since this Podium was released (${reason}). Upgrade Podium.`
      : `This GitHub is too old for Podium (${reason}). Upgrade the server, or if it is current, upgrade Podium.`,
  );
}
