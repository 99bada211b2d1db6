// What one event meant. It is worked out from the ledger, not from what this run added, so a re-run says the same.

import { partition } from "es-toolkit";
import { labelKey } from "../config/names.js";
import { type Activity, isCounted, oldestFirst } from "../credits/activity.js";
import type { Game } from "../credits/game.js";
import { isMergedLabel } from "../credits/reading.js";
import { isPaidAtMerge, KINDS } from "../ledger/kinds.js";
import { findIssue, findPull } from "../ledger/ledger.js";
import type { PullRecord, Trigger } from "../ledger/records.js";
import { keyOf, type Player, type PlayerKey } from "../people/people.js";
import { groupBy } from "../support/group-by.js";
import type { Board } from "./board.js";
import type { FilteredGame } from "./filtered-game.js";
import { Scoreboard } from "./scoreboard.js";
import { type Achievement, milestonesOf } from "./statements/achievements.js";
import { type Credit, creditsFor, type UncountedActivity, uncountedFor } from "./statements/lines.js";

const MOST_PLAYERS = 10;

export interface News {
  readonly player: Player;
  readonly points: number;
  readonly credits: readonly Credit[];
  readonly uncounted: readonly UncountedActivity[];
  readonly milestones: readonly Achievement[];
  /** Null unless the player has a row on this month's board. */
  readonly rank: number | null;
}

/** The news of an event, and of the outside points with these keys. Each has one entry for each player. */
export function newsOf(
  trigger: Trigger | undefined,
  rowKeys: readonly string[],
  month: Board,
  game: FilteredGame,
): News[] {
  const pull = trigger && findPull(game.ledger, trigger.repository, trigger.number);
  const keys = new Set<string | undefined>(rowKeys);
  const ofEvent = trigger?.isIssue
    ? activitiesOfIssueEvent(trigger, game)
    : pull
      ? activitiesOfEvent(trigger, pull, game)
      : [];
  const ofRows = keys.size > 0 ? game.activities.filter(({ rowKey }) => keys.has(rowKey)) : [];
  return [ofEvent, ofRows].flatMap((activities) =>
    [...groupBy(activities, ({ player }) => player)]
      .slice(0, MOST_PLAYERS)
      .flatMap(([key, own]) => newsFor(key, own, month, game) ?? []),
  );
}

/** All that a pull request has earned each person. */
export function newsOfPull(pull: PullRecord, game: FilteredGame): News[] {
  const credits = game.counted.filter((activity) => activity.pull === pull);
  return [...groupBy(credits, ({ player }) => player)].flatMap(
    ([key, own]) => newsFor(key, own, undefined, game) ?? [],
  );
}

function newsFor(
  key: PlayerKey,
  own: readonly Activity[],
  month: Board | undefined,
  game: FilteredGame,
): News | undefined {
  const history = game.histories().get(key);
  if (!history) return undefined;
  const [gained, missed] = partition(own, isCounted);
  // Beside points that were earned, a routine reason such as a second review is not worth telling.
  const telling = gained.length > 0 ? missed.filter((each) => !each.pull || isOverLimit(each)) : missed.slice(-1);
  const credits = gained.flatMap((activity) => creditsFor(activity, game));
  const uncounted = telling.flatMap((activity) => uncountedFor(activity, game));
  if (credits.length + uncounted.length === 0) return undefined;
  const { reached } = milestonesOf(history.counted.toSorted(oldestFirst));
  return {
    player: history.player,
    points: new Scoreboard({ terms: game, activities: gained }).totalOf(key),
    credits,
    uncounted,
    milestones: reached.filter(({ activity }) => gained.includes(activity)).map(({ achievement }) => achievement),
    rank: month?.rows.find((row) => keyOf(row) === key)?.rank ?? null,
  };
}

const isOverLimit = ({ uncountedReason }: Activity) => uncountedReason === "over-limit";

function activitiesOfIssueEvent({ repository, number, action, review }: Trigger, game: FilteredGame): Activity[] {
  const issue = findIssue(game.ledger, repository, number);
  const isCaused = ({ kind, reviewId }: Activity) =>
    kind === "issue-answered" ? reviewId === review : action === "closed";
  return issue ? game.activities.filter((each) => each.issue === issue && isCaused(each)) : [];
}

function activitiesOfEvent(trigger: Trigger, pull: PullRecord, game: FilteredGame): Activity[] {
  const all = game.activities.filter((activity) => activity.pull === pull);
  switch (trigger.action) {
    case "opened":
      return all.filter(({ kind }) => kind === "opened");
    case "closed":
      return all.filter((each) =>
        pull.mergedAt === null ? each.kind === "opened" && !isCounted(each) : isPaidAtMerge(each.kind),
      );
    case "reviewed": {
      const reviewer = game.people.withAccount(pull.reviews.find(({ id }) => id === trigger.review)?.author ?? null);
      // One uncounted activity stands for all of a person's extra reviews, so it may have another review's id.
      const isExtra = (each: Activity) =>
        KINDS[each.kind].role === "reviewer" && !isCounted(each) && !isOverLimit(each);
      return all.filter((each) => each.player === reviewer && (each.reviewId === trigger.review || isExtra(each)));
    }
    case "labeled":
      return activitiesOfLabel(trigger.label ?? "", all, game);
    case "other":
      return [];
  }
}

/** The activities that depend on a label, each with only the score types that do. */
function activitiesOfLabel(label: string, all: readonly Activity[], { rules, filters }: Game): Activity[] {
  const ofAuthors = all.filter(({ kind }) => KINDS[kind].role !== "reviewer");
  if (filters.onlyLabels.isWanted(label)) return ofAuthors;
  if (isMergedLabel(label, rules)) return ofAuthors.filter(({ kind }) => isPaidAtMerge(kind));
  return ofAuthors.flatMap((activity) => {
    if (activity.note !== null && labelKey(activity.note) === labelKey(label)) return activity;
    const types = activity.types.filter(({ id }) => filters.scoreLabels.get(id)?.isWanted(label));
    return types.length > 0 && (isCounted(activity) || isOverLimit(activity)) ? { ...activity, types } : [];
  });
}
