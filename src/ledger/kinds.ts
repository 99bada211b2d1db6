// The words that both the rules and a stored final result use.

/** What a score type of the config's own can be paid on. */
export const TRIGGERS = ["opened", "merged", "reviewed", "approved", "co-authored"] as const;

/** What a player can do, or be given. */
export const ACTIVITY_KINDS = [...TRIGGERS, "labeled", "awarded", "outside"] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

export const isGiven = (kind: ActivityKind): boolean => kind === "awarded" || kind === "outside";

export const LIMIT_WINDOWS = ["day", "week", "month"] as const;

/** Only a player's first `count` credits of a score type count. */
export interface Limit {
  readonly type: string;
  readonly count: number;
  /** Null for all time. */
  readonly per: (typeof LIMIT_WINDOWS)[number] | null;
}

export const TEAM_RANKINGS = ["total", "average"] as const;
