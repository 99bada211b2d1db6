// One pull request as the flow sees it: when it was up for review, and how long it waited.
import { dropRightWhile } from "es-toolkit";
import { isByAgent, ownersOf } from "../credits/agents.js";
import type { Game } from "../credits/game.js";
import type { Actor, PullRecord, Review } from "../ledger/records.js";
import type { Day } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { isDuring, overlap, type Span, spansBetween, timeIn } from "./spans.js";
import { workingTimeOf } from "./working-time.js";

export interface ReviewTimeline {
  readonly pull: PullRecord;
  readonly origin: "people" | "agents" | "bots";
  /** Its author, or an agent's assignees. */
  readonly owners: readonly number[];
  /** By people other than its owners, no later than its close. Oldest first. */
  readonly reviews: readonly Review[];
  readonly isHeld: boolean;
  /** When it was first neither a draft nor on hold. Null if that has not happened. */
  readonly readyDay: Day | null;
  readonly mergedDay: Day | null;
  /** When it was closed without a merge. */
  readonly abandonedDay: Day | null;
  /** When it was neither a draft nor on hold. */
  readonly readySpans: readonly Span[];
  /** The parts of those in which it was open. */
  readonly waitingSpans: readonly Span[];
  /** When a review ended its wait. A review of a draft does not, unless it approves. */
  readonly reviewedAt: Seconds | null;
  /** When another person first reviewed it or commented on it. */
  readonly answeredAt: Seconds | null;
  /** Null while it is still running. */
  readonly finalWait: Seconds | null;
  /** Like the wait, but another person's comment ends it too. Null until it has ended so. */
  readonly response: Seconds | null;
  readonly timeToMerge: Seconds | null;
  /** From the end of its wait to its merge. */
  readonly reviewTime: Seconds | null;
}

export function timelineReader({ rules, filters }: Game): (pull: PullRecord) => ReviewTimeline {
  const workingTime = workingTimeOf(rules);
  const dayOf = dayReader(rules.timezone);
  const isHold = (label: string) => filters.holdLabels.isWanted(label) && !filters.holdLabels.isUnwanted(label);
  return (pull) => {
    const { mergedAt } = pull;
    const endedAt = pull.closedAt ?? mergedAt;
    const owners = ownersOf(pull, rules);
    const counts = (author: Actor, at: Seconds) =>
      author !== null && !owners.includes(author) && at <= (endedAt ?? Infinity);
    const reviews = pull.reviews
      .filter(({ author, submittedAt }) => counts(author, submittedAt))
      .sort((a, b) => a.submittedAt - b.submittedAt);
    const readySpans = readySpansOf(pull, isHold);
    const waitingSpans = whileOpen(readySpans, pull);
    const reviewedAt =
      reviews.find(({ verdict, submittedAt }) => verdict === "approved" || isDuring(readySpans, submittedAt))
        ?.submittedAt ?? null;
    const answeredAt = pull.comments.list.reduce(
      (first, { author, createdAt: at }) =>
        at < (first ?? Infinity) && counts(author, at) && isDuring(readySpans, at) ? at : first,
      reviewedAt,
    );
    const until = (end: Seconds | null, spans = waitingSpans) =>
      end === null ? null : timeIn(spans, [0, end], workingTime);
    return {
      pull,
      origin: pull.bot === null ? "people" : isByAgent(pull, rules) ? "agents" : "bots",
      owners,
      reviews,
      isHeld: pull.labels.some(isHold),
      readyDay: readySpans[0] ? dayOf(readySpans[0][0]) : null,
      mergedDay: mergedAt === null ? null : dayOf(mergedAt),
      abandonedDay: mergedAt === null && endedAt !== null ? dayOf(endedAt) : null,
      readySpans,
      waitingSpans,
      reviewedAt,
      answeredAt,
      finalWait: until(reviewedAt ?? endedAt),
      response: until(answeredAt),
      timeToMerge: until(mergedAt, readySpans),
      reviewTime: reviewedAt === null || mergedAt === null ? null : workingTime(reviewedAt, mergedAt),
    };
  };
}

function readySpansOf(pull: PullRecord, isHold: (label: string) => boolean): Span[] {
  const {
    createdAt,
    labels,
    isDraft,
    timeline: { events },
  } = pull;
  const holds = [...labels, ...events.flatMap(({ label }) => label ?? [])].filter(isHold);
  const undrafted = spansBetween({ createdAt, events }, ["ready", "draft"], !isDraft);
  return holds.reduce((spans, label) => overlap(spans, spansWithout(label, pull)), undrafted);
}

function spansWithout(label: string, { createdAt, labels, timeline }: PullRecord): Span[] {
  const isOff = !labels.includes(label);
  const changes = timeline.events.filter((event) => event.label === label);
  // Deleting or renaming a label takes it off with no event, so the length of that hold is not known.
  const events = isOff ? dropRightWhile(changes, ({ kind }) => kind === "labeled") : changes;
  return spansBetween({ createdAt, events }, ["unlabeled", "labeled"], isOff);
}

function whileOpen(spans: Span[], { createdAt, timeline: { events } }: PullRecord): Span[] {
  const wasReopened = events.some(({ kind }) => kind === "reopened");
  return wasReopened ? overlap(spans, spansBetween({ createdAt, events }, ["reopened", "closed"], true)) : spans;
}
