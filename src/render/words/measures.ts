// Each figure of the report: its name, its definition, how it is written, and how many pull requests it rests on.
import type { FlowRules } from "../../config/flow-rules.js";
import type { GroupFigures } from "../../report/comparison.js";
import { counted, number } from "../../support/text.js";
import { duration, percentage, targetName } from "./flow.js";

export interface Measure {
  readonly title: string;
  readonly definition: string;
  /** Null where there is nothing to measure. */
  readonly valueIn: (figures: GroupFigures) => number | null;
  readonly format: (value: number) => string;
  /** Undefined for a figure that is itself a count. */
  readonly basisIn?: (figures: GroupFigures) => number;
}

const shareOf = (part: number, whole: number) => (whole > 0 ? part / whole : null);

const count = (title: string, definition: string, valueIn: Measure["valueIn"]): Measure => ({
  title,
  definition,
  valueIn,
  format: number,
});

function share(
  title: string,
  definition: string,
  partsIn: (figures: GroupFigures) => [part: number, whole: number],
): Measure {
  return {
    title,
    definition,
    valueIn: (figures) => shareOf(...partsIn(figures)),
    basisIn: (figures) => partsIn(figures)[1],
    format: percentage,
  };
}

export function measuresFor(rules: FlowRules) {
  const time = (title: string, definition: string, key: keyof GroupFigures, basis: keyof GroupFigures): Measure => ({
    title,
    definition,
    valueIn: (figures) => figures[key],
    basisIn: (figures) => figures[basis] ?? 0,
    format: (seconds) => duration(seconds, rules),
  });
  return {
    ready: count(
      "Ready for review",
      "Pull requests that first became ready for review in the period.",
      ({ ready }) => ready,
    ),
    merged: count("Merged", "Pull requests that were merged in the period.", ({ merged }) => merged),
    onTime: share(
      "On time",
      `The share with a first review within ${targetName(rules)}, of those that were reviewed or have waited longer.`,
      ({ onTime, late }) => [onTime, onTime + late],
    ),
    wait: time("Median wait", "The median time from ready to the first review.", "medianWait", "reviewed"),
    reviewTime: time(
      "In review",
      "The median time from the first review to the merge.",
      "medianReviewTime",
      "mergedAfterReview",
    ),
    timeToMerge: time(
      "Time to merge",
      "The median time from ready to the merge. Medians do not add up.",
      "medianTimeToMerge",
      "merged",
    ),
    size: {
      ...time("Size", "The median of the lines added and deleted, of those merged.", "medianSize", "mergedWithSize"),
      format: (lines: number) => counted(lines, "line"),
    },
    unreviewed: share(
      "Merged unreviewed",
      "The share of those merged that nobody else had reviewed.",
      ({ mergedUnreviewed, merged }) => [mergedUnreviewed, merged],
    ),
    mergeRate: share(
      "Share merged",
      "The share of those closed in the period that were merged.",
      ({ merged, abandoned }) => [merged, merged + abandoned],
    ),
    feedback: share(
      "With feedback",
      "The share of reviews that commented on a line or asked for changes. Its number in brackets counts reviews.",
      ({ withFeedback, reviews }) => [withFeedback, reviews],
    ),
    reviews: count(
      "Reviews received",
      "The reviews of these pull requests that count on the board: one for each person and pull request.",
      ({ reviews }) => reviews,
    ),
  } satisfies Record<string, Measure>;
}

export type Measures = ReturnType<typeof measuresFor>;
