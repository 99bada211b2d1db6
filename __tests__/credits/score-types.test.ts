// Score types, limits and boards that a config defines.
import { describe, expect, it } from "vitest";
import { digestMessage } from "../../src/render/chat/digest.js";
import { sharedFiles } from "../../src/render/files.js";
import { jsonOutput } from "../../src/render/json.js";
import { boardsMarkdown } from "../../src/render/markdown/boards.js";
import { statementMarkdown } from "../../src/render/markdown/statement.js";
import { flowOf, pageOf, pull, ranking, reportOf, statementOf, times, viewOf } from "../support/game.js";

const BUGS = "scores: { bugs: { on: merged, labels: [bug], weight: 10, title: Bugs *fixed* } }\n";
const merged = (author, labels = [], details = {}) => pull(author, { merged: "2026-10-06", labels, ...details });
const scoresOf = async (type, pulls, config) =>
  Object.fromEntries((await reportOf(pulls, { config })).players.map(({ login, scores }) => [login, scores[type]]));

describe("a score type of one's own", () => {
  it("has its points, column, board, badge, rule, statement line and place in a digest", async () => {
    const view = await viewOf([merged("ada", ["Bug"])], { config: BUGS });
    const { report } = view;
    const files = sharedFiles(view, () => false);
    expect(JSON.parse(jsonOutput(report)).boards.find(({ id }) => id === "bugs").rows).toMatchObject([{ total: 14 }]);
    expect(files.get("README.md")).toContain("| Approvals | Bugs \\*fixed\\* |");
    expect(files.get("README.md")).toContain(
      "**+10** Bugs \\*fixed\\*: when your pull request is merged, if it is labelled “bug”",
    );
    expect(files.get("README.md")).not.toContain("Bugs *fixed*]");
    expect(files.get("badges/bugs.svg")).toContain("bugs *fixed*: ada · 1");
    expect(statementMarkdown(view, pageOf(report, "ada"))).toMatch(
      /\| Opened, Merged, Bugs \\\*fixed\\\* .*#1.* \| \+14 \|/,
    );
    expect(digestMessage(view, report.digestOf(report.periods.lastWeek)).lead).toBe(
      "1 merge by 1 person · Bugs *fixed*: 1.",
    );
  });

  it.each([
    ["[bug]", { ada: 1, bo: 1, cy: 0, di: 0 }],
    ['["bug*"]', { ada: 1, bo: 1, cy: 1, di: 0 }],
    ['[bug, "!wont fix"]', { ada: 1, bo: 0, cy: 0, di: 0 }],
    ['["!wont-fix"]', { ada: 1, bo: 0, cy: 1, di: 1 }],
  ])("pays on the labels %s", async (labels, expected) => {
    const pulls = [merged("ada", ["bug"]), merged("bo", ["bug", "wontfix"]), merged("cy", ["bugfix"]), merged("di")];
    expect(await scoresOf("x", pulls, `scores: { x: { on: merged, labels: ${labels} } }`)).toEqual(expected);
  });

  it("is counted as its built-in twin is", async () => {
    const reviews = [["bo", "approved"], ["bo"], ["ada", "approved"], ["cy", "dismissed"]];
    const pulls = [merged("ada", [], { reviews }), pull("bo", { closed: "2026-10-02" }), merged("cy", ["spam"])];
    const config = "scores: { a: { on: opened }, b: { on: merged }, c: { on: reviewed }, d: { on: Approved } }";
    const { players } = await reportOf(pulls, { config });
    expect(players.map(({ scores }) => Object.values(scores).join(""))).toEqual(["11001100", "00110011", "00100010"]);
  });

  it("leaves a table at most six columns of scores, and the rest to the player's page", async () => {
    const types = times(12, (index) => `t${index}: { on: merged, weight: ${index} }`);
    const view = await viewOf([merged("ada")], { config: `scores: { ${types.join(", ")} }` });
    expect(boardsMarkdown(view)).toMatch(/\| T7 \| T8 \| T9 \| T10 \| T11 \| Other points \|\n.*\n.* \| 1 \| 25 \|/);
    expect(statementMarkdown(view, pageOf(view.report, "ada"))).toContain("| T1 | 1 | 1 |");
  });
});

