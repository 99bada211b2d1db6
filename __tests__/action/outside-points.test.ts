import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, openScene, twoPlayers } from "../support/scene.js";

const DEPLOYS = "scores: { deploys: { weight: 10 } }\n";
const step = (points, run = 1, { env = {}, ...inputs } = {}) => ({
  inputs: { points, ...inputs },
  env: { GITHUB_RUN_ID: String(run), GITHUB_JOB: "deploy", GITHUB_ACTION: "podium", ...env },
});

describe("the points input", () => {
  it("counts once for each run and step, through races, re-runs and a rescan, on the day of its first save", async () => {
    const scene = await twoPlayers(DEPLOYS);
    const run = (options) => scene.run(undefined, options);
    await Promise.all([1, 2, 2].map((id) => run(step("ADA,deploys,1", id))));
    await run(step("ada,deploys,1", 1, { env: { GITHUB_ACTION: "podium_2" } }));
    scene.wait(30 * DAY);
    const { summary, board } = await run(step("ADA,deploys,1", 1, { rescan: "true" }));
    expect([scene.totals, board("month")]).toEqual([{ ada: 34, bo: 3 }, []]);
    expect(summary).toMatch(/🎉 \*\*\[ada\]\S+ \+10\*\*.*<sub>Deploys</);
  });

  it("ends with the latest run's correction, in whatever order runs come and are repeated", async () => {
    const runs = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(runs, async (ids) => {
      const scene = await openScene({ config: DEPLOYS });
      for (const id of ids) await scene.run(undefined, step(`guest ${id},deploys,${id},,release-7`, id));
      const latest = Math.max(...ids);
      expect(scene.totals).toEqual({ [`guest ${latest}`]: 10 * latest });
    });
    await fc.assert(property, { seed: 17, numRuns: 8 });
  });

  it("stays with an account through a rename, and links no other name to a profile", async () => {
    const scene = await twoPlayers(DEPLOYS);
    scene.world.account("Cy");
    await scene.run(undefined, step("cy,deploys,1\nnobody-here,deploys,1\n../Zoë|Ng,deploys,1\ncon,deploys,1"));
    scene.world.account("Cy").login = "cy-new";
    scene.open(2, "cy-new");
    scene.open(3, "cy");
    const { summary } = await scene.run();
    expect(scene.totals).toMatchObject({ "cy-new": 11, cy: 1, "nobody-here": 10, "../Zoë|Ng": 10, con: 10 });
    expect(summary).not.toMatch(/\[(nobody-here|con|[^\]]*Zoë[^\]]*)\]\(/);
    expect(Object.keys(scene.files).filter((path) => /^players\/(zoe-ng|con)--[0-9a-f]+\.md$/.test(path))).toHaveLength(
      2,
    );
  });

  it("is erased by an opt-out, by login or by name, and is not stored again", async () => {
    const scene = await twoPlayers(DEPLOYS);
    const points = "ada,deploys,1\nZoë Ng,deploys,1\nbo,deploys,1,,,With ada";
    await scene.run(undefined, step(points));
    scene.configure(`${DEPLOYS}ignore: { players: [ada, zoë ng] }`);
    const { warnings, summary } = await scene.run(undefined, step(points, 2));
    expect([scene.totals, warnings]).toEqual([{ bo: 23 }, []]);
    expect(JSON.stringify([scene.files, summary])).not.toMatch(/\bada\b|zo[eë]/i);
  });

  it.each([
    ["only.players", (logins) => `only: { players: [${logins}] }`],
    ["a GitHub team", () => 'only: { players: ["@acme/core"] }'],
  ])("is hidden while its player is out of %s, and returns with them", async (_, listOf) => {
    const scene = await twoPlayers();
    const admit = (...logins) => {
      scene.world.teams.set(
        "acme/core",
        logins.map((login) => scene.world.account(login)),
      );
      scene.configure(DEPLOYS + listOf(logins));
    };
    const members = { "source-token": "read-members-token" };
    const rows = step("bo,deploys,5\nada,deploys,1,,,With bo", 1, members);
    admit("ada", "bo");
    await scene.run(undefined, rows);
    admit("ada");
    const { summary, outputs } = await scene.run(undefined, rows);
    const shown = Object.entries(scene.files).filter(([path]) => !path.startsWith("ledger/"));
    expect([scene.totals, JSON.stringify([shown, summary, outputs]).match(/\bbo\b/)]).toEqual([{ ada: 14 }, null]);
    admit("ada", "bo");
    await scene.run(undefined, { inputs: members });
    expect([scene.totals, scene.files["players/ada.md"].includes("With bo")]).toEqual([{ bo: 53, ada: 14 }, true]);
  });

  it("moves to another host with its player's latest login, whoever has their old id there", async () => {
    const [scene, moved] = [await twoPlayers(DEPLOYS), await openScene({ config: DEPLOYS })];
    await scene.run(undefined, step("ada,deploys,2\nZoë Ng,deploys,1"));
    scene.world.account("ada").login = "ada-l";
    await scene.run(scene.open(2, "ada-l"));
    moved.repository.id = 9000;
    ["newcomer", "ada-l"].forEach((login, index) => moved.open(index + 1, login));
    moved.tamper(scene.files);
    const { notices, warnings } = await moved.run();
    expect(moved.totals).toEqual({ "ada-l": 21, "Zoë Ng": 10, newcomer: 1 });
    expect([notices, warnings]).toEqual([[expect.stringContaining("keeps the outside points")], []]);
  });

  it("counts for nothing while its type is gone from the config, which is pointed out", async () => {
    const scene = await twoPlayers(DEPLOYS);
    await scene.run(undefined, step("ada,deploys,1"));
    scene.configure("scores: { releases: {} }");
    expect([(await scene.run()).warnings, scene.totals.ada]).toEqual([[expect.stringContaining("“deploys”")], 4]);
    scene.configure(DEPLOYS);
    await scene.run();
    expect(scene.totals.ada).toBe(14);
  });

  it("under a limit counts the rows that came first", async () => {
    const scene = await openScene({ config: `${DEPLOYS}limits: { deploys: 2 per day }` });
    await scene.run(
      undefined,
      step([1, 2, 4, 8, 16].map((points) => `a guest,deploys,${points},2026-10-13`).join("\n")),
    );
    expect(scene.totals).toEqual({ "a guest": 30 });
  });
});

