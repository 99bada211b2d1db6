import { groupBy } from "../../support/group-by.js";
import { type Activity, pointsOf } from "../../credits/activity.js";
import { formatDay, isoMonthOf } from "../../support/calendar.js";
import type { Achievement, Goal, Track } from "../standings.js";

const MILESTONES: Record<Track, readonly number[]> = {
  merges: [1, 5, 10, 25, 50, 100, 250, 500, 1000],
  reviews: [1, 5, 10, 25, 50, 100, 250, 500, 1000],
  authors: [3, 10, 25, 50, 100, 250, 500, 1000],
};
/** Past the list, every multiple of this is a milestone. */
const LATER_STEP = 1000;

export interface Milestones {
  /** Oldest first, each with the activity that reached it. */
  readonly reached: readonly {
    readonly activity: Activity;
    readonly achievement: Extract<Achievement, { kind: Track }>;
  }[];
  readonly goals: readonly Goal[];
}

const nextMilestone = (track: Track, count: number) =>
  MILESTONES[track].find((needed) => needed > count) ?? count - (count % LATER_STEP) + LATER_STEP;

/** `counted` are one player's activities, oldest first. */
export function milestonesOf(counted: readonly Activity[]): Milestones {
  const start = (track: Track) => ({ track, count: 0, needed: nextMilestone(track, 0) });
  const merges = start("merges");
  const reviews = start("reviews");
  const authors = start("authors");
  const reached: Milestones["reached"][number][] = [];
  const advance = (goal: typeof merges, activity: Activity) => {
    goal.count += 1;
    if (goal.count < goal.needed) return;
    reached.push({ activity, achievement: { kind: goal.track, count: goal.count, day: formatDay(activity.day) } });
    goal.needed = nextMilestone(goal.track, goal.count);
  };
  const helped = new Set<number>();
  for (const activity of counted) {
    if (activity.kind === "merged") advance(merges, activity);
    if (activity.kind !== "reviewed") continue;
    advance(reviews, activity);
    const author = activity.pull?.author ?? null;
    if (author === null || helped.has(author)) continue;
    helped.add(author);
    advance(authors, activity);
  }
  return { reached, goals: [merges, reviews, authors] };
}

export type BestMonth = Extract<Achievement, { kind: "best-month" }>;

/** The best month, if it beat an earlier one, and the points that it had to beat. `counted` are oldest first. */
export function bestMonthOf(counted: readonly Activity[]): { achievement: BestMonth; beaten: number } | undefined {
  let best: ReturnType<typeof bestMonthOf>;
  let record = 0;
  for (const [month, activities] of groupBy(counted, ({ day }) => isoMonthOf(day))) {
    const points = rounded(pointsOf(activities));
    if (points <= record) continue;
    if (record > 0) best = { achievement: { kind: "best-month", month, points }, beaten: record };
    record = points;
  }
  return best;
}

/** So that 3 × 0.1 does not beat 0.3. */
const rounded = (points: number) => (Number.isInteger(points) ? points : Number(points.toPrecision(12)));