describe("a limit", () => {
  const days = ["2026-09-30", "2026-10-01", "2026-10-01", "2026-10-04", "2026-10-05"];

  it.each([
    ["1 per day", 4],
    ["2 a day", 5],
    ["1/week", 2],
    ["3 per month", 4],
    ["3", 3],
  ])("of %s goes by the day on which each pull request was opened", async (limit, count) => {
    const pulls = days.map((opened) => merged("ada", [], { opened }));
    const config = `limits: { pull_requests_merged: ${limit} }`;
    expect(await scoresOf("pull_requests_merged", [...pulls, merged("bo")], config)).toEqual({ ada: count, bo: 1 });
  });

  it("on reviews goes by the day of the review, in the time zone, and holds in the review load too", async () => {
    const pulls = ["2026-10-02 21:00:00", "2026-10-02 23:00:00", "2026-10-03 09:00:00"].map((time) =>
      pull("ada", { reviews: [["bo", "approved", time], ...(time.includes("21:") ? [] : [["cy", "approved", time]])] }),
    );
    const config = "timezone: Europe/Berlin\nlimits: { pull_request_reviews_done: 1 per day }";
    expect(await scoresOf("pull_request_reviews_done", pulls, config)).toEqual({ ada: 0, bo: 2, cy: 1 });
    expect(await scoresOf("acceptance_reviews_done", pulls, config)).toEqual({ ada: 0, bo: 3, cy: 2 });
    expect((await flowOf(pulls, { config })).periods.at(-1).figures).toMatchObject({ reviewers: 2, reviewed: 3 });
  });

  it("on label points counts pull requests, and what does not count uses none of it", async () => {
    const pulls = [["big", "spam"], ["big"], ["small"], ["big"]].map((labels) => merged("ada", labels));
    const config = "labels: { small: 10, big: 45 }\nlimits: { label_points: 2 }";
    expect(await scoresOf("label_points", pulls, config)).toEqual({ ada: 55 });
  });

  it("cuts one type alone, and the statement says so", async () => {
    const config = `${BUGS}limits: { bugs: 1 per week }`;
    const statement = await statementOf(
      "ada",
      times(2, () => merged("ada", ["bug"])),
      { config },
    );
    expect([statement.total, statement.credits.length]).toEqual([18, 5]);
    expect(statement.uncounted).toMatchObject([{ reason: "over-limit", title: "Bugs *fixed*", pull: { number: 2 } }]);
    const view = await viewOf(
      times(2, () => merged("ada", ["bug"])),
      { config },
    );
    expect(statementMarkdown(view, statement)).toContain("It is over the limit of 1 per week");
  });
});

describe("a board of one's own", () => {
  const config = "teams: { Core: [ada, bo] }\nboards: { Helpers: { pull_request_reviews_done: 2, Merged: -1 } }\n";
  const pulls = [
    pull("cy", { opened: "2026-09-01", reviews: [["ada"], ["bo"]] }),
    merged("ada", [], { reviews: [["bo"]] }),
  ];

  it("ranks by its own mix, for all time and for this month", async () => {
    const view = await viewOf(pulls, { config });
    const board = JSON.parse(jsonOutput(view.report)).boards.find(({ id }) => id === "board:Helpers");
    expect([ranking(board.rows), ranking(board.teams)]).toEqual([["1 bo 4", "2 ada 1"], ["1 Core 5"]]);
    expect(ranking(view.report.mixes[0].with({ period: view.report.periods.month }).rows)).toEqual(["1 bo 2"]);
    expect(boardsMarkdown(view)).toMatch(
      /### Helpers, October 2026[^]*\| Points \| {2}\| Merged \| Reviews \|\n[^]*Helpers, all time/,
    );
  });

  it("shows teams alone under teams-only", async () => {
    const markdown = boardsMarkdown(await viewOf(pulls, { config: `${config}teams-only: true` }));
    expect([markdown.includes("Helpers"), /\b(ada|bo)\b/.test(markdown)]).toEqual([true, false]);
  });
});
