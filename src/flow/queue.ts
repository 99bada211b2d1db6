// The open pull requests that are not drafts or on hold, each with whose turn it is.

import { sortBy, uniq } from "es-toolkit";
import type { Game } from "../credits/game.js";
import { type Actor, isStandIn, type PullRecord } from "../ledger/records.js";
import type { PlayerKey } from "../people/people.js";
import { DAY, type Seconds } from "../support/time.js";
import { movesOn, pendingRequests } from "./moves.js";
import type { ReviewFlow, Stopwatch } from "./review-flow.js";
import type { ReviewTimeline } from "./review-timeline.js";
import { type ReviewersOf, Suggester } from "./suggestions.js";
import { isReviewersTurn, turnOf, type TurnState } from "./turns.js";

export interface QueueEntry extends TurnState {
  readonly pull: PullRecord;
  /** Its author, or an agent's assignees. */
  readonly owners: readonly PlayerKey[];
  readonly waited: Seconds;
  readonly overdue: boolean;
  readonly stale: boolean;
  /** The players with a pending request. */
  readonly asked: readonly PlayerKey[];
  /** How many erased people have a pending request. */
  readonly askedUnnamed: number;
  /** Those who have reviewed it, the latest first. */
  readonly reviewers: readonly PlayerKey[];
  readonly suggested?: PlayerKey | undefined;
}

/** The overdue come first and the stale last. Otherwise the longest wait comes first. */
export function queueOf({ open, reviewersOf }: ReviewFlow, game: Game, stopwatch: Stopwatch): QueueEntry[] {
  const archived = new Set(game.repositories.filter(({ isArchived }) => isArchived).map(({ id }) => id));
  const entries = open
    .filter(({ pull, isHeld }) => !pull.isDraft && !isHeld && !archived.has(pull.repository))
    .filter((timeline) => timeline.origin !== "bots" || pendingRequests(timeline).length > 0)
    .map((timeline) => entryOf(timeline, game, stopwatch));
  return withSuggestions(entries, reviewersOf, stopwatch.now).sort(
    (a, b) => Number(a.stale) - Number(b.stale) || Number(b.overdue) - Number(a.overdue) || b.waited - a.waited,
  );
}

function entryOf(timeline: ReviewTimeline, { people, rules }: Game, stopwatch: Stopwatch): QueueEntry {
  const { pull, reviews, owners } = timeline;
  const playersWith = (accounts: readonly Actor[]) => uniq(accounts.flatMap((id) => people.withAccount(id) ?? []));
  const state = turnOf(timeline);
  const waited = state.turn === "first-review" ? stopwatch.waitOf(timeline) : stopwatch.since(state.since, timeline);
  const requests = uniq(pendingRequests(timeline).map(({ person }) => person));
  const openedAt = pull.timeline.events.findLast(({ kind }) => kind === "reopened")?.at ?? pull.createdAt;
  const touchedAt = Math.max(openedAt, reviews.at(-1)?.submittedAt ?? 0, ...movesOn(timeline).map(({ at }) => at));
  return {
    ...state,
    pull,
    owners: playersWith(owners),
    waited,
    overdue: isReviewersTurn(state.turn) && waited > stopwatch.target,
    stale: stopwatch.now - touchedAt > rules.flow.staleDays * DAY,
    asked: playersWith(requests).sort(),
    askedUnnamed: requests.filter(isStandIn).length,
    reviewers: playersWith(reviews.map(({ author }) => author).reverse()),
  };
}

function withSuggestions(entries: readonly QueueEntry[], reviewersOf: ReviewersOf, now: Seconds): QueueEntry[] {
  const requests = entries.flatMap(({ asked, stale }) => (stale ? [] : asked));
  const suggester = new Suggester(reviewersOf, requests, now);
  // An order that time does not change keeps each suggestion steady from run to run.
  const inOrder = sortBy(entries, [
    ({ stale }) => Number(stale),
    "since",
    ({ pull }) => pull.repository,
    ({ pull }) => pull.number,
  ]);
  return inOrder.map((entry) => {
    const { pull, owners, reviewers, turn, asked, askedUnnamed } = entry;
    if (!isReviewersTurn(turn) || asked.length + askedUnnamed > 0) return entry;
    return { ...entry, suggested: suggester.suggest({ repository: pull.repository, owners, reviewers }) };
  });
}
