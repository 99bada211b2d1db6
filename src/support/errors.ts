/** A problem that a person must fix. The message names the cause and the fix, and is shown without a stack trace. */
export class PodiumError extends Error {}

/** The token may read but not write, as on a pull request from a fork. */
export class ReadOnlyError extends PodiumError {}

/** A problem that passes by itself, such as an outage or a rate limit. The next run catches up. */
export class Outage extends Error {}

/** Any other error is a bug. */
export const isExpected = (error: unknown): error is PodiumError | Outage =>
  error instanceof PodiumError || error instanceof Outage;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
