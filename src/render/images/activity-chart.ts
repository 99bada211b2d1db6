import type { Standings } from "../../scoring/standings.js";
import { counted } from "../text.js";
import { card, type Theme } from "./svg.js";
import { legend, WeeklyPlot } from "./weekly-plot.js";

const SERIES = [
  ["merges", "merge"],
  ["reviews", "review"],
] as const;
const BAR_WIDTH = 0.38;

/** Merges and reviews per week, side by side. */
export function activityChart({ activity }: Standings, theme: Theme): string {
  const highest = Math.max(...activity.flatMap(({ merges, reviews }) => [merges, reviews]));
  const plot = new WeeklyPlot(
    activity.map(({ from }) => from),
    highest,
    theme,
  );
  const totalOf = (key: "merges" | "reviews") => activity.reduce((sum, week) => sum + week[key], 0);
  const totals = SERIES.map(([key, noun]) => ({ text: roughly(totalOf(key), noun), fill: theme[key] }));
  const captions = {
    heading: "Merges and reviews per week",
    subheading: plot.span,
    description: totals.map(({ text }) => text).join(" and "),
  };
  if (highest === 0) return card(captions, theme, plot.empty("No merges or reviews in these weeks"));
  const bars = activity.flatMap((week, index) =>
    SERIES.flatMap(([key], position) =>
      week[key] === 0 ? [] : [plot.bar(index, week[key], theme[key], 0.12 + position * BAR_WIDTH, BAR_WIDTH)],
    ),
  );
  return card(captions, theme, [...legend(totals, theme), ...plot.axes(), ...bars]);
}

/** Rounding a large total leaves the picture as it is for most events. */
const roughly = (count: number, noun: string) =>
  count < 1000 ? counted(count, noun) : `about ${counted(Number(count.toPrecision(2)), noun)}`;
