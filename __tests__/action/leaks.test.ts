// Nothing that a config hides comes back through a slip, and nothing stays that the config no longer covers.
import { describe, expect, it } from "vitest";
import { Activity, BY_HAND } from "../../testing/fake-github/activity.js";
import { DAY, openScene, twoPlayers, withInputs } from "../support/scene.js";

const pathsWith = ({ files }, pattern) => Object.keys(files).filter((path) => pattern.test(path + files[path]));
const onMain = (scene, files) => scene.repository.git.push("main", files);

describe("another repository", () => {
  async function withVault(repositories = "acme/*") {
    const scene = await twoPlayers(`repositories: [${repositories}]\nflow: { titles: true }`);
    const vault = new Activity(scene.world, scene.world.addRepository("acme/vault"));
    vault.open(1, "insider", { title: "Merger plans", labels: ["hush"] });
    vault.review(1, "bo");
    await scene.run();
    return { scene, vault: vault.repository };
  }

  it("leaves the branch with its people when the config drops it, and is read again when it returns", async () => {
    const { scene } = await withVault();
    scene.configure("flow: { titles: true }\nvoid: [acme/vault#1]");
    await scene.run();
    expect([pathsWith(scene, /vault|insider|Merger|hush|pulls-503/), scene.totals]).toEqual([[], { ada: 4, bo: 3 }]);
    scene.configure("repositories: [acme/*]");
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4, bo: 6, insider: 1 });
  });

  it.each([
    ["public", false, []],
    ["private", true, ["ledger/1/pulls-503-000000.json", "players/insider.md"]],
  ])(
    "that cannot be read keeps its points on a %s board, and its titles only in private",
    async (_, isPrivate, paths) => {
      const { scene, vault } = await withVault();
      scene.repository.isPrivate = isPrivate;
      vault.isHidden = true;
      await scene.run();
      expect([pathsWith(scene, /Merger/), scene.totals.insider]).toEqual([paths, 1]);
      vault.isHidden = false;
      await scene.run();
      expect(pathsWith(scene, /Merger/)).toHaveLength(2);
    },
  );

  it.each(["acme/*", "acme/app, acme/vault"])(
    "that turns private under %s loses its titles, and fails the run",
    async (list) => {
      const { scene, vault } = await withVault(list);
      vault.isPrivate = true;
      new Activity(scene.world, vault).open(2, "recruit");
      const { errors } = await scene.act();
      expect(errors).toEqual([expect.stringMatching(/acme\/vault.*private now.*publish-private/)]);
      expect([pathsWith(scene, /Merger|recruit/), scene.totals.insider]).toEqual([[], 1]);
    },
  );
});

describe("the config's path", () => {
  const TEAMS_ONLY = "teams: { Core: [ada] }\nteams-only: true";
  const naming = (config) => withInputs({ config });

  async function atCustomPath(text) {
    const scene = await twoPlayers();
    onMain(scene, { "ci/board.yml": text });
    await scene.run(undefined, naming("ci/board.yml"));
    return scene;
  }

  it("is remembered for a workflow that names none, even beside a default config", async () => {
    const scene = await atCustomPath(TEAMS_ONLY);
    scene.configure("title: Stray");
    const { summary } = await scene.run(scene.open(2, "ada"));
    expect([summary.match(/\bada\b|Stray/), pathsWith(scene, /players\/ada/)]).toEqual([null, []]);
  });

  it("moves, also back to the default, when one run names the new path", async () => {
    const scene = await atCustomPath("title: Old");
    onMain(scene, { "ci/board.yml": null, ".github/podium.yml": "title: New" });
    expect(await scene.refusal()).toMatch(/ci\/board\.yml.*"config" input for one run/);
    await scene.run(undefined, naming(".github/podium.yml"));
    expect((await scene.run()).summary).toContain("New");
  });

  it("does not move to a config that lacks teams-only", async () => {
    const scene = await atCustomPath(TEAMS_ONLY);
    onMain(scene, { "other.yml": "" });
    expect(await scene.refusal(undefined, naming("other.yml"))).toMatch(/teams-only in ci\/board\.yml hides/);
  });

  it.each([TEAMS_ONLY, "ignore: { players: [bo] }", "only: { players: [ada] }"])(
    "stops the run when it has vanished and held %j, until an empty file is there",
    async (text) => {
      const scene = await twoPlayers(text);
      await scene.run();
      onMain(scene, { ".github/podium.yml": null, ".github/podium.yml.bak": text });
      expect(await scene.refusal()).toMatch(/podium\.yml hid people.*empty file/);
      scene.configure("");
      await scene.run();
      expect(scene.totals).toEqual({ ada: 4, bo: 3 });
    },
  );

  it("may vanish if it hid nobody", async () => {
    const scene = await twoPlayers("title: Old");
    await scene.run();
    onMain(scene, { ".github/podium.yml": null });
    expect((await scene.run()).summary).toContain("Leaderboard");
  });
});

