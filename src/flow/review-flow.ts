// The pull requests and reviews that the flow covers. Nothing here depends on the time, so it is worked out once.

import { memoize, once, partition } from "es-toolkit";
import { targetOf } from "../config/flow-rules.js";
import { type Activity, isCounted } from "../credits/activity.js";
import { givesFeedback } from "../credits/counting.js";
import { excluder } from "../credits/eligibility.js";
import type { Game } from "../credits/game.js";
import type { ReceivedReview } from "../credits/rulings.js";
import { hasUnreadComments, isNameless } from "../ledger/details.js";
import { pullsOf } from "../ledger/ledger.js";
import { pullKey, type PullRecord } from "../ledger/records.js";
import { groupBy } from "../support/group-by.js";
import { withLazy } from "../support/lazy.js";
import type { Seconds } from "../support/time.js";
import { type ReviewTimeline, timelineReader } from "./review-timeline.js";
import { timeIn } from "./spans.js";
import { workingTimeOf } from "./working-time.js";

/** What figures are taken over: everything, one repository or one team. */
export interface Sample {
  readonly timelines: readonly ReviewTimeline[];
  /** The credits for reviewing. */
  readonly credits: readonly Activity[];
}

export interface ReviewFlow extends Sample {
  /** The pull requests that are left out because their timelines are still unread. */
  readonly unread: readonly PullRecord[];
  /** The pull requests that may have typed reviews which are still unread. They are not left out. */
  readonly unreadComments: readonly PullRecord[];
  /** The open pull requests, with those of agents and other bots. */
  readonly open: readonly ReviewTimeline[];
  /** The pull requests of agents and other bots, open or not. */
  readonly ofBots: () => readonly ReviewTimeline[];
  readonly reviewsReceived: () => readonly ReceivedReview[];
  readonly reviewsOn: (pull: PullRecord) => readonly ReceivedReview[];
  readonly stopwatchAt: (now: Seconds) => Stopwatch;
}

/** Measures working time, as of one moment. */
export interface Stopwatch {
  readonly now: Seconds;
  readonly target: Seconds;
  /** How long a pull request has been up for review since then. */
  readonly since: (start: Seconds, timeline: ReviewTimeline) => Seconds;
  /** The wait for a first review, whether it has ended or not. */
  readonly waitOf: (timeline: ReviewTimeline) => Seconds;
}

export function reviewFlowOf(game: Game, activities: readonly Activity[]): ReviewFlow {
  const { rules, repositories } = game;
  const workingTime = workingTimeOf(rules);
  const timelineOf = timelineReader(game);
  const lost = new Set(repositories.filter((each) => each.lost).map(({ id }) => id));
  // What GitHub no longer returns will never be read, so do not wait for it.
  const isReadable = ({ repository, isGone }: PullRecord) => !isGone && !lost.has(repository);
  const [unread, read] = partition(coveredPulls(game), (pull) => pull.timeline.readTo === "unread" && isReadable(pull));
  const reviewsByPull = once(() => groupBy(flow.reviewsReceived(), ({ pull }) => pull));
  const flow: ReviewFlow = withLazy(
    {
      open: read.filter(isOpen).map(timelineOf),
      ofBots: once(() => read.filter((pull) => pull.bot !== null).map(timelineOf)),
      reviewsReceived: once(() => game.rulings?.reviewsReceived ?? flow.credits.flatMap(asReceived)),
      reviewsOn: memoize((pull: PullRecord) => reviewsByPull().get(pullKey(pull)) ?? []),
      unread: unread.filter((pull) => pull.bot === null),
      unreadComments: rules.typedReviews ? read.filter((pull) => isReadable(pull) && hasUnreadComments(pull)) : [],
      stopwatchAt: (now: Seconds): Stopwatch => ({
        now,
        target: targetOf(rules.flow),
        since: (start, { waitingSpans }) => timeIn(waitingSpans, [start, now], workingTime),
        waitOf: ({ finalWait, waitingSpans }) => finalWait ?? timeIn(waitingSpans, [0, now], workingTime),
      }),
    },
    {
      // The queue needs neither of these, and they take long in a large history.
      timelines: () => read.filter(({ bot }) => bot === null).map(timelineOf),
      credits: () =>
        activities.filter(
          (each) => each.kind === "reviewed" && isCounted(each) && each.types.some(({ isOwn }) => !isOwn),
        ),
    },
  );
  return flow;
}

function asReceived({ pull, reviewId, day, at }: Activity): ReceivedReview[] {
  if (!pull) return [];
  const reviewer = pull.reviews.find(({ id }) => id === reviewId)?.author;
  const hasFeedback = pull.reviews.some(
    (review) =>
      review.author === reviewer && givesFeedback(review) && review.submittedAt <= (pull.closedAt ?? Infinity),
  );
  return [{ pull: pullKey(pull), day, at, hasFeedback }];
}

const isOpen = ({ closedAt, mergedAt }: PullRecord) => closedAt === null && mergedAt === null;

/** Nobody can review or close it any more, so its wait would never end. */
const isRemoved = ({ isGone, closedAt }: PullRecord) => isGone && closedAt === null;

/** The pull requests that a player or a bot opened, and that the rules do not exclude. */
const coveredPulls = (game: Game): PullRecord[] =>
  game.repositories.flatMap((repository) => {
    const exclusionOf = excluder(game, repository);
    return pullsOf(game.ledger, repository.id).filter(
      (pull) => !isNameless(pull) && !isRemoved(pull) && !exclusionOf(pull),
    );
  });
