// What GitHub's replies look like, and what their errors mean.
import { TransientError } from "./retry-budget.js";

export interface Reply<Body = unknown> {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly isJson: boolean;
  /** If it is not JSON, its text stands in `message`. */
  readonly body: Partial<Body> & { readonly message?: string; readonly errors?: unknown };
}

export interface GraphqlError {
  readonly type?: string;
  readonly message?: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: { readonly code?: string };
}

export const errorsIn = ({ body }: Reply): GraphqlError[] =>
  Array.isArray(body.errors) ? (body.errors as GraphqlError[]) : [];

/** The errors at or below `path`. */
export const errorsAt = (errors: readonly GraphqlError[], ...path: (string | number)[]): GraphqlError[] =>
  errors.filter((error) => path.every((step, index) => error.path?.[index] === step));

/** The errors at or below `path`, with their paths starting from there. */
export const errorsInside = (errors: readonly GraphqlError[], ...path: (string | number)[]): GraphqlError[] =>
  errorsAt(errors, ...path).map((error) => ({ ...error, path: error.path?.slice(path.length) }));

export const isNotFound = ({ type }: GraphqlError): boolean => type === "NOT_FOUND";
export const isForbidden = ({ type }: GraphqlError): boolean => type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES";
/** The whole query was too large. The error's path only shows how far GitHub got. */
export const isTooHeavy = ({ type }: GraphqlError): boolean => type === "RESOURCE_LIMITS_EXCEEDED";

/** Few tokens may see a team that was asked for a review. Podium does not need the team, so this error is harmless. */
export const isWithheldTeam = (error: GraphqlError): boolean =>
  isForbidden(error) && error.path?.includes("requestedReviewer") === true;

export const describeErrors = (errors: readonly GraphqlError[]): string =>
  (errors[0]?.message ?? "no data").replace(/\s+/g, " ").trim().replace(/\.$/, "").slice(0, 300);

export const couldNotAnswer = (errors: readonly GraphqlError[]): TransientError =>
  new TransientError(`GitHub could not answer (${describeErrors(errors)}).`);

const hasLimitType = ({ type }: GraphqlError) => type === "RATE_LIMITED" || type === "RATE_LIMIT";
const messagesIn = (reply: Reply) => [reply.body, ...errorsIn(reply)].map(({ message }) => message).join();

export function isRateLimited(reply: Reply): boolean {
  const { status, headers } = reply;
  const errors = errorsIn(reply);
  if (status === 429 || (status === 403 && "retry-after" in headers) || errors.some(hasLimitType)) return true;
  return (status === 403 || errors.length > 0) && /rate limit|abuse detection/i.test(messagesIn(reply));
}

/** The hourly limit, as opposed to a secondary one, which passes in about a minute. */
export const isPrimaryLimit = (reply: Reply): boolean =>
  reply.headers["x-ratelimit-remaining"] === "0" ||
  (errorsIn(reply).some(hasLimitType) && !/secondary/i.test(messagesIn(reply)));
