// Whose turn it is on an open pull request, since when, and why. docs/queue.md sums the rules up.
import { partition, uniq } from "es-toolkit";
import { type Actor, type Review, SOMEONE } from "../ledger/records.js";
import type { Seconds } from "../support/time.js";
import { type Move, movesOn, pendingRequests, type ReviewRequest, standingVerdicts } from "./moves.js";
import type { ReviewTimeline } from "./review-timeline.js";

export type Turn = "first-review" | "merge" | "re-review" | "author";

export const isReviewersTurn = (turn: Turn): boolean => turn === "first-review" || turn === "re-review";

export type CauseKind =
  | Move["kind"]
  | "asked-again"
  | "team-asked"
  | "nobody-asked"
  | "draft-reviewed"
  | "objected"
  | "objection-stands"
  | "commented"
  | "approved"
  | "dismissed"
  | "request-removed"
  | "needs-approval";

/** One part of the reason for a turn, with the people whom it is about. */
export interface Cause {
  readonly kind: CauseKind;
  readonly people: readonly Actor[];
}

export interface TurnState {
  readonly turn: Turn;
  readonly since: Seconds;
  readonly why: readonly Cause[];
}

export function turnOf(timeline: ReviewTimeline): TurnState {
  const { pull, reviews, reviewedAt } = timeline;
  const pending = pendingRequests(timeline);
  const latest = reviews.at(-1);
  if (!latest || reviewedAt === null) return firstRound(timeline, pending);

  const moves = movesOn(timeline);
  const movesAfter = (review: Review) => moves.filter(({ at }) => at > review.submittedAt);
  const [approvals, objections] = partition(standingVerdicts(timeline, moves), ({ verdict }) => verdict === "approved");
  const since = latest.submittedAt;

  const lastWordOf = (review: Review) => reviews.findLast(({ author }) => author === review.author) ?? review;
  const unanswered = objections.filter((review) => movesAfter(lastWordOf(review)).length === 0);
  if (unanswered.length > 0) return { turn: "author", since, why: [by("objected", unanswered)] };

  const approvedAt = approvals.at(-1)?.submittedAt;
  const isApproved = approvedAt !== undefined && objections.length === 0 && pending.every(({ at }) => at <= approvedAt);
  if (isApproved && !pull.needsApproval?.value) return { turn: "merge", since, why: [by("approved", approvals)] };

  const starts = [...pending, ...movesAfter(latest)].map(({ at }) => at);
  if (starts.length === 0 && objections.length === 0 && latest.verdict !== "approved" && latest.verdict !== "dismissed")
    return { turn: "author", since, why: [by("commented", [latest])] };

  const news = [...moveCauses(movesAfter(latest)), ...requestCauses(pending, reviews)];
  const why = news.length > 0 ? news : [standstill(latest, objections)];
  return { turn: "re-review", since: starts.length > 0 ? Math.min(...starts) : since, why };
}

function firstRound({ pull, reviews, waitingSpans }: ReviewTimeline, pending: readonly ReviewRequest[]): TurnState {
  const asked = pending.length > 0 ? requestCauses(pending, []) : [plain("nobody-asked")];
  return {
    turn: "first-review",
    since: waitingSpans.at(-1)?.[0] ?? pull.createdAt,
    why: reviews.length > 0 ? [plain("draft-reviewed"), ...asked] : asked,
  };
}

const plain = (kind: CauseKind): Cause => ({ kind, people: [] });
const by = (kind: CauseKind, reviews: readonly Review[]): Cause => ({
  kind,
  people: reviews.map(({ author }) => author),
});

/** Only the most telling move. */
function moveCauses(moves: readonly Move[]): Cause[] {
  const kind = (["pushed", "replied", "ready"] as const).find((each) => moves.some((move) => move.kind === each));
  return kind ? [plain(kind)] : [];
}

function requestCauses(pending: readonly ReviewRequest[], reviews: readonly Review[]): Cause[] {
  const people = uniq(pending.map(({ person }) => person)).filter((person) => person !== SOMEONE);
  if (people.length === 0) return pending.length > 0 ? [plain("team-asked")] : [];
  const again = people.filter((person) => reviews.some(({ author }) => author === person));
  return [again.length > 0 ? { kind: "asked-again", people: again } : { kind: "asked", people }];
}

/** Why another review is needed, though nothing has been pushed or said since the latest. */
function standstill(latest: Review, objections: readonly Review[]): Cause {
  if (objections.length > 0) return by("objection-stands", objections);
  return plain(
    latest.verdict === "approved" ? "needs-approval" : latest.verdict === "dismissed" ? "dismissed" : "request-removed",
  );
}
