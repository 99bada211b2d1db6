import { describe, expect, it } from "vitest";
import { tarball } from "../../testing/fake-github/archive.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, HOUR, openScene, withInputs } from "../support/scene.js";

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
  it.each(["", "docs/my board"])("comes as one archive, whose host gets no token (directory %j)", async (directory) => {
    const options = withInputs({ directory });
    const scene = await largeLedger(options);
    const { requests, outputs } = await scene.run(scene.open(601, "ada"), options);
    const steps = requests.map(({ path, token }) => `${/graphql|tarball|archive/.exec(path)} ${token}`);
    expect(steps).toEqual(["graphql write-token", "tarball write-token", "archive ", "graphql write-token"]);
    expect(outputs.saved).toBe("true");
  });

  const withShard = (change) => (scene) => {
    const path = "ledger/2/pulls-502-000200.json";
    return {
      body: tarball(
        scene.repository,
        scene.repository.git.push("altered", { ...scene.files, [path]: change(scene.files[path]) }).id,
      ),
    };
  };
  const ARCHIVE_FAULTS = {
    fails: () => BAD_GATEWAY,
    "is refused": () => ({ status: 403, body: { message: "Blocked by the firewall" } }),
    "never comes": (scene) => scene.clock.hang(),
    "is a web page": () => ({ body: "<html>Sign in</html>" }),
    "is cut short": (_, answer) => ({ body: answer().body.then((bytes) => bytes.subarray(0, bytes.length / 2)) }),
    "lacks a shard": withShard(() => null),
    "has other line ends": withShard((text) => text.replaceAll("\n", "\r\n")),
    "has other content of the same size": withShard((text) => text.replaceAll('"A"', '"C"')),
  };

  it.each(Object.keys(ARCHIVE_FAULTS))("is read in small parts if the archive %s", async (fault) => {
    const scene = await largeLedger();
    scene.github.intercept = ({ path }, answer) =>
      path.includes("/archive/") ? ARCHIVE_FAULTS[fault](scene, answer) : answer();
    scene.github.longestAnswer = 300_000;
    const { warnings } = await scene.run(scene.open(601, "ada"));
    expect(warnings).toEqual([]);
    scene.expectExact();
  });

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
