import { describe, expect, it } from "vitest";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { openScene, twoPlayers, withInputs } from "../support/scene.js";

const MEMBERS = withInputs({ "source-token": "read-members-token" });

/** ada, ada-work, bo and cy each open a pull request. */
async function fourAccounts(config, teams = {}) {
  const scene = await openScene({ config });
  ["ada", "ada-work", "bo", "cy"].forEach((login, index) => scene.open(index + 1, login));
  scene.setTeams = (all) => {
    for (const [name, logins] of Object.entries(all))
      scene.world.teams.set(
        name,
        logins.map((login) => scene.world.account(login)),
      );
  };
  scene.setTeams(teams);
  return scene;
}

describe("aliases", () => {
  const ALIASES = "aliases: { ada: [ada-work] }\n";

  it.each(["ada", "ada-work"])("opt out together with %s", async (login) => {
    const scene = await fourAccounts(ALIASES);
    await scene.run();
    scene.configure(`${ALIASES}ignore: { players: [${login}] }`);
    await scene.run();
    expect(JSON.stringify(scene.files)).not.toMatch(/\bada\b/);
    const { head } = scene;
    expect([(await scene.run()).requests.length, scene.head]).toEqual([1, head]);
  });

  it("opt out together with an account under its new login", async () => {
    const scene = await fourAccounts(ALIASES);
    await scene.run();
    scene.world.account("ada-work").login = "at-work";
    scene.configure(`${ALIASES}ignore: { players: [at-work] }`);
    await scene.run();
    expect(scene.totals).toEqual({ bo: 1, cy: 1 });
  });

  it("are kept with the person whom only.players lists, as the unranked are", async () => {
    const scene = await fourAccounts(`${ALIASES}only: { players: [ada] }\nunranked: [bo]`);
    const { ranking, warnings } = await scene.run();
    expect([scene.totals, ranking("all-time"), warnings]).toEqual([{ ada: 2, bo: 1 }, ["1 ada 2"], []]);
  });

  it("keep a badge that was written under them, with the person's points", async () => {
    const scene = await fourAccounts();
    await scene.run();
    scene.configure(ALIASES);
    await scene.run();
    expect(scene.files["badges/players/ada-work.svg"]).toContain("ada: 2 points");
    expect(scene.files).not.toHaveProperty(["players/ada-work.md"]);
  });
});

it("the news of a merge has its co-authors, and a merge bot's label is such news", async () => {
  const scene = await twoPlayers("scores: { helped: { on: co-authored, weight: 2 } }\nmerged-labels: [Merged]");
  scene.open(2, "ada");
  expect((await scene.run(scene.merge(2, { coAuthors: [scene.world.account("cy")] }))).summary).toMatch(
    /\[cy\]\S+ \+2\*\*.*Helped/,
  );
  scene.open(3, "dee");
  scene.close(3);
  expect((await scene.run(scene.label(3, "Merged"))).summary).toMatch(/\[dee\]\S+ \+3\*\*, first merge/);
});

describe("a GitHub team", () => {
  const TEAMS = 'teams: { Core: ["@acme/core", bo, idle] }\n';
  const rowsIn = ({ board }) => board("teams").map(({ total, members }) => [total, members]);

  it("stands for its members, on however many pages, and each person counts once", async () => {
    const many = Array.from({ length: 230 }, (_, index) => `member-${index}`);
    const scene = await fourAccounts(TEAMS, { "acme/core": [...many, "ada", "bo", "idle"] });
    const result = await scene.run(undefined, MEMBERS);
    expect([rowsIn(result), result.warnings]).toEqual([[[2, 233]], []]);
    expect(JSON.stringify(scene.files)).not.toContain("member-");
  });

  it("that was never read stops the run, and names the permission", async () => {
    const scene = await fourAccounts(TEAMS, { "acme/core": ["ada"] });
    expect(await scene.refusal()).toMatch(/@acme\/core.*source-token.*Members: read/);
    scene.configure('unranked: ["https://github.com/orgs/acme/teams/croe"]');
    expect(await scene.refusal(undefined, MEMBERS)).toMatch(/@acme\/croe.*Check the name/);
  });

  it("keeps its last known members through a refusal and an outage, with a warning", async () => {
    const scene = await fourAccounts(TEAMS, { "acme/core": ["ada"] });
    await scene.run(undefined, MEMBERS);
    const refused = await scene.run();
    scene.github.intercept = (request, answer) =>
      JSON.stringify(request.body).includes("team(") ? BAD_GATEWAY : answer();
    const down = await scene.run(undefined, MEMBERS);
    for (const result of [refused, down]) {
      expect([rowsIn(result), result.warnings[0]]).toEqual([[[2, 3]], expect.stringContaining("last known members")]);
    }
  });

  it("under ignore.players erases its members, also while it cannot be read, until they leave it", async () => {
    const config = `${TEAMS}aliases: { ada: [ada-work] }\nignore: { players: ["@acme/temps"] }`;
    const scene = await fourAccounts(config, { "acme/core": ["ada-work", "cy"], "acme/temps": ["ada-work"] });
    for (const options of [MEMBERS, undefined]) {
      expect(rowsIn(await scene.run(undefined, options))).toEqual([[2, 3]]);
      expect(JSON.stringify(scene.files)).not.toMatch(/\bada\b/);
    }
    scene.setTeams({ "acme/temps": [] });
    await scene.run(undefined, MEMBERS);
    expect(scene.totals).toEqual({ ada: 2, bo: 1, cy: 1 });
  });

  it("under only.players brings in the history of whoever joins, and never erases everyone", async () => {
    const scene = await fourAccounts('only: { players: ["@acme/core"] }', { "acme/core": ["bo"] });
    expect([(await scene.run(undefined, MEMBERS)).warnings, scene.totals]).toEqual([[], { bo: 1 }]);
    scene.setTeams({ "acme/core": ["bo", "cy"] });
    await scene.run(undefined, MEMBERS);
    expect(scene.totals).toEqual({ bo: 1, cy: 1 });
    scene.setTeams({ "acme/core": [] });
    expect(await scene.refusal(undefined, MEMBERS)).toContain("would erase everyone");
  });

  it("ranked by average shows that figure on the board, the card and the badge", async () => {
    const config = "teams: { Big: [ada, bo, idle] }\nteam-ranking: average\nteams-only: true";
    const scene = await fourAccounts(config);
    expect((await scene.run()).summary).toMatch(/\| Average \| Points \| Members \|[^]*\*\*0\.67\*\*/);
    for (const name of ["leader", "podium"]) expect(scene.files[`badges/${name}.svg`]).toContain("0.67 points each");
  });
});

it("ignore.players takes any name, and points out one that matches nobody", async () => {
  const scene = await fourAccounts(
    "ignore: { players: [Jane Doe, John Roe] }\nawards: [{ player: Jane Doe, points: 5, date: 2026-10-01 }]",
  );
  expect((await scene.run()).warnings).toEqual([
    expect.stringMatching(/^Worth a look:\n- Entry 2 of ignore.players[^\n]*$/),
  ]);
  expect(JSON.stringify(scene.files)).not.toContain("Jane");
});
