import { expect, it } from "vitest";
import { openScene, twoPlayers } from "../support/scene.js";

const BUGS = "scores: { bugs: { on: merged, labels: [bug], weight: 10, title: Bugs fixed } }\n";
const newsIn = ({ summary }) =>
  summary
    .split("\n")
    .filter((line) => /^(🎉|No points)/.test(line))
    .join("\n")
    .replace(/\[(.*?)\]\(.*?\)/g, "$1");

it("the summary's news has a type of one's own, and what a limit cut", async () => {
  const scene = await openScene({ config: `${BUGS}limits: { bugs: 1 }` });
  for (const number of [1, 2]) scene.open(number, "ada", { labels: ["bug"] });
  expect(newsIn(await scene.run(scene.merge(1)))).toMatch(/ada \+13\*\*, first merge.*#1: Merged, Bugs fixed</);
  expect(newsIn(await scene.run(scene.merge(2)))).toMatch(
    /ada \+3\*\*.*#2: Merged\. Bugs fixed: it is over the limit of 1</,
  );
});

it("a label that comes after the merge is news for what it adds", async () => {
  const scene = await twoPlayers(`${BUGS}limits: { pull_requests_made: 1 }`);
  expect(newsIn(await scene.run(scene.label(1, "bug")))).toMatch(
    /ada \+10\*\*, now 1st this month<br><sub>#1: Bugs fixed</,
  );
  expect(newsIn(await scene.run(scene.open(2, "ada")))).toBe(
    "No points for ada on #2 this time: it is over the limit of 1.",
  );
});

it("a type's badge goes when the type does, since it names someone who may later opt out", async () => {
  const scene = await twoPlayers("scores: { ships: { on: merged } }");
  await scene.run();
  expect(scene.files["badges/ships.svg"]).toContain("ada");
  scene.configure("top: 5");
  await scene.run();
  expect(scene.files).not.toHaveProperty(["badges/ships.svg"]);
});

it("a badge that is not Podium's is neither overwritten nor deleted, and the summary says so", async () => {
  const scene = await twoPlayers();
  await scene.run();
  scene.tamper({ "badges/coverage.svg": "theirs" });
  scene.configure("scores: { coverage: { on: merged } }");
  expect((await scene.run()).summary).toContain("badges/coverage.svg is not Podium’s");
  scene.configure("top: 5");
  await scene.run();
  expect(scene.files["badges/coverage.svg"]).toBe("theirs");
});
