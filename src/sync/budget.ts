// How much one run may read.

const MINUTE_MS = 60_000;

export interface ReadBudget {
  /** Of the GraphQL rate limit. */
  readonly points: number;
  readonly milliseconds: number;
  /** How long to read before saving what there is. */
  readonly checkpointMilliseconds: number;
  readonly allowsLongScans: boolean;
}

/** The smallest runner ends a job after 15 minutes. */
export const ACTION_BUDGET: ReadBudget = {
  points: Infinity,
  milliseconds: 10 * MINUTE_MS,
  checkpointMilliseconds: 2 * MINUTE_MS,
  allowsLongScans: true,
};

export const COMMAND_BUDGET: ReadBudget = {
  ...ACTION_BUDGET,
  milliseconds: Infinity,
  checkpointMilliseconds: MINUTE_MS / 2,
};

export const withoutSaving = (budget: ReadBudget): ReadBudget => ({
  ...budget,
  milliseconds: 2 * MINUTE_MS,
  checkpointMilliseconds: Infinity,
});

/** For a command that shows the queue. It reads the latest changes, and leaves a long scan to the action. */
export const GLANCE_BUDGET: ReadBudget = { ...ACTION_BUDGET, allowsLongScans: false };

/** For a token that is expected to be read-only. Little is spent on reading what cannot be saved. */
export const READ_ONLY_BUDGET: ReadBudget = { ...withoutSaving(ACTION_BUDGET), points: 5, allowsLongScans: false };
