// The figures of one period. docs/queue.md defines each. All times are working time.

import { sum } from "es-toolkit";
import type { Activity } from "../credits/activity.js";
import type { PlayerKey } from "../people/people.js";
import { type DayRange, happensIn, sortInto } from "../support/calendar.js";
import { compareText } from "../support/text.js";
import type { Seconds } from "../support/time.js";
import type { Sample, Stopwatch } from "./review-flow.js";
import type { ReviewTimeline } from "./review-timeline.js";

export interface Figures {
  readonly ready: number;
  readonly reviewed: number;
  readonly medianWait: Seconds | null;
  readonly p90Wait: Seconds | null;
  readonly medianResponse: Seconds | null;
  readonly onTime: number;
  readonly late: number;
  readonly merged: number;
  readonly mergedUnreviewed: number;
  readonly medianTimeToMerge: Seconds | null;
  readonly reviewers: number;
  readonly halfDoneBy: number | null;
}

/** The pull requests that became ready in a period, those that were merged in it, and its review credits. */
export interface Cohort {
  readonly ready: readonly ReviewTimeline[];
  readonly merged: readonly ReviewTimeline[];
  readonly credits: readonly Activity[];
}

/** One for each range. The ranges must not overlap. */
export function cohortsOf({ timelines, credits }: Sample, ranges: readonly DayRange[]): Cohort[] {
  const ready = sortInto(ranges, timelines, ({ readyDay }) => readyDay);
  const merged = sortInto(ranges, timelines, ({ mergedDay }) => mergedDay);
  const reviews = sortInto(ranges, credits, ({ day }) => day);
  return ranges.map((_, index) => ({
    ready: ready[index] ?? [],
    merged: merged[index] ?? [],
    credits: reviews[index] ?? [],
  }));
}

export function cohortOf({ timelines, credits }: Sample, range: DayRange): Cohort {
  return {
    ready: timelines.filter(({ readyDay, readySpans }) => happensIn(range, readyDay, readySpans[0]?.[0] ?? null)),
    merged: timelines.filter(({ mergedDay, pull }) => happensIn(range, mergedDay, pull.mergedAt)),
    credits: credits.filter(({ day, at }) => happensIn(range, day, at)),
  };
}

/** The pull requests behind each figure that is a count of them. */
export function pullsBehind({ ready, merged }: Cohort, { waitOf, target }: Stopwatch) {
  const reviewed = ready.filter(({ reviewedAt }) => reviewedAt !== null);
  return {
    ready,
    reviewed,
    responded: ready.filter(({ response }) => response !== null),
    onTime: reviewed.filter((timeline) => waitOf(timeline) <= target),
    late: ready.filter((timeline) => waitOf(timeline) > target),
    merged,
    mergedUnreviewed: merged.filter(({ reviews }) => reviews.length === 0),
  };
}

export function figuresOf(cohort: Cohort, stopwatch: Stopwatch): Figures {
  const { ready, reviewed, onTime, late, merged, mergedUnreviewed } = pullsBehind(cohort, stopwatch);
  const waits = ascending(reviewed.map(stopwatch.waitOf));
  const loads = [...countsIn(cohort).values()].sort((a, b) => b - a);
  return {
    ready: ready.length,
    reviewed: reviewed.length,
    medianWait: percentile(waits, 50),
    p90Wait: percentile(waits, 90),
    medianResponse: medianOf(ready.map(({ response }) => response)),
    onTime: onTime.length,
    merged: merged.length,
    mergedUnreviewed: mergedUnreviewed.length,
    medianTimeToMerge: medianOf(merged.map(({ timeToMerge }) => timeToMerge)),
    reviewers: loads.length,
    halfDoneBy: fewestWithHalf(loads),
    late: late.length,
  };
}

const ascending = (values: readonly number[]) => new Float64Array(values).sort();

/** By nearest rank. */
const percentile = (sorted: Float64Array, percent: number) =>
  sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? null;

export const medianOf = (values: readonly (number | null)[]): number | null =>
  percentile(ascending(values.filter((value) => value !== null)), 50);

/** Each reviewer's number of credits. */
function countsIn({ credits }: Cohort): Map<PlayerKey, number> {
  const counts = new Map<PlayerKey, number>();
  for (const { player } of credits) counts.set(player, (counts.get(player) ?? 0) + 1);
  return counts;
}

/** Highest first. */
export const loadsOf = (cohort: Cohort): { player: PlayerKey; count: number }[] =>
  [...countsIn(cohort)]
    .map(([player, count]) => ({ player, count }))
    .sort((a, b) => b.count - a.count || compareText(a.player, b.player));

function fewestWithHalf(loads: readonly number[]): number | null {
  let remaining = sum(loads) / 2;
  for (const [index, load] of loads.entries()) {
    remaining -= load;
    if (remaining <= 0) return index + 1;
  }
  return null;
}
