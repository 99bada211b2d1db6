// What has happened on an open pull request that decides whose turn it is.
import { difference } from "es-toolkit";
import { isTyped, withdraws } from "../credits/typed-reviews.js";
import { type Comment, type PullRecord, type Review, SOMEONE } from "../ledger/records.js";
import type { Seconds } from "../support/time.js";
import type { ReviewTimeline } from "./review-timeline.js";

/** Whatever hands a pull request to its reviewers. */
export interface Move {
  readonly kind: "pushed" | "replied" | "ready" | "asked";
  readonly at: Seconds;
}

export interface ReviewRequest {
  /** SOMEONE for a team. */
  readonly person: number;
  readonly at: Seconds;
}

export function movesOn({ pull, origin, owners, readySpans }: ReviewTimeline): Move[] {
  const isOwners = ({ author }: Review | Comment) => author !== null && owners.includes(author);
  const moves = (kind: Move["kind"], times: readonly Seconds[]) => times.map((at) => ({ kind, at }));
  return [
    // An agent answers a review with commits, as a person does. Other bots' commits only keep a branch fresh.
    ...moves(
      "pushed",
      pull.commits.filter(({ author }) => author !== null || origin === "agents").map(({ at }) => at),
    ),
    ...moves(
      "replied",
      pull.comments.list.filter(isOwners).map(({ createdAt }) => createdAt),
    ),
    ...moves(
      "replied",
      pull.reviews.filter(isOwners).map(({ submittedAt }) => submittedAt),
    ),
    // Lifting a hold is like marking it ready.
    ...moves(
      "ready",
      readySpans.map(([from]) => from).filter((at) => at > pull.createdAt),
    ),
    ...moves(
      "asked",
      requestsOn(pull).map(({ at }) => at),
    ),
  ];
}

/** Requests to bots are left out. */
const requestsOn = ({ timeline }: PullRecord): ReviewRequest[] =>
  timeline.events.flatMap(({ kind, person, at }) => (kind === "requested" && person !== null ? { person, at } : []));

/** As on GitHub, a request ends when it is removed, or that person reviews. Any review answers a team's. */
export function pendingRequests({ pull, owners, reviews }: ReviewTimeline): ReviewRequest[] {
  const isAnswered = ({ person, at }: ReviewRequest) =>
    reviews.some(({ author, submittedAt }) => (person === SOMEONE || author === person) && submittedAt >= at);
  let pending = requestsOn(pull).filter((request) => !owners.includes(request.person) && !isAnswered(request));
  for (const { person, at } of pull.timeline.events.filter(({ kind }) => kind === "unrequested")) {
    // Asking again can show as a removal and a request in the same second, so a removal must come later.
    const removed = pending.filter((request) => request.person === person && request.at < at);
    // Teams cannot be told apart, so each removal ends the request to one of them.
    pending = difference(pending, person === SOMEONE ? removed.slice(0, 1) : removed);
  }
  return pending;
}

/** Each person's latest approval or request for changes, unless it has lapsed. Oldest first. */
export function standingVerdicts({ reviews }: ReviewTimeline, moves: readonly Move[]): Review[] {
  const decisive = reviews.filter((review) => review.verdict !== "commented" || withdraws(review));
  // GitHub can dismiss a formal approval when new commits come. It knows nothing of a typed one.
  const isOutdated = (review: Review) =>
    isTyped(review) && moves.some(({ kind, at }) => kind === "pushed" && at > review.submittedAt);
  return decisive
    .filter((review) => decisive.findLast(({ author }) => author === review.author) === review)
    .filter(
      (review) => review.verdict === "changes_requested" || (review.verdict === "approved" && !isOutdated(review)),
    );
}
