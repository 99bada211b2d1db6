// Whom to suggest as a reviewer. One name gets a review sooner than a whole team does.
import { memoize, partition, sortBy, uniq } from "es-toolkit";
import type { Game } from "../credits/game.js";
import { findPull, type Ledger, pullsOf, replacePulls } from "../ledger/ledger.js";
import type { Actor, Suggestion } from "../ledger/records.js";
import { parseDay } from "../support/calendar.js";
import type { Seconds } from "../support/time.js";
import { affinityIn } from "./affinity.js";
import { movesOn, standingVerdicts } from "./moves.js";
import { isStale, type QueueEntry } from "./queue.js";
import { isReviewersTurn } from "./turns.js";

/** Each review that someone already owes divides their score by this much more. */
const LOAD_WEIGHT = 0.15;

export interface Suggestions {
  /** For each pull request that needs a reviewer, and has someone to suggest. */
  readonly of: ReadonlyMap<QueueEntry, Suggestion>;
  /** Everyone who could review it, the likeliest first. */
  readonly candidatesFor: (entry: QueueEntry) => Suggestion[];
}

export function suggestionsFor(queue: readonly QueueEntry[], game: Game): Suggestions {
  const isAvailable = availability(game);
  const affinityOf = memoize((repository: number) =>
    affinityIn(pullsOf(game.ledger, repository), game.rules, game.now),
  );
  const chosen = new Map<QueueEntry, Suggestion>();
  const loads = new Map<number, number>();
  const addLoad = (entry: QueueEntry, person: number) => {
    if (!isStale(entry, game.now, game.rules)) loads.set(person, (loads.get(person) ?? 0) + 1);
  };
  const choose = (entry: QueueEntry, suggestion: Suggestion) => {
    chosen.set(entry, suggestion);
    addLoad(entry, suggestion.person);
  };
  const isEligible = ({ timeline }: QueueEntry, person: number) =>
    isAvailable(person) && !timeline.owners.includes(person);
  const candidatesFor = (entry: QueueEntry): Suggestion[] => {
    const { followers, approvers } = earlierReviewers(entry);
    const likely = affinityOf(entry.pull.repository)(entry.timeline.owners)
      .filter(({ person }) => !approvers.includes(person))
      .map((each) => ({ ...each, score: each.score / (1 + LOAD_WEIGHT * (loads.get(each.person) ?? 0)) }))
      .sort((a, b) => b.score - a.score || a.person - b.person);
    return [...followers.map((person) => ({ person, reason: "follow-up" as const })), ...likely]
      .filter(({ person }) => isEligible(entry, person))
      .map(({ person, reason }) => ({ person, reason, round: roundOf(entry) }));
  };

  const forReviewers = queue.filter(({ turn }) => isReviewersTurn(turn));
  for (const entry of forReviewers) for (const person of entry.asked) addLoad(entry, person);
  const unasked = forReviewers.filter(({ asked }) => asked.length === 0);
  for (const entry of unasked) {
    const stored = entry.pull.suggestion;
    if (stored?.round === roundOf(entry) && isEligible(entry, stored.person)) choose(entry, stored);
  }
  const open = game.isSnapshot ? [] : unasked.filter((entry) => !chosen.has(entry));
  for (const entry of sortBy(open, ["since", ({ pull }) => pull.repository, ({ pull }) => pull.number])) {
    const [best] = candidatesFor(entry);
    if (best) choose(entry, best);
  }
  return { of: chosen, candidatesFor };
}

const roundOf = ({ turn, timeline }: QueueEntry): Seconds =>
  turn === "first-review" ? 0 : (timeline.reviews.at(-1)?.submittedAt ?? 0);

function availability({ rules, people, today, busy }: Game): (person: number) => boolean {
  const absent = new Set([
    ...rules.flow.away
      .filter(({ until }) => until === null || today <= parseDay(until))
      .map(({ login }) => people.named(login)),
    ...busy.map((id) => people.withAccount(id)),
  ]);
  return (person) => {
    const player = people.withAccount(person);
    return player !== undefined && !absent.has(player);
  };
}

/** Whoever asked for changes is followed up first, and then the latest reviewer. Whoever still approves has done their part. */
function earlierReviewers({ timeline, turn }: QueueEntry): { followers: number[]; approvers: Actor[] } {
  if (turn === "first-review") return { followers: [], approvers: [] };
  const verdicts = standingVerdicts(timeline, movesOn(timeline));
  const [approvals, objections] = partition(verdicts, ({ verdict }) => verdict === "approved");
  const approvers = approvals.map(({ author }) => author);
  const latestFirst = [...timeline.reviews, ...objections].reverse().flatMap(({ author }) => author ?? []);
  return { followers: uniq(latestFirst).filter((person) => !approvers.includes(person)), approvers };
}

/** The ledger with these suggestions stored in it. */
export function withSuggestions(ledger: Ledger, { of }: Suggestions): Ledger {
  const changed = [...of].flatMap(([{ pull }, suggestion]) => {
    const stored = suggestion === pull.suggestion ? undefined : findPull(ledger, pull.repository, pull.number);
    return stored ? { ...stored, suggestion } : [];
  });
  return replacePulls(ledger, changed);
}
