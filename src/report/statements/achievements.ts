import type { Activity } from "../../credits/activity.js";
import { keyOf, type PlayerKey } from "../../people/people.js";
import { formatDay, type IsoDay, type IsoMonth } from "../../support/calendar.js";
import type { Board } from "../board.js";
import type { FilteredGame } from "../filtered-game.js";
import { monthPeriod } from "../period.js";

/** What a milestone counts: merged pull requests, reviewed ones, or different authors reviewed. */
export type Track = "merges" | "reviews" | "authors";

export type Achievement =
  /** A count of 1 is the first merge or the first review. */
  | { readonly kind: Track; readonly count: number; readonly day: IsoDay }
  | { readonly kind: "month-won"; readonly month: IsoMonth }
  /** The player's best month, once it has beaten an earlier one. */
  | { readonly kind: "best-month"; readonly month: IsoMonth; readonly points: number };

/** The next milestone on a track. */
export interface Goal {
  readonly track: Track;
  readonly count: number;
  readonly needed: number;
}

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

/** One player's record. Each list is oldest first. */
interface Career {
  readonly counted: readonly Activity[];
  readonly months: readonly IsoMonth[];
  readonly monthsWon: readonly IsoMonth[];
}

export function achievementsOf(key: PlayerKey, { counted, months, monthsWon }: Career, game: FilteredGame) {
  const { reached, goals } = milestonesOf(counted);
  const achievements: Achievement[] = [
    ...reached.map(({ achievement }) => achievement),
    ...monthsWon.map((month) => ({ kind: "month-won" as const, month })),
    ...bestMonth(months, (month) => game.scoresIn(monthPeriod(month)).totalOf(key)),
  ];
  return { achievements, goals: game.isAboutPulls ? goals : [] };
}

/** The months that each player won, oldest first. */
export function monthsWonBy(pastMonths: readonly Board[]): Map<PlayerKey, IsoMonth[]> {
  const won = new Map<PlayerKey, IsoMonth[]>();
  for (const { id: month, winners } of pastMonths.toReversed()) {
    for (const row of winners) if ("login" in row) won.set(keyOf(row), [...(won.get(keyOf(row)) ?? []), month]);
  }
  return won;
}

/** Empty unless the best month beat an earlier month that had points. */
function bestMonth(months: readonly IsoMonth[], pointsIn: (month: IsoMonth) => number): Achievement[] {
  let best: Achievement[] = [];
  let record = 0;
  for (const month of months) {
    const points = pointsIn(month);
    if (points <= record) continue;
    if (record > 0) best = [{ kind: "best-month", month, points }];
    record = points;
  }
  return best;
}
