// What people are told, in the words that they read.
import { describe, expect, it } from "vitest";
import { thanksMarkdown } from "../../src/render/markdown/thanks.js";
import { pull, reportOf } from "../support/game.js";
import { DAY, hooks, openScene, twoPlayers, WEEK } from "../support/scene.js";

const chatPosts = (scene) =>
  scene.github.posts
    .filter(({ path }) => path.includes("slack"))
    .map(({ body }) => body.blocks.map(({ text }) => text?.text).join("\n"));

/** Installed on Wednesday 14 October. Each of `weeks` is played a week after the one before, and then the week ends. */
async function afterWeeks(weeks, config?) {
  const scene = await openScene({ config });
  const run = () => scene.run(undefined, hooks(scene, ["slack", "json"]));
  await run();
  let number = 0;
  for (const logins of weeks) {
    scene.wait(WEEK);
    for (const login of logins) {
      scene.open((number += 1), login);
      scene.merge(number);
    }
  }
  scene.wait(WEEK);
  await run();
  return scene;
}

describe("a newcomer", () => {
  it("is welcomed with a row too, on the page and in the json output", async () => {
    const scene = await twoPlayers();
    scene.wait(30 * DAY);
    scene.open(2, "ada");
    const { outputs, summary } = await scene.run(scene.open(3, "cy"));
    expect(JSON.parse(outputs.json).boards.find(({ id }) => id === "month").newcomers).toEqual(["cy"]);
    expect(/🌱.*/.exec(summary)[0]).toMatch(/^🌱 Welcome and thanks to \[cy\]\S+\.$/);
    expect(scene.files["badges/contributors.svg"]).toContain("contributors: 3");
  });

  it.each([
    ["was abandoned", { closed: "2026-09-11" }, "", [["ada"], []]],
    ["was before the game", {}, "since: 2026-09-20", [[], []]],
    ["was spam", { labels: ["spam"] }, "", [[], ["ada"]]],
  ])("whose first pull request %s is welcomed once at most", async (_, details, config, expected) => {
    const { lastMonth, month } = await reportOf([pull("ada", { opened: "2026-09-10", ...details }), pull("ada")], {
      config,
    });
    expect([lastMonth, month].map(({ newcomers }) => newcomers.map(({ login }) => login))).toEqual(expected);
  });
});

it("thanks name everyone with a credit of any weight, first-timers first, and rank nobody", async () => {
  const pulls = [
    pull("ada", { opened: "2025-01-01" }),
    pull("ada", { merged: "2026-10-02", reviews: [["zed"]] }),
    pull("Bo"),
    pull("old", { opened: "2025-01-01" }),
  ];
  const report = await reportOf(pulls, { config: "top: 1\nweights: { pull_requests_made: 0 }\nunranked: [zed]" });
  const markdown = thanksMarkdown(report.filtered({ period: "2026-Q4" }), { server: "" });
  expect(markdown.split("\n\n").slice(1)).toEqual([
    "3 people took part (1 Oct – 31 Dec 2026).",
    "🌱 Welcome, and thanks for a first contribution, to:",
    "- [Bo](/Bo): 1 pull request opened\n- [zed](/zed): 1 review",
    "Thanks also to:",
    "- [ada](/ada): 1 pull request merged",
  ]);
});

describe("a digest", () => {
  it("after a pause is one post for a chat, with all its points, and each week for a program", async () => {
    const scene = await afterWeeks([["ada", "bo"], [], ["ada", "cy"]]);
    expect(chatPosts(scene)).toEqual([expect.stringMatching(/19 Oct – 8 Nov 2026[^]*🥇 ada \(8 points\)/)]);
    expect(scene.github.posts.flatMap(({ body }) => body.from ?? [])).toEqual(["2026-10-19", "2026-11-02"]);
  });

  it("of two people is thanks, and names each one's highest new milestone", async () => {
    const [post] = chatPosts(await afterWeeks([["bo", "bo", "bo", "bo", "bo", "ada"]]));
    expect(post).toContain("Thanks to ada and bo.");
    expect(post).toContain("Milestones: bo (5th merge) and ada (first merge).");
    expect(post).not.toMatch(/🥇|points/);
  });

  it("names a season's winners once it is final, even in a week without points", async () => {
    const scene = await afterWeeks(
      [["ada"]],
      "seasons: [{ name: Fest, from: 2026-10-01, to: 2026-10-22, final: 2026-10-29 }]",
    );
    scene.wait(WEEK);
    await scene.run(undefined, hooks(scene, ["slack"]));
    expect(chatPosts(scene).map((post) => post.includes("Fest was won by ada."))).toEqual([false, true]);
  });
});

it("the card shows last month until this one has points, and no earlier one", async () => {
  const scene = await twoPlayers();
  const cards = [];
  for (const days of [20, 30]) {
    scene.wait(days * DAY);
    await scene.run();
    cards.push(scene.files["badges/podium.svg"]);
  }
  expect(cards).toEqual([
    expect.stringMatching(/October 2026.*1st ada/),
    expect.stringMatching(/December 2026.*No ranking data/),
  ]);
});
