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
  [[1000, 4549], "about 1,000 merges and about 4,500 reviews"],
  [[9950, 123_456], "about 10,000 merges and about 120,000 reviews"],
])("totals %j as %s", (week, totals) => {
  expect(totalsIn(chartOf(week))).toBe(totals);
});

it("changes with each event while that shows, and not once it is too busy to show", () => {
  expect(chartOf([20, 60], [5, 12])).not.toBe(chartOf([20, 60], [5, 13]));
  expect(chartOf([1200, 3000], [100, 300])).toBe(chartOf([1200, 3000], [101, 301]));
});
