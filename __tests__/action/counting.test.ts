import { describe, expect, it } from "vitest";
import { DAY, openScene, twoPlayers, withInputs } from "../support/scene.js";

describe("the first run", () => {
  it.each([20, 100, 101, 1300])("scores a history of %i pull requests exactly", async (pulls) => {
    const scene = await openScene({ pulls, players: 30 });
    const { outputs, warnings } = await scene.run();
    scene.expectExact();
    expect([outputs.saved, outputs.complete, warnings]).toEqual(["true", "true", []]);
    expect(scene.head.parent).toBeUndefined();
  });

  it("says so when there is nothing to rank", async () => {
    const scene = await openScene();
    const { summary, outputs } = await scene.run();
    for (const text of [summary, outputs.markdown, scene.files["README.md"], scene.files["badges/leader.svg"]]) {
      expect(text).toContain("No ranking data");
    }
  });

  it("reads reviews and labels past their first page", async () => {
    const scene = await twoPlayers("labels: { last: 50 }");
    scene.open(2, "ada");
    for (let round = 0; round < 205; round += 1) scene.review(2, "ada");
    scene.review(2, "cy", "APPROVED");
    scene.label(2, ...Array.from({ length: 120 }, (_, index) => `label ${index}`), "last");
    scene.merge(2);
    await scene.run();
    expect(scene.totals).toEqual({ ada: 58, bo: 3, cy: 3 });
  });

  it("writes nothing in a dry run", async () => {
    const scene = await twoPlayers();
    const { ranking, outputs, requests } = await scene.run(undefined, withInputs({ "dry-run": "true" }));
    expect(ranking("all-time")).toEqual(["1 ada 4", "2 bo 3"]);
    expect([outputs.saved, requests.some(({ isWrite }) => isWrite)]).toEqual(["false", false]);
  });
});

describe("the counting rules", () => {
  it("counts one review and one approval per person, and none of the author's own", async () => {
    const scene = await openScene();
    scene.open(1, "ada");
    for (const state of ["COMMENTED", "APPROVED", "APPROVED"])
      for (const login of ["ada", "bo"]) scene.review(1, login, state);
    scene.review(1, "cy", "CHANGES_REQUESTED");
    await scene.run();
    expect(scene.counts).toEqual({ ada: [1, 0, 0, 0], bo: [0, 0, 1, 1], cy: [0, 0, 1, 0] });
  });

  it("takes a person's reviews in the order of submission, not of their ids", async () => {
    const scene = await openScene();
    scene.open(1, "ada");
    scene.review(1, "bo");
    scene.review(1, "bo");
    scene.merge(1);
    const { reviews, mergedAt } = scene.pull(1);
    reviews[0].submittedAt = mergedAt + 60_000;
    await scene.run();
    expect(scene.counts.bo).toEqual([0, 0, 1, 0]);
  });

  it.each(["webhooks", "the API"])(
    "from %s, skips bots, mannequins, ghosts, pending and late reviews",
    async (source) => {
      const scene = await openScene();
      scene.world.account("imported").type = "Mannequin";
      const gone = scene.world.account("gone");
      const events = [scene.open(1, "updater[bot]"), scene.review(1, "imported"), scene.review(1, "helper[bot]")];
      events.push(
        scene.review(1, "named-like-a-bot"),
        scene.review(1, "bo", "PENDING"),
        scene.merge(1),
        scene.review(1, "cy"),
      );
      gone.isDeleted = true;
      events.push(scene.open(2, "ada", { author: gone }));
      for (const pull of scene.repository.pulls.values()) pull.isHidden = source === "webhooks";
      for (const event of source === "webhooks" ? events : [undefined]) await scene.run(event);
      expect(scene.counts).toEqual({ "named-like-a-bot": [0, 0, 1, 0] });
    },
  );

  it("takes back what is dismissed, abandoned or spam, and gives it again", async () => {
    const scene = await openScene();
    scene.open(1, "ada");
    scene.review(1, "bo", "APPROVED");
    const steps = [
      [() => scene.dismiss(1), { ada: [1, 0, 0, 0], bo: [0, 0, 1, 0] }],
      [() => scene.close(1), { bo: [0, 0, 1, 0] }],
      [() => scene.reopen(1), { ada: [1, 0, 0, 0], bo: [0, 0, 1, 0] }],
      [() => scene.label(1, "In-Valid"), {}],
      [() => scene.label(1), { ada: [1, 0, 0, 0], bo: [0, 0, 1, 0] }],
    ];
    for (const [act, counts] of steps) {
      await scene.run(act());
      expect(scene.counts).toEqual(counts);
    }
  });

  it("takes the assignee of a Copilot pull request for its author, and of no other bot's", async () => {
    const scene = await openScene();
    const assignees = [scene.world.account("ada")];
    scene.open(1, "copilot-swe-agent[bot]", { assignees });
    scene.open(2, "updater[bot]", { assignees });
    for (const number of [1, 2]) for (const login of ["ada", "bo"]) scene.review(number, login);
    await scene.run();
    expect(scene.totals).toEqual({ ada: 3, bo: 6 });
  });
});

describe("accounts", () => {
  it("follows a rename, which an old webhook does not undo", async () => {
    const scene = await openScene();
    const opened = scene.open(1, "ada");
    await scene.run(opened);
    scene.world.account("ada").login = "ada_corp";
    await scene.run(scene.merge(1));
    scene.pull(1).isHidden = true;
    await scene.run(opened);
    expect(scene.totals).toEqual({ ada_corp: 4 });
  });

  it("finds the new name of someone whose login was taken over", async () => {
    const scene = await openScene({ pulls: 150 });
    scene.open(200, "ada", { createdAt: scene.world.now - 900 * DAY, updatedAt: scene.world.now - 900 * DAY });
    await scene.run();
    scene.world.account("ada").login = "ada-old";
    await scene.run(scene.open(201, "ada"));
    scene.expectExact();
  });

  it("keeps the points of an account or pull request that GitHub stops showing", async () => {
    const scene = await twoPlayers();
    await scene.run(scene.open(2, "cy"));
    scene.world.account("ada").isDeleted = scene.world.account("bo").isDeleted = true;
    scene.pull(2).isHidden = true;
    await scene.run(scene.label(1, "docs"), withInputs({ rescan: "true" }));
    expect(scene.totals).toEqual({ ada: 4, bo: 3, cy: 1 });
  });
});
