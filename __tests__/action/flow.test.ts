import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { DAY, hooks, HOUR, openScene, twoPlayers, WEEK } from "../support/scene.js";

const storedText = (scene) => Object.values(scene.files).join("\n");
const FLOW_IMAGES = ["wait", "wait-dark", "median-wait", "waiting"].map((name) => `badges/${name}.svg`);

/** Pull request 2 has waited two days for bo, and 1 had its review after a minute. */
async function oneOverdue(config?) {
  const scene = await twoPlayers(config);
  scene.open(2, "ada");
  scene.ask(2, "bo");
  scene.wait(2 * DAY);
  return scene;
}

describe("what is shown", () => {
  it("is an age in the summary, and a date on the page", async () => {
    const scene = await oneOverdue();
    const { summary, outputs } = await scene.run();
    const row = (text) =>
      text
        .split("\n")
        .find((line) => line.startsWith("| [#2]"))
        .replaceAll("&nbsp;", " ");
    expect(row(summary)).toMatch(/⏰ \*\*2 days\*\* \| first review<br><sub>bo is asked<\/sub> \| \[bo\]/);
    expect(row(scene.files["README.md"])).toContain("⏰ **14 Oct 2026**");
    expect(summary).toContain("50% of this month’s pull requests had a review within 24 hours.");
    expect(scene.files["badges/waiting.svg"]).toContain("waiting for review: 1");
    expect(scene.files["badges/median-wait.svg"]).toContain("median wait for review: 1 min");
    expect(outputs.markdown).not.toContain("first review");
  });

  it("is five rows in the summary and ten on the page, with the stale as a count", async () => {
    const scene = await openScene();
    for (let number = 1; number <= 15; number += 1) {
      scene.open(number, "ada");
      scene.wait(number === 3 ? 31 * DAY : 0);
    }
    const { summary } = await scene.run();
    const rowsIn = (text) => [...text.matchAll(/^\| \[#(\d+)/gm)].map(([, number]) => Number(number));
    expect([summary, scene.files["README.md"]].map(rowsIn)).toEqual([
      [4, 5, 6, 7, 8],
      [4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
    ]);
    expect(scene.files["README.md"]).toMatch(/12 pull requests wait for a review\.[^]*3 are stale/);
  });

  it.each([
    ["now waits for a first review from \\[bo.*suggested", (scene) => scene.open(3, "cy")],
    ["has waited 2 days for a first review from \\[bo.*over the target of 24 hours", (scene) => scene.label(2, "docs")],
    ["is a draft", (scene) => scene.makeDraft(2)],
    ["is on hold", (scene) => scene.label(2, "blocked")],
    ["now waits for its author: bo asked for changes", (scene) => scene.review(2, "bo", "CHANGES_REQUESTED")],
    ["now waits for its merge: bo approved", (scene) => scene.review(2, "bo", "APPROVED")],
    ["was merged without a review", (scene) => scene.merge(2)],
  ])("on a pull request's own run is that it %s", async (words, act) => {
    const scene = await oneOverdue();
    expect((await scene.run(act(scene))).summary).toMatch(new RegExp(`^\\[#\\d\\]\\S+ ${words}`, "m"));
  });

  it("is broken down where there are several repositories", async () => {
    const scene = await oneOverdue("repositories: [acme/app, acme/api]");
    new Activity(scene.world, scene.world.addRepository("acme/api")).open(1, "cy");
    await scene.run();
    expect(scene.files["README.md"]).toMatch(/By repository, this month[^]*\| acme\/api \|.*\n\| acme\/app \| 50%/);
  });

  it("in a digest is the week's figures beside those of the week before", async () => {
    const scene = await twoPlayers();
    await scene.run(undefined, hooks(scene, ["slack", "json"]));
    scene.wait(WEEK);
    scene.open(2, "ada");
    scene.wait(3 * HOUR);
    scene.review(2, "bo");
    scene.wait(WEEK);
    await scene.run(undefined, hooks(scene, ["slack", "json"]));
    const [json, slack] = scene.github.posts.sort((a, b) => a.path.localeCompare(b.path)).map(({ body }) => body);
    expect(json).toMatchObject({ kind: "digest", flow: { reviewed: 1, medianWait: 3 * 3600 + 60 } });
    expect(JSON.stringify(slack)).toContain(
      "100% of pull requests had a review within 24 hours (the week before: 100%). The median wait was 3 h.",
    );
  });

  it("is nothing but the output under show: false", async () => {
    const scene = await oneOverdue("flow: { show: false }");
    await scene.run(undefined, hooks(scene, ["slack"]));
    scene.wait(WEEK);
    scene.open(3, "ada");
    scene.wait(WEEK);
    const { summary, flow } = await scene.run(scene.open(4, "ada"), hooks(scene, ["slack"]));
    expect([scene.github.posts.length, flow.waiting.length]).toEqual([1, 3]);
    expect([summary, scene.files["README.md"], JSON.stringify(scene.github.posts)].join()).not.toMatch(/wait/i);
    expect(FLOW_IMAGES.filter((path) => path in scene.files)).toEqual([]);
  });

  it("in the output is cut to fit a variable", async () => {
    const scene = await openScene();
    for (let number = 1; number <= 900; number += 1) scene.open(number, "ada");
    const { outputs, flow } = await scene.run();
    expect([outputs.flow.length < 120_000, flow.truncated, flow.waiting[0].number]).toEqual([true, true, 1]);
  });

  it("changes the stored files once a day, though a pull request becomes overdue in between", async () => {
    const scene = await twoPlayers();
    await scene.run(scene.open(2, "ada"));
    scene.wait(20 * HOUR);
    await scene.run();
    const { head } = scene;
    scene.wait(8 * HOUR);
    expect([(await scene.run()).flow.waiting[0].overdue, scene.head]).toEqual([true, head]);
  });
});

describe("what is read", () => {
  it("survives a request to a team, and a timeline of several pages", async () => {
    const scene = await openScene();
    scene.open(1, "ada");
    for (let round = 0; round < 120; round += 1) scene.ask(1, "team");
    scene.ask(1, "bo");
    const { flow, warnings } = await scene.run();
    expect([flow.complete, flow.waiting, warnings]).toMatchObject([true, [{ reviewers: ["bo"] }], []]);
  });

  it("has no bot's review stop the clock, but a deleted person's", async () => {
    const scene = await openScene();
    for (const [index, login] of ["helper[bot]", "gone"].entries()) {
      scene.open(index + 1, "ada");
      scene.review(index + 1, login);
    }
    scene.world.account("gone").isDeleted = true;
    expect((await scene.run()).flow.waiting.map(({ turn }) => turn)).toEqual(["first-review", "author"]);
  });

  it("is not blanked by a webhook that the API is behind", async () => {
    const scene = await oneOverdue();
    await scene.run();
    scene.pull(2).isHidden = true;
    expect((await scene.run(scene.label(2, "docs"))).flow.waiting).toMatchObject([{ reviewers: ["bo"] }]);
  });

  it("holds nothing of someone who opts out, whose review still ends the wait", async () => {
    const scene = await openScene({ config: "flow: { titles: true, mentions: { shy: U024BE7LH } }" });
    const shy = scene.world.account("shy");
    Object.assign(shy, { id: 777_777 });
    scene.open(1, "ada", { title: "Finish the work of shy" });
    scene.ask(1, "shy");
    scene.labelAs("shy", 1, "docs");
    scene.review(1, "shy");
    scene.open(2, "ada");
    scene.merge(2, { mergedBy: shy, coAuthors: [shy] });
    scene.open(3, "helper[bot]", { assignees: [shy] });
    await scene.run();
    expect(scene.files["ledger/1/pulls-502-000000.json"].match(/777777/g)).toHaveLength(6);
    expect(storedText(scene)).not.toContain("U024BE7LH");
    scene.configure("flow: { titles: true, mentions: { shy: U024BE7LH } }\nignore: { players: [shy] }");
    const { flow } = await scene.run();
    expect(flow.waiting).toMatchObject([{ turn: "author", reviewers: [] }]);
    const files = Object.entries(scene.files).filter(([path]) => path !== "ledger/accounts.json");
    expect(files.join()).not.toMatch(/777777|shy/);
  });
});

describe("a title", () => {
  it("is stored only while the config asks for it and its pull request is open", async () => {
    const scene = await oneOverdue();
    const titlesAfter = async (event?) => (
      await scene.run(event),
      [...new Set(storedText(scene).match(/Sample change \d/g))]
    );
    expect(await titlesAfter(scene.open(3, "bo"))).toEqual([]);
    scene.wait(2 * WEEK);
    await scene.run();
    scene.configure("flow: { titles: true }");
    expect(await titlesAfter()).toEqual(["Sample change 2", "Sample change 3"]);
    expect(await titlesAfter(scene.close(2))).toEqual(["Sample change 3"]);
    scene.configure("flow: { titles: false }");
    expect(await titlesAfter()).toEqual([]);
  });

  it("stays text", async () => {
    const scene = await openScene({ config: "flow: { titles: true }" });
    const { summary } = await scene.run(scene.open(1, "ada", { title: "<img src=x> | [a](b)\n# c" }));
    expect(summary).toContain("&lt;img src=x&gt; \\| \\[a\\](b) \\# c<br>");
  });
});
