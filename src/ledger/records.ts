// What Podium stores of pull requests, people and outside points.
import type { Seconds } from "../support/time.js";

/** Where a version of a record comes from, least trusted first. "stored" is what the API said in an earlier run. */
export const RECORD_SOURCES = ["webhook", "stored", "api"] as const;
export type RecordSource = (typeof RECORD_SOURCES)[number];

export type Verdict = "approved" | "changes_requested" | "commented" | "dismissed";

/** The id of every deleted account, since GitHub does not tell them apart. */
export const SOMEONE = 0;

/** A stand-in replaces an erased person. Each pull request numbers its own stand-ins -1, -2 and so on. */
export const isStandIn = (actor: Actor): boolean => actor !== null && actor < 0;

/** A person's account id, a stand-in or SOMEONE. Null for a bot, and where it is not known who acted. */
export type Actor = number | null;

export interface Review {
  readonly id: number;
  readonly author: Actor;
  readonly verdict: Verdict;
  readonly submittedAt: Seconds;
}

export const EVENT_KINDS = [
  "ready",
  "draft",
  "closed",
  "reopened",
  "requested",
  "unrequested",
  "labeled",
  "unlabeled",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export interface TimelineEvent {
  readonly kind: EventKind;
  readonly at: Seconds;
  /** Whom a request is for, or who changed a label. Null for other kinds, and for a team, a bot or a deleted account. */
  readonly person: number | null;
  /** Null unless a label was changed. */
  readonly label: string | null;
}

export interface Timeline {
  /**
   * The API has given every event up to this time. Later events came from webhooks, and the API's will replace them.
   * It is "webhooks" if only webhooks have been seen, and "unread" if the pull request was stored without a timeline.
   */
  readonly readTo: Seconds | "webhooks" | "unread";
  /** Oldest first. A close from the API is kept only if a reopening followed, since `closedAt` has the last close. */
  readonly events: readonly TimelineEvent[];
}

/** The parts of a pull request that GitHub may fail to give. It earns its points without them. */
export const DETAILS = ["timeline", "assignees", "mergeCommit"] as const;
export type Detail = (typeof DETAILS)[number];

export interface PullRecord {
  readonly repository: number;
  readonly number: number;
  /** Null for anyone but a known person. */
  readonly author: number | null;
  /** The login of the bot that opened it, without "[bot]". */
  readonly bot: string | null;
  /** Stored only for a bot's pull request. If the bot is an agent, the assignees count as the authors. Sorted. */
  readonly assignees: readonly number[];
  /** Stored only under `flow.titles`, and while it is open. */
  readonly title: string | null;
  readonly isDraft: boolean;
  readonly createdAt: Seconds;
  readonly updatedAt: Seconds;
  readonly lastCommitAt: Seconds | null;
  readonly closedAt: Seconds | null;
  readonly mergedAt: Seconds | null;
  readonly mergedBy: Actor;
  /** The merge commit's authors, other than the pull request's author. Sorted. */
  readonly coAuthors: readonly number[];
  /** Format 2 could mistake the merger for a co-author. The merger counts as a co-author until the commit is read again. */
  readonly doubtedCoAuthor: number | null;
  readonly base: string;
  /** Sorted. */
  readonly labels: readonly string[];
  /** Sorted by id. */
  readonly reviews: readonly Review[];
  readonly timeline: Timeline;
  /** The details that GitHub failed to give last time. A later run asks for them again. Sorted. */
  readonly lacks: readonly Detail[];
  /** GitHub no longer shows it, as after it removes spam. It keeps its points. */
  readonly isGone: boolean;
  readonly source: RecordSource;
}

/** Points that come from outside GitHub. Nothing could rebuild them. */
export interface OutsidePoints {
  /** Unique to the row, so that adding it twice counts it once. */
  readonly key: string;
  /** As it was typed. */
  readonly player: string;
  /** The account that `player` is tied to, if it is a login. */
  readonly account: number | null;
  readonly type: string;
  readonly points: number;
  /** `YYYY-MM-DD`. */
  readonly date: string;
  readonly reason: string;
  /** Of two versions of a row, the one with the higher revision stands. */
  readonly revision: number;
  /** The order in which rows were first saved. Limits use it to order the rows of one day. */
  readonly place: number;
  /** The files that have contained this row, as indexes into the state's `sheets`. Sorted. */
  readonly sheets: readonly number[];
  /** The `sheets` whose latest version contains this row unchanged. `--replace` on such a sheet may remove the row. */
  readonly lastIn: readonly number[];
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
  readonly points?: readonly OutsidePoints[];
}

export const NO_FACTS: Facts = { pulls: [], people: [] };

export const joinFacts = (parts: readonly Facts[]): Facts => ({
  pulls: parts.flatMap(({ pulls }) => pulls),
  people: parts.flatMap(({ people }) => people),
  points: parts.flatMap(({ points = [] }) => points),
});

/** The pull request event that started a run. */
export interface Trigger {
  readonly repository: number;
  readonly number: number;
  readonly action: "opened" | "closed" | "labeled" | "reviewed" | "other";
  readonly review?: number;
  readonly label?: string;
}

/** A pull request as people name it. */
export interface PullRef {
  /** `OWNER/NAME`. */
  readonly repository: string;
  readonly number: number;
}

/** Tells one pull request from every other, in any version of its record. */
export const pullKey = ({ repository, number }: PullRecord | PullRef): string => `${repository}#${number}`;
