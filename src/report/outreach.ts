// What Podium would write to the pull requests of the repository that it runs in. update/effects/ decides what is due.
import { once, uniq } from "es-toolkit";
import { pullRefOf } from "../credits/game.js";
import { medianOf } from "../flow/figures.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import { type Actor, pullKey, type PullRecord } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { DAY, type Seconds } from "../support/time.js";
import type { FilteredGame } from "./filtered-game.js";
import type { Flow } from "./flow.js";
import { type News, newsOfPull } from "./news.js";

/** Nothing is first written to an older pull request, so that turning an option on disturbs no backlog. */
const FRESH = 3 * DAY;
const MOST_CANDIDATES = 5;
const USUAL_DAYS = 90;
const ENOUGH_REVIEWS = 5;

export interface WantedReview {
  readonly number: number;
  /** Whom to ask. The others are tried in turn if GitHub refuses the first. */
  readonly logins: readonly string[];
}

/** What the comment on one pull request says. Under `teams-only`, it names nobody. */
export interface PullNote {
  readonly number: number;
  readonly stage: "draft" | "waiting" | "reviewed" | "merged";
  /** Whether a comment may still be posted for the first time. */
  readonly isFresh: boolean;
  readonly isNewcomers: boolean;
  readonly author: Player | null;
  /** The median wait for a first review in this repository. Null if there has been none. */
  readonly usualWait: () => Seconds | null;
  readonly asked: readonly Player[];
  readonly suggested: Player | null;
  readonly reviewers: readonly Player[];
  /** What it has earned each person. */
  readonly earned: () => readonly News[];
}

export interface Outreach {
  readonly wantedReviews: () => WantedReview[];
  /** For the fresh pull requests that the config covers, and for those with these numbers. */
  readonly notes: (commented: ReadonlySet<number>) => PullNote[];
}

export const outreachOf = (game: FilteredGame, flow: () => Flow): Outreach => ({
  wantedReviews: () => wantedReviews(game),
  notes: (commented) => notesOf(commented, game, flow()),
});

function wantedReviews({ whole, people, hostId, now }: FilteredGame): WantedReview[] {
  const suggestions = whole.suggestions();
  return [...suggestions.of].flatMap(([entry, suggested]) => {
    const { pull, turn, timeline } = entry;
    const isFresh = now - (timeline.readySpans.at(-1)?.[0] ?? 0) <= FRESH;
    if (pull.repository !== hostId || turn !== "first-review" || !isFresh || !isNeverAsked(pull)) return [];
    const logins = [suggested, ...suggestions.candidatesFor(entry)].flatMap(({ person }) => {
      const player = people.get(people.withAccount(person) ?? "");
      return player?.ownsLogin && player.id !== null ? player.login : [];
    });
    return { number: pull.number, logins: uniq(logins).slice(0, MOST_CANDIDATES) };
  });
}

/** Only a whole timeline can show that. */
const isNeverAsked = (pull: PullRecord) =>
  pull.source !== "webhook" && !pull.lacks.includes("timeline") && !wasEverAsked(pull);

/** Whether a person or a team has ever been asked to review it. */
export const wasEverAsked = ({ timeline }: PullRecord): boolean =>
  timeline.events.some(({ kind, person }) => kind === "requested" && person !== null);

function notesOf(commented: ReadonlySet<number>, game: FilteredGame, flow: Flow): PullNote[] {
  const { whole, people, rules, hostId, now } = game;
  const shown = (accounts: readonly Actor[]) =>
    uniq(accounts.flatMap((id) => people.shown(people.withAccount(id)) ?? []));
  const timelines = whole.reviewFlow().timelines.filter(({ pull }) => pull.repository === hostId);
  const usualWait = once(() => usualWaitOf(timelines, game));
  return timelines.flatMap((timeline) => {
    const { pull } = timeline;
    const isFresh = now - pull.createdAt <= FRESH;
    if (!(isFresh || commented.has(pull.number)) || pull.isGone) return [];
    const isNewcomers = whole.firstPulls().has(pullKey(pull));
    const stage = stageOf(timeline);
    if (!stage || !(rules.flow.comment === "all" || isNewcomers || commented.has(pull.number))) return [];
    const entry = flow.waiting.find((each) => pullKey(each) === pullKey(pullRefOf(pull, game)));
    return {
      ...{ number: pull.number, stage, isFresh, isNewcomers, usualWait },
      author: shown([pull.author])[0] ?? null,
      asked: entry?.reviewers ?? [],
      suggested: entry?.suggested ?? null,
      reviewers: shown(timeline.reviews.map(({ author }) => author)),
      earned: () => newsOfPull(pull, game),
    };
  });
}

/** Undefined if it was closed without a merge. */
function stageOf({ pull, isHeld, reviewedAt }: ReviewTimeline): PullNote["stage"] | undefined {
  if (pull.mergedAt !== null) return "merged";
  if (pull.closedAt !== null) return undefined;
  return reviewedAt !== null ? "reviewed" : pull.isDraft || isHeld ? "draft" : "waiting";
}

function usualWaitOf(timelines: readonly ReviewTimeline[], { today }: FilteredGame): Seconds | null {
  const reviewed = timelines.filter(({ reviewedAt, readyDay }) => reviewedAt !== null && readyDay !== null);
  const recent = reviewed.filter(({ readyDay }) => (readyDay ?? 0) > today - USUAL_DAYS);
  return medianOf((recent.length >= ENOUGH_REVIEWS ? recent : reviewed).map(({ finalWait }) => finalWait));
}
