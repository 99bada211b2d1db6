import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { WORKFLOW_PATH } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { openScene, twoPlayers } from "../support/scene.js";

const DEPLOYS = "scores: { deploys: {} }\n";
const giving = (inputs = {}) => ({ inputs: { points: "ada,deploys,1", ...inputs }, env: { GITHUB_RUN_ID: "1" } });

/** Each spoils a scene, and returns any inputs that the run needs for it. */
const OBSTACLES: [string, RegExp, (scene) => object | undefined][] = [
  ["a wrong row", /deplyos/, () => ({ points: "ada,deplyos,1" })],
  ["a wrong input", /"rescan"/, () => ({ rescan: "maybe" })],
  ["a wrong config", /titel/, (scene) => void scene.configure("titel: x")],
  ["a read-only token", /contents: write/, () => ({ token: "read-token" })],
  ["an outage", /502/, (scene) => void (scene.github.intercept = () => BAD_GATEWAY)],
  ["a preview", /preview/, (scene) => void scene.repository.git.push("main", { [WORKFLOW_PATH]: null })],
  [
    "an older format",
    /older format/,
    (scene) => void scene.tamper(JSON.parse(readFileSync("__tests__/fixtures/format-2.json", "utf8")).files),
  ],
];

describe.each(OBSTACLES)("a pull request's run with points that meets %s", (_, cause, spoil) => {
  it("fails, and says why", async () => {
    const scene = await twoPlayers(DEPLOYS);
    const message = await scene.refusal(scene.open(2, "bo"), giving(spoil(scene)));
    expect(message).toMatch(cause);
    expect(message).toContain("The points input was not saved");
    expect(message).not.toMatch(/Nothing is lost|saves these points/);
  });

  it("passes as a dry run", async () => {
    const scene = await twoPlayers(DEPLOYS);
    await scene.run(scene.open(2, "bo"), giving({ ...spoil(scene), "dry-run": "true" }));
  });
});

it("a fork's run with points names the triggers that can save them", async () => {
  const scene = await twoPlayers(DEPLOYS);
  const message = await scene.refusal(scene.open(2, "bo", { isFork: true }), giving({ token: "read-token" }));
  expect(message).toMatch(/read-only.*workflow_run.*push/);
  expect(message).not.toMatch(/pull_request_target|Re-run|permissions/);
});

describe("a run that has saved its points", () => {
  it("only warns of another fault on a pull request", async () => {
    const scene = await twoPlayers(DEPLOYS);
    const { inputs, env } = giving({ "dashboard-file": "package.json/dashboard.html" });
    const { warnings } = await scene.run(scene.open(2, "bo"), { inputs, env });
    expect([warnings.length, scene.totals.ada]).toEqual([1, 5]);
  });

  it("passes if an outage begins after a checkpoint", async () => {
    const scene = await openScene({ config: DEPLOYS, pulls: 400 });
    scene.github.intercept = (_, answer) => (scene.head ? BAD_GATEWAY : (scene.wait(40_000), answer()));
    const { warnings } = await scene.run(undefined, giving());
    expect([warnings, scene.totals.ada]).toEqual([[expect.stringContaining("Nothing is lost")], 1]);
  });
});
