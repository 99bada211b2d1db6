import { expect, it } from "vitest";
import { activityChart } from "../../src/render/images/activity-chart.js";
import { THEMES } from "../../src/render/images/svg.js";

/** Each week is [merges, reviews]. */
function chartOf(...weeks) {
  const activity = weeks.map(([merges, reviews], index) => ({ from: `2026-06-0${1 + 7 * index}`, merges, reviews }));
  return activityChart({ isAboutPulls: true, activity }, THEMES.light);
}

const totalsIn = (chart) => /: (.*)<\/title>/.exec(chart)[1];
const heightsIn = (chart) => [...chart.matchAll(/height="([\d.]+)" rx="1.5"/g)].map(([, height]) => Number(height));

it("draws bars to scale, keeps the smallest in sight, and draws none for nothing", () => {
  expect(heightsIn(chartOf([500, 1000], [0, 1]))).toEqual([78, 156, 1.5]);
});

it.each([
  [[1, 999], "1 merge and 999 reviews"],
  [[1000, 4549], "1,000 merges and 4,549 reviews"],
  [[9950, 123_456], "9,950 merges and 123,456 reviews"],
])("totals %j as %s", (week, totals) => {
  expect(totalsIn(chartOf(week))).toBe(totals);
});
