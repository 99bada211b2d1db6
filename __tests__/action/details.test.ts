import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { Denial } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, HOUR, openScene, twoPlayers } from "../support/scene.js";

const PAIRING = "scores: { pairing: { on: co-authored } }";
const shardsOf = (scene) => Object.entries(scene.files).filter(([path]) => path.includes("/pulls-"));

/** Fails these fields, of every pull request or of those that `isHit` picks. */
function spoil(scene, fields, type = "INTERNAL", isHit?) {
  scene.github.onField = (field, pull) => {
    if (fields.includes(field) && (!pull || !isHit || isHit(pull))) throw new Denial(type, 200, `No ${field} today`);
  };
}

describe("a detail that GitHub fails to give", () => {
  it.each([
    [["timelineItems"], "FORBIDDEN"],
    [["timelineItems"], "NOT_FOUND"],
    [["commit"], "FORBIDDEN"],
    [["label"], "INTERNAL"],
    [["assignees"], "INTERNAL"],
    [["mergeCommit"], "FORBIDDEN"],
    [["authors"], "SERVICE_UNAVAILABLE"],
    [["mergedBy"], "INTERNAL"],
    [["title"], "INTERNAL"],
    [["additions"], "SERVICE_UNAVAILABLE"],
    [["reviewDecision"], "FORBIDDEN"],
    [["assignees", "timelineItems", "mergeCommit"], "INTERNAL"],
  ])("costs no points, and is read once it works: %j %s", async (fields, type) => {
    const [scene, sound] = [await openScene({ pulls: 300 }), await openScene({ pulls: 300 })];
    const usual = await sound.run();
    spoil(scene, fields, type);
    const first = await scene.run();
    scene.expectExact();
    expect([first.outputs.complete, first.warnings]).toEqual(["true", [expect.stringContaining(`No ${fields[0]}`)]]);
    expect(first.requests.length).toBeLessThanOrEqual(usual.requests.length + 2 * fields.length);

    const { head } = scene;
    scene.wait(HOUR);
    expect((await scene.run()).requests.length).toBeLessThanOrEqual(1 + fields.length);
    expect(scene.head).toBe(head);

    spoil(scene, []);
    expect((await scene.run()).warnings).toEqual([]);
    expect(shardsOf(scene)).toEqual(shardsOf(sound));
  });

  it.each([
    ["comments", (pull) => pull !== undefined],
    ["inline comments", (pull) => pull === undefined],
  ])("costs no formal review if it is the %s, and is read once it works", async (name, isHit) => {
    const scene = await twoPlayers();
    scene.github.onField = (field, pull) => {
      if (field === "comments" && isHit(pull)) throw new Denial("INTERNAL", 200, "Not today");
    };
    expect([(await scene.run()).warnings, scene.totals]).toEqual([
      [expect.stringContaining(`read the ${name} of`)],
      { ada: 4, bo: 3 },
    ]);
    scene.github.onField = undefined;
    await scene.run();
    expect(String(shardsOf(scene))).not.toContain("lacks");
  });

  it("names the permission that a private repository's timelines need, in every run", async () => {
    const scene = await twoPlayers();
    scene.repository.isPrivate = true;
    spoil(scene, ["timelineItems"], "FORBIDDEN");
    for (const wait of [HOUR, HOUR]) {
      expect((await scene.run()).warnings).toEqual([expect.stringMatching(/timeline .* acme\/app.*"issues: read"/)]);
      scene.wait(wait);
    }
  });

  it("of one pull request leaves the others whole", async () => {
    const scene = await openScene({ pulls: 200 });
    Object.assign(scene.pull(150), { author: scene.world.account("ada"), labels: [] });
    spoil(scene, ["timelineItems"], "INTERNAL", ({ number }) => number === 150);
    expect((await scene.run()).flow.complete).toBe(false);
    scene.expectExact();
    expect(String(shardsOf(scene)).match(/"lacks"/g)).toHaveLength(1);
  });

  it("in one repository is still read in another", async () => {
    const scene = await openScene({ pulls: 30, config: "repositories: [acme/app, acme/api]" });
    const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
    api.open(1, "ada");
    spoil(scene, ["timelineItems"], "FORBIDDEN", (pull) => pull !== api.pull(1));
    expect((await scene.run()).flow.waiting).toMatchObject([{ repository: "acme/api", number: 1 }]);
  });

  it.each([
    ["a later page has an error", /list: timelineItems/, { body: { errors: [{ message: "Broken", path: ["q0"] }] } }],
    ["a later page times out", /list: timelineItems/, BAD_GATEWAY],
    ["any query for it times out", /timelineItems/, BAD_GATEWAY],
  ])("costs no points if it is a long timeline and %s", async (_, pattern, reply) => {
    const scene = await twoPlayers();
    for (let count = 0; count < 60; count += 1) scene.label(1, `round-${count}`);
    scene.github.intercept = ({ body }, answer) => (pattern.test(body.query ?? "") ? reply : answer());
    const { warnings, flow } = await scene.run();
    expect([scene.totals, flow.complete, warnings.length]).toEqual([{ ada: 4, bo: 3 }, false, 1]);
    scene.heal();
    expect((await scene.run()).flow.complete).toBe(true);
  });

  it("changes nothing that was read before", async () => {
    const scene = await twoPlayers("flow: { titles: true }");
    scene.open(2, "Copilot[bot]", { assignees: [scene.world.account("cy")] });
    scene.open(3, "ada");
    await scene.run();
    const before = shardsOf(scene);
    spoil(scene, ["title", "assignees", "timelineItems", "mergeCommit", "mergedBy"]);
    scene.wait(DAY);
    await scene.run();
    expect(shardsOf(scene)).toEqual(before);
  });

  it("pays a co-author once the merge commit can be read", async () => {
    const scene = await openScene({ config: PAIRING });
    scene.open(1, "ada", { coAuthors: [scene.world.account("bo")] });
    scene.merge(1);
    scene.wait(30 * DAY);
    spoil(scene, ["mergeCommit"], "FORBIDDEN");
    expect((await scene.run()).warnings).toEqual([expect.stringContaining('"contents: read"')]);
    spoil(scene, []);
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4, bo: 1 });
  });
});

it("says why GitHub could not return a pull request", async () => {
  const scene = await twoPlayers();
  spoil(scene, ["reviews"]);
  expect((await scene.run()).warnings).toEqual([expect.stringMatching(/not return acme\/app#1\b.*No reviews today/)]);
});

it("a co-author who is let back in while merge commits fail gets their points once those work", async () => {
  const scene = await openScene({ config: `${PAIRING}\nignore: { players: [cy] }` });
  scene.open(1, "ada", { coAuthors: [scene.world.account("cy")] });
  scene.merge(1);
  // Every run reads the latest pull requests in full.
  for (let number = 2; number <= 40; number += 1) scene.open(number, "helper[bot]");
  await scene.run();
  scene.wait(20 * DAY);
  await scene.run();
  scene.configure(PAIRING);
  spoil(scene, ["mergeCommit"]);
  await scene.run();
  scene.github.onField = undefined;
  await scene.run();
  expect(scene.totals).toEqual({ ada: 4, cy: 1 });
});
