import { expect, it } from "vitest";
import { openScene } from "../support/scene.js";

async function reviewedByErased() {
  const scene = await openScene({ config: "ignore: { players: [bo, cy] }" });
  scene.open(1, "ada");
  scene.review(1, "bo", "CHANGES_REQUESTED");
  scene.review(1, "cy", "APPROVED");
  return scene;
}

const entryAfter = async (scene, event?) => (await scene.run(event)).flow.waiting.find(({ number }) => number === 1);
const pullRows = ({ files }) => JSON.parse(files["ledger/1/pulls-502-000000.json"]);

it("one erased person's approval leaves another's objection standing, until that person approves", async () => {
  const scene = await reviewedByErased();
  expect((await entryAfter(scene)).turn).toBe("author");
  expect((await entryAfter(scene, scene.review(1, "bo", "APPROVED"))).turn).toBe("merge");
});

it("a stand-in says nothing across pull requests", async () => {
  const scene = await reviewedByErased();
  scene.open(2, "ada");
  await scene.run(scene.review(2, "cy"));
  expect(pullRows(scene).map((row) => row[10].map(([, author]) => author))).toEqual([[-1, -2], [-1]]);
});

it("a request to an erased person stands until they review, and nobody is suggested meanwhile", async () => {
  const scene = await reviewedByErased();
  scene.open(2, "ada");
  scene.review(2, "dee");
  scene.merge(2);
  const { flow, summary } = await scene.run(scene.ask(1, "bo"));
  expect(flow.waiting[0]).toMatchObject({ turn: "re-review", reviewers: [], suggested: null });
  expect(summary).toMatch(/\| someone \|/);
  scene.review(1, "bo", "CHANGES_REQUESTED");
  expect((await entryAfter(scene, scene.commit(1))).suggested).toBe("dee");
});

it("reading a pull request again doubles no request, also of several in one second", async () => {
  const scene = await reviewedByErased();
  for (const login of ["bo", "cy", "dee"]) {
    scene.ask(1, login);
    scene.wait(-60_000);
  }
  scene.wait(120_000);
  await scene.run();
  const { head } = scene;
  await scene.run();
  expect(scene.head).toBe(head);
  expect(pullRows(scene)[0][12].map(([, , person]) => person)).toEqual([scene.world.account("dee").id, -1, -2]);
});

it("an erased person stays one person when GitHub no longer returns all that they did", async () => {
  const scene = await reviewedByErased();
  scene.review(1, "bo", "APPROVED");
  await scene.run();
  scene.repository.pulls.get(1).reviews.shift();
  expect((await entryAfter(scene, scene.commit(1))).turn).toBe("merge");
  expect(pullRows(scene)[0][10].map(([, author]) => author)).toEqual([-1, -2, -1]);
});
