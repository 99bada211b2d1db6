import type { PullRecord, PullRef } from "../../ledger/records.js";
import type { PlayerKey } from "../../people/people.js";
import type { Seconds } from "../../support/time.js";

export type FindingKind =
  "self-merge" | "self-label" | "flood" | "review-ring" | "bulk-approvals" | "hasty-approvals" | "edited-reviews";

/** A pattern that an organiser should look at. It accuses nobody. */
export interface Finding {
  readonly kind: FindingKind;
  /** The logins of those who acted. */
  readonly players: readonly string[];
  readonly pulls: readonly PullRef[];
}

/** Something that a player did on a pull request. */
export interface Action {
  readonly player: PlayerKey;
  readonly pull: PullRecord;
  readonly at: Seconds;
}
