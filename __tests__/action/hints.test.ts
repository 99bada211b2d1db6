import { expect, it } from "vitest";
import { twoPlayers } from "../support/scene.js";

it("puts hints in every summary, and in one warning except on a pull request", async () => {
  const scene = await twoPlayers("void: [99]\nteams: { Empty: [] }");
  scene.repository.git.push("main", { ".github/podium.yaml": "top: 1" });
  const [onPush, onPull] = [await scene.run(), await scene.run(scene.open(2, "cy"))];
  expect(onPush.warnings).toEqual([
    expect.stringMatching(/^Worth a look:\n- .*podium\.yaml is not read.*\n- .*“Empty” has no members.*\n- “#99”.*$/),
  ]);
  expect(onPull.warnings).toEqual([]);
  for (const { summary } of [onPush, onPull]) expect(summary).toContain("“\\#99” under `void`");
});

it("takes someone who exists and has not started for no mistake", async () => {
  const scene = await twoPlayers("only: { players: [idle] }\nteams: { A: [idle] }\nignore: { players: [dependabot] }");
  scene.world.account("idle");
  const { warnings, summary } = await scene.run();
  expect([warnings, summary.includes("Worth a look"), scene.totals]).toEqual([[], false, {}]);
});

it("refuses ignore.labels with nothing but exclusions, and takes an escaped name", async () => {
  const scene = await twoPlayers('ignore: { labels: ["!urgent"] }');
  expect(await scene.refusal()).toMatch(/ignore.labels has nothing but exclusions/);
  scene.configure("ignore: { labels: ['\\!urgent'] }");
  await scene.run(scene.label(1, "!urgent"));
  expect(scene.totals).toEqual({});
});
