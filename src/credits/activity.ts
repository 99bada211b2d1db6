import type { ScoreType } from "../config/score-types.js";
import type { ActivityKind } from "../ledger/kinds.js";
import type { IssueRecord, PullRecord } from "../ledger/records.js";
import type { PlayerKey } from "../people/people.js";
import type { Day } from "../support/calendar.js";
import type { Seconds } from "../support/time.js";

/** One thing that a player did or was given, as the rules judged it. */
export interface Activity {
  readonly player: PlayerKey;
  readonly kind: ActivityKind;
  /** The score types that it adds to, or would if it counted. */
  readonly types: readonly ScoreType[];
  /** What goes to `addPoints`: the points of a label, an award or an outside row, and otherwise 1. */
  readonly amount: number;
  readonly at: Seconds;
  readonly day: Day;
  readonly pull: PullRecord | null;
  readonly issue?: IssueRecord | undefined;
  /** The id of its review or comment. */
  readonly reviewId: number | null;
  /** Whether its review was typed, as in a comment that says "LGTM". */
  readonly isTyped?: boolean | undefined;
  /** The key of its row, for outside points. */
  readonly rowKey?: string | undefined;
  /** The label, the branch or the reason that it is shown with. */
  readonly note: string | null;
  /** Null if it counts. */
  readonly uncountedReason: UncountedReason | null;
}

/** What it was done on. Null for points that were given. */
export const subjectOf = ({ pull, issue }: Activity): PullRecord | IssueRecord | null => pull ?? issue ?? null;

export function placeOf(activity: Activity): readonly [repository: number, number: number] | null {
  const subject = subjectOf(activity);
  return subject && [subject.repository, subject.number];
}

export const isCounted = ({ uncountedReason }: Activity): boolean => uncountedReason === null;

export const worthOf = ({ types, amount }: Activity): number =>
  types.reduce((sum, { weight }) => sum + amount * weight, 0);

export const pointsOf = (activities: readonly Activity[]): number =>
  activities.reduce((sum, each) => sum + worthOf(each), 0);

/** Ties fall to the pull request, so that the order never depends on how the ledger was filled. */
export const oldestFirst = (a: Activity, b: Activity): number =>
  a.at - b.at ||
  (subjectOf(a)?.repository ?? 0) - (subjectOf(b)?.repository ?? 0) ||
  (subjectOf(a)?.number ?? 0) - (subjectOf(b)?.number ?? 0);

export type UncountedReason =
  | "closed-unmerged"
  | "ignored-label"
  | "missing-label"
  | "other-branch"
  | "void"
  | "before-since"
  | "own-pull"
  | "own-agent-pull"
  | "after-close"
  | "already-reviewed"
  | "dismissed"
  | "over-limit"
  | "not-accepted"
  // The rest are for a pull request that counts, but has earned its author nothing, or nothing in a contest.
  | "not-merged"
  | "no-scoring-label"
  | "worth-nothing"
  | "opened-early"
  | "opened-late"
  | "merged-late"
  | "after-final";
