// What Podium stores of pull requests, issues, people and outside points.
import type { Seconds } from "../support/time.js";
import type { Detail } from "./details.js";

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

/** What someone can type in place of a formal review, such as "LGTM" or "/lgtm cancel". */
export const TYPED_VERDICTS = ["commented", "withdrawn", "changes_requested", "approved"] as const;
export type TypedVerdict = (typeof TYPED_VERDICTS)[number];

/** What is known of the text of a comment or a review. The text itself is never kept. */
export interface Body {
  readonly verdict: TypedVerdict | null;
  /** 0 if it was never edited. */
  readonly editedAt: Seconds;
  /** The `editedAt` of the version that `verdict` was read from. Null if no version has been read. */
  readonly readAs: Seconds | null;
  /** What to ask GitHub for the text by. It is not stored. */
  readonly nodeId?: string | undefined;
}

/** The body of whatever cannot hold a typed verdict, such as an author's comment on their own pull request. */
export const PLAIN_BODY: Body = { verdict: null, editedAt: 0, readAs: 0 };

export const isUnread = ({ editedAt, readAs }: Body): boolean => readAs !== editedAt;

export interface Review {
  readonly id: number;
  readonly author: Actor;
  readonly verdict: Verdict;
  readonly submittedAt: Seconds;
  /** How many of its comments are on lines of the diff. */
  readonly inlineComments: number;
  /** Plain unless `verdict` is "commented". */
  readonly body: Body;
}

/** A comment in a pull request's conversation. */
export interface Comment {
  readonly id: number;
  readonly author: Actor;
  readonly createdAt: Seconds;
  readonly body: Body;
}

export interface Comments {
  /** The API has given every comment up to this time. 0 if it has given none. */
  readonly readTo: Seconds;
  /** Sorted by id. Bots' comments, and comments that are hidden as spam, abuse or off-topic, are left out. */
  readonly list: readonly Comment[];
}

export const NO_COMMENTS: Comments = { readTo: 0, list: [] };

export interface Commit {
  /** As its author's machine gave it. */
  readonly date: Seconds;
  /** Its date, or if that was in the future, the pull request's update time when it was first seen. */
  readonly at: Seconds;
  readonly author: Actor;
}

/** A value that not every version of a record has, with the `updatedAt` of the version that gave it. */
export interface AsOf<Value> {
  readonly value: Value;
  readonly at: Seconds;
}

export type Size = readonly [additions: number, deletions: number];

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
  /** Whom a request is for, or who changed a label. A request to a team is for SOMEONE. Null for a bot, and for other kinds. */
  readonly person: Actor;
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

export const SUGGESTION_REASONS = ["follow-up", "reviews-author", "reviewed-by-author", "active"] as const;
export type SuggestionReason = (typeof SUGGESTION_REASONS)[number];

/** Whom Podium suggested as a reviewer. It is stored so that the name stays for the whole turn. */
export interface Suggestion {
  readonly person: number;
  readonly reason: SuggestionReason;
  /** Which turn it is for: the time of the latest review before it, or 0 for a first review. */
  readonly round: Seconds;
}

export interface PullRecord {
  readonly repository: number;
  readonly number: number;
  /** Null for anyone but a known person. */
  readonly author: number | null;
  /** The login of the bot that opened it, without "[bot]". */
  readonly bot: string | null;
  /** Other than its author. On an agent's pull request, they count as the authors. */
  readonly assignees: readonly number[];
  /** Stored only under `flow.titles`, and while it is open. */
  readonly title: string | null;
  readonly isDraft: boolean;
  readonly createdAt: Seconds;
  readonly updatedAt: Seconds;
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
  readonly comments: Comments;
  readonly timeline: Timeline;
  /** The latest ones, at most one for each date, oldest first. Stored only while it is open. */
  readonly commits: readonly Commit[];
  readonly size: AsOf<Size> | null;
  /** Whether GitHub's branch rules still hold back the merge for want of an approval. Stored only while it is open. */
  readonly needsApproval: AsOf<boolean> | null;
  /** Stored only while it is open. */
  readonly suggestion: Suggestion | null;
  /** The details that it was last read without. A later run asks for them again. */
  readonly lacks: readonly Detail[];
  /** GitHub no longer shows it, as after it removes spam. It keeps its points. */
  readonly isGone: boolean;
  readonly source: RecordSource;
}

/** Stored only while a score type pays for work on issues. */
export interface IssueRecord {
  readonly repository: number;
  readonly number: number;
  readonly author: Actor;
  readonly createdAt: Seconds;
  readonly updatedAt: Seconds;
  readonly closedAt: Seconds | null;
  /** Whether it was closed as completed. */
  readonly isCompleted: boolean;
  /** Who closed it. `at` is the time of that close, which tells whether a later close has replaced it. */
  readonly closer: AsOf<Actor> | null;
  /** Sorted. */
  readonly labels: readonly string[];
  /** The first comment of each of the first few people other than its author. Hidden comments are left out. */
  readonly answers: Comments;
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
  readonly issues?: readonly IssueRecord[];
  readonly points?: readonly OutsidePoints[];
}

export const NO_FACTS: Facts = { pulls: [], people: [] };

export const joinFacts = (parts: readonly Facts[]): Facts => ({
  pulls: parts.flatMap(({ pulls }) => pulls),
  people: parts.flatMap(({ people }) => people),
  issues: parts.flatMap(({ issues = [] }) => issues),
  points: parts.flatMap(({ points = [] }) => points),
});

/** The event on a pull request or an issue that started a run. */
export interface Trigger {
  readonly repository: number;
  readonly number: number;
  readonly isIssue?: true;
  readonly action: "opened" | "closed" | "labeled" | "reviewed" | "other";
  /** The id of the review or the comment. */
  readonly review?: number;
  readonly label?: string;
}

/** A pull request or an issue, as people name it. */
export interface PullRef {
  /** `OWNER/NAME`. */
  readonly repository: string;
  readonly number: number;
  readonly isIssue?: true;
}

/** Tells a pull request or an issue from every other, since a repository numbers both in one series. */
export const pullKey = ({ repository, number }: Pick<PullRecord, "repository" | "number"> | PullRef): string =>
  `${repository}#${number}`;
