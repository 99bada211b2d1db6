import { expect, it } from "vitest";
import { readState, writeState } from "../../src/storage/format.js";
import { ROW_READERS } from "../../src/storage/v2/rows.js";
import { ROW_WRITERS } from "../../src/storage/v3/rows.js";
import { allPulls, replacePulls } from "../../src/ledger/ledger.js";
import { DAY, HOUR, openScene } from "../support/scene.js";

const config = "scores: { pairing: { on: co-authored } }";

/** bo makes a merge commit of 1, and cy squashes 2, which cy helped to write. Both are too old for any scan. */
async function twoMerges() {
  const scene = await openScene({ config });
  const [bo, cy] = ["bo", "cy"].map((login) => scene.world.account(login));
  scene.open(1, "ada");
  scene.merge(1, { mergedBy: bo, hasMergeCommit: true });
  scene.open(2, "ada", { coAuthors: [cy] });
  scene.merge(2, { mergedBy: cy });
  scene.wait(30 * DAY);
  for (let number = 3; number <= 30; number += 1) scene.open(number, "updater[bot]");
  scene.wait(HOUR);
  await scene.run();
  return scene;
}

/** Stores each record as format 2's reader would give it, after `change` has made it what that format held. */
function storeAsFormat2(scene, change) {
  const { state } = readState(new Map(Object.entries(scene.files)));
  const pulls = allPulls(state.ledger).map((pull) =>
    ROW_READERS.pulls.fromRow(ROW_WRITERS.pulls(change(pull)), pull.repository),
  );
  const texts = { rules: scene.files["ledger/rules.json"], leaderboard: scene.files["leaderboard.json"] };
  scene.tamper(Object.fromEntries(writeState({ ...state, ledger: replacePulls(state.ledger, pulls) }, texts)));
}

const payingMergers = (pull) => ({ ...pull, coAuthors: pull.mergedBy ? [pull.mergedBy] : [] });

it("whoever makes a merge commit is no co-author, unless a trailer names them", async () => {
  const scene = await twoMerges();
  expect(scene.totals).toEqual({ ada: 8, cy: 1 });
  const dee = scene.world.account("dee");
  scene.open(31, "ada", { coAuthors: [dee] });
  await scene.run(scene.merge(31, { mergedBy: dee, hasMergeCommit: true }));
  expect(scene.totals).toEqual({ ada: 12, cy: 1, dee: 1 });
});

it("a merger whom format 2 took for a co-author counts until the commit is read again", async () => {
  const scene = await twoMerges();
  storeAsFormat2(scene, payingMergers);
  scene.github.pointsLeft = 101;
  await scene.run();
  expect(scene.totals).toEqual({ ada: 8, bo: 1, cy: 1 });
  scene.github.pointsLeft = 1000;
  await scene.run();
  expect(scene.totals).toEqual({ ada: 8, cy: 1 });
  expect((await scene.run()).requests).toHaveLength(1);
});

it("that merger keeps the point if GitHub no longer returns the pull request", async () => {
  const scene = await twoMerges();
  storeAsFormat2(scene, payingMergers);
  scene.pull(1).isHidden = true;
  await scene.run();
  expect([(await scene.run()).requests.length, scene.totals]).toEqual([1, { ada: 8, bo: 1, cy: 1 }]);
});

it("format 2's open pull requests that name an unknown reviewer are read once more, and stay in the flow", async () => {
  const scene = await openScene();
  for (const number of [1, 2, 3]) scene.open(number, "ada");
  scene.ask(1, "team");
  scene.review(2, "bo");
  scene.world.account("bo").isDeleted = true;
  for (let number = 4; number <= 30; number += 1) scene.open(number, "updater[bot]");
  scene.wait(HOUR);
  await scene.run();
  storeAsFormat2(scene, (pull) => pull);
  scene.github.pointsLeft = 101;
  expect((await scene.run()).flow.waiting.map(({ number }) => number)).toEqual(expect.arrayContaining([1, 2, 3]));
  scene.github.pointsLeft = 1000;
  const asked = (await scene.run()).requests.flatMap(({ body }) => body.query?.match(/(?<=number: )\d+/g) ?? []);
  expect([asked.sort(), (await scene.run()).requests.length]).toEqual([["1", "2"], 1]);
});
