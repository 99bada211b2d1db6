// The figures of one period.
import type { Seconds } from "../support/time.js";
import type { Activity } from "../credits/activity.js";
import { isWithin, type DayRange } from "../support/calendar.js";
import type { Course } from "./review-timeline.js";
import type { Figures } from "./flow.js";

/** What figures are taken over: everything, one repository or one team. */
export interface Sample {
  readonly courses: readonly Course[];
  /** The credits for reviewing. */
  readonly credits: readonly Activity[];
}

export type WaitOf = (course: Course) => Seconds;

export const narrowed = ({ courses, credits }: Sample, period: DayRange): Sample => ({
  courses: courses.filter(({ readyDay, mergedDay }) => isIn(readyDay, period) || isIn(mergedDay, period)),
  credits: credits.filter(({ day }) => isWithin(day, period)),
});

const isIn = (day: number | null, period: DayRange) => day !== null && isWithin(day, period);

/** Only `late` grows with the time, so all else is worked out once. */
export interface Measured {
  readonly settled: Omit<Figures, "late">;
  readonly at: (waitOf: WaitOf) => Figures;
}

export function figuresOf({ courses, credits }: Sample, period: DayRange, target: Seconds): Measured {
  const ready = courses.filter(({ readyDay }) => isIn(readyDay, period));
  const waits = ascending(ready.filter(({ reviews }) => reviews.length > 0).map(({ finalWait }) => finalWait ?? 0));
  const merged = courses.filter(({ mergedDay }) => isIn(mergedDay, period));
  const loads = loadsOf(credits.filter(({ day }) => isWithin(day, period)));
  const settled = {
    ready: ready.length,
    reviewed: waits.length,
    medianWait: percentile(waits, 50),
    p90Wait: percentile(waits, 90),
    onTime: waits.filter((wait) => wait <= target).length,
    merged: merged.length,
    mergedUnreviewed: merged.filter(({ reviews }) => reviews.length === 0).length,
    medianTimeToMerge: percentile(ascending(merged.map(({ timeToMerge }) => timeToMerge ?? 0)), 50),
    reviewers: loads.length,
    halfDoneBy: fewestWithHalf(loads),
  };
  return { settled, at: (waitOf) => ({ ...settled, late: ready.filter((course) => waitOf(course) > target).length }) };
}

/** The pull requests behind each figure that counts some. */
export function coursesBehind({ courses }: Sample, period: DayRange, target: Seconds, waitOf: WaitOf) {
  const ready = courses.filter(({ readyDay }) => isIn(readyDay, period));
  const reviewed = ready.filter(({ reviews }) => reviews.length > 0);
  const merged = courses.filter(({ mergedDay }) => isIn(mergedDay, period));
  return {
    ready,
    reviewed,
    onTime: reviewed.filter((course) => waitOf(course) <= target),
    late: ready.filter((course) => waitOf(course) > target),
    merged,
    mergedUnreviewed: merged.filter(({ reviews }) => reviews.length === 0),
  };
}

const ascending = (values: readonly number[]) => Float64Array.from(values).sort();

/** By nearest rank. */
const percentile = (sorted: Float64Array, percent: number) =>
  sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? null;

/** Each person's number of credits, highest first. */
function loadsOf(credits: readonly Activity[]): number[] {
  const counts = new Map<string, number>();
  for (const { player } of credits) counts.set(player, (counts.get(player) ?? 0) + 1);
  return [...counts.values()].sort((a, b) => b - a);
}

function fewestWithHalf(loads: readonly number[]): number | null {
  let remaining = loads.reduce((sum, load) => sum + load, 0) / 2;
  for (const [index, load] of loads.entries()) {
    remaining -= load;
    if (remaining <= 0) return index + 1;
  }
  return null;
}
