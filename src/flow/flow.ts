// The review flow as plain data. docs/review-flow.md defines each figure. All times are working time, in seconds.
import type { Seconds } from "../support/time.js";
import type { IsoDay } from "../support/calendar.js";
import type { PullRef } from "../ledger/records.js";
import type { Player } from "../people/people.js";

export interface Figures {
  readonly ready: number;
  readonly reviewed: number;
  readonly medianWait: Seconds | null;
  readonly p90Wait: Seconds | null;
  readonly onTime: number;
  readonly late: number;
  readonly merged: number;
  readonly mergedUnreviewed: number;
  readonly medianTimeToMerge: Seconds | null;
  readonly reviewers: number;
  readonly halfDoneBy: number | null;
}

export interface NamedFigures {
  readonly name: string;
  readonly figures: Figures;
}

export type Turn = "first-review" | "merge" | "re-review" | "author";

/** Under `teams-only`, it names nobody. */
export interface Waiting extends PullRef {
  readonly title: string | null;
  readonly author: Player | null;
  readonly turn: Turn;
  /** The day on which this turn began. */
  readonly since: IsoDay;
  readonly waited: Seconds;
  readonly overdue: boolean;
  readonly stale: boolean;
  /** The known people with a pending request. */
  readonly reviewers: readonly Player[];
  /** How many more have one, but may not be named. */
  readonly unnamedReviewers: number;
  readonly suggested: Player | null;
}

/** Where a pull request that is not in the queue stands. */
export interface Settled extends PullRef {
  readonly status: "draft" | "merged" | "closed";
  /** Null if it has no review. */
  readonly wait: Seconds | null;
}

export interface Flow {
  readonly complete: boolean;
  /** How many pull requests are left out, because their timelines are still unread. */
  readonly unread: { readonly all: number; readonly open: number };
  /** Named by their ids. A slice with a period has that one alone. */
  readonly periods: readonly NamedFigures[];
  /** The latest of this month, last month and all time that has a review. */
  readonly focus: NamedFigures;
  /** For the period of `focus`. Each is empty unless there are several. */
  readonly repositories: readonly NamedFigures[];
  readonly teams: readonly NamedFigures[];
  /** The last 26 weeks, oldest first, each named for its first day. */
  readonly weeks: readonly NamedFigures[];
  /** The overdue first and the stale last, and otherwise the longest wait first. */
  readonly waiting: readonly Waiting[];
  /** The pull request that started the run, if the flow covers it. */
  readonly subject: Waiting | Settled | null;
}

export const isReviewersTurn = (turn: Turn): boolean => turn === "first-review" || turn === "re-review";
