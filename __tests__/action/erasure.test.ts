// Nobody is erased on a guess, and nobody who opted out comes back unnoticed.
import { describe, expect, it } from "vitest";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { HOUR, openScene, READ_ONLY, twoPlayers, withInputs } from "../support/scene.js";

const isLookUp = ({ body }) => body.query?.includes("user(login");

/** ada is now ada-new, and only a look-up can tell. */
async function renamedUnseen(config) {
  const scene = await twoPlayers();
  await scene.run();
  scene.pull(1).isHidden = true;
  scene.world.account("ada").login = "ada-new";
  scene.configure(config);
  return scene;
}

describe("a list's new logins are looked up first", () => {
  it.each([
    ["only: { players: [ada-new] }", { "ada-new": 4 }],
    ["ignore: { players: [ada-new] }", { bo: 3 }],
  ])("so with %s, nothing is saved or shown while that fails", async (config, totals) => {
    const scene = await renamedUnseen(config);
    const { head } = scene;
    scene.github.intercept = (request, answer) => (isLookUp(request) ? BAD_GATEWAY : answer());
    const { summary, outputs } = await scene.run();
    expect([scene.head, outputs.markdown, /ada|\bbo\b/.test(summary)]).toEqual([head, "", false]);
    scene.heal();
    await scene.run();
    expect(scene.totals).toEqual(totals);
  });

  it("even when the budget for reading is spent, or the run cannot save", async () => {
    const scene = await renamedUnseen("only: { players: [ada-new] }");
    scene.github.pointsLeft = 50;
    const { ranking } = await scene.run(scene.open(2, "cy", { isFork: true }), READ_ONLY);
    await scene.run();
    expect([ranking("all-time"), scene.totals]).toEqual([["1 ada-new 4"], { "ada-new": 4 }]);
  });

  it("and a refusal does not pass for a missing account", async () => {
    const scene = await renamedUnseen("only: { players: [ada-new, bo] }");
    const refusal = {
      body: { data: { q0: null, q1: null }, errors: [{ type: "FORBIDDEN", path: ["q0"], message: "No" }] },
    };
    scene.github.intercept = (request, answer) => (isLookUp(request) ? refusal : answer());
    expect(await scene.refusal()).toContain("Cannot look up the config's logins");
  });

  it("so an opt-out hits the login's present holder, and its former one is shown under their new name", async () => {
    const scene = await twoPlayers();
    for (let number = 10; number < 140; number += 1) scene.open(number, "filler[bot]");
    await scene.run();
    scene.wait(HOUR);
    scene.world.account("ada").login = "former";
    scene.world.account("ada");
    scene.configure("ignore: { players: [ada] }");
    await scene.run();
    expect(scene.totals).toEqual({ former: 4, bo: 3 });
    await scene.run(scene.open(200, "ada"));
    expect(scene.totals).toEqual({ former: 4, bo: 3 });
  });
});

describe("a run with another config", () => {
  const OTHER = withInputs({ config: "ci/board.yml" });
  const USUAL = withInputs({ config: ".github/podium.yml" });
  const add = (scene, files) => scene.repository.git.push("main", files);

  it.each([
    ["ignore: { players: [bo] }", "", "ignore.players"],
    ["ignore: { players: [not-yet] }", "", "ignore.players"],
    ["only: { players: [ada] }", "", "only.players"],
    ["only: { players: [ada] }", "only: { players: [ada, bo] }", "only.players"],
  ])("is refused if it would undo %s with %j, even as a dry run", async (first, second, list) => {
    const scene = await twoPlayers();
    add(scene, { "ci/board.yml": first, ".github/podium.yml": second });
    await scene.run(undefined, OTHER);
    for (const options of [USUAL, withInputs({ ...USUAL.inputs, "dry-run": "true" })]) {
      expect(await scene.refusal(undefined, options)).toContain(
        `.github/podium.yml, would show someone whom ${list} in ci/board.yml hides`,
      );
    }
  });

  it("may hide more, or the same people in another way", async () => {
    const scene = await twoPlayers("ignore: { players: [bo] }");
    await scene.run();
    add(scene, { "ci/board.yml": "only: { players: [ada] }" });
    await scene.run(undefined, OTHER);
    expect(await scene.refusal(undefined, USUAL)).toContain("only.players in ci/board.yml");
  });

  it("takes over the opt-outs that moved with it", async () => {
    const scene = await twoPlayers("ignore: { players: [bo] }");
    await scene.run();
    add(scene, { "ci/board.yml": "ignore: { players: [bo] }" });
    await scene.run(undefined, OTHER);
    add(scene, { "ci/board.yml": "" });
    await scene.run(undefined, OTHER);
    expect(scene.totals).toEqual({ ada: 4, bo: 3 });
  });

  it("is the same config if only its ending differs", async () => {
    const scene = await twoPlayers("ignore: { players: [bo] }");
    await scene.run();
    add(scene, { ".github/podium.yml": null, ".github/podium.yaml": "" });
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4, bo: 3 });
  });
});

