// What one event meant. It is worked out from the ledger, not from what this run added, so a re-run says the same.
import { findPull } from "../ledger/ledger.js";
import type { PullRecord, Trigger } from "../ledger/records.js";
import { accepter } from "../credits/acceptance.js";
import { bestMonthOf, milestonesOf } from "./statements/achievements.js";
import { type Activity, isCounted, oldestFirst } from "../credits/activity.js";
import { coAuthorsOf } from "../credits/agents.js";
import { isoMonthOf } from "../support/calendar.js";
import { historyOf, type PlayerHistory, type ScoringContext } from "./context.js";
import { hasRequiredLabel, labelPicker, paysOn } from "../credits/eligibility.js";
import { labelKey } from "../config/names.js";
import type { Periods } from "./periods.js";
import { keyOf } from "../people/people.js";
import { isMergedLabel } from "../credits/reading.js";
import { Scoreboard } from "./scoreboard.js";
import type { Achievement, News } from "./standings.js";
import { creditsFor, uncountedFor } from "./statements/statement.js";

const MOST_PLAYERS = 10;

/** How an event changed one player's activities. */
interface Effect {
  readonly gained: readonly Activity[];
  /** The points of a lower label, which a higher one has taken the place of. */
  readonly replaced: readonly Activity[];
  readonly uncounted: readonly Activity[];
}

export function newsOf(context: ScoringContext, periods: Periods, trigger: Trigger): News[] {
  const pull = findPull(context.ledger, trigger.repository, trigger.number);
  if (!pull) return [];
  // A merge bot may add its label after the close.
  const isMerging =
    trigger.action === "labeled" && pull.mergedAt !== null && isMergedLabel(trigger.label ?? "", context.rules);
  const event: Trigger = isMerging ? { ...trigger, action: "closed" } : trigger;
  const isAccepted = accepter(context.rules, context.players);
  const earlier = {
    ...pull,
    mergedBy: event.action === "closed" ? null : pull.mergedBy,
    reviews: pull.reviews.filter(({ id }) => id !== event.review),
  };
  const isAccepting = isAccepted(pull) && !isAccepted(earlier);
  const reviewers = pull.reviews.filter(({ id }) => isAccepting || id === event.review).map(({ author }) => author);
  const authors = isAccepting || event.action !== "reviewed" ? [pull.author, ...coAuthorsOf(pull, context.rules)] : [];
  return [...new Set([...authors, ...reviewers])]
    .slice(0, MOST_PLAYERS)
    .flatMap((account) => context.players.withAccount(account) ?? [])
    .map((key) => historyOf(context, key))
    .flatMap((history) =>
      newsFor(history, effectOf({ ...event, isAccepting }, pull, history, context), context, periods),
    );
}

/** What the outside points with these keys meant for the first few of their players. */
export function newsOfPoints(context: ScoringContext, periods: Periods, keys: ReadonlySet<string>): News[] {
  if (keys.size === 0) return [];
  const isGiven = ({ rowKey }: Activity) => rowKey !== undefined && keys.has(rowKey);
  return [...context.histories.values()]
    .map((history) => ({
      history,
      gained: history.counted.filter(isGiven),
      uncounted: history.uncounted.filter(isGiven),
    }))
    .filter(({ gained, uncounted }) => gained.length + uncounted.length > 0)
    .slice(0, MOST_PLAYERS)
    .flatMap(({ history, ...effect }) => newsFor(history, { ...effect, replaced: [] }, context, periods));
}

function newsFor(history: PlayerHistory, effect: Effect, context: ScoringContext, periods: Periods): News[] {
  const { key } = history;
  const { gained, replaced } = effect;
  const credits = gained.flatMap((activity) => creditsFor(activity, context));
  const uncounted = effect.uncounted.flatMap((activity) => uncountedFor(activity, context));
  if (credits.length + uncounted.length === 0) return [];
  const month = isoMonthOf(context.today);
  const after = periods.month(month);
  const undoing = [...gained.map((activity) => ({ ...activity, amount: -activity.amount })), ...replaced];
  const before = new Scoreboard(context, [
    ...after.activities,
    ...undoing.filter(({ day }) => isoMonthOf(day) === month),
  ]);
  const pointsOf = (activities: readonly Activity[]) => new Scoreboard(context, activities).totalOf(key);
  const rankOn = (board: Scoreboard) => board.rows().find((row) => keyOf(row) === key)?.rank ?? Infinity;
  const counted = history.counted.toSorted(oldestFirst);
  const best = bestMonthOf(counted);
  const isNewBest = best?.achievement.month === month && before.totalOf(key) <= best.beaten;
  return [
    {
      player: history.player,
      points: pointsOf(gained) - pointsOf(replaced),
      credits,
      uncounted,
      achievements: [...milestonesReachedBy(gained, counted), ...(isNewBest ? [best.achievement] : [])],
      climbedTo: rankOn(after) < rankOn(before) ? rankOn(after) : null,
    },
  ];
}

function effectOf(
  trigger: Trigger & { readonly isAccepting: boolean },
  pull: PullRecord,
  history: PlayerHistory,
  { rules, filters }: ScoringContext,
): Effect {
  const isLabeling = trigger.action === "labeled";
  const formerLabels = pull.labels.filter((label) => !isLabeling || !isTriggerLabel(label, trigger));
  // The label or the acceptance that lets a pull request into the game earns everything on it.
  const isAdmitted =
    trigger.isAccepting || (hasRequiredLabel(filters, pull.labels) && !hasRequiredLabel(filters, formerLabels));
  const partOf = (activity: Activity): Activity[] => {
    if (activity.pull !== pull) return [];
    if (isAdmitted || isAbout(trigger, pull, activity)) return [activity];
    const types = activity.types.filter((type) => !paysOn(type, formerLabels, filters));
    return types.length > 0 && (isCounted(activity) || isOverLimit(activity)) ? [{ ...activity, types }] : [];
  };
  const gained = history.counted.flatMap(partOf);
  const uncounted = history.uncounted.flatMap(partOf);
  const formerLabel = isLabeling && !isAdmitted ? labelPicker(rules)(formerLabels) : undefined;
  const labelPoints = gained.filter(({ kind }) => kind === "labeled");
  return {
    gained,
    replaced: formerLabel ? labelPoints.map((activity) => ({ ...activity, amount: formerLabel.points })) : [],
    uncounted: gained.length > 0 ? uncounted.filter(isOverLimit) : uncounted.slice(-1),
  };
}

const isOverLimit = ({ uncountedReason }: Activity) => uncountedReason === "over-limit";

const isTriggerLabel = (label: string, trigger: Trigger) => labelKey(label) === labelKey(trigger.label ?? "");

function isAbout(trigger: Trigger, pull: PullRecord, activity: Activity): boolean {
  const { kind, reviewId, note } = activity;
  switch (trigger.action) {
    case "opened":
      return kind === "opened";
    case "closed":
      if (pull.mergedAt === null) return kind === "opened" && !isCounted(activity);
      return kind === "merged" || kind === "labeled" || kind === "co-authored";
    case "labeled":
      return note !== null && isTriggerLabel(note, trigger);
    case "reviewed":
      // One uncounted activity stands for all of a person's extra reviews.
      return reviewId === trigger.review || (reviewId !== null && !isCounted(activity) && !isOverLimit(activity));
    case "other":
      return false;
  }
}

const milestonesReachedBy = (gained: readonly Activity[], all: readonly Activity[]): Achievement[] =>
  milestonesOf(all)
    .reached.filter(({ activity }) => gained.includes(activity))
    .map(({ achievement }) => achievement);
