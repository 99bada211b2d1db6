import { describe, expect, it } from "vitest";
import { DAY, HOUR, openScene, twoPlayers } from "../support/scene.js";

const pathsIn = ({ files }, folder) => Object.keys(files).filter((path) => path.startsWith(`ledger/${folder}/`));

/** Long labels make 600 pull requests weigh 2.5 MB. From here on, only what was stored can give the right counts. */
async function largeLedger(options?) {
  const scene = await openScene({ pulls: 600, players: 30 });
  for (const pull of scene.repository.pulls.values()) pull.labels.push("é".repeat(2000));
  await scene.run(undefined, options);
  for (const pull of scene.repository.pulls.values()) pull.isHidden = true;
  scene.wait(HOUR);
  return scene;
}

describe("a ledger that is too large for one query", () => {
  it("stops at a damaged or missing shard", async () => {
    const scene = await largeLedger();
    const path = "ledger/2/pulls-502-000000.json";
    scene.tamper({ [path]: scene.files[path].slice(0, -9) });
    expect(await scene.refusal()).toContain(`${path} in the branch "podium-data" is not valid JSON`);
    scene.tamper({ [path]: null });
    expect(await scene.refusal()).toContain(`${path} in the branch "podium-data" is missing`);
  });

  it("moves back to the first request, whole, when it shrinks", async () => {
    const scene = await largeLedger();
    expect(pathsIn(scene, "1")).toEqual([]);
    for (const pull of scene.repository.pulls.values()) {
      Object.assign(pull, { isHidden: false, labels: pull.labels.slice(0, -1), updatedAt: scene.world.now });
    }
    scene.wait(DAY);
    await scene.run();
    expect(pathsIn(scene, "2")).toEqual([]);
    scene.expectExact();
  });
});

it("the first save deletes packed copies, in which erased people would stay", async () => {
  const scene = await twoPlayers();
  await scene.run();
  const { files } = scene;
  scene.tamper({
    "ledger/index.json": files["ledger/index.json"].replace('"checksums": {', '$&"packs":"0123456789ab",'),
    "ledger/packed/0.json": "[]",
    "ledger/packed/31.json": "[]",
  });
  await scene.run();
  expect(scene.files).toEqual(files);
});
