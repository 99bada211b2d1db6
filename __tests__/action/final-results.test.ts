// What does and does not change a final result.
import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { Denial } from "../../testing/fake-github/model.js";
import { podiumIn } from "../support/command.js";
import { DAY, openScene, scratch } from "../support/scene.js";

const CUP = {
  weights: { pull_requests_made: 0, pull_requests_merged: 1, pull_request_reviews_done: 0 },
  labels: { small: 10, big: 20 },
  scores: { talks: { weight: 2 } },
  "accepted-by": ["judge"],
  teams: { North: ["ada", "idle"], South: ["bo", "cy"] },
  awards: [{ player: "ada", points: 5, date: "2026-10-20", reason: "Best demo" }],
  seasons: [{ name: "Cup", from: "2026-10-01", to: "2026-10-31", final: "2026-11-05" }],
};
const RESULT = ["1 ada 32", "2 bo 22", "3 cy 11"];

const ELSEWHERE = { env: { GITHUB_SERVER_URL: "https://git.example.com" } };
const giving = (points, run = 1) => ({ inputs: { points }, env: { GITHUB_RUN_ID: String(run) } });
const seasonIn = ({ outputs }, name = "Cup") =>
  JSON.parse(outputs.json).boards.find(({ id }) => id === `season:${name}`);

function land(place, number, login, label) {
  place.open(number, login, { labels: [label] });
  place.review(number, "judge", "APPROVED");
  place.merge(number);
}

async function decided(rules = {}, prepare = (scene) => scene) {
  const scene = await openScene({ config: JSON.stringify({ ...CUP, ...rules }) });
  land(scene, 1, "ada", "big");
  land(scene, 2, "bo", "small");
  land(scene, 3, "bo", "small");
  land(scene, 4, "cy", "small");
  await scene.run(undefined, giving("ada,talks,3"));
  await prepare(scene);
  scene.wait(30 * DAY);
  const before = seasonIn(await scene.run());
  const under = (changes, options?) => {
    scene.configure(JSON.stringify({ ...CUP, ...rules, ...changes }));
    return scene.run(undefined, options);
  };
  return { scene, before, under };
}

describe("a final result does not move", () => {
  const resultIn = ({ rows, teams, phase }) => ({ rows, teams, phase });

  it.each([
    ["weights", { weights: { pull_requests_merged: 50 }, labels: { small: 99 }, scores: { talks: { weight: 0 } } }],
    ["score types", { labels: {}, scores: { more: { on: "merged" } } }],
    ["spelling of a score type", { scores: { Talks: { weight: 9 } } }],
    ["use of a score type's id", { scores: { talks: { on: "merged" } } }],
    ["limits", { limits: { label_points: 1, talks: 1 }, since: "2026-11-01" }],
    ["roster", { only: { players: ["cy"] } }],
    ["teams", { teams: {}, unranked: ["ada"] }],
    ["team ranking", { "team-ranking": "average", timezone: "Pacific/Auckland" }],
    ["aliases", { aliases: { bo: ["cy"] } }],
    ["judges", { "accepted-by": ["cy"], ignore: { labels: ["big"] } }],
  ])("with next season's %s", async (_, changes) => {
    const { before, under } = await decided();
    expect(before.rows.map(({ rank, login, total }) => `${rank} ${login} ${total}`)).toEqual(RESULT);
    for (let run = 0; run < 2; run += 1) expect(resultIn(seasonIn(await under(changes)))).toEqual(resultIn(before));
  });

  it("with a dismissal, a deleted label or another base, and makes no commit by itself", async () => {
    const { scene } = await decided({ only: { branches: ["main"] } });
    const { head } = scene;
    await scene.run();
    expect(scene.head).toBe(head);
    scene.dismiss(1);
    scene.pull(2).labels = [];
    scene.pull(4).base = "next";
    const { ranking } = await scene.run(undefined, { inputs: { rescan: "true" } });
    expect([ranking("season:Cup"), ranking("all-time")]).toEqual([RESULT, ["1 bo 12", "2 ada 11"]]);
  });

  it("when its season is renamed, or missing from the config for a run", async () => {
    const { under } = await decided();
    await under({ seasons: [], labels: {} });
    const { ranking } = await under({ seasons: [{ ...CUP.seasons[0], name: "First cup" }], labels: {} });
    expect(ranking("season:First cup")).toEqual(RESULT);
  });

  it("when its repository leaves the board, whose name goes", async () => {
    const { scene, under } = await decided({ repositories: ["acme/*"], void: ["acme/lab#2"] }, ({ world }) => {
      const lab = new Activity(world, world.addRepository("acme/lab"));
      for (const number of [1, 2]) land(lab, number, "dee", "big");
    });
    const { ranking } = await under({ repositories: [], void: [] });
    expect([ranking("season:Cup")[2], scene.totals.dee]).toEqual(["3 dee 21", undefined]);
    expect(JSON.stringify(scene.files)).not.toContain("acme/lab");
  });

  it("when a later roster lets in someone whose points were hidden", async () => {
    const { under } = await decided({}, (scene) =>
      scene.configure(JSON.stringify({ ...CUP, only: { players: ["bo", "cy"] } })),
    );
    expect((await under({})).ranking("season:Cup")).toEqual(["1 bo 22", "2 cy 11"]);
  });

  it("when the repository moves to another host", async () => {
    const { scene } = await decided();
    const moved = await openScene({ now: "2026-12-01", config: JSON.stringify({ ...CUP, labels: {} }) });
    moved.repository.id = 9000;
    ["cy", "bo"].forEach((login, index) => moved.open(index + 1, login));
    moved.tamper(scene.files);
    const result = await moved.run(undefined, ELSEWHERE);
    expect([result.ranking("season:Cup"), seasonIn(result).teams.map(({ total }) => total)]).toEqual([
      RESULT,
      [33, 32],
    ]);
  });

  it("in the command, which has only the stored rules", async () => {
    const { scene, under } = await decided();
    await under({ only: { players: ["cy"] }, labels: {} });
    const podium = podiumIn(scratch(), { ...scene.github.env, GITHUB_TOKEN: "read-token" });
    const { stdout } = await podium("export", "--repo", "acme/app", "--period", "season:Cup");
    expect(stdout).toMatch(/^login,id,total,.*label_points.*\r\nada,\d+,32,/);
  });
});

