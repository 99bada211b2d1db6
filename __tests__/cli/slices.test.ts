import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { podiumIn } from "../support/command.js";
import { ranking } from "../support/game.js";
import { openScene, scratch } from "../support/scene.js";

const CONFIG = `repositories: [acme/*]
teams: { Core: [ada, bo], "Web; mobile": [bo, cy] }
unranked: [dee]
seasons: [{ name: Spring, from: 2025-04-01, to: 2025-05-31 }]
boards: { Helpers: { pull_request_reviews_done: 1 } }
awards: [{ player: cy, points: 20, date: 2025-04-02, reason: Sample }]
limits: { pull_requests_made: 2 per month }
`;

/** On 31 March, ada's pull request is reviewed by bo and merged. On 1 April, bo opens three, and dee one. */
async function board(config = CONFIG) {
  const scene = await openScene({ config, now: "2025-03-31T09:00:00Z" });
  const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
  scene.open(1, "ada");
  scene.review(1, "bo");
  scene.merge(1);
  scene.world.now = Date.parse("2025-04-01T09:00:00Z");
  for (const [place, number, login] of [
    [scene, 2, "bo"],
    [scene, 3, "bo"],
    [api, 1, "bo"],
    [api, 2, "dee"],
  ])
    place.open(number, login);
  await scene.run();
  const cwd = scratch();
  for (const [path, text] of Object.entries(scene.files)) {
    mkdirSync(dirname(join(cwd, "podium-data", path)), { recursive: true });
    writeFileSync(join(cwd, "podium-data", path), text);
  }
  const podium = podiumIn(cwd);
  return { podium, json: async (...args) => JSON.parse((await podium(...args, "--json")).stdout) };
}

describe("show", () => {
  it("holds the one board of a period, under its id as typed", async () => {
    const { json } = await board();
    const spring = ["1 cy 20", "2 bo 2"];
    const periods = {
      "2025-q1": ["1 ada 4", "2 bo 3"],
      "2025-04": spring,
      "season:spring": spring,
      "2025-04-01..2025-04-01": ["1 bo 2"],
      2025: ["1 cy 20", "2 bo 5", "3 ada 4"],
      month: [],
    };
    for (const [period, rows] of Object.entries(periods)) {
      const { boards } = await json("show", "--period", period);
      expect(boards.map((each) => [each.id, ranking(each.rows)])).toEqual([[period, rows]]);
    }
  });

  it("combines a period with a board, a team and a repository, and a limit still goes by everything", async () => {
    const { json } = await board();
    const rowsOf = async (...args) => ranking((await json("show", ...args)).boards[0].rows);
    expect(await rowsOf("--period", "2025-Q1", "--board", "board:helpers")).toEqual(["1 bo 1"]);
    expect(await rowsOf("--period", "2025-Q1", "--board", "teams")).toEqual(["1 Core 7", "2 Web; mobile 3"]);
    expect(await rowsOf("--period", "2025-Q1", "--board", "all-time")).toEqual(["1 ada 4", "2 bo 3"]);
    expect(await rowsOf("--team", "core")).toEqual(["1 bo 5", "2 ada 4"]);
    expect(await rowsOf("--only-repository", "ACME/app", "--team", "web; mobile")).toEqual(["1 bo 5"]);
    expect(await rowsOf("--only-repository", "acme/api")).toEqual([]);
  });
});

it("flow and waiting take a team's pull requests to be its members'", async () => {
  const { json, podium } = await board();
  expect((await json("flow", "--period", "2025-Q2", "--team", "Core")).periods).toMatchObject([
    { id: "2025-Q2", ready: 3, merged: 0 },
  ]);
  const { waiting } = await json("waiting", "--only-repository", "acme/api", "--team", "Core");
  expect(waiting).toMatchObject([{ repository: "acme/api", author: "bo" }]);
  expect((await podium("flow", "--period", "2025-Q1")).stdout).toContain("100% of the pull requests of 2025-Q1");
  expect((await podium("waiting", "--period", "2025")).code).toBe(1);
});

it("explain keeps to the slice, and claims no achievement for it", async () => {
  const { stdout } = await (await board()).podium("explain", "bo", "--period", "2025-03");
  expect(stdout).toMatch(/^bo: 3 points/);
  expect(stdout).not.toMatch(/Opened +http|Achievements/);
});

describe("export", () => {
  const linesOf = ({ stdout }) => stdout.trimEnd().split("\r\n");

  it("ends each player's row with a rank, which the unranked lack", async () => {
    const lines = linesOf(await (await board()).podium("export", "--period", "2025-Q2"));
    expect(lines.map((line) => line.replace(/,.*,/, " "))).toEqual(["login rank", "cy 1", "bo 2", "dee "]);
  });

  it("gives one row per credit, oldest first", async () => {
    const { podium } = await board();
    expect(linesOf(await podium("export", "--credits", "--period", "2025-04"))).toEqual([
      "date,login,repository,number,type,count,points,teams,url",
      expect.stringMatching("^2025-04-01,bo,acme/app,2,pull_requests_made,1,1,Core; Web; mobile,.*/acme/app/pull/2$"),
      expect.stringMatching("^2025-04-01,bo,acme/app,3,pull_requests_made,1,1,Core; Web; mobile,.*/acme/app/pull/3$"),
      expect.stringMatching("^2025-04-01,dee,acme/api,2,pull_requests_made,1,1,,.*/acme/api/pull/2$"),
      "2025-04-02,cy,,,award_points,20,20,Web; mobile,",
    ]);
    expect(linesOf(await podium("export", "--credits", "--board", "pull_requests_merged"))).toHaveLength(2);
  });

  it("names nobody in the credits under teams-only", async () => {
    const { stdout } = await (await board(`${CONFIG}teams-only: true`)).podium("export", "--credits");
    expect([stdout.includes("Core"), /\b(ada|bo|cy|dee)\b/.test(stdout)]).toEqual([true, false]);
  });
});

it("a slice that cannot be read gets examples or choices", async () => {
  const { podium } = await board();
  for (const period of ["last quarter", "2025-13", "2025-Q5", "2025-02-30..2025-03-01", "season:Winter"]) {
    expect(await podium("show", "--period", period)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/2026-Q1.*season:Spring/),
    });
  }
  expect((await podium("show", "--period", "2025-03-02..2025-03-01")).stderr).toContain("ends before it starts");
  expect((await podium("export", "--team", "Cor")).stderr).toContain("Core, Web; mobile");
  expect((await podium("flow", "--only-repository", "acme/web")).stderr).toContain("acme/api, acme/app");
});
