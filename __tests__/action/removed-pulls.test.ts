import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { SAML } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, HOUR, openScene, withInputs } from "../support/scene.js";

const queueOf = ({ flow }) => flow.waiting.map(({ number }) => number).sort((a, b) => a - b);
const isCheck = ({ body }) => /pullRequest\(number: \d+\) \{ number \}/.test(body.query ?? "");

async function twoOpen(config = "flow: { titles: true }") {
  const scene = await openScene({ config });
  scene.open(1, "ada");
  scene.open(2, "bo", { title: "Cheap watches" });
  await scene.run();
  return scene;
}

describe("an open pull request that GitHub has removed", () => {
  it.each([
    ["the daily scan", DAY, {}],
    ["a rescan", 2 * HOUR, { rescan: "true" }],
  ])("leaves the flow at %s, loses its title and keeps its points", async (_, wait, inputs) => {
    const scene = await twoOpen();
    scene.pull(2).isHidden = true;
    scene.wait(wait);
    const result = await scene.run(undefined, withInputs(inputs));
    expect([queueOf(result), result.flow.complete, scene.totals]).toEqual([[1], true, { ada: 1, bo: 1 }]);
    expect(JSON.stringify(scene.files)).not.toContain("Cheap watches");
    scene.wait(HOUR);
    expect((await scene.run()).requests).toHaveLength(1);
  });

  it("leaves the flow in the run after an outage has cut the daily scan short", async () => {
    const scene = await twoOpen();
    scene.pull(2).isHidden = true;
    scene.wait(DAY);
    scene.github.intercept = (request, answer) => (isCheck(request) ? BAD_GATEWAY : answer());
    await scene.run();
    scene.heal();
    expect(queueOf(await scene.run())).toEqual([1]);
  });

  it("returns to the queue if it comes back", async () => {
    const scene = await twoOpen();
    for (let number = 3; number <= 120; number += 1) scene.open(number, "ada");
    for (const isHidden of [true, false]) {
      scene.pull(2).isHidden = isHidden;
      scene.wait(20 * DAY);
      const { flow } = await scene.run();
      expect(flow.waiting.some(({ title }) => title === "Cheap watches")).toBe(!isHidden);
    }
  });

  it("is not one that the API has yet to show", async () => {
    const scene = await twoOpen();
    scene.wait(DAY);
    expect(queueOf(await scene.run(scene.open(3, "cy", { isHidden: true })))).toEqual([1, 2, 3]);
    scene.wait(2 * HOUR);
    expect(queueOf(await scene.run())).toEqual([1, 2]);
  });

  it.each([{ isHidden: true }, { refusal: SAML }])("is not one whose repository turns unreadable: %j", async (fate) => {
    const scene = await twoOpen("repositories: [acme/app, acme/api]");
    const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
    api.open(7, "ada");
    await scene.run();
    api.pull(7).isHidden = true;
    scene.wait(DAY);
    scene.github.intercept = (request, answer) => (isCheck(request) && Object.assign(api.repository, fate), answer());
    expect((await scene.run()).requests.filter(isCheck)).toHaveLength(1);
    expect(JSON.stringify(scene.files)).not.toContain("gone");
  });
});

describe("the check for removed pull requests", () => {
  it("costs nothing where the recent list shows every open one", async () => {
    const scene = await twoOpen();
    scene.wait(DAY);
    expect((await scene.run()).requests.filter(isCheck)).toEqual([]);
  });

  it("shares its requests between repositories", async () => {
    const scene = await openScene({ config: "repositories: [acme/*]" });
    const others = ["a", "b", "c"].map((name) => new Activity(scene.world, scene.world.addRepository(`acme/${name}`)));
    for (const each of others) for (let number = 1; number <= 160; number += 1) each.open(number, "ada");
    scene.wait(20 * DAY);
    await scene.run();
    others[2].pull(5).isHidden = true;
    scene.wait(DAY);
    const { requests, flow } = await scene.run();
    expect([requests.filter(isCheck).length, flow.waiting.length]).toEqual([2, 479]);
  });

  it("leaves the board whole if it fails", async () => {
    const scene = await twoOpen();
    scene.pull(2).isHidden = true;
    scene.wait(DAY);
    scene.github.intercept = (request, answer) => (isCheck(request) ? BAD_GATEWAY : answer());
    const result = await scene.run();
    expect([queueOf(result), result.outputs.complete, result.outputs.saved]).toEqual([[1, 2], "true", "true"]);
  });
});
