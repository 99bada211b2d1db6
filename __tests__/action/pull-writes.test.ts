import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { ACTIONS_BOT } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, HOUR, openScene, withInputs } from "../support/scene.js";

const WRITER = withInputs({ token: "write-pulls" });
const BOTH = "flow: { request-reviews: true, comment: all }";

/** Ten days ago, bo reviewed two of ada's pull requests, and cy reviewed one. */
async function established(config) {
  const scene = await openScene({ config });
  ["bo", "bo", "cy"].forEach((reviewer, index) => {
    scene.open(index + 1, "ada");
    scene.review(index + 1, reviewer, "APPROVED");
    scene.merge(index + 1);
  });
  scene.wait(10 * DAY);
  await scene.run();
  return scene;
}

const askedOn = (scene, number) =>
  scene
    .pull(number)
    .timeline.filter(({ actor }) => actor?.login === ACTIONS_BOT)
    .map(({ reviewer }) => reviewer.login);
const commentsOn = (scene, number) =>
  scene
    .pull(number)
    .comments.filter(({ author }) => author.login === ACTIONS_BOT)
    .map(({ text }) => text.replace(/\]\(.*?\)|\[/g, ""));
const writesIn = ({ requests }) => requests.filter(({ path }) => /requested_reviewers|comments/.test(path)).length;

it("by default, nothing is written", async () => {
  const scene = await established("");
  const result = await scene.run(scene.open(9, "new"), WRITER);
  expect([writesIn(result), result.requests.length]).toEqual([0, 2]);
});

describe("a review request", () => {
  const requesting = () => established("flow: { request-reviews: true }");

  it("goes to the suggested person, and is not made again after someone removes it", async () => {
    const scene = await requesting();
    await scene.run(scene.open(9, "ada"), WRITER);
    scene.wait(HOUR);
    await scene.run(scene.unask(9, "bo"), WRITER);
    expect(askedOn(scene, 9)).toEqual(["bo"]);
  });

  it.each([
    ["became ready over three days ago", (scene) => scene.wait(3 * DAY + HOUR), []],
    ["is a draft", (scene) => scene.makeDraft(9), []],
    ["is on hold", (scene) => scene.label(9, "blocked"), []],
    ["has a team asked", (scene) => scene.ask(9, "team"), []],
    ["has had a review", (scene) => (scene.review(9, "cy"), scene.commit(9)), []],
    ["has only a bot asked", (scene) => scene.ask(9, "helper[bot]"), ["bo"]],
    ["was a draft until today", (scene) => (scene.makeDraft(9), scene.wait(9 * DAY), scene.markReady(9)), ["bo"]],
    ["bo has no access to", (scene) => scene.repository.outsiders.add(scene.world.account("bo")), ["cy"]],
  ])("on a pull request that %s", async (_, act, asked) => {
    const scene = await requesting();
    scene.open(9, "ada");
    act(scene);
    await scene.run(undefined, WRITER);
    expect(askedOn(scene, 9)).toEqual(asked);
  });

  it("that GitHub refuses for everyone is one warning", async () => {
    const scene = await requesting();
    for (const login of ["bo", "cy"]) scene.repository.outsiders.add(scene.world.account(login));
    expect((await scene.run(scene.open(9, "ada"), WRITER)).warnings).toEqual([
      expect.stringContaining("refused each reviewer"),
    ]);
    scene.wait(HOUR);
    expect(writesIn(await scene.run(undefined, WRITER))).toBe(0);
  });
});

