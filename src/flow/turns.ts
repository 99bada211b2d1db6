// Whose turn it is on an open pull request.
import type { PullRecord, Verdict } from "../ledger/records.js";
import type { Seconds } from "../support/time.js";
import type { ReviewTimeline } from "./review-timeline.js";

export type Turn = "first-review" | "merge" | "re-review" | "author";

export const isReviewersTurn = (turn: Turn): boolean => turn === "first-review" || turn === "re-review";

export function turnOf({ pull, reviews }: ReviewTimeline): { turn: Turn; since: Seconds } {
  const latest = reviews.at(-1)?.submittedAt;
  if (latest === undefined) {
    return {
      turn: "first-review",
      since: pull.timeline.events.findLast(({ kind }) => kind === "ready")?.at ?? pull.createdAt,
    };
  }
  const isVerdict = (verdict: Verdict) => verdict === "approved" || verdict === "changes_requested";
  const verdicts = [
    ...new Map(
      reviews.filter(({ verdict }) => isVerdict(verdict)).map(({ author, verdict }) => [author, verdict]),
    ).values(),
  ];
  if (verdicts.includes("approved") && !verdicts.includes("changes_requested")) return { turn: "merge", since: latest };
  const moves = authorsMoves(pull).filter((at) => at > latest);
  return moves.length > 0 ? { turn: "re-review", since: Math.min(...moves) } : { turn: "author", since: latest };
}

/** The times of whatever hands a pull request back to its reviewers. */
const authorsMoves = ({ author, lastCommitAt, reviews, timeline }: PullRecord): Seconds[] => [
  ...(lastCommitAt === null ? [] : [lastCommitAt]),
  ...reviews.filter((review) => review.author === author).map(({ submittedAt }) => submittedAt),
  ...timeline.events.filter(({ kind }) => kind === "ready" || kind === "requested").map(({ at }) => at),
];

/** The accounts that are asked to review. As on GitHub, a request ends when it is removed, or that person reviews. */
export function pendingRequests({ author: opener, timeline, reviews }: PullRecord): number[] {
  const requests = timeline.events.filter(({ kind }) => kind === "requested");
  // Asking again can show as a removal and a request in the same second, so a removal must come later.
  const isRemoved = (id: number, at: Seconds) =>
    timeline.events.some((event) => event.kind === "unrequested" && event.person === id && event.at > at);
  const isAnswered = (id: number, at: Seconds) =>
    reviews.some(({ author, submittedAt }) => author === id && submittedAt >= at);
  return [
    ...new Set(
      requests.flatMap(({ person, at }) =>
        person === null || person === opener || isRemoved(person, at) || isAnswered(person, at) ? [] : [person],
      ),
    ),
  ];
}
