// Aliases, bots, agents and teams, with each rule at its boundary.
import { describe, expect, it } from "vitest";
import { flowOf, pageOf, pull, ranking, reportOf, statementOf, times } from "../support/game.js";

const merged = (author, details = {}) => pull(author, { merged: "2026-10-06", ...details });
const totalsOf = async (pulls, config) =>
  Object.fromEntries((await reportOf(pulls, { config })).players.map(({ login, total }) => [login, total]));

describe("aliases", () => {
  const config = "aliases: { ada: [ada-work] }\n";

  it("make one player, who reviews a pull request once and never their own", async () => {
    const reviews = [["ada"], ["ada-work"]];
    expect(await totalsOf([merged("ada-work", { reviews }), pull("bo", { reviews })], config)).toEqual({
      ada: 7,
      bo: 1,
    });
  });

  it.each(["ada", "Ada Sample"])("go under the name %s, even if that never took part", async (name) => {
    const pulls = [merged("ada-work", { reviews: [["ada-home"]] })];
    expect(await totalsOf(pulls, `aliases: { ${name}: [ada-work, ada-home] }`)).toEqual({ [name]: 4 });
  });

  it("stand for the person in awards, teams, limits, unranked and explain", async () => {
    const more = `awards: [{ player: ada-work, points: 10, date: 2026-10-01 }]
teams: { Core: [ada, ada-work] }
limits: { pull_requests_made: 1 }
unranked: [ada-work]`;
    const pulls = [pull("ada"), pull("ada-work")];
    const { overall } = await reportOf(pulls, { config: config + more });
    expect([overall.rows, overall.teams]).toMatchObject([[], [{ total: 11, members: 1 }]]);
    expect(await statementOf("ada-work", pulls, { config: config + more })).toMatchObject({ login: "ada", total: 11 });
  });

  it("neither end a wait nor are asked for a review of their own work", async () => {
    const own = pull("ada", { reviews: [["ada-work"]], events: [["requested", "2026-10-02", "ada-work"]] });
    expect((await flowOf([own], { config })).waiting).toMatchObject([
      { turn: "first-review", reviewers: [], suggested: null },
    ]);
  });
});

it("an unranked person has no row and wins nothing, but stays in sums, teams, pages and thanks", async () => {
  const pulls = [...times(2, () => pull("ada")), pull("bo")];
  const report = await reportOf(pulls, {
    config: "unranked: [ada]\ntop: 1\nteams: { Core: [ada] }",
    now: "2026-11-02",
  });
  const { lastMonth, byType, pastMonths, players } = report;
  expect([lastMonth.rows, byType[0].rows, pastMonths[0].rows].map(ranking)).toEqual(times(3, () => ["1 bo 1"]));
  expect(lastMonth).toMatchObject({
    sums: { pull_requests_made: 3 },
    others: [{ login: "ada" }],
    teams: [{ total: 2 }],
  });
  expect(players.map(({ login, rank }) => [login, rank])).toEqual([
    ["ada", null],
    ["bo", 1],
  ]);
  expect(pageOf(report, "ada").achievements).toEqual([]);
});

describe("the co-authored trigger", () => {
  const config = "weights: { pull_requests_made: 0 }\nscores: { helped: { on: co-authored, weight: 10 } }\n";
  const byBot = (bot) =>
    merged(null, { bot, assignees: ["cy"], coAuthors: bot === "Copilot" ? ["cy"] : [], reviews: [["cy"]] });

  it("pays each co-author once, at the merge of a pull request that counts", async () => {
    const pulls = [
      merged("ada", { coAuthors: ["bo", "bo-work", "ada-work"] }),
      merged("ada", { coAuthors: ["bo"], labels: ["spam"] }),
    ];
    expect(await totalsOf(pulls, `${config}aliases: { ada: [ada-work], bo: [bo-work] }`)).toEqual({ ada: 3, bo: 10 });
  });

  it.each([
    ["Copilot", "", 10],
    ["helper", "agents: [Helper]", 10],
    ["helper", 'agents: ["helper[bot]"]', 10],
    ["helper", "", 3],
  ])(
    "pays the assignee of %s under %j, in place of their review, only if it is an agent",
    async (bot, agents, total) => {
      expect(await totalsOf([byBot(bot)], config + agents)).toEqual({ cy: total });
    },
  );

  it("leaves no trace while no type uses it", async () => {
    const { players, statements } = await reportOf([merged("ada", { coAuthors: ["bo"] })]);
    expect([players.length, statements.pageOwners.length]).toEqual([1, 1]);
  });
});

describe("merged-labels", () => {
  const closed = (labels) => pull("ada", { closed: "2026-10-06", labels });

  it("make a close a merge, in the points and in the flow", async () => {
    const pulls = [closed(["merged", "big"]), closed([]), pull("bo", { labels: ["merged"] })];
    const config = "merged-labels: [Merged]\nlabels: { big: 10 }";
    expect(await totalsOf(pulls, config)).toEqual({ ada: 14, bo: 1 });
    expect((await flowOf(pulls, { config })).periods.at(-1).figures.merged).toBe(1);
  });
});

it.each([
  ["total", ["1 Big 3", "2 Small 2"]],
  ["average", ["1 Small 2", "2 Big 3"]],
])("teams are ranked by their %s, over all members, active or not", async (by, expected) => {
  const pulls = ["ada", "bo", "cy", "dee", "dee"].map((login) => pull(login));
  const config = `teams: { Big: [ada, bo, cy, idle], Small: [dee] }\nteam-ranking: ${by}`;
  const { teams } = (await reportOf(pulls, { config })).overall;
  expect(ranking(teams)).toEqual(expected);
  expect(teams.find(({ team }) => team === "Big")).toMatchObject({ members: 4, average: 0.75 });
});

it.each([
  ["aliases: { ada: [ada-wrok] }", { kind: "unknown-login", key: "aliases", login: "ada-wrok" }],
  ["unranked: [aad]", { kind: "unknown-login", key: "unranked" }],
  ["merged-labels: [Landed]", { kind: "unmatched-entry", key: "merged-labels" }],
  ["scores: { a: { on: merged, labels: [bugg] } }", { kind: "unmatched-entry", key: "scores.a.labels" }],
  ["agents: [ada]", { kind: "person-as-agent", login: "ada" }],
  ["agents: [helper-agnet]", { kind: "near-agent", meant: "helper-agent" }],
  ["team-ranking: average", { kind: "no-teams" }],
  ["limits: { label_points: 1 }", { kind: "idle-type", key: "limits" }],
  ["agents: [helper-agent, one-to-come]", undefined],
  ["aliases: { Ada Sample: [ada] }", undefined],
])("%s gets the hint %j", async (config, hint) => {
  const { hints } = await reportOf([pull("ada"), pull(null, { bot: "helper-agent" })], { config });
  expect(hints).toMatchObject(hint ? [hint] : []);
});
