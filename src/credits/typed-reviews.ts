// Reviews that people type into comments. After this step, nothing tells them from formal ones but `isTyped`.
import type { Rules } from "../config/rules.js";
import { withBodies } from "../ledger/details.js";
import { allPulls, type Ledger, replacePulls } from "../ledger/ledger.js";
import { type Body, type Comment, PLAIN_BODY, type PullRecord, type Review, type Verdict } from "../ledger/records.js";
import { isAuthor } from "./agents.js";

export const isTyped = ({ body }: Review): boolean => body.verdict !== null;

export const withdraws = ({ body }: Review): boolean => body.verdict === "withdrawn";

export function withTypedReviews(ledger: Ledger, rules: Rules): Ledger {
  const pulls = allPulls(ledger);
  const hasVerdict = ({ body }: Review | Comment) => body.verdict !== null;
  const changed = rules.typedReviews
    ? pulls
        .filter(({ reviews, comments }) => reviews.some(hasVerdict) || comments.list.some(hasVerdict))
        .map(withVerdicts)
    : pulls.map((pull) => withoutComments(pull, rules));
  return replacePulls(ledger, changed);
}

const verdictOf = ({ verdict }: Body): Verdict => (verdict === null || verdict === "withdrawn" ? "commented" : verdict);

function withVerdicts(pull: PullRecord): PullRecord {
  const formal = pull.reviews.map((review) =>
    isTyped(review) ? { ...review, verdict: verdictOf(review.body) } : review,
  );
  const typed = pull.comments.list
    .filter(({ body }) => body.verdict !== null)
    .map(({ id, author, createdAt, body }) => ({
      id,
      author,
      verdict: verdictOf(body),
      submittedAt: createdAt,
      inlineComments: 0,
      body,
    }));
  return { ...pull, reviews: [...formal, ...typed] };
}

/** An author's comments stay, since they hand a pull request back to its reviewers. */
function withoutComments(pull: PullRecord, rules: Rules): PullRecord {
  const list = pull.comments.list.filter(({ author }) => isAuthor(author, pull, rules));
  return withBodies({ ...pull, comments: { ...pull.comments, list } }, () => PLAIN_BODY);
}
