// Under `accepted-by`, nothing on a pull request counts until someone trusted has approved or merged it.
import { acceptersIn, type Rules } from "../config/rules.js";
import { type Actor, type PullRecord, type Review, SOMEONE } from "../ledger/records.js";
import { isAuthor } from "./agents.js";
import type { Game } from "./game.js";
import { withdraws } from "./typed-reviews.js";

/** Whether `actor` is a person, and not in effect the pull request's author. */
export function isSomeoneElse(actor: Actor, pull: PullRecord, rules: Rules): boolean {
  // Two people who both have no name may be one.
  const mayBeAuthor = pull.author === null && pull.bot === null && actor !== null && actor <= SOMEONE;
  return actor !== null && !mayBeAuthor && !isAuthor(actor, pull, rules);
}

/** Returns the function that says whether a pull request is accepted. */
export function accepter({ rules, people }: Game): (pull: PullRecord) => boolean {
  if (rules.acceptedBy === null) return () => true;
  const trusted = people.listed(acceptersIn(rules.acceptedBy));
  const mayAccept = (actor: Actor, pull: PullRecord) =>
    isSomeoneElse(actor, pull, rules) &&
    (rules.acceptedBy === "anyone" || trusted.has(people.withAccount(actor) ?? ""));
  return (pull) =>
    mayAccept(pull.mergedBy, pull) ||
    pull.reviews.some(
      (review) => review.verdict === "approved" && mayAccept(review.author, pull) && !isWithdrawn(review, pull),
    );
}

const isWithdrawn = ({ author, submittedAt }: Review, { reviews }: PullRecord) =>
  reviews.some((later) => withdraws(later) && later.author === author && later.submittedAt >= submittedAt);