describe("a run with points fails", () => {
  it("for one bad row, or one outside only.players, with its line", async () => {
    const scene = await twoPlayers(`${DEPLOYS}only: { players: [ada] }`);
    expect(await scene.refusal(undefined, step("ada,deploys,1\nada,deplyos,1"))).toMatch(
      /points input, line 2: .*deplyos/,
    );
    expect(await scene.refusal(undefined, step("ada,deploys,1\nbo,deploys,1"))).toMatch(/line 2: .*only.players/);
  });

  it.each([
    ["reading", () => true],
    ["saving", (request) => request.method !== "GET" && !JSON.stringify(request.body).includes("query {")],
  ])("in an outage while %s, also on a pull request", async (_, isDown) => {
    const scene = await twoPlayers(DEPLOYS);
    scene.github.intercept = (request, answer) => (isDown(request) ? BAD_GATEWAY : answer());
    expect(await scene.refusal(undefined, step("ada,deploys,1"))).toMatch(/not saved.*Re-run/);
    expect(await scene.refusal(scene.open(2, "ada"), step("ada,deploys,1"))).toMatch(/not saved.*Re-run/);
  });

  it("with a read-only token, but not in a dry run", async () => {
    const scene = await twoPlayers(DEPLOYS);
    const dependabot = { token: "read-token", env: { GITHUB_ACTOR: "dependabot[bot]" } };
    expect(await scene.refusal(undefined, step("ada,deploys,1", 1, dependabot))).toContain("not saved");
    const { ranking } = await scene.run(undefined, step("ada,deploys,1", 1, { "dry-run": "true" }));
    expect(ranking("all-time")[0]).toBe("1 ada 14");
  });
});
