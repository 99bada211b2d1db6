// Under a limit, only a player's first credits of a score type count.
import type { Rules } from "../config/rules.js";
import { KINDS, type Limit } from "../ledger/kinds.js";
import { isoMonthOf, weekOf } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import { isCounted, oldestFirst, type Activity } from "./activity.js";

/** What a limit cuts becomes an uncounted activity of its own. The activity itself still counts, as for a milestone. */
export function applyLimits(activities: Activity[], rules: Rules): Activity[] {
  return rules.limits.reduce((all, limit) => {
    const excess = overLimit(all, limit, rules);
    return all.flatMap((activity) => (excess.has(activity) ? withoutType(activity, limit.type) : activity));
  }, activities);
}

function overLimit(activities: readonly Activity[], limit: Limit, rules: Rules): Set<Activity> {
  const windowOf = windowReader(limit, rules);
  const credits = activities.filter((each) => isCounted(each) && each.types.some(({ id }) => id === limit.type));
  const counts = new Map<string, number>();
  const excess = new Set<Activity>();
  for (const credit of credits.sort(oldestFirst)) {
    const key = `${windowOf(credit)} ${credit.player}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > limit.count) excess.add(credit);
  }
  return excess;
}

export function windowReader(
  { per }: Limit,
  { timezone, weekStart }: Pick<Rules, "timezone" | "weekStart">,
): (credit: Activity) => string | number {
  const dayOf = dayReader(timezone);
  return ({ kind, pull, day: creditDay }) => {
    // Authors do not choose when their pull request is merged.
    const day = pull && KINDS[kind].role !== "reviewer" ? dayOf(pull.createdAt) : creditDay;
    if (per === "week") return weekOf(day, weekStart).from;
    return per === "month" ? isoMonthOf(day) : per === "day" ? day : "ever";
  };
}

export const withoutType = (activity: Activity, type: string): Activity[] => [
  { ...activity, types: activity.types.filter(({ id }) => id !== type) },
  { ...activity, types: activity.types.filter(({ id }) => id === type), uncountedReason: "over-limit" },
];
