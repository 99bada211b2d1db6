import { expect, it } from "vitest";
import { allPulls, replacePulls } from "../../src/ledger/ledger.js";
import { readState, writeState } from "../../src/storage/format.js";
import { ROW_READERS } from "../../src/storage/v2/rows.js";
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

/** Stores each merger as format 2's reader leaves one whom that format took for a co-author. */
function doubtMergers(scene) {
  const { state } = readState(new Map(Object.entries(scene.files)));
  const pulls = allPulls(state.ledger).map((pull) => ({ ...pull, coAuthors: [], doubtedCoAuthor: pull.mergedBy }));
  const texts = { rules: scene.files["ledger/rules.json"], leaderboard: scene.files["leaderboard.json"] };
  scene.tamper(Object.fromEntries(writeState({ ...state, ledger: replacePulls(state.ledger, pulls) }, texts)));
}

it("format 2's merger is doubted as a co-author, and nobody else is", () => {
  const row = [1, 5, 0, 9, null, 9, 9, 7, "main", [], [], [], { coAuthors: [6, 7] }];
  expect(ROW_READERS.pulls.fromRow(row, 1)).toMatchObject({ coAuthors: [6], doubtedCoAuthor: 7 });
});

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
  doubtMergers(scene);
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
  doubtMergers(scene);
  scene.pull(1).isHidden = true;
  await scene.run();
  expect([(await scene.run()).requests.length, scene.totals]).toEqual([1, { ada: 8, bo: 1, cy: 1 }]);
});