describe("a final result is amended", () => {
  it("by a void, which leaves its place under a limit to the next, and can be taken back", async () => {
    const { scene, under } = await decided({ limits: { label_points: 2 } }, (scene) => {
      scene.wait(-20 * DAY);
      land(scene, 5, "bo", "small");
      scene.wait(20 * DAY);
      land(scene, 6, "bo", "big");
      return scene.run(undefined, { inputs: { rescan: "true" } });
    });
    const boAfter = async (changes) => seasonIn(await under(changes)).rows.find(({ login }) => login === "bo").total;
    expect([await boAfter({}), await boAfter({ void: [2, 3] }), await boAfter({})]).toEqual([13, 21, 13]);
    expect(scene.files["players/bo.md"]).toMatch(/\| Cup \|\n.*\n.*\| \*\*13\*\* \|\n/);
  });

  it("by awards and outside points dated in it, also for someone who has left the roster, at the weights that it had", async () => {
    const { under } = await decided();
    const awards = [
      { player: "bo", points: 1, date: "2026-10-02" },
      { player: "idle", points: 4, date: "2026-10-02" },
    ];
    const next = { only: { players: ["ada", "idle"] }, awards, scores: { talks: { weight: 100 } } };
    const result = await under(next, giving("cy,talks,10,2026-10-30\nada,talks,1,2026-11-01", 2));
    expect(result.ranking("season:Cup")).toEqual(["1 cy 31", "2 ada 27", "3 bo 23", "4 idle 4"]);
    expect(seasonIn(result).teams.map(({ team, total }) => `${team} ${total}`)).toEqual(["South 54", "North 31"]);
    expect(result.ranking("all-time").join()).not.toMatch(/bo|cy/);
  });

  it("by an opt-out of any of a person's accounts, even once they are no longer aliases", async () => {
    const { scene, under } = await decided({ aliases: { "Ada L": ["ada"] } });
    const { ranking } = await under({ aliases: {}, ignore: { players: ["ada"] } });
    expect([ranking("season:Cup"), JSON.stringify(scene.files).match(/\bada\b/i)]).toEqual([
      ["1 bo 22", "2 cy 11"],
      null,
    ]);
  });

  it("by an opt-out, which takes the login out of other people's credits too", async () => {
    const { scene, under } = await decided({ labels: { "cy pick": 5 } }, (scene) => land(scene, 5, "bo", "cy pick"));
    await under({ labels: {}, ignore: { players: ["cy"] } });
    // A circle in an image has the attribute cy.
    expect(JSON.stringify(scene.files)).not.toMatch(/\bcy\b(?!=)/);
  });

  it("by a change to its dates, which scores it afresh", async () => {
    const { scene, under } = await decided();
    const { ranking } = await under({ labels: { small: 30 }, seasons: [{ ...CUP.seasons[0], final: "2026-11-06" }] });
    expect(ranking("season:Cup")[0]).toBe("1 bo 62");
    expect(Object.keys(scene.files).filter((path) => path.includes("finals"))).toHaveLength(1);
  });
});

