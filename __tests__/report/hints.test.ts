import { expect, it } from "vitest";
import { hintsWarning } from "../../src/render/words/hints.js";
import { pull, reportOf, REPOSITORY } from "../support/game.js";

const merged = (...labels) => pull("ada", { merged: "2026-10-02", labels });
const award = (player, date = "2026-10-05") => `awards: [{ player: ${player}, points: 1, date: ${date} }]`;
const warningFor = async (config, pulls, more?) => hintsWarning((await reportOf(pulls, { config, ...more })).hints);

it.each([
  ["void: [1, 7]", [merged()], "“#7” under void"],
  ["void: [acme/typo#1]", [merged()], "“acme/typo#1” under void"],
  ["only: { branches: [main, trunk] }", [merged()], "“trunk” under only.branches"],
  ['only: { branches: ["!prod*"] }', [merged()], "“!prod*” under only.branches"],
  ["only: { labels: [contest] }", [merged()], "“contest” under only.labels"],
  ["labels: { level 1: 5 }", [merged("contest-level1")], "“contest-level1” on acme/app#1 earns nothing. Was “level 1”"],
  ["labels: { medium: 5 }", [merged("meduim")], "Was “medium” meant?"],
  ["only: { labels: [fest] }", [merged("fest"), merged("fest-accepted")], "“fest-accepted” on acme/app#2"],
  ["", [pull("ada", { labels: ["status: invalid"] })], "“status: invalid” on acme/app#1 is not ignored"],
  ["labels: { Spam: 5 }", [], "“Spam” under labels in the config is also ignored"],
  ["only: { labels: [invalid] }", [], "“invalid” under only.labels in the config is also ignored"],
  ["labels: { level*: 5 }", [], "that key takes no patterns"],
  ["since: 2026-10-01\nseasons: [{ name: Old, from: 2026-09-01, to: 2026-09-30 }]", [], "The season “Old” ends before"],
  [`since: 2026-10-01\n${award("ada", "2026-09-30")}`, [merged()], "dated 2026-09-30, before since"],
  ["teams: { Core: [ada, adda] }", [merged()], "“adda” under teams"],
  ["teams: { Core: [adda] }\nteams-only: true", [], "- A login under teams"],
  ["only: { players: [ada, roster.csv] }", [merged()], "“roster.csv” under only.players"],
  [award("adda"), [merged()], "“adda” under awards"],
])("%j is pointed out, once", async (config, pulls, expected) => {
  expect((await warningFor(config, pulls)).split("\n").slice(1)).toEqual([expect.stringContaining(expected)]);
});

it.each([
  ["a repository without pull requests", "only: { labels: [contest], branches: [main] }", []],
  ["a scoring or ignored label that is not used yet", "labels: { hard: 5 }\nignore: { labels: [wontfix] }", [merged()]],
  ["a label that holds another only in part", "labels: { bug: 5 }", [merged("debugging", "invalidation")]],
  ["a label that denies another", "labels: { bug: 5 }", [merged("not-spam", "no bug")]],
  ["a label beside the one that it holds", "labels: { level1: 5 }", [merged("contest-level1", "level1")]],
  [
    "a label that the config names",
    'labels: { bug: 5, bug-hunt: 0 }\nignore: { labels: [spam, "!spam filter"] }',
    [merged("bug-hunt", "spam filter")],
  ],
  [
    "a pull request that has another required label",
    "only: { labels: [fest, party] }",
    [merged("fest"), merged("party", "fest-2025")],
  ],
  [
    "a pull request that earns nothing anyway",
    "void: [1]",
    [merged("status: invalid"), pull("bo", { closed: "2026-10-02", labels: ["is spam"] })],
  ],
  ["a pull request from before the game", "since: 2026-10-03", [merged("status: invalid")]],
  ["a bot or a person's name", `teams: { Core: ["renovate[bot]", dependabot, Jane Doe] }\n${award("J. Doe")}`, []],
  ["a guest who is listed and has an award", `teams: { Core: [guest] }\n${award("guest")}`, []],
  [
    "a season that ends on the first day",
    "since: 2026-10-01\nseasons: [{ name: A, from: 2026-09-01, to: 2026-10-01 }]",
    [],
  ],
])("raises no alarm for %s", async (_, config, pulls) => {
  expect(await warningFor(config, pulls)).toBeUndefined();
});

it("does not call an entry unmatched while history is unread", async () => {
  const repositories = [{ ...REPOSITORY, unread: [2] }];
  expect(await warningFor("void: [7]\nonly: { branches: [trunk] }", [merged()], { repositories })).toBeUndefined();
});
