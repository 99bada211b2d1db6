// How values become heights.
import { uniq } from "es-toolkit";
import { type FlowRules, workdayLength } from "../../config/flow-rules.js";
import { ticksFor } from "../../render/images/ticks.js";
import { duration } from "../../render/words/flow.js";
import { number } from "../../support/text.js";
import { HOUR, MINUTE, type Seconds } from "../../support/time.js";

export interface Scale {
  readonly ticks: readonly number[];
  /** From 0 at the bottom to 1 at the top. */
  readonly shareOf: (value: number) => number;
  readonly format: (value: number) => string;
  readonly isLogarithmic?: true;
}

function linear(ticks: readonly number[], format: Scale["format"]): Scale {
  const top = ticks.at(-1) ?? 1;
  return { ticks, format, shareOf: (value) => value / top };
}

export const countScale = (values: readonly number[]): Scale => linear(ticksFor(Math.max(0, ...values)), number);

/** On a plain axis, a bar that is shorter than the tallest by more than this could not be told from its neighbours. */
const MOST_SPREAD = 20;

/** It turns logarithmic where a few long times would flatten the rest. */
export function timeScale(values: readonly Seconds[], rules: FlowRules): Scale {
  const format = (seconds: Seconds) => duration(seconds, rules);
  const day = workdayLength(rules);
  const sorted = values.filter((value) => value > 0).sort((a, b) => a - b);
  const [short = 0, longest = 0] = [sorted[Math.floor(sorted.length / 4)], sorted.at(-1)];
  if (longest <= MOST_SPREAD * Math.max(short, MINUTE)) {
    const unit = longest < HOUR ? MINUTE : longest < 5 * day ? HOUR : day;
    return linear(
      ticksFor(longest / unit).map((tick) => tick * unit),
      format,
    );
  }
  const steps = uniq([MINUTE, 10 * MINUTE, HOUR, day, ...[7, 30, 365, 3650, 36_500].map((days) => days * day)]).sort(
    (a, b) => a - b,
  );
  const ticks = steps.slice(
    Math.max(
      0,
      steps.findLastIndex((step) => step < (sorted[0] ?? 0)),
    ),
    steps.findIndex((step) => step >= longest) + 1,
  );
  const [bottom = MINUTE, top = day] = [ticks[0], ticks.at(-1)];
  return {
    ticks,
    format,
    isLogarithmic: true,
    shareOf: (value) => Math.max(0, Math.log(value / bottom) / Math.log(top / bottom)),
  };
}
