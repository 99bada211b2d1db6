import { describe, expect, it } from "vitest";
import { Denial } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, HOUR, openScene } from "../support/scene.js";

async function approvedByTyping(config?) {
  const scene = await openScene({ config });
  scene.open(1, "ada");
  scene.comment(1, "bo", "LGTM\n\nThe secret is safe.");
  await scene.run();
  return scene;
}

/** Pushes pull request 1 out of every list that a run reads. */
async function bury(scene) {
  scene.wait(30 * DAY);
  for (let number = 2; number <= 110; number += 1) scene.open(number, "updater[bot]");
  scene.wait(HOUR);
  await scene.run();
}

const asksForTexts = ({ body }) => body.query?.includes("nodes(ids");

describe("a typed review", () => {
  it("pays, decides the turn and shows on the statement, and its text is in no file", async () => {
    const scene = await approvedByTyping();
    expect(scene.counts).toEqual({ ada: [1, 0, 0, 0], bo: [0, 0, 1, 1] });
    expect((await scene.run()).flow).toMatchObject({
      complete: true,
      waiting: [{ turn: "merge", why: "bo approved" }],
    });
    expect(scene.files["players/bo.md"]).toContain("Reviewed (typed), Approved");
    expect(JSON.stringify(scene.files)).not.toMatch(/secret|IssueComment/);
  });

  it("is also the body of a review that only comments, and pays once beside a formal one", async () => {
    const scene = await approvedByTyping();
    scene.review(1, "bo", "APPROVED");
    scene.review(1, "cy", "COMMENTED", { text: "utACK" });
    scene.review(1, "dee", "CHANGES_REQUESTED", { text: "LGTM once this is fixed" });
    await scene.run();
    expect(scene.counts).toMatchObject({ bo: [0, 0, 1, 1], cy: [0, 0, 1, 1], dee: [0, 0, 1, 0] });
  });

  it("is turned off and on again with no further request", async () => {
    const scene = await approvedByTyping("typed-reviews: false");
    expect(scene.totals).toEqual({ ada: 1 });
    scene.configure("");
    expect([(await scene.run()).requests.length, scene.totals]).toEqual([2, { ada: 1, bo: 3 }]);
  });

  it.each([
    ["an edit", (scene) => void scene.editComment(1, "Wrong tab")],
    ["hiding it as spam", (scene) => void (scene.pull(1).comments[0].hiddenAs = "spam")],
    ["hiding it as off-topic", (scene) => void (scene.pull(1).comments[0].hiddenAs = "OFF_TOPIC")],
    ["deleting it", (scene) => void scene.deleteComment(1)],
  ])("is taken back by %s", async (_, act) => {
    const scene = await approvedByTyping();
    await scene.run(act(scene));
    expect(scene.totals).toEqual({ ada: 1 });
  });

  it("stays when it is hidden as outdated", async () => {
    const scene = await approvedByTyping();
    scene.pull(1).comments[0].hiddenAs = "outdated";
    await scene.run();
    expect(scene.totals.bo).toBe(3);
  });

  it("on an old pull request is taken back by its deletion's run, and no late webhook brings it back", async () => {
    const scene = await approvedByTyping();
    const late = scene.comment(1, "cy", "LGTM");
    await bury(scene);
    await scene.run(scene.deleteComment(1));
    await scene.run(late);
    expect(scene.totals).toEqual({ ada: 1, bo: 3 });
  });

  it("accepts a pull request until it is withdrawn", async () => {
    const scene = await approvedByTyping("accepted-by: [bo]");
    expect(scene.totals).toEqual({ ada: 1, bo: 3 });
    await scene.run(scene.comment(1, "bo", "/lgtm cancel"));
    expect(scene.totals).toEqual({});
  });

  it.each([true, false])("that someone else edited in approves nothing (with its own run: %s)", async (hasRun) => {
    const scene = await openScene({ config: "accepted-by: [bo]" });
    scene.open(1, "ada");
    scene.comment(1, "bo", "Please add tests");
    const edit = scene.editComment(1, "LGTM", { editor: scene.world.account("ada") });
    await scene.run(hasRun ? edit : undefined);
    expect(scene.totals).toEqual({});
  });

  it("by an erased person still approves", async () => {
    const scene = await approvedByTyping("ignore: { players: [bo] }");
    expect((await scene.run()).flow.waiting).toMatchObject([{ turn: "merge", why: "a reviewer approved" }]);
    expect(scene.files["ledger/1/pulls-502-000000.json"]).not.toContain(scene.world.account("bo").id);
  });
});

