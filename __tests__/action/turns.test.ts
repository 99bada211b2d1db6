import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { DAY, hooks, openScene } from "../support/scene.js";

async function opened(config?) {
  const scene = await openScene({ config });
  scene.open(1, "ada");
  return scene;
}

const entryAfter = async (scene, event?) => (await scene.run(event)).flow.waiting[0];

it("a branch rule that wants a second approval keeps it the reviewers' turn", async () => {
  const scene = await opened();
  scene.repository.requiredApprovals = 2;
  expect((await entryAfter(scene, scene.review(1, "bo", "APPROVED"))).turn).toBe("re-review");
  expect((await entryAfter(scene, scene.review(1, "cy", "APPROVED"))).turn).toBe("merge");
});

it("a bot's push and a request to a bot hand nothing back, and a request to a team does", async () => {
  const scene = await opened();
  scene.review(1, "bo", "CHANGES_REQUESTED");
  scene.commit(1, "updater[bot]");
  expect((await entryAfter(scene, scene.ask(1, "helper[bot]"))).turn).toBe("author");
  expect((await entryAfter(scene, scene.ask(1, "team"))).why).toBe("a team is asked");
});

it("a force push does not restart the reviewer's clock, and a closed pull request keeps no commits", async () => {
  const scene = await opened();
  scene.review(1, "bo", "CHANGES_REQUESTED");
  await scene.run(scene.commit(1));
  scene.wait(2 * DAY);
  scene.pull(1).commits = [];
  expect(await entryAfter(scene, scene.commit(1))).toMatchObject({ turn: "re-review", overdue: true });
  await scene.run(scene.close(1));
  expect(scene.files["ledger/1/pulls-502-000000.json"]).not.toMatch(/commits|needsApproval/);
});

it("a commit that is dated in the future is pushed once", async () => {
  const scene = await opened();
  scene.pull(1).commits[0].at += DAY;
  await scene.run();
  await scene.run(scene.comment(1, "bo", "LGTM"));
  expect((await entryAfter(scene, scene.comment(1, "coverage[bot]", "Report"))).turn).toBe("merge");
});

it("removing the request to one of two teams leaves the other's, even if both were asked at once", async () => {
  const scene = await opened();
  scene.review(1, "bo", "APPROVED");
  scene.ask(1, "team");
  scene.wait(-60_000);
  await scene.run(scene.ask(1, "team"));
  expect((await entryAfter(scene, scene.unask(1, "team"))).turn).toBe("re-review");
  expect((await entryAfter(scene, scene.unask(1, "team"))).turn).toBe("merge");
});

it("an erased person's agent has no pull request in the queue", async () => {
  const scene = await openScene({ config: "ignore: { players: [shy] }" });
  scene.open(1, "Copilot[bot]", { assignees: [scene.world.account("shy")] });
  expect(await entryAfter(scene)).toBeUndefined();
});

it("an archived repository keeps its points, and nothing waits in it until it is back", async () => {
  const scene = await openScene({ config: "repositories: [acme/app, acme/old]" });
  const old = new Activity(scene.world, scene.world.addRepository("acme/old"));
  old.open(1, "ada");
  old.repository.isArchived = true;
  expect([await entryAfter(scene), scene.totals]).toEqual([undefined, { ada: 1 }]);
  old.repository.isArchived = false;
  expect((await entryAfter(scene)).repository).toBe("acme/old");
});

it("a reminder says why", async () => {
  const scene = await opened();
  scene.review(1, "bo", "CHANGES_REQUESTED");
  scene.commit(1);
  scene.ask(1, "bo");
  scene.wait(2 * DAY);
  await scene.run(undefined, hooks(scene, ["slack", "teams", "discord", "json"], { remind: "true" }));
  const texts = scene.github.posts.map(({ body }) => JSON.stringify(body));
  expect(texts).toEqual(Array(4).fill(expect.stringContaining("changes pushed, bo asked again")));
});

describe("a machine user", () => {
  it("earns nothing, accepts nothing and ends no wait, until it leaves the list", async () => {
    const scene = await opened("bots: [Robot]\naccepted-by: anyone");
    scene.comment(1, "robot", "/lgtm");
    scene.review(1, "robot", "APPROVED");
    expect([(await entryAfter(scene)).turn, scene.totals]).toEqual(["first-review", {}]);
    scene.configure("accepted-by: anyone");
    expect([(await entryAfter(scene)).turn, scene.totals]).toEqual(["merge", { ada: 1, robot: 3 }]);
  });

  it("needs no place in only.players, is no member of a team, and can be an agent", async () => {
    const scene = await openScene({
      config: "bots: [robot]\nagents: [robot]\nonly: { players: [ada] }\nteams: { Red: [ada, robot] }",
    });
    scene.open(1, "robot", { assignees: [scene.world.account("ada")] });
    scene.open(2, "ada");
    const { flow, board, warnings } = await scene.run(scene.review(1, "ada", "APPROVED"));
    expect(flow.waiting[0]).toMatchObject({ author: "robot", turn: "first-review" });
    expect([board("teams"), warnings]).toMatchObject([[{ members: 1, total: 1 }], []]);
  });

  it("is pointed out if it is also erased", async () => {
    const scene = await opened("bots: [robot]\nignore: { players: [robot] }");
    scene.review(1, "robot");
    expect((await scene.run()).warnings).toEqual([expect.stringMatching(/under bots is also under ignore.players/)]);
  });
});

it("feedback pays once for each person, for a comment on a line or a request for changes", async () => {
  const scene = await opened("scores: { thorough: { on: feedback, weight: 2 } }");
  scene.review(1, "stamper", "APPROVED");
  scene.review(1, "reader", "COMMENTED", { inlineComments: 2 });
  scene.review(1, "reader", "CHANGES_REQUESTED");
  scene.comment(1, "critic", "NACK");
  scene.review(1, "ada", "COMMENTED", { inlineComments: 1 });
  scene.merge(1);
  await scene.run(scene.review(1, "stamper", "COMMENTED", { inlineComments: 1 }));
  expect(scene.totals).toEqual({ ada: 4, stamper: 3, reader: 5, critic: 5 });
});
