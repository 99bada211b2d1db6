import { expect, it } from "vitest";
import { rulesOf } from "../support/game.js";

it.each([
  ["scores: { bugs fixed: {} }", "letters, digits"],
  ["scores: { ../x: {} }", "letters, digits"],
  ["scores: { Pull-Requests-Merged: { weight: 5 } }", "under weights"],
  ["scores: { Leader: {} }", "Podium already uses"],
  ["scores: { month: {} }", "Podium already uses"],
  ["scores: { total: {} }", "Podium already uses"],
  ["scores: { nul: {} }", "Podium already uses"],
  ["scores: { a_b: {}, A-B: {} }", "one name"],
  ["scores: { a: { on: merge } }", 'Did you mean "merged"?'],
  ["scores: { a: { labels: [bug] } }", 'Add "on"'],
  ["scores: { a: 2 }", "a section with on"],
  [
    "scores: { deploys: {} }\nlimits: { deplyos: 1 }",
    'line 2: limits.deplyos is no score type. Did you mean "deploys"?',
  ],
  ["limits: { pull_requests_made: 0 }", "3 per day"],
  ["limits: { pull_requests_made: 3 per year }", "3 per day"],
  ["limits: { pull_requests_made: 1, Opened: 2 }", "set twice"],
  ["boards: { A: { reads: 1 } }", "boards.A.reads is no score type"],
  ["boards: { A: { pull_requests_made: 0 } }", "ranks nothing"],
  ["boards: { A: }", "boards.A"],
  ["aliases: { ada: [bo], cy: [Bo] }", "already stands for"],
  ["aliases: { ada: [bo], bo: [cy] }", "already stands for"],
  ["aliases: { ada: [ada] }", "already stands for"],
  ["aliases: { ada: [] }", "is empty"],
  ['aliases: { ada: ["@acme/core"] }', "a team"],
  ["agents: [two words]", "a bot's login"],
  ["team-ranking: mean", "one of total, average"],
  ["week-starts: weekend", "a day such as"],
  [`scores: { ${Array.from({ length: 51 }, (_, index) => `t${index}: {}`)} }`, "at most 50"],
])("%s is refused", async (config, message) => {
  await expect(rulesOf(config)).rejects.toThrow(message);
});

it("gives a score type a weight of 1 and a title from its name", async () => {
  const { scoreTypes } = await rulesOf("scores:\n  bugs_fixed:\n  constructor: { on: Co_authored }");
  expect(scoreTypes.slice(-2)).toMatchObject([
    { id: "bugs_fixed", on: "outside", weight: 1, title: "Bugs fixed" },
    { id: "constructor", on: "co-authored" },
  ]);
});
