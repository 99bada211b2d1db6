import { type FlowRules, targetOf } from "../../config/flow-rules.js";
import type { Flow } from "../../report/flow.js";
import { dayName } from "../../support/date-names.js";
import { HOUR, MINUTE } from "../../support/time.js";
import { duration, hoursName, targetName } from "../words/flow.js";
import { card, type Theme } from "./svg.js";
import { legend, WeeklyPlot } from "./weekly-plot.js";

/** Each week's median wait for a first review, against the target. */
export function waitChart({ weeks }: Flow, rules: FlowRules, theme: Theme): string {
  const waits = weeks.flatMap(({ name, figures: { medianWait } }, index) =>
    medianWait === null ? [] : [{ name, index, wait: medianWait }],
  );
  const longest = Math.max(0, ...waits.map(({ wait }) => wait));
  const [unit, unitName] = longest < 2 * HOUR ? [MINUTE, "minutes"] : [HOUR, hoursName(rules)];
  const plot = new WeeklyPlot(
    weeks.map(({ name }) => name),
    longest / unit,
    theme,
  );
  const latest = waits.at(-1);
  const captions = {
    heading: "Wait for a first review",
    subheading: `Median ${unitName}, ${plot.span}`,
    description: latest ? `${duration(latest.wait, rules)} in the week of ${dayName(latest.name)}` : "no reviews",
  };
  if (!latest) return card(captions, theme, plot.empty("No reviews in these weeks"));
  const target = targetOf(rules);
  const key = [
    { text: `within ${targetName(rules)}`, fill: theme.reviews },
    ...(longest > target ? [{ text: "longer", fill: theme.late }] : []),
  ];
  return card(captions, theme, [
    ...legend(key, theme),
    ...plot.axes(),
    ...waits.map(({ index, wait }) =>
      plot.bar(index, wait / unit, wait > target ? theme.late : theme.reviews, 0.15, 0.7),
    ),
    ...plot.threshold(target / unit),
  ]);
}
