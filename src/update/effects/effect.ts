// Whatever Podium posts or writes outside its own files is an effect.
// A run claims an effect in its commit and carries it out afterwards, so of several racing runs only one does.
// If a step is known to have failed, a further commit gives the claim back, and the next run tries again.
import type { State } from "../../ledger/state.js";
import type { View } from "../../render/view.js";
import type { RunReport } from "../../report/run-report.js";

export interface Effect {
  /** The same in every run, such as "digest slack". The state keeps one mark for each key. */
  readonly key: string;
  /** For messages, such as "digest". */
  readonly kind: string;
  /** For the log, such as "#12". */
  readonly subject?: string;
  /** Such as "Slack". Effects with the same destination are carried out in order. */
  readonly destination: string;
  /** Tells other runs to leave these steps alone. Without it, nothing is claimed. */
  readonly mark?: string | undefined;
  /** Set if the mark lapses by itself, and repeating a step does no harm. */
  readonly isLeased?: true;
  readonly steps: readonly Step[];
  /** The steps to take if the claim could not be saved. */
  readonly stepsWithoutClaim?: readonly Step[];
  /** Why there are no steps, if there are none. */
  readonly excuse?: string | undefined;
  /** What a person can do about a failure that no run will try again. */
  readonly lastResort?: string;
}

export interface Step {
  readonly take: (view: View) => Promise<Failure | NewMark | undefined>;
  /** The mark that makes this step due again, or null for no mark at all. A step that was never due has neither. */
  readonly markWhileDue?: string | null | undefined;
}

/** A step ended in a way that later runs must know of. A further commit saves this mark, or with null removes it. */
export interface NewMark {
  readonly mark: string | null;
  /** What a person should know. */
  readonly warning?: string;
}

export interface Failure {
  /** The cause and the fix, such as "it answered 404. Check slack-webhook." */
  readonly problem: string;
  /** Whether it is certain that nothing was posted. After a timeout or a server's error, the post may have arrived. */
  readonly isRefusal: boolean;
}

/** What decides which effects are due. */
export interface Situation {
  readonly state: State;
  readonly report: RunReport;
  /** Whether this run has left history for later, as in a long scan. A post would be wrong, so it stays due. */
  readonly isBehind: boolean;
  /** Whether the marks were read again after a lost race, and so may be newer than the pull requests. */
  readonly isRetry: boolean;
}