it("points out, without the name, an opt-out that a rename and a rebuild have undone", async () => {
  const scene = await twoPlayers("ignore: { players: [bo, ada] }");
  expect((await scene.run()).warnings).toEqual([]);
  scene.world.account("ada").login = "renamed";
  scene.repository.git.branches.delete("podium-data");
  const { warnings, summary } = await scene.run();
  expect(warnings).toEqual([expect.stringContaining("Entry 2 of ignore.players matches no account")]);
  expect(warnings + summary).not.toMatch(/\bada\b/);
});

describe("an erased login in a branch or a label", () => {
  it.each(["ignore: { players: [shy-one] }\nonly: { branches: [main] }", "only: { players: [ada], branches: [main] }"])(
    "is in no file under %j, even when the pull request is read again alone",
    async (config) => {
      const scene = await openScene({ config });
      scene.open(1, "shy-one");
      ["shy-one/part-1", "users/Shy-One/x", "shy-one-patch-1", "shy-one"].forEach((base, index) =>
        scene.open(index + 2, "ada", { base, labels: ["for: shy-one"] }),
      );
      await scene.run();
      const { head } = scene;
      scene.pull(1).isHidden = true;
      await scene.run();
      expect(scene.head).toBe(head);
      expect(JSON.stringify(scene.files)).not.toMatch(/shy-one/i);
      expect(scene.files["players/ada.md"]).toContain("made against “…/part-1”");
    },
  );

  it("changes nobody's points, under today's rules or later ones", async () => {
    const scene = await openScene({ config: "ignore: { players: [dev, good] }\nlabels: { goodfirstissue: 10 }" });
    for (const login of ["dev", "good"]) scene.world.account(login);
    scene.open(1, "ada", { base: "dev/next", labels: ["good first issue"] });
    await scene.run(scene.merge(1));
    expect(scene.totals).toEqual({ ada: 14 });
    scene.pull(1).isHidden = true;
    scene.configure("ignore: { players: [dev, good] }\nonly: { branches: [dev/*] }");
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4 });
  });

  it("leaves longer words alone, and is back when the opt-out ends", async () => {
    const scene = await twoPlayers("ignore: { players: [bo] }");
    scene.open(2, "ada", { base: "bo/board" });
    await scene.run();
    expect(scene.files["ledger/1/pulls-502-000000.json"]).toMatch(/"~\w+~\/board"/);
    scene.configure("");
    await scene.run();
    expect(scene.files["ledger/1/pulls-502-000000.json"]).toContain('"bo/board"');
  });
});

describe("only.players", () => {
  it.each(["roster.csv", "Ada Lovelace, Bo Peep", "no-such-account", '"renovate[bot]"'])(
    "stops the run if it is [%s], which is nobody",
    async (entries) => {
      const scene = await twoPlayers();
      await scene.run();
      scene.configure(`only: { players: [${entries}] }`);
      expect(await scene.refusal()).toMatch(/^No entry of only.players, .* would erase everyone/);
    },
  );

  it("may be guests alone, if they have awards", async () => {
    const scene = await twoPlayers(
      "only: { players: [Jane Doe] }\nawards: [{ player: jane doe, points: 2, date: 2026-10-01 }]",
    );
    await scene.run();
    expect(scene.totals).toEqual({ "jane doe": 2 });
  });
});

it("does not store Copilot among the assignees as a person", async () => {
  const scene = await openScene();
  const copilot = Object.assign(scene.world.account("Copilot"), { type: "Bot" });
  scene.open(1, "copilot-swe-agent[bot]", { assignees: [copilot, scene.world.account("ada")] });
  await scene.run();
  expect(
    Object.entries(scene.files).filter(([path, text]) => path.includes("people") && text.includes("Copilot")),
  ).toEqual([]);
});
