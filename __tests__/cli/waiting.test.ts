import { expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { podiumIn } from "../support/command.js";
import { openScene, scratch } from "../support/scene.js";

/** Since the last run, 1 was merged, and 2 was opened in each repository. */
async function behind() {
  const scene = await openScene({ config: "repositories: [acme/*]\nignore: { players: [shy] }" });
  const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
  scene.open(1, "ada");
  scene.review(1, "shy");
  await scene.run();
  scene.merge(1);
  scene.open(2, "bo");
  scene.ask(2, "shy");
  api.open(2, "cy");
  api.open(3, "shy");
  const run = (token, command) =>
    podiumIn(scratch(), { ...scene.github.env, GITHUB_TOKEN: token })(command, "--repo", "acme/app", "--json");
  return { scene, run };
}

const queueIn = (stdout) => JSON.parse(stdout).waiting.map(({ repository, number }) => `${repository}#${number}`);

it.each(["waiting", "flow"])("%s --repo catches up, keeps to the opt-outs, and saves nothing", async (command) => {
  const { scene, run } = await behind();
  const { head } = scene;
  const { stdout, stderr } = await run("write-token", command);
  expect([queueIn(stdout), stderr, stdout.includes("shy"), scene.head]).toEqual([
    ["acme/app#2", "acme/api#2"],
    "",
    false,
    head,
  ]);
});

it("a token that cannot read pull requests gets the stored queue, with a warning", async () => {
  const { code, stdout, stderr } = await (await behind()).run("contents-token", "waiting");
  expect([code, queueIn(stdout), stderr]).toEqual([
    0,
    ["acme/app#1"],
    expect.stringContaining("latest changes may be missing"),
  ]);
});
