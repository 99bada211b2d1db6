// These run dist/, as a user does. The other tests of the command run its source.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { builtPodiumIn, podiumIn } from "../support/command.js";
import { countsIn, HOUR, openScene, scratch, trueCounts } from "../support/scene.js";

it("prints the demo that the source prints, and writes the same badge and dashboard", async () => {
  const env = { SOURCE_DATE_EPOCH: String(Date.parse("2026-10-23T16:00Z") / 1000) };
  const demo = async (commandIn) => {
    const cwd = scratch();
    const read = (path) => readFileSync(join(cwd, "podium-demo", path), "utf8");
    const { code, stdout, stderr } = await commandIn(cwd, env)("demo");
    return [code, stderr, stdout.replaceAll(cwd, ""), read("badges/leader.svg"), read("dashboard.html")];
  };
  expect(await demo(builtPodiumIn)).toEqual([0, "", ...(await demo(podiumIn)).slice(2)]);
});

it("syncs a history, and adds a sheet that is not in UTF-8", async () => {
  const [cwd, scene] = [
    scratch(),
    await openScene({ now: Date.now() - 9 * HOUR, pulls: 30, config: "scores: { reads: {} }" }),
  ];
  const podium = builtPodiumIn(cwd, { ...scene.github.env, GITHUB_TOKEN: "read-token" });
  const leaderboard = () => readFileSync(join(cwd, "podium-data/leaderboard.json"), "utf8");
  expect(await podium("sync", "acme/app")).toMatchObject({ code: 0, stderr: "" });
  expect(countsIn(leaderboard())).toEqual(trueCounts(scene.repository));
  writeFileSync(join(cwd, "points.csv"), "Zoé,reads,5", "latin1");
  expect((await podium("add", "points.csv")).code).toBe(0);
  expect(leaderboard()).toContain("Zoé");
});

it("exits with 1 and one line after a mistake", async () => {
  expect(await builtPodiumIn(scratch())("show")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*holds no Podium data.*\n$/),
  });
});
