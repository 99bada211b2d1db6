import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { allPulls, replacePulls } from "../../src/ledger/ledger.js";
import { hashOf } from "../../src/ledger/logins.js";
import { readState, writeState } from "../../src/storage/format.js";
import { checksum } from "../../src/storage/stored-file.js";
import { jsonByLine } from "../../src/support/json-lines.js";
import { PUSH } from "../../testing/fake-github/activity.js";
import { withoutSuggestions } from "../../testing/stored-suggestions.js";
import { countsIn, DAY, hooks, openScene } from "../support/scene.js";

const frozen = (format) => JSON.parse(readFileSync(`__tests__/fixtures/format-${format}.json`, "utf8"));
const stateIn = (files) => readState(new Map(Object.entries(files))).state;
const formatOf = (scene) => JSON.parse(scene.files["ledger/index.json"]).version;

/** GitHub shows none of the stored history. */
async function holding(format) {
  const { config, files } = frozen(format);
  const scene = await openScene({ config });
  scene.world.accounts.push(...["ada", "bo"].map((login, index) => ({ id: 1001 + index, login, type: "User" })));
  scene.tamper(files);
  return scene;
}

describe("format 1", () => {
  it("migrates in one commit, with every point, opt-out and announced week", async () => {
    const scene = await holding(1);
    const before = stateIn(scene.files);
    const { flow } = await scene.run();
    const after = stateIn(scene.files);
    expect([formatOf(scene), scene.repository.git.log(scene.head).length, flow.complete]).toEqual([3, 2, true]);
    expect(scene.totals).toEqual({ ada: 14, bo: 6, cy: 4, guest: 25 });
    expect(scene.counts).toEqual(countsIn(frozen(1).files["leaderboard.json"]));
    expect([after.done, after.logins.ignored, after.logins.bindings]).toEqual([
      before.done,
      before.logins.ignored,
      before.logins.bindings,
    ]);
  });

  it.each([
    ["a push", 3, () => PUSH],
    ["a merge into the default branch", 3, (scene) => (scene.open(9, "ada"), scene.merge(9))],
    ["a merge into another branch", 1, (scene) => (scene.open(9, "ada", { base: "next" }), scene.merge(9))],
    ["a close", 1, (scene) => (scene.open(9, "ada"), scene.close(9))],
    ["a review", 1, (scene) => (scene.open(9, "ada"), scene.review(9, "bo"))],
  ])("is left by the run for %s in format %i", async (_, format, act) => {
    const scene = await holding(1);
    const { outputs, summary, ranking } = await scene.run(act(scene));
    expect([formatOf(scene), outputs.saved]).toEqual([format, String(format === 3)]);
    expect([ranking("all-time")[0], summary.includes("older format")]).toEqual(["1 guest 25", format === 1]);
  });

  it("loses Copilot, which it stored as a person among the assignees", () => {
    const { files } = frozen(1);
    const append = (kind, row) => {
      const path = Object.keys(files).find((each) => each.includes(`/${kind}-`));
      files[path] = JSON.stringify([...JSON.parse(files[path]), row]);
    };
    append("people", [777, "Copilot", 0]);
    append("pulls", [99, null, 0, 0, null, null, "main", [], [777, 1001], "api", []]);
    const { ledger } = stateIn(files);
    const { assignees } = allPulls(ledger).find(({ number }) => number === 99);
    expect([ledger.people.has(777), assignees]).toEqual([false, [-1, 1001]]);
  });

  it("loses its packed copies, in which erased people would stay", async () => {
    const scene = await holding(1);
    scene.tamper({
      "ledger/index.json": scene.files["ledger/index.json"].replace('"checksums": {', '$&"packs":"0123456789ab",'),
      "ledger/packed/0.json": "[]",
      "ledger/packed/31.json": "[]",
    });
    await scene.run();
    expect(Object.keys(scene.files).filter((path) => path.includes("packed"))).toEqual([]);
  });
});

it("format 2 opens whole, as it was frozen", async () => {
  const scene = await holding(2);
  // With no points to spend, the run cannot find out that GitHub shows none of the open pull requests.
  scene.github.pointsLeft = 101;
  const { flow } = await scene.run();
  const [before, after] = [frozen(2).files, scene.files].map(stateIn);
  expect(scene.totals).toEqual({ ada: 14, bo: 7, cy: 2 });
  expect([withoutSuggestions(after.ledger), after.teamMembers, after.done]).toEqual([
    before.ledger,
    before.teamMembers,
    before.done,
  ]);
  expect([after.ledger.points.size, after.teamMembers.size, after.done["reminder json"].value]).toEqual([
    2,
    1,
    "2026-10-06",
  ]);
  expect(flow.waiting[0]).toMatchObject({ number: 2, title: "Sample change 2", turn: "re-review", reviewers: ["ada"] });
});