describe("a comment's own run", () => {
  it("gives the news in two requests, and a late copy undoes no edit", async () => {
    const scene = await approvedByTyping();
    const first = scene.comment(1, "cy", "LGTM");
    const { summary, requests } = await scene.run(first);
    expect([/\[cy\]\S+ \+3/.test(summary), requests.length]).toEqual([true, 2]);
    await scene.run(scene.editComment(1, "Wrong tab"));
    await scene.run(first);
    expect(scene.totals).toEqual({ ada: 1, bo: 3 });
  });

  it("blanks nothing while the API lags", async () => {
    const scene = await approvedByTyping("only: { branches: [main] }");
    scene.pull(1).isHidden = true;
    await scene.run(scene.comment(1, "cy", "LGTM"));
    expect(scene.totals).toEqual({ ada: 1, bo: 3, cy: 3 });
  });

  it("does not fail for a broken config", async () => {
    const scene = await approvedByTyping();
    scene.configure("top: many");
    expect((await scene.run(scene.comment(1, "cy", "Hello"))).warnings).toEqual([expect.stringContaining("top")]);
  });
});

describe("texts", () => {
  it("are read once, and never a bot's or the author's", async () => {
    const scene = await approvedByTyping();
    scene.comment(1, "coverage[bot]", "Report");
    expect((await scene.run(void scene.comment(1, "ada", "Thanks"))).requests.filter(asksForTexts)).toEqual([]);
    expect((await scene.run(void scene.comment(1, "cy", "Why?"))).requests).toHaveLength(3);
  });

  it("make no answer larger than 1.5 MB, though a machine user writes long ones", async () => {
    const scene = await openScene();
    for (let number = 1; number <= 40; number += 1) {
      scene.open(number, "ada");
      for (const login of ["robot", "robot", "coverage[bot]"]) scene.comment(number, login, "x".repeat(60_000));
      scene.comment(number, "bo", "LGTM");
    }
    const { requests, flow } = await scene.run();
    expect(Math.max(...requests.map(({ bytesReceived }) => bytesReceived))).toBeLessThan(1_500_000);
    expect([flow.complete, scene.totals.bo]).toEqual([true, 120]);
  });

  it("of thirty replies by one person take one request", async () => {
    const scene = await approvedByTyping();
    for (let count = 0; count < 30; count += 1) scene.review(1, "cy");
    expect((await scene.run()).requests).toHaveLength(3);
  });

  it("are found past a pull request's hundredth comment", async () => {
    const scene = await approvedByTyping();
    for (let count = 0; count < 120; count += 1) scene.comment(1, "ada", "More");
    await scene.run(void scene.comment(1, "cy", "LGTM"));
    expect(scene.totals.cy).toBe(3);
  });

  it.each([
    [
      "has an error",
      (scene) =>
        (scene.github.onField = (field, pull) => {
          if (field === "body" && pull.number === 1) throw new Denial("INTERNAL", 200, "No text today");
        }),
    ],
    [
      "times out",
      (scene) =>
        (scene.github.intercept = (request, answer) =>
          request.body.query?.includes("_502_1_") ? BAD_GATEWAY : answer()),
    ],
  ])("of which one %s cost nothing else, and a later run reads it", async (_, spoil) => {
    const scene = await openScene();
    for (const [number, login] of [
      [1, "bo"],
      [111, "cy"],
    ]) {
      scene.open(number, "ada");
      scene.comment(number, login, "LGTM");
    }
    spoil(scene);
    await bury(scene);
    const { outputs, flow, warnings, summary } = await scene.run();
    expect([scene.totals, outputs.complete, flow.complete]).toEqual([{ ada: 2, cy: 3 }, "true", false]);
    expect([warnings, summary]).toEqual([
      [expect.stringContaining("comment texts")],
      expect.stringContaining("comments of 1 pull request are"),
    ]);
    scene.heal();
    scene.github.onField = undefined;
    expect([(await scene.run()).flow.complete, scene.totals.bo]).toEqual([true, 3]);
  });

  it("of a review that GitHub no longer returns are not waited for", async () => {
    const scene = await approvedByTyping();
    scene.review(1, "cy");
    scene.github.intercept = (request, answer) => (asksForTexts(request) ? BAD_GATEWAY : answer());
    expect((await scene.run()).flow.complete).toBe(false);
    scene.heal();
    scene.pull(1).reviews.pop();
    expect([(await scene.run()).flow.complete, scene.totals.cy]).toEqual([true, 3]);
  });
});

it("a detail that the stored records were read without is read for the open ones first, and costs no points", async () => {
  const scene = await openScene({ pulls: 600 });
  await scene.run();
  const { totals } = scene;
  scene.tamper({ "ledger/index.json": scene.files["ledger/index.json"].replace(/\s*"comments",/, "") });
  scene.github.pointsLeft = 107;
  const { flow, outputs, requests } = await scene.run();
  const asked = requests.flatMap(({ body }) => body.query?.match(/(?<=number: )\d+/g) ?? []).slice(0, 10);
  expect([flow.complete, outputs.complete, scene.totals]).toEqual([false, "true", totals]);
  expect(asked.map((number) => scene.pull(Number(number)).closedAt)).toEqual(Array(10).fill(null));
  scene.github.pointsLeft = 1000;
  expect([(await scene.run()).flow.complete, (await scene.run()).requests.length]).toEqual([true, 1]);
});
