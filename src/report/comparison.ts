// One period beside the one before it, for `podium report`. It holds figures and the names of groups, and no person.

import { dropWhile, isNotNil, memoize } from "es-toolkit";
import { daysInGame } from "../config/rules.js";
import { cohortOf, type Figures, figuresOf, medianOf } from "../flow/figures.js";
import type { Sample } from "../flow/review-flow.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import { type Day, type DayRange, happensIn, rangeBefore } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import type { Seconds } from "../support/time.js";
import { type CommunityCounts, communityIn } from "./community.js";
import type { FilteredGame } from "./filtered-game.js";
import { byRepository, byTeam, type NamedSample } from "./flow-details.js";
import { type Period, rangePeriod } from "./period.js";

const TREND_LENGTH = 8;
/** Each size's name, and the lines added and deleted that it stays under. */
export const SIZES = [
  ["small", 100],
  ["medium", 500],
  ["large", Infinity],
] as const;
const ORIGINS = ["people", "agents", "bots"] as const;

export interface GroupFigures extends Figures {
  readonly abandoned: number;
  readonly medianSize: number | null;
  /** How many of the merged have a known size. */
  readonly mergedWithSize: number;
  readonly medianReviewTime: Seconds | null;
  /** How many of the merged had a review that ended their wait. */
  readonly mergedAfterReview: number;
  /** The review credits on the group's pull requests. */
  readonly reviews: number;
  readonly withFeedback: number;
}

export interface Pair<Value> {
  readonly current: Value;
  readonly previous: Value;
}

export interface Group extends Pair<GroupFigures> {
  readonly by: "all" | "team" | "repository" | "size" | "origin";
  readonly name: string;
}

export interface Comparison {
  readonly periods: Pair<Period>;
  /** Whether the period has days to come, so that its counts are still growing. */
  readonly isRunning: boolean;
  readonly all: Group;
  /** Starts with `all`. */
  readonly groups: readonly Group[];
  readonly community: Pair<CommunityCounts>;
  /** The latest periods of the same length, oldest first, from the first that has a pull request. */
  readonly trend: readonly { readonly days: DayRange; readonly figures: GroupFigures }[];
}

const sizeOf = ({ pull: { size } }: ReviewTimeline) => size && size.value[0] + size.value[1];

/** `game` must not be filtered by a period. */
export function comparisonOf(period: Period, game: FilteredGame): Comparison {
  const periods = { current: period, previous: rangePeriod(rangeBefore(period)) };
  const earlier = [periods.previous];
  while (earlier.length < TREND_LENGTH - 1) earlier.unshift(rangePeriod(rangeBefore(earlier[0] ?? period)));
  const samples = samplesSince(earlier[0]?.from ?? period.from, game);
  const read = figureReader(game);
  // The overview, the trend and the people's row all ask for the same figures.
  const figuresFor = memoize((sample: Sample) => memoize((days: DayRange) => read(sample, days)));
  const groupOf = (by: Group["by"], [name, sample]: NamedSample): Group => {
    const figuresIn = figuresFor(sample);
    return { by, name, current: figuresIn(periods.current), previous: figuresIn(periods.previous) };
  };
  const all = groupOf("all", ["all", samples.all]);
  const firstDay = firstDayIn(samples.all);
  const trend = [...earlier, period]
    .filter(({ to }) => to >= firstDay)
    .map((days) => ({ days, figures: figuresFor(samples.all)(days) }));
  return {
    periods,
    isRunning: period.to >= game.today && period.until === undefined,
    all,
    groups: [all, ...samples.groups.flatMap(([by, some]) => some.map((each) => groupOf(by, each)))],
    community: { current: communityIn(periods.current, game), previous: communityIn(periods.previous, game) },
    trend: dropWhile(trend, ({ figures }) => figures.ready + figures.merged === 0),
  };
}

/** The first day on which a pull request became ready or was merged. No earlier period has anything to work out. */
const firstDayIn = ({ timelines }: Sample): Day =>
  timelines.reduce(
    (first, { readyDay, mergedDay }) => Math.min(first, readyDay ?? first, mergedDay ?? first),
    Infinity,
  );

/** Only the pull requests that had not closed before `firstDay`, so that a long history costs nothing more. */
function samplesSince(firstDay: Day, game: FilteredGame) {
  const { sample } = game.flowSample();
  const isRecent = ({ mergedDay, abandonedDay }: ReviewTimeline) => (mergedDay ?? abandonedDay ?? Infinity) >= firstDay;
  const all = {
    timelines: sample.timelines.filter(isRecent),
    credits: sample.credits.filter(({ day }) => day >= firstDay),
  };
  const creditsOn = groupBy(all.credits, ({ pull }) => pull);
  const sampleOf = (timelines: readonly ReviewTimeline[]) => ({
    timelines,
    credits: timelines.flatMap(({ pull }) => creditsOn.get(pull) ?? []),
  });
  const ofBots = game.whole
    .reviewFlow()
    .ofBots()
    .filter((each) => isRecent(each) && game.coversPull(each.pull));
  const bySize = groupBy(all.timelines, (each) => SIZES.find(([, limit]) => (sizeOf(each) ?? NaN) < limit)?.[0]);
  const groups: [Group["by"], NamedSample[]][] = [
    ["team", byTeam(all, game)],
    ["repository", byRepository(all, game)],
    ["size", SIZES.map(([name]) => [name, sampleOf(bySize.get(name) ?? [])])],
    [
      "origin",
      ORIGINS.map((name) => [name, name === "people" ? all : sampleOf(ofBots.filter(({ origin }) => origin === name))]),
    ],
  ];
  return { all, groups };
}

export function figureReader({ whole, rules, now }: FilteredGame): (sample: Sample, range: DayRange) => GroupFigures {
  const flow = whole.reviewFlow();
  const stopwatch = flow.stopwatchAt(now);
  const reviewsIn = memoize(({ timelines }: Sample) => timelines.flatMap(({ pull }) => flow.reviewsOn(pull)));
  return (sample, range) => {
    const days = daysInGame(range, rules);
    const cohort = cohortOf(sample, days);
    const [sizes, reviewTimes] = [cohort.merged.map(sizeOf), cohort.merged.map(({ reviewTime }) => reviewTime)];
    const reviews = reviewsIn(sample).filter(({ day, at }) => happensIn(range, day, at));
    return {
      ...figuresOf(cohort, stopwatch),
      abandoned: sample.timelines.filter(({ abandonedDay, pull }) => happensIn(days, abandonedDay, pull.closedAt))
        .length,
      medianSize: medianOf(sizes),
      mergedWithSize: sizes.filter(isNotNil).length,
      medianReviewTime: medianOf(reviewTimes),
      mergedAfterReview: reviewTimes.filter(isNotNil).length,
      reviews: reviews.length,
      withFeedback: reviews.filter(({ hasFeedback }) => hasFeedback).length,
    };
  };
}
