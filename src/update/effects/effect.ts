// What digests and reminders have in common. posts.ts has the steps that a claim goes through.
import type { Results } from "../../report/results.js";
import type { Seconds } from "../../support/time.js";
import type { State } from "../../ledger/state.js";
import type { Notifier } from "./notifier.js";
import type { View } from "../../render/markdown/parts.js";

/** The part of the state that says which posts are dealt with, and by which run. */
export type Marks = Pick<State, "announced" | "reminded">;

/** What a run knows when it is about to save. */
export interface Situation {
  readonly state: State;
  readonly results: Results;
  readonly now: Seconds;
  /** Whether this run has left history for later, as in a long scan. A post would be wrong, so it stays due. */
  readonly isBehind: boolean;
}

export interface Post {
  /** It is given the last attempt's results, which may hide more people than those that it was claimed with. */
  readonly payload: (view: View, results: Results) => object;
  /** Makes this post and those after it due again. A post that was never due has none. */
  readonly giveBack?: (marks: Marks) => Marks;
}

/** What a run takes on for one service: its digests, or its reminder. */
export interface Claim {
  readonly kind: "digest" | "reminder";
  readonly notifier: Notifier;
  /** Tells other runs, once it is saved, to leave these posts alone. */
  readonly mark?: (marks: Marks) => Marks;
  /** To be sent in this order once the mark is saved. */
  readonly posts: readonly Post[];
  /** To be sent even if nothing is saved. */
  readonly unclaimedPosts?: readonly Post[];
  /** Why there are no posts, if there are none. */
  readonly excuse?: string;
}

/** A run can tell its own mark from another's, when the reply to its save was lost. */
export interface Claimant {
  readonly runId: string;
  /** What its attempt before this one claimed. */
  readonly earlier: readonly Claim[];
}
