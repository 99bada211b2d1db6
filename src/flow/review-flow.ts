// The pull requests and reviews that the flow covers. Nothing here depends on the time, so it is worked out once.

import { partition } from "es-toolkit";
import { targetOf } from "../config/flow-rules.js";
import { type Activity, isCounted } from "../credits/activity.js";
import { excluder } from "../credits/eligibility.js";
import type { Game } from "../credits/game.js";
import { pullsOf } from "../ledger/ledger.js";
import type { PullRecord } from "../ledger/records.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { type ReviewTimeline, reviewTimelineOf, timeIn } from "./review-timeline.js";
import { reviewersIn, type ReviewersOf } from "./suggestions.js";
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
  readonly reviewersOf: ReviewersOf;
  readonly stopwatchAt: (now: Seconds) => Stopwatch;
}

/** Measures working time, as of one moment. */
export interface Stopwatch {
  readonly now: Seconds;
  readonly target: Seconds;
  readonly since: (start: Seconds) => Seconds;
  /** The wait for a first review, whether it has ended or not. */
  readonly waitOf: (timeline: ReviewTimeline) => Seconds;
}

export function reviewFlowOf(game: Game, activities: readonly Activity[]): ReviewFlow {
  const { rules, repositories } = game;
  const workingTime = workingTimeOf(rules);
  const dayOf = dayReader(rules.timezone);
  const lost = new Set(repositories.filter((each) => each.lost).map(({ id }) => id));
  // A timeline that GitHub no longer returns will never be read, so do not wait for it.
  const [unread, read] = partition(
    coveredPulls(game),
    ({ timeline, repository, isGone }) => timeline.readTo === "unread" && !isGone && !lost.has(repository),
  );
  const credits = activities.filter(
    (each) => each.kind === "reviewed" && isCounted(each) && each.types.some(({ isOwn }) => !isOwn),
  );
  return {
    timelines: read.map((pull) => reviewTimelineOf(pull, workingTime, dayOf)),
    credits,
    unread,
    reviewersOf: reviewersIn(credits),
    stopwatchAt: (now) => ({
      now,
      target: targetOf(rules.flow),
      since: (start) => workingTime(start, now),
      waitOf: ({ finalWait, waitingSpans }) => finalWait ?? timeIn(waitingSpans, now, workingTime),
    }),
  };
}

/** Nobody can review or close it any more, so its wait would never end. */
const isRemoved = ({ isGone, closedAt }: PullRecord) => isGone && closedAt === null;

/** The pull requests that a player opened, and that the rules do not exclude. */
const coveredPulls = (game: Game): PullRecord[] =>
  game.repositories.flatMap((repository) => {
    const exclusionOf = excluder(game, repository);
    return pullsOf(game.ledger, repository.id).filter(
      (pull) => pull.author !== null && !isRemoved(pull) && !exclusionOf(pull),
    );
  });
