/** Seconds since 1970, which is as exact as GitHub's times are. */
export type Seconds = number;

export const MINUTE = 60;
export const DAY = 86_400;
export const WEEK = 7 * DAY;

/** Where a version of a record comes from, least trusted first. "stored" is what the API said in an earlier run. */
export const RECORD_SOURCES = ["webhook", "stored", "api"] as const;
export type RecordSource = (typeof RECORD_SOURCES)[number];

export type Verdict = "approved" | "changes_requested" | "commented" | "dismissed";

export interface Review {
  readonly id: number;
  /** Null for anyone but a known person: a bot, a deleted account, or someone who opted out. */
  readonly author: number | null;
  readonly verdict: Verdict;
  readonly submittedAt: Seconds;
}

export interface PullRecord {
  readonly repository: number;
  readonly number: number;
  /** Null for anyone but a known person. */
  readonly author: number | null;
  readonly createdAt: Seconds;
  readonly updatedAt: Seconds;
  readonly closedAt: Seconds | null;
  readonly mergedAt: Seconds | null;
  readonly base: string;
  /** Sorted. */
  readonly labels: readonly string[];
  /** The assignees of a Copilot pull request, who are in effect its authors. Sorted. */
  readonly agentAssignees: readonly number[];
  /** Sorted by id. */
  readonly reviews: readonly Review[];
  readonly source: RecordSource;
}

export interface Person {
  readonly id: number;
  readonly login: string;
  /** When the account was known to have this login. */
  readonly seenAt: Seconds;
  readonly source: RecordSource;
}

/** What a webhook or the API tells: records, and the people that they name. */
export interface Facts {
  readonly pulls: readonly PullRecord[];
  readonly people: readonly Person[];
}

export const NO_FACTS: Facts = { pulls: [], people: [] };

export const joinFacts = (parts: readonly Facts[]): Facts => ({
  pulls: parts.flatMap(({ pulls }) => pulls),
  people: parts.flatMap(({ people }) => people),
});

/** The pull request event that started a run. */
export interface Trigger {
  readonly repository: number;
  readonly number: number;
  readonly action: "opened" | "closed" | "labeled" | "reviewed" | "other";
  readonly review?: number;
  readonly label?: string;
}
