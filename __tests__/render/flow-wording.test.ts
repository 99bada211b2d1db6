import { expect, it } from "vitest";
import { duration, onTimeShare } from "../../src/render/words/flow.js";
import { DEFAULT_FLOW } from "../../src/config/flow-rules.js";

const OFFICE = { ...DEFAULT_FLOW, hours: { from: 540, to: 1020 } };

it.each([
  [20, DEFAULT_FLOW, "0 min"],
  [3569, DEFAULT_FLOW, "59 min"],
  [3599, DEFAULT_FLOW, "1 h"],
  [5400, DEFAULT_FLOW, "1.5 h"],
  [47 * 3600, DEFAULT_FLOW, "47 h"],
  [60 * 3600, DEFAULT_FLOW, "2.5 days"],
  [1500 * 86_400, DEFAULT_FLOW, "1,500 days"],
  [24 * 3600, OFFICE, "3 workdays"],
])("%i seconds are put in words", (seconds, rules, words) => {
  expect(duration(seconds, rules)).toBe(words);
});

it.each([
  [0, 0, undefined],
  [2, 1, "67%"],
  [999, 1, "99%"],
  [1, 999, "1%"],
  [0, 3, "0%"],
  [3, 0, "100%"],
])("%i on time and %i late are a share of %s", (onTime, late, share) => {
  expect(onTimeShare({ onTime, late })).toBe(share);
});
