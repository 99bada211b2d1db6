// Why something did not count, in plain text for the format to escape.
import { limitText } from "../../config/rules.js";
import type { Limit } from "../../ledger/kinds.js";
import type { UncountedActivity, UncountedReason } from "../../report/statements/lines.js";
import { momentName } from "../../support/date-names.js";
import { capitalized } from "../../support/text.js";

const REASONS: Record<UncountedReason, (note: string, limit?: Limit) => string> = {
  "closed-unmerged": () => "it was closed without merging",
  "ignored-label": (label) => `it is labelled “${label}”`,
  "missing-label": () => "it has none of the labels that this game requires",
  "other-branch": (branch) => `it was made against “${branch}”, a branch that does not count`,
  void: (reason) => `the config declares it void${reason && `: ${reason.replace(/\.$/, "")}`}`,
  "before-since": () => "it was before this game began",
  "own-pull": () => "it is the reviewer’s own pull request",
  "own-agent-pull": (agent) => `it is a pull request by ${agent}, assigned to the reviewer`,
  "after-close": () => "the review came after the merge or close",
  dismissed: () => "the review was dismissed, so it counts as a review but not as an approval",
  "already-reviewed": () => "only one review counts per pull request",
  "over-limit": (_, limit) => `it is over the limit${limit ? ` of ${limitText(limit)}` : ""}`,
  "not-accepted": () => "nobody who may accept it has approved or merged it",
  "not-merged": () => "it is not merged yet",
  "no-scoring-label": () => "it has no label that earns points",
  "worth-nothing": () => "the rules give no points for it",
  "opened-early": (season) => `it was opened before ${season} began`,
  "opened-late": (season) => `it was opened after ${season} ended`,
  "merged-late": (season) => `it was merged after the deadline of ${season}`,
  "after-final": (season) => `it earned nothing as it stood when ${season} became final`,
};

export const uncountedReason = ({ reason, note, limit }: UncountedActivity): string =>
  REASONS[reason](note ?? "", limit);

const CURES: Partial<Record<UncountedReason, string>> = {
  "closed-unmerged": "it is reopened",
  "ignored-label": "that label is removed",
  "missing-label": "it gets one",
  "no-scoring-label": "it gets one",
  "other-branch": "its base is changed",
  "not-accepted": "one of them approves it",
};

/** The reason as a sentence, and for a pull request that earned its author nothing, whether it still can. */
export function whyNot(line: UncountedActivity): string {
  const { reason, prospect } = line;
  if (!prospect) return capitalized(uncountedReason(line));
  const { isOpen, season, deadline } = prospect;
  const count = season === undefined ? "count" : `count for ${season}`;
  const cure = `${CURES[reason] ?? "it is merged"}${deadline ? ` by ${momentName(deadline.day, deadline.time)}` : ""}`;
  return `${capitalized(uncountedReason(line))}. ${isOpen ? `It still can ${count}, if ${cure}` : `It can no longer ${count}`}.`;
}