describe("the comment", () => {
  it("welcomes a newcomer's fork at the next run that can write, and is edited to thanks after the merge", async () => {
    const scene = await established("flow: { comment: newcomers }");
    await scene.run(scene.open(9, "new", { isFork: true }), withInputs({ token: "read-token" }));
    await scene.run(scene.open(10, "ada"), WRITER);
    expect([commentsOn(scene, 9), commentsOn(scene, 10)]).toEqual([
      [expect.stringMatching(/Welcome, new!.*\n\n.*about 1 min.*suggested reviewer is bo/)],
      [],
    ]);
    scene.wait(HOUR);
    expect(writesIn(await scene.run(scene.review(9, "cy", "APPROVED"), WRITER))).toBe(0);
    scene.wait(5 * DAY);
    await scene.run(scene.merge(9), WRITER);
    expect(commentsOn(scene, 9)).toEqual([
      expect.stringMatching(
        /new, for a first pull request · \+4 points · 🎯 First merge\n- cy, for the review · \+3 points/,
      ),
    ]);
    expect(commentsOn(scene, 9).join()).not.toMatch(/@|#\d/);
    scene.wait(HOUR);
    expect(writesIn(await scene.run(undefined, WRITER))).toBe(0);
  });

  it("is edited when another person is asked", async () => {
    const scene = await established("flow: { comment: all }");
    await scene.run(scene.open(9, "ada"), WRITER);
    await scene.run(scene.ask(9, "dee"), WRITER);
    expect(commentsOn(scene, 9)).toEqual([expect.stringContaining("It waits for dee.")]);
  });

  it.each([
    ["is deleted", (scene) => scene.deleteComment(9), 0],
    ["is in a locked conversation", (scene) => (scene.pull(9).isLocked = true), 1],
  ])("that %s is left alone, with no warning", async (_, act, count) => {
    const scene = await established("flow: { comment: all }");
    await scene.run(scene.open(9, "ada"), WRITER);
    act(scene);
    const { warnings } = await scene.run(scene.merge(9), WRITER);
    scene.wait(HOUR);
    expect([warnings, writesIn(await scene.run(undefined, WRITER)), commentsOn(scene, 9).length]).toEqual([
      [],
      0,
      count,
    ]);
  });

  it.each([
    [
      "the suggested reviewer opts out after a review",
      (scene) => scene.review(9, "cy"),
      "ignore: { players: [bo] }",
      /\bbo\b/,
    ],
    ["the author opts out", () => undefined, "ignore: { players: [new] }", /\bnew\b/],
    [
      "a reviewer opts out after the merge",
      (scene) => (scene.review(9, "cy"), scene.merge(9)),
      "ignore: { players: [cy] }",
      /\bcy\b/,
    ],
    [
      "teams-only is turned on",
      (scene) => scene.review(9, "cy"),
      "teams: { Core: [new] }\nteams-only: true",
      /\b(new|bo)\b/,
    ],
  ])("loses a name when %s", async (_, act, config, name) => {
    const scene = await established("flow: { comment: all }");
    await scene.run(scene.open(9, "new"), WRITER);
    await scene.run(act(scene), WRITER);
    const before = commentsOn(scene, 9);
    scene.configure(`flow: { comment: all }\n${config}`);
    await scene.run(undefined, WRITER);
    expect([...before, ...commentsOn(scene, 9)].map((text) => name.test(text))).toEqual([true, false]);
  });

  it("is not first posted during a review, when it would have nothing to say", async () => {
    const scene = await established("flow: { comment: all }");
    scene.open(9, "ada");
    expect(writesIn(await scene.run(scene.review(9, "bo"), WRITER))).toBe(0);
  });

  it("on a pull request that GitHub has removed holds up no other", async () => {
    const scene = await established("flow: { comment: all }");
    await scene.run(scene.open(9, "spammer"));
    scene.pull(9).isHidden = true;
    await scene.run(scene.open(10, "new"), WRITER);
    expect(commentsOn(scene, 10)).toHaveLength(1);
  });

  it("is not mistaken for another workflow's", async () => {
    const scene = await established("flow: { comment: all }");
    scene.open(9, "ada");
    await scene.run(scene.comment(9, ACTIONS_BOT, "Coverage: 80%"), WRITER);
    expect(commentsOn(scene, 9)).toEqual(["Coverage: 80%", expect.stringContaining("first review")]);
  });

  it("names nobody under teams-only", async () => {
    const scene = await established("flow: { comment: all }\nteams: { Core: [ada, bo, cy] }\nteams-only: true");
    await scene.run(scene.open(9, "ada"), WRITER);
    const before = commentsOn(scene, 9);
    scene.review(9, "bo");
    await scene.run(scene.merge(9), WRITER);
    expect([...before, ...commentsOn(scene, 9)].map((text) => /\b(ada|bo|cy)\b/.test(text))).toEqual([false, false]);
  });
});

describe("requests and comments alike", () => {
  it("are not doubled by racing runs or re-runs", async () => {
    const scene = await established(BOTH);
    const event = scene.open(9, "ada");
    await Promise.all([1, 2, 3, 4].map(() => scene.run(event, WRITER)));
    scene.wait(HOUR);
    await scene.run(event, WRITER);
    expect([askedOn(scene, 9), commentsOn(scene, 9).length]).toEqual([["bo"], 1]);
  });

  it.each([
    ["fails", (isHit, answer) => (isHit ? BAD_GATEWAY : answer())],
    ["loses its reply", (isHit, answer) => (isHit ? void answer() : answer())],
    [
      "is the last before the run is cut off",
      (isHit, answer, isPast) => (isPast ? undefined : isHit ? void answer() : answer()),
    ],
  ])("are made once, whichever request %s", async (_, spoil) => {
    for (let target = 0, count = 1; target < count; target += 1) {
      const scene = await established(BOTH);
      count = 0;
      scene.github.intercept = (_, answer) => ((count += 1), spoil(count - 1 === target, answer, count - 1 > target));
      await scene.run(scene.open(9, "ada"), WRITER);
      if (target > 12) count = 0;
      scene.heal();
      scene.wait(HOUR);
      await scene.run(undefined, WRITER);
      expect([target, askedOn(scene, 9), commentsOn(scene, 9).length]).toEqual([target, ["bo"], 1]);
    }
  });

  it("that GitHub finds too quick are made by the next run", async () => {
    const scene = await established(BOTH);
    const tooQuick = { status: 422, body: { message: "was submitted too quickly" } };
    scene.github.intercept = ({ path }, answer) => (/reviewers|comments/.test(path) ? tooQuick : answer());
    await scene.run(scene.open(9, "ada"), WRITER);
    scene.heal();
    await scene.run(undefined, WRITER);
    expect([askedOn(scene, 9), commentsOn(scene, 9).length]).toEqual([["bo"], 1]);
  });

  it("name a missing permission, cost the board nothing, and are made once it is given", async () => {
    const scene = await established(BOTH);
    const { warnings, outputs } = await scene.run(scene.open(9, "ada"));
    expect([
      outputs.saved,
      warnings.every((text) => text.includes("pull-requests: write")),
      warnings.length > 0,
    ]).toEqual(["true", true, true]);
    await scene.run(undefined, WRITER);
    expect([askedOn(scene, 9), commentsOn(scene, 9).length]).toEqual([["bo"], 1]);
  });

  it("are at most 20 in a run, and the next run goes on", async () => {
    const scene = await established(BOTH);
    for (let number = 10; number < 25; number += 1) scene.open(number, "ada");
    const counts = [writesIn(await scene.run(undefined, WRITER)), writesIn(await scene.run(undefined, WRITER))];
    expect([counts[0], askedOn(scene, 24).length, commentsOn(scene, 24).length]).toEqual([20, 1, 1]);
  });

  it("wait for the end of the first read, and spare a dry run and other repositories", async () => {
    const scene = await openScene({ config: `${BOTH}\nrepositories: [acme/*]`, pulls: 600 });
    const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
    api.open(1, "ada");
    scene.github.pointsLeft = 112;
    expect(writesIn(await scene.run(scene.open(601, "ada"), WRITER))).toBe(0);
    scene.github.pointsLeft = 1000;
    expect(writesIn(await scene.run(undefined, withInputs({ token: "write-pulls", "dry-run": "true" })))).toBe(0);
    await scene.run(undefined, WRITER);
    expect([commentsOn(scene, 601).length, commentsOn(api, 1).length]).toEqual([1, 0]);
  });
});
