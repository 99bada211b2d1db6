// Which of a player's activities a statement lists.
import { uniq } from "es-toolkit";
import { type Activity, oldestFirst, subjectOf, type UncountedReason, worthOf } from "../../credits/activity.js";
import type { Miss } from "./misses.js";
import type { Statement } from "./statement.js";

// Each counts pull requests, or rows of given points. A reader comes for their latest work, and to see what went wrong.
const MOST_PAID = 12;
const MOST_MISSED = 30;
/** A veteran has many abandoned pull requests. Days count back from the latest miss, so the clock changes no page. */
const MISSED_DAYS = 365;
/** The latest few misses are always listed, even if they are old or routine. */
const LATEST_MISSED = 3;
/** These surprise nobody, and are many. */
const ROUTINE: readonly (UncountedReason | null)[] = ["own-pull", "already-reviewed", "before-since", "worth-nothing"];

interface Excerpt {
  /** Oldest first. */
  readonly paid: readonly Activity[];
  /** Newest first, with routine reasons last. */
  readonly missed: readonly Miss[];
  readonly isCut: Statement["isCut"];
}

const isRoutine = ({ uncountedReason }: Activity) => ROUTINE.includes(uncountedReason);
const rowOf = (activity: Activity) => subjectOf(activity) ?? activity;

const firstSubjects = (activities: readonly Activity[], most: number) =>
  new Set(uniq(activities.map(rowOf)).slice(0, most));

const routineLast = (misses: readonly Miss[]) => [
  ...misses.filter((miss) => !isRoutine(miss)),
  ...misses.filter(isRoutine),
];

/** `counted` are oldest first. */
export function inFull(counted: readonly Activity[], misses: readonly Miss[]): Excerpt {
  return {
    paid: counted,
    missed: routineLast(misses.toSorted(oldestFirst).reverse()),
    isCut: { credits: false, uncounted: false },
  };
}

export function forPage(counted: readonly Activity[], misses: readonly Miss[]): Excerpt {
  const paying = counted.filter((activity) => worthOf(activity) !== 0).reverse();
  const paid = firstSubjects(paying, MOST_PAID);
  const newestFirst = misses.toSorted(oldestFirst).reverse();
  const since = (newestFirst[0]?.day ?? 0) - MISSED_DAYS;
  const telling = newestFirst.filter((miss, index) => index < LATEST_MISSED || (miss.day >= since && !isRoutine(miss)));
  const subjects = firstSubjects(telling, MOST_MISSED);
  const missed = telling.filter((miss) => subjects.has(rowOf(miss)));
  return {
    paid: counted.filter((activity) => paid.has(rowOf(activity))),
    missed: routineLast(missed),
    isCut: {
      credits: paying.some((activity) => !paid.has(rowOf(activity))),
      uncounted: missed.length < misses.length,
    },
  };
}