describe("a contest in format 2", () => {
  const { config, points, files } = frozen("2-contest");
  const NAMED = { inputs: { config: "ci/board.yml" } };

  /** Since the last run, the approval that made ada's pull request count has been dismissed. */
  async function upgrading(text = config) {
    const scene = await openScene();
    for (const login of ["ada", "bo", "judge"]) scene.world.account(login);
    scene.open(1, "ada", { labels: ["big"] });
    scene.review(1, "judge", "DISMISSED");
    const [[, , , , , , , , , , [[reviewId]]]] = JSON.parse(files["ledger/1/pulls-502-000000.json"]);
    scene.pull(1).reviews[0].id = reviewId;
    scene.merge(1);
    scene.wait(40 * DAY);
    scene.repository.git.push("main", { "ci/board.yml": text });
    scene.tamper(files);
    return scene;
  }

  const teamsIn = ({ outputs }, id) => {
    const board = JSON.parse(outputs.json).boards.find((each) => each.id === id);
    return (board.teams ?? board.rows).map(({ team, total }) => `${team} ${total}`);
  };

  it("keeps its final result, whatever GitHub and the config say by then", async () => {
    const scene = await upgrading(config.replace("big: 20", "big: 1").replace("weight: 2", "weight: 50"));
    const result = await scene.run(undefined, NAMED);
    expect([formatOf(scene), teamsIn(result, "season:Cup")]).toEqual([3, ["North 26", "South 10"]]);
    expect(teamsIn(result, "teams")).toEqual(["South 154", "North 50"]);
  });

  it("leaves out for good an award for someone whom its roster did not list", async () => {
    const award = { player: "late", points: 99, date: "2026-10-05" };
    const rules = parse(config);
    const listing = (...players) =>
      JSON.stringify({ ...rules, awards: [...(rules.awards ?? []), award], only: { players } });
    const listed = ["ada", "bo", "judge"];
    const scene = await upgrading(listing(...listed));
    const index = JSON.parse(files["ledger/index.json"]);
    const accounts = jsonByLine({ ...JSON.parse(files["ledger/accounts.json"]), only: listed.map(hashOf).sort() });
    index.checksums.accounts = checksum(accounts);
    scene.tamper({ "ledger/index.json": JSON.stringify(index), "ledger/accounts.json": accounts });
    scene.world.account("late");
    await scene.run(undefined, NAMED);
    scene.repository.git.push("main", { "ci/board.yml": listing(...listed, "late") });
    await scene.run(undefined, NAMED);
    expect(stateIn(scene.files).finals[0].entrants.map(({ login }) => login)).not.toContain("late");
  });

  it("knows its outside points, and loses the repository that had left", async () => {
    const scene = await upgrading();
    const env = { GITHUB_RUN_ID: "7", GITHUB_JOB: "deploy", GITHUB_ACTION: "podium" };
    const { infos } = await scene.run(undefined, { inputs: { ...NAMED.inputs, points }, env });
    expect(infos).toContain("Added 0 rows, changed 0 and already knew 3.");
    expect([/insider/.test(JSON.stringify(files)), /vault|insider/.test(JSON.stringify(scene.files))]).toEqual([
      true,
      false,
    ]);
  });

  it("is not shown by a workflow that names no config, though its config's path was not stored", async () => {
    const scene = await upgrading();
    expect(await scene.refusal()).toContain("hid people");
    scene.configure("title: Another");
    expect(await scene.refusal()).toContain("would show someone whom teams-only");
  });
});

it("timelines fill in over several runs, open pull requests first, while the boards stay whole", async () => {
  const scene = await openScene({ pulls: 1500 });
  const { flow: whole } = await scene.run();
  const state = stateIn(scene.files);
  const bare = allPulls(state.ledger).map((pull) => ({ ...pull, timeline: { readTo: "unread", events: [] } }));
  const texts = { rules: scene.files["ledger/rules.json"], leaderboard: scene.files["leaderboard.json"] };
  scene.tamper(Object.fromEntries(writeState({ ...state, ledger: replacePulls(state.ledger, bare) }, texts)));
  const runWith = (points) => {
    scene.github.pointsLeft = points;
    return scene.run(undefined, hooks(scene, ["json"], { remind: "true" }));
  };

  const starved = await runWith(101);
  expect([starved.flow.complete, starved.infos.at(-1)]).toEqual([false, expect.stringContaining("still unread")]);

  const partial = await runWith(130);
  expect([partial.flow.complete, partial.outputs.complete, partial.warnings]).toEqual([false, "true", []]);
  expect(partial.flow.waiting.map(({ number }) => number)).toEqual(whole.waiting.map(({ number }) => number));
  expect(partial.summary).toMatch(/review flow is incomplete: [\d,]+ pull requests must still be read/);
  scene.expectExact();

  expect((await runWith(1000)).flow).toMatchObject({ complete: true, periods: whole.periods });
  scene.wait(DAY / 24);
  expect((await runWith(1000)).requests.length).toBeLessThanOrEqual(2);
});

it("stores the mark of any effect as it is", () => {
  const done = {
    "welcome 1#42": { value: "welcomed", run: "a" },
    "digest slack web": { value: "2026-10-05", run: "b" },
  };
  const files = writeState({ ...stateIn(frozen(2).files), done }, { rules: "", leaderboard: "" });
  expect(readState(files).state.done).toEqual(done);
});
