// Whose turn it is, and why, in plain text for the format to escape.
import type { SuggestionReason } from "../../ledger/records.js";
import type { Player } from "../../people/people.js";
import type { CauseKind, Turn, Waiting } from "../../report/queue.js";
import { listed, number } from "../../support/text.js";
import { loginsOf } from "./points.js";

const MOST_NAMED = 5;
const MOST_IN_A_CAUSE = 2;

export const WAITS_FOR: Record<Turn, string> = {
  "first-review": "a first review",
  "re-review": "another review",
  merge: "its merge",
  author: "its author",
};

export const TURN_NAMES: Record<Turn, string> = {
  "first-review": "first review",
  "re-review": "re-review",
  merge: "merge",
  author: "author",
};

/** Those who are to move it on. `name` is called for each who is shown. */
export function whoseTurn(pull: Waiting, name: (player: Player) => string): string {
  const { isForReviewer, owners, reviewers, unnamedReviewers, suggested } = pull;
  if (!isForReviewer) return listed(owners.map(name), MOST_NAMED);
  if (suggested) return `${name(suggested)} (suggested)`;
  if (reviewers.length === 0) return unnamedReviewers > 0 ? "someone" : "";
  const others = Math.max(0, reviewers.length - MOST_NAMED) + unnamedReviewers;
  return listed([...reviewers.slice(0, MOST_NAMED).map(name), ...(others > 0 ? [`${number(others)} more`] : [])]);
}

const CAUSES: Record<CauseKind, (who: string, count: number) => string> = {
  "nobody-asked": () => "nobody is asked yet",
  "team-asked": () => "a team is asked",
  asked: (who, count) => `${who} ${count > 1 ? "are" : "is"} asked`,
  "asked-again": (who) => `${who} asked again`,
  "draft-reviewed": () => "reviewed only as a draft",
  pushed: () => "changes pushed",
  replied: () => "the author replied",
  ready: () => "marked ready",
  objected: (who) => `${who} asked for changes`,
  "objection-stands": (who) => `changes requested by ${who} are not signed off`,
  commented: (who) => `${who} left comments`,
  approved: (who) => `${who} approved`,
  dismissed: () => "a review was dismissed",
  "request-removed": () => "a request was removed",
  "needs-approval": () => "the branch needs another approval",
};

/** "changes pushed, bo asked again" */
export const whyTurn = ({ why }: Waiting): string =>
  why
    .map(({ kind, players }) =>
      CAUSES[kind](listed(loginsOf(players), MOST_IN_A_CAUSE) || "a reviewer", players.length),
    )
    .join(", ");

/** For beside the names of those who are asked, which it then need not repeat. */
export const whyBesideNames = (pull: Waiting): string =>
  whyTurn({ ...pull, why: pull.why.filter(({ kind, players }) => kind !== "asked" || players.length === 0) });

const SUGGESTION_WORDS: Record<SuggestionReason, string> = {
  "follow-up": "reviewed the last round",
  "reviews-author": "has lately reviewed this author",
  "reviewed-by-author": "was lately reviewed by this author",
  active: "has lately reviewed here",
};

/** Why the suggested person is, as in "has lately reviewed this author". */
export const whySuggested = ({ reason }: Waiting): string | null => reason && SUGGESTION_WORDS[reason];

export const NEWCOMERS_MARK = "🌱 first pull request";