describe("a slip in ignore.players", () => {
  it.each(["ada bo", "ada and bo", '["ada, bo"]', "[bo.]", "[bo (left in May)]", "[ada/bo]"])(
    "stops even a first run on %s, and names nobody",
    async (entry) => {
      const scene = await twoPlayers(`ignore: { players: ${entry} }`);
      const message = await scene.refusal();
      expect([
        message.startsWith("Entry 1 of ignore.players"),
        message.replace("[ada, bo]", "").match(/\bbo\b/),
      ]).toEqual([true, null]);
    },
  );

  it.each(["[b0]", "bo cy"])("that turns [bo] into %s does not bring bo back", async (entry) => {
    const scene = await twoPlayers("ignore: { players: [bo] }\nscores: { talks: {} }");
    await scene.run();
    scene.configure(`ignore: { players: ${entry} }\nscores: { talks: {} }`);
    expect(await scene.refusal()).toMatch(/Entry 1 of ignore\.players matches nobody/);
  });

  it("is not what a guest's full name is, though someone has its first word as a login", async () => {
    const scene = await twoPlayers("ignore: { players: [Ada Lovelace] }\nscores: { talks: {} }");
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4, bo: 3 });
  });
});

it("whoever opted out is in no reason, be they an account or a guest", async () => {
  const scene = await twoPlayers(`
scores: { talks: {} }
ignore: { players: [shy, Zoë Ng, kim@example.org] }
awards: [{ player: ada, points: 1, date: 2026-10-01, reason: "Helped @Shy and zoë ng" }]
void: [{ pull: 2, reason: "Copied from shy's branch" }]`);
  scene.open(2, "ada");
  const inputs = { points: "bo,talks,1,,,With kim@example.org. Shyness helps" };
  const { summary } = await scene.run(BY_HAND, { inputs, env: { GITHUB_RUN_ID: "1" } });
  expect([pathsWith(scene, /\bshy\b|zoë|kim@/i), summary.match(/kim@/)]).toEqual([[], null]);
  expect(scene.files["players/ada.md"]).toMatch(/Helped @… and …[^]*Copied from …'s branch/);
  expect(scene.files["players/bo.md"]).toContain("With …. Shyness helps");
});

describe("a Pages site", () => {
  const siteOf = ({ files }) => ["index.html", ".nojekyll", "_config.yml"].filter((path) => path in files);

  it.each(["pages: false", "pages: true\nteams-only: true\nteams: { Core: [ada] }"])(
    "is taken down by %j, ledger and all, and comes back",
    async (config) => {
      const scene = await twoPlayers("pages: true");
      await scene.run();
      scene.configure(config);
      const { warnings } = await scene.run();
      await scene.run();
      expect([siteOf(scene), warnings.length]).toEqual([["_config.yml"], config.includes("teams-only") ? 1 : 0]);
      expect(scene.files["_config.yml"]).toMatch(/^exclude: \[ledger, players,/m);
      scene.configure("pages: true");
      await scene.run();
      expect(siteOf(scene)).toEqual(["index.html", ".nojekyll"]);
    },
  );

  it("leaves someone else's Jekyll config alone, and writes none where there was no site", async () => {
    const scene = await openScene();
    await scene.run();
    expect(siteOf(scene)).toEqual([]);
    scene.tamper({ "_config.yml": "theme: mine" });
    for (const config of ["pages: true", "pages: false"]) {
      scene.configure(config);
      await scene.run();
    }
    expect(scene.files["_config.yml"]).toBe("theme: mine");
  });
});

describe("a reason in the config stays masked in later runs", () => {
  const AWARD = "awards: [{ player: ada, points: 1, date: 2026-10-01, reason: Paired with mole }]\n";
  const traces = ({ files }) => Object.values(files).filter((text) => /\bmole\b/.test(text));

  it("for someone who has left only.players", async () => {
    const scene = await twoPlayers(AWARD);
    await scene.run(scene.open(2, "mole"));
    scene.configure(`${AWARD}only: { players: [ada, bo] }`);
    await scene.run();
    scene.wait(3 * DAY);
    await scene.run(scene.open(3, "ada"));
    await scene.run(scene.open(4, "ada"));
    expect(traces(scene)).toEqual([]);
    scene.configure(`${AWARD}only: { players: [ada, bo, mole] }`);
    await scene.run();
    expect(scene.files["ledger/rules.json"]).toContain("Paired with mole");
  });

  it("for the former login of someone who opted out", async () => {
    const scene = await twoPlayers(`${AWARD}ignore: { players: [mole] }`);
    await scene.run(scene.open(2, "mole"));
    scene.world.account("mole").login = "quiet";
    scene.configure(`${AWARD}ignore: { players: [quiet] }`);
    await scene.run();
    await scene.run(scene.open(3, "ada"));
    expect(traces(scene)).toEqual([]);
  });
});

it("with outside points, a login beside an unknown word is still a slip, and a guest's name is not", async () => {
  const listing = (entry) => `scores: { talks: {} }\nignore: { players: ["${entry}"] }`;
  const scene = await twoPlayers(listing("ada newcomer"));
  expect(await scene.refusal()).toContain("holds a login");
  scene.configure(listing("Ada Lovelace"));
  await scene.run();
  expect(scene.totals).toEqual({ ada: 4, bo: 3 });
});
