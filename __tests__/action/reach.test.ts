// What reaches people: in chat, in the summary and on their own page.
import { describe, expect, it } from "vitest";
import { BY_HAND } from "../../testing/fake-github/activity.js";
import { podiumIn } from "../support/command.js";
import { DAY, hooks, openScene, scratch, WEEK } from "../support/scene.js";

const TEAMS = "teams: { Red: [ada, bo], Blue: [cy, dee] }";
const discordText = (scene) => scene.github.posts.at(-1).body.embeds[0].description.replace(/\]\(.*?\)|[[\\]/g, "");

/** 1 is ada's and waits for bo, 2 is cy's and waits for bo, and 3 is cy's and waits for dee. All are overdue. */
async function threeOverdue() {
  const scene = await openScene({ config: TEAMS });
  for (const [number, author, reviewer] of [
    [1, "ada", "bo"],
    [2, "cy", "bo"],
    [3, "cy", "dee"],
  ]) {
    scene.open(number, author);
    scene.ask(number, reviewer);
  }
  await scene.run();
  scene.wait(2 * DAY);
  return scene;
}

describe("a reminder", () => {
  it("is by person, with what fell overdue last on top", async () => {
    const scene = await threeOverdue();
    await scene.run(undefined, hooks(scene, ["discord"], { remind: "true" }));
    expect(discordText(scene).match(/\*\*\w+\*\*|#\d/g)).toEqual(["**dee**", "#3", "**bo**", "#2", "#1"]);
  });

  it("gives one person three at most, and the backlog one line", async () => {
    const scene = await openScene();
    for (let number = 1; number <= 40; number += 1) {
      scene.open(number, "ada");
      scene.ask(number, "bo");
    }
    scene.wait(2 * DAY);
    await scene.run(undefined, hooks(scene, ["discord"], { remind: "true" }));
    expect(discordText(scene).match(/#\d+|backlog is \d+/g)).toEqual(["#40", "#39", "#38", "backlog is 37"]);
  });

  it("reaches everyone who is asked", async () => {
    const scene = await threeOverdue();
    for (const login of ["eve", "fay", "gus"]) scene.ask(3, login);
    await scene.run(undefined, hooks(scene, ["discord"], { remind: "true" }));
    expect(discordText(scene).match(/(?<=\*\*)\w+/g)).toEqual(["dee", "eve", "fay", "gus", "bo"]);
  });

  it("for a team holds its pull requests and its reviews, and is counted apart from another team's", async () => {
    const scene = await threeOverdue();
    for (const team of ["Red", "blue", "Red"])
      await scene.run(undefined, hooks(scene, ["json"], { remind: "true", team }));
    expect(scene.github.posts.map(({ body }) => [body.team, body.waiting.map(({ number }) => number)])).toEqual([
      ["Red", [2, 1]],
      ["Blue", [3, 2]],
    ]);
  });

  it("for a team that the config lacks is not sent, and the run names the teams", async () => {
    const scene = await threeOverdue();
    const { errors, warnings } = await scene.act(undefined, hooks(scene, ["json"], { remind: "true", team: "Green" }));
    expect([[...errors, ...warnings].join(), scene.github.posts]).toEqual([expect.stringContaining("Red, Blue"), []]);
  });
});

describe("a digest", () => {
  it("of a busy week opens with the flow, takes about ten lines, and calls no roll", async () => {
    const scene = await openScene({ pulls: 600, players: 200, days: 21, config: "flow: { target-hours: 1 }" });
    await scene.run(BY_HAND, hooks(scene, ["discord"]));
    const lines = discordText(scene).split("\n").filter(Boolean);
    expect(lines[0]).toMatch(/^⏳ \d+% of pull requests had a review within 1 hour \(the week before/);
    expect([lines.length <= 12, lines.filter((line) => line.startsWith("- #")).length]).toEqual([true, 3]);
    expect(lines.filter((line) => line.split("sample-user").length > 13 || /\d+ more/.test(line))).toEqual([]);
  });

  it("is left out under digest: false, and stays due for a step that wants it", async () => {
    const scene = await openScene();
    await scene.run(undefined, hooks(scene));
    scene.wait(WEEK);
    scene.open(1, "ada");
    scene.wait(WEEK);
    await scene.run(BY_HAND, hooks(scene, ["json"], { digest: "false" }));
    expect(scene.github.posts).toEqual([]);
    await scene.run(undefined, hooks(scene));
    expect(scene.github.posts).toHaveLength(1);
  });
});

it("what waits for a person leads their page, and is what `podium waiting LOGIN` lists", async () => {
  const scene = await threeOverdue();
  await scene.run(scene.open(4, "bo"));
  expect(scene.files["players/bo.md"].match(/^## .*|\[#\d/gm).slice(0, 6)).toEqual([
    "## Waiting for your review",
    "[#1",
    "[#2",
    "## Your open pull requests",
    "[#4",
    "## Your points",
  ]);
  const podium = podiumIn(scratch(), { ...scene.github.env, GITHUB_TOKEN: "read-token" });
  const { stdout } = await podium("waiting", "@BO", "--repo", "acme/app");
  expect(stdout.match(/^\S.*|pull\/\d/gm)).toEqual([
    "2 pull requests wait for a review by bo.",
    "pull/1",
    "pull/2",
    "bo has 1 pull request in the queue.",
    "pull/4",
  ]);
});

it("a busy summary has at most 32 lines in sight, and no column for a score that weighs nothing", async () => {
  const scene = await openScene({
    pulls: 2000,
    players: 200,
    days: 60,
    config: `top: 25\nteams: { Red: [sample-user-1] }`,
  });
  const { summary, outputs } = await scene.run(scene.open(2001, "sample-user-2"));
  const inSight = summary
    .replace(/<\/summary>[^]*?<\/details>/g, "")
    .split("\n")
    .filter((line) => !/^(<details>|\| :.*|)$/.test(line));
  expect([inSight.length <= 32, summary.length <= 30_000]).toEqual([true, true]);
  expect([summary, outputs.markdown].map((text) => text.includes("| Approvals"))).toEqual([false, true]);
  expect(summary).toMatch(/<summary>All time<[^]*<summary>Teams/);
});
