import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { podiumIn } from "../support/command.js";
import { openScene, scratch } from "../support/scene.js";

/** All on one day: early lands 1, then v1.0.0, then early and ada land 2 and 3, then V1.1.0, then late lands 4. */
async function released() {
  const scene = await openScene();
  const land = (number, login) => (scene.open(number, login), scene.merge(number));
  land(1, "early");
  scene.tag("v1.0.0");
  land(2, "early");
  scene.open(3, "ada");
  scene.review(3, "bo");
  scene.merge(3);
  scene.repository.tags.set("V1.1.0", scene.world.now - 1000);
  land(4, "late");
  await scene.run();
  const cwd = scratch();
  const podium = podiumIn(cwd, { ...scene.github.env, GITHUB_TOKEN: "read-token" });
  return { cwd, podium, read: (...args) => podium(...args, "--repo", "acme/app") };
}

it("thanks between two tags say who did what, first-timers first, with the merge that was tagged", async () => {
  const { stdout } = await (await released()).read("thanks", "--period", "v1.0.0..V1.1.0");
  expect(
    stdout
      .replace(/\(http.*?\)/g, "")
      .split("\n")
      .filter(Boolean)
      .slice(1),
  ).toEqual([
    "3 people took part (v1.0.0..V1.1.0).",
    "🌱 Welcome, and thanks for a first contribution, to:",
    "- [ada]: 1 pull request merged",
    "- [bo]: 1 review",
    "Thanks also to:",
    "- [early]: 1 pull request merged",
  ]);
});

it.each([
  ["V1.1.0..", 1],
  ["..v1.0.0", 1],
  ["v1.0.0...V1.1.0", 2],
  ["2026-10-14..", 4],
  ["..2026-10-13", 0],
  ["0001-01-01..9999-12-31", 4],
])("the period %s has %i merges, in the flow and in the report", async (period, merged) => {
  const { read } = await released();
  const json = async (command) => JSON.parse((await read(command, "--json", "--period", period)).stdout);
  expect([(await json("flow")).periods[0].merged, (await json("report")).groups[0].current.merged]).toEqual([
    merged,
    merged,
  ]);
});

it.each([
  ["v9..", "neither a date nor a tag of acme/app"],
  ["V1.1.0..v1.0.0", "ends before it starts"],
  ["0000", "is no period"],
  ["2026-02-30..", "is no period"],
])("the period %s is refused: %s", async (period, words) => {
  expect(await (await released()).read("thanks", "--period", period)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(words),
  });
});

it("a tag needs --repo", async () => {
  const { podium } = await released();
  await podium("sync", "acme/app");
  expect((await podium("thanks", "--period", "v1.0.0..")).stderr).toContain("add --repo if it is a tag");
});

it("the report's page is one file with no script, and takes no second format", async () => {
  const { cwd, read } = await released();
  await read("report", "--period", "2026-10", "--out", "out/report.html");
  const page = readFileSync(join(cwd, "out/report.html"), "utf8");
  expect([page.includes("Review report, October 2026"), /<script|https?:/.test(page)]).toEqual([true, false]);
  expect((await read("report", "--json", "--csv")).code).toBe(1);
});