it("a season stays provisional while a repository that may hold more of it cannot be read", async () => {
  let lab;
  const { before, under } = await decided({ repositories: ["acme/app", "acme/lab"] }, async (scene) => {
    lab = new Activity(scene.world, scene.world.addRepository("acme/lab"));
    scene.wait(10 * DAY);
    await scene.run();
    land(lab, 1, "cy", "big");
    lab.repository.isHidden = true;
    scene.wait(-10 * DAY);
  });
  lab.repository.isHidden = false;
  const after = seasonIn(await under({}));
  expect([before.phase, after.phase, after.rows[1].total]).toEqual(["provisional", "final", 32]);
});

it.each([
  ["acme/gone", { repositories: ["acme/app", "acme/gone"] }, undefined],
  ["the details of some pull requests in acme/app", {}, "timelineItems"],
])("a season says that it waits for %s, and does so for 30 days", async (awaited, rules, refused) => {
  const scene = await openScene({ config: JSON.stringify({ ...CUP, ...rules }) });
  scene.github.onField = (field) => {
    if (field === refused) throw new Denial("FORBIDDEN", 200, "Not for this token");
  };
  land(scene, 1, "ada", "big");
  const after = async (days) => {
    scene.wait(days * DAY);
    const result = await scene.run();
    return [seasonIn(result).phase, result.warnings.some((each) => each.includes(`waits for ${awaited}`))];
  };
  // The first run comes long after the deadline, and there is still time to correct the token.
  expect([await after(90), await after(29), await after(2)]).toEqual([
    ["provisional", true],
    ["provisional", true],
    ["final", false],
  ]);
});

describe("a copy of the repository, after someone who opted out was renamed,", () => {
  async function copied() {
    const { scene, under } = await decided({ ignore: { players: ["cy"] } });
    scene.world.account("cy").login = "quiet";
    scene.repository.id = 4242;
    return { scene, under };
  }

  it("still hides them on the same host", async () => {
    const { scene, under } = await copied();
    expect((await under({})).ranking("season:Cup")).toEqual(RESULT.slice(0, 2));
    expect(JSON.stringify(scene.files)).not.toContain("quiet");
  });

  it("stops on another host, until the entry is corrected", async () => {
    const { scene, under } = await copied();
    expect(await scene.refusal(undefined, ELSEWHERE)).toMatch(/^Entry 1 of ignore.players matches nobody on this host/);
    await under({ ignore: { players: ["quiet"] } }, ELSEWHERE);
    expect(JSON.stringify(scene.files)).not.toContain("quiet");
  });
});

describe("a void in a copy of the repository", () => {
  it.each([
    ["the same", undefined, "2 bo 11", false],
    ["another", ELSEWHERE, "2 cy 32", true],
  ])("on %s host amends the result, or says that it cannot", async (_, options, second, warns) => {
    const { scene, under } = await decided(
      { repositories: ["acme/app", "acme/lab"], awards: [{ player: "ada", points: 50, date: "2026-10-20" }] },
      (scene) => land(new Activity(scene.world, scene.world.addRepository("acme/lab")), 1, "cy", "big"),
    );
    scene.repository.id = 4242;
    await under({}, options);
    const { ranking, warnings } = await under({ void: [2, "acme/lab#1"] }, options);
    expect(ranking("season:Cup")).toEqual(["1 ada 77", second, warns ? "3 bo 11" : "2 cy 11"]);
    expect(warnings.some((each) => each.includes("acme/lab#1 in void cannot amend"))).toBe(warns);
  });
});
