// The review flow of a game. What does not depend on the time is worked out once, and can then be shown for any moment.
import { pullsOf } from "../ledger/ledger.js";
import type { Seconds } from "../support/time.js";
import type { PullRecord, Trigger } from "../ledger/records.js";
import { dayReader } from "../support/time-zones.js";
import type { ScoringContext } from "../report/context.js";
import { excluder } from "../credits/eligibility.js";
import { pullRefOf } from "../credits/game.js";
import { type Course, courseOf, waitOf } from "./review-timeline.js";
import type { Sample } from "./figures.js";
import type { Flow } from "./flow.js";
import { queueOf } from "./queue.js";
import { reviewersIn } from "./suggestions.js";
import { tablesOf } from "../report/tables.js";
import { targetOf } from "../config/flow-rules.js";
import { type WorkingTime, workingTimeOf } from "./working-time.js";

/** What the flow of every slice is taken from. */
export interface Population extends Sample {
  readonly unread: readonly PullRecord[];
  readonly workingTime: WorkingTime;
}

export function populationOf(context: ScoringContext): Population {
  const workingTime = workingTimeOf(context.rules);
  const dayOf = dayReader(context.rules.timezone);
  const { read, unread } = coveredPulls(context);
  return {
    courses: read.map((pull) => courseOf(pull, workingTime, dayOf)),
    credits: context.allCounted.filter(({ kind, types }) => kind === "reviewed" && types.some(({ isOwn }) => !isOwn)),
    unread,
    workingTime,
  };
}

/** The part that is in the slice's repository and team. */
export function sampleOf({ covers, players }: ScoringContext, population: Population): Population {
  const isInSlice = (pull: PullRecord) => covers(pull, players.withAccount(pull.author));
  return {
    ...population,
    courses: population.courses.filter(({ pull }) => isInSlice(pull)),
    credits: population.credits.filter(({ pull, player }) => covers(pull, player)),
    unread: population.unread.filter(isInSlice),
  };
}

export function flowMeter(
  context: ScoringContext,
  trigger: Trigger | undefined,
  everything = populationOf(context),
): (now: Seconds) => Flow {
  const { rules } = context;
  const sample = sampleOf(context, everything);
  const { unread, workingTime } = sample;
  const tablesAt = tablesOf(context, sample);
  const reviewersOf = reviewersIn(everything.credits);
  return (now) => {
    const waitNow = (course: Course) => waitOf(course, now, workingTime);
    const waiting = queueOf(context, everything.courses, reviewersOf, {
      now,
      workingTime,
      target: targetOf(rules.flow),
      waitOf: waitNow,
    });
    return {
      complete: context.complete && unread.length === 0,
      unread: { all: unread.length, open: unread.filter(({ closedAt }) => closedAt === null).length },
      ...tablesAt(waitNow),
      waiting,
      subject: trigger ? subjectOf(trigger, everything.courses, waiting, context) : null,
    };
  };
}

/** Nobody can review or close it any more, so its wait would never end. */
const isRemoved = ({ isGone, closedAt }: PullRecord) => isGone && closedAt === null;

/** Those that a player opened, and that the rules do not exclude. */
function coveredPulls(context: ScoringContext): { read: PullRecord[]; unread: PullRecord[] } {
  const covered = context.repositories.flatMap((repository) => {
    const exclusionOf = excluder(context, repository);
    return pullsOf(context.ledger, repository.id).filter(
      (pull) => pull.author !== null && !isRemoved(pull) && !exclusionOf(pull),
    );
  });
  // GitHub no longer returns one that is gone or in a lost repository, so there is nothing to wait for.
  const lost = new Set(context.repositories.filter((each) => each.lost).map(({ id }) => id));
  const isUnread = ({ timeline, repository, isGone }: PullRecord) =>
    timeline.readTo === "unread" && !isGone && !lost.has(repository);
  return { read: covered.filter((pull) => !isUnread(pull)), unread: covered.filter(isUnread) };
}

function subjectOf(
  trigger: Trigger,
  courses: readonly Course[],
  waiting: Flow["waiting"],
  context: ScoringContext,
): Flow["subject"] {
  const course = courses.find(({ pull }) => pull.repository === trigger.repository && pull.number === trigger.number);
  if (!course) return null;
  const { pull, reviews, finalWait } = course;
  const ref = pullRefOf(pull, context);
  const status = pull.mergedAt !== null ? "merged" : pull.closedAt !== null ? "closed" : "draft";
  const queued = waiting.find(({ repository, number }) => repository === ref.repository && number === ref.number);
  return queued ?? { ...ref, status, wait: reviews.length > 0 ? finalWait : null };
}
