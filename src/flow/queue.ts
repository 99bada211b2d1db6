// The open pull requests that are not drafts or on hold, each with whose turn it is.
import { uniq } from "es-toolkit";
import type { Rules } from "../config/rules.js";
import type { Game } from "../credits/game.js";
import { allPulls } from "../ledger/ledger.js";
import { pullKey, type PullRecord, SOMEONE } from "../ledger/records.js";
import { DAY, type Seconds } from "../support/time.js";
import { movesOn, pendingRequests } from "./moves.js";
import type { ReviewFlow, Stopwatch } from "./review-flow.js";
import type { ReviewTimeline } from "./review-timeline.js";
import { turnOf, type TurnState } from "./turns.js";

export interface QueueEntry extends TurnState {
  readonly pull: PullRecord;
  readonly timeline: ReviewTimeline;
  /** The accounts and stand-ins with a pending request. */
  readonly asked: readonly number[];
  /** Its latest opening, move or review. */
  readonly touchedAt: Seconds;
}

export function queueOf({ open }: ReviewFlow, { repositories }: Game): QueueEntry[] {
  const archived = new Set(repositories.filter(({ isArchived }) => isArchived).map(({ id }) => id));
  return open
    .filter(({ pull, isHeld }) => !pull.isDraft && !isHeld && !archived.has(pull.repository))
    .filter((timeline) => timeline.origin !== "bots" || pendingRequests(timeline).length > 0)
    .map(entryOf);
}

function entryOf(timeline: ReviewTimeline): QueueEntry {
  const { pull, reviews } = timeline;
  const openedAt = pull.timeline.events.findLast(({ kind }) => kind === "reopened")?.at ?? pull.createdAt;
  return {
    ...turnOf(timeline),
    pull,
    timeline,
    asked: uniq(pendingRequests(timeline).map(({ person }) => person)).filter((person) => person !== SOMEONE),
    touchedAt: Math.max(openedAt, reviews.at(-1)?.submittedAt ?? 0, ...movesOn(timeline).map(({ at }) => at)),
  };
}

export const isStale = ({ touchedAt }: QueueEntry, now: Seconds, { flow }: Rules): boolean =>
  now - touchedAt > flow.staleDays * DAY;

/** The working time that its turn has taken. */
export const waitedBy = ({ turn, since, timeline }: QueueEntry, stopwatch: Stopwatch): Seconds =>
  turn === "first-review" ? stopwatch.waitOf(timeline) : stopwatch.since(since, timeline);

/** The keys of the pull requests that are their authors' first. */
export function firstPullsIn({ ledger, isScanning, rulings }: Game): Set<string> {
  if (rulings || isScanning) return new Set(rulings?.firstPulls);
  const firsts = new Map<number, PullRecord>();
  for (const pull of allPulls(ledger)) {
    if (pull.author === null) continue;
    const first = firsts.get(pull.author);
    if (!first || (pull.createdAt - first.createdAt || pull.number - first.number) < 0) firsts.set(pull.author, pull);
  }
  return new Set([...firsts.values()].map(pullKey));
}
