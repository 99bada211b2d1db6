import type { Report } from "../../report/report.js";
import { counted } from "../../support/text.js";
import { card, type Theme } from "./svg.js";
import { legend, WeeklyPlot } from "./weekly-plot.js";

const OF_PULLS = {
  heading: "Merges and reviews per week",
  empty: "No merges or reviews in these weeks",
  series: [
    { key: "merges", noun: "merge", colour: "merges" },
    { key: "reviews", noun: "review", colour: "reviews" },
  ],
} as const;
const OF_POINTS = {
  heading: "Points per week",
  empty: "No points in these weeks",
  series: [{ key: "points", noun: "point", colour: "merges" }],
} as const;
/** Of a week's column. */
const BARS_WIDTH = 0.76;

/** Merges and reviews per week, side by side. A game of outside points alone has its points in their place. */
export function activityChart({ activity, isAboutPulls }: Report, theme: Theme): string {
  const { heading, empty, series } = isAboutPulls ? OF_PULLS : OF_POINTS;
  const highest = Math.max(0, ...activity.flatMap((week) => series.map(({ key }) => week[key])));
  const plot = new WeeklyPlot(
    activity.map(({ from }) => from),
    highest,
    theme,
  );
  const totals = series.map(({ key, noun, colour }) => {
    return {
      text: counted(
        activity.reduce((sum, week) => sum + week[key], 0),
        noun,
      ),
      fill: theme[colour],
    };
  });
  const captions = { heading, subheading: plot.span, description: totals.map(({ text }) => text).join(" and ") };
  if (highest === 0) return card(captions, theme, plot.empty(empty));
  const width = BARS_WIDTH / series.length;
  const bars = activity.flatMap((week, index) =>
    series.flatMap(({ key, colour }, position) =>
      week[key] <= 0 ? [] : [plot.bar(index, week[key], theme[colour], 0.12 + position * width, width)],
    ),
  );
  return card(captions, theme, [...legend(totals, theme), ...plot.axes(), ...bars]);
}
