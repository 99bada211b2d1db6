import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hashOf } from "../../src/ledger/logins.js";
import { boardsJson, flowJson } from "../../src/render/json.js";
import { pagesUrl } from "../../src/render/site.js";
import { reportOn } from "../../src/report/run-report.js";
import { fromPortable } from "../../src/storage/portable.js";
import { Activity } from "../../testing/fake-github/activity.js";
import { openScene, scratch, twoPlayers, withInputs } from "../support/scene.js";

async function written(scene, inputs = {}, event?) {
  const env = { GITHUB_WORKSPACE: scratch(), GITHUB_RUN_ID: "1" };
  const result = await scene.run(event, { inputs: { "dashboard-file": "out/board.html", ...inputs }, env });
  const html = readFileSync(join(env.GITHUB_WORKSPACE, "out/board.html"), "utf8");
  const text = /<script id="data" type="application\/json">(.*?)<\/script>/s.exec(html)[1];
  const { at, game } = JSON.parse(text).written;
  return { ...result, text, report: reportOn(fromPortable(game), at) };
}

const RICH = `teams: { Core: [sample-user-1, Zoë Ng, "@acme/core"], Web: [sample-user-4, idle] }
team-ranking: average
aliases: { sample-user-1: [sample-user-5] }
unranked: [sample-user-3]
accepted-by: anyone
scores: { deploys: {}, features: { on: merged, labels: ["enh*"] } }
limits: { features: 1 per week }
awards: [{ player: sample-user-4, points: 9, date: 2026-10-02, reason: Helped sample-user-1 }]
void: [{ pull: 3, reason: Copied from sample-user-4 }]
seasons: [{ name: Fest, from: 2026-08-01, to: 2026-08-31, merged-by: 2026-09-02, final: 2026-09-03 }]
ignore: { players: [sample-user-2] }
flow: { titles: true }
`;

async function richScene(more = "") {
  const scene = await openScene({ config: RICH + more, pulls: 300 });
  scene.world.teams.set("acme/core", [scene.world.account("sample-user-6")]);
  scene.open(301, "sample-user-1", {
    base: "sample-user-2/part-1",
    labels: ["for sample-user-4"],
    title: "Ask sample-user-7",
  });
  return scene;
}
const RICH_INPUTS = {
  "source-token": "read-members-token",
  points: "Zoë Ng,deploys,5,,,With sample-user-1\nsample-user-4,deploys,2",
};

describe("the dashboard's file", () => {
  it.each(["", "teams-only: true"])("gives the action's own boards and flow, with %j", async (more) => {
    const { report, outputs } = await written(await richScene(more), RICH_INPUTS);
    const untitled = (text) => JSON.parse(text, (key, value) => (key === "title" && more ? undefined : value));
    expect(untitled(JSON.stringify(boardsJson(report, report.boards)))).toEqual(untitled(outputs.json));
    expect(untitled(JSON.stringify(flowJson(report.flow)))).toEqual(untitled(outputs.flow));
  });

  it("holds nothing of whoever opted out, not even a hash", async () => {
    const scene = await richScene();
    const { text } = await written(scene, RICH_INPUTS);
    expect(text).toContain("…/part-1");
    expect(text).not.toMatch(
      new RegExp(`sample-user-2|${hashOf("sample-user-2")}|\\b${scene.world.account("sample-user-2").id}\\b`),
    );
  });

  it("holds no login, name or account under teams-only", async () => {
    const scene = await richScene("teams-only: true");
    const { text } = await written(scene, RICH_INPUTS);
    const traces = scene.world.accounts
      .filter(({ type }) => type === "User")
      .flatMap(({ id, login }) => [`\\b${id}\\b`, login, hashOf(login)]);
    expect(text).not.toMatch(new RegExp([...traces, "Zoë", "idle"].join("|")));
  });

  it("masks the reasons of outside points under teams-only", async () => {
    const points = "sample-user-4,deploys,2,,,Thanks from Grace Hopper";
    const { text } = await written(await richScene("teams-only: true"), { ...RICH_INPUTS, points });
    expect(text).not.toMatch(/Grace|Thanks/);
  });

  it("holds nothing of a repository that has left the board", async () => {
    const scene = await twoPlayers("repositories: [acme/*]");
    new Activity(scene.world, scene.world.addRepository("acme/hush")).open(1, "insider", { labels: ["secret"] });
    await scene.run();
    scene.configure("repositories: [acme/app]\nvoid: [acme/hush#1]");
    expect((await written(scene)).text).not.toMatch(/hush|insider|secret/);
  });

  it("is written by a run that cannot save, and no name ends its script", async () => {
    const scene = await twoPlayers('title: "</script><!-- $& {{data}}"');
    const { report, text } = await written(scene, { token: "read-token" }, scene.open(2, "cy"));
    expect([report.rules.title, text.includes("<"), report.players.length]).toEqual([
      "</script><!-- $& {{data}}",
      false,
      3,
    ]);
  });

  it.each(["../board.html", "/etc/board.html", "out/", ".git/config"])("is refused at %s", async (path) => {
    const scene = await twoPlayers();
    expect(
      await scene.refusal(undefined, { inputs: { "dashboard-file": path }, env: { GITHUB_WORKSPACE: scratch() } }),
    ).toContain("in the workspace");
  });
});

describe("pages", () => {
  const siteIn = ({ files }) =>
    Object.keys(files)
      .filter((path) => /index.html|nojekyll/.test(path))
      .sort();

  it("adds a page that no event rewrites, and takes it away again", async () => {
    const scene = await twoPlayers("pages: true");
    await scene.run();
    const page = scene.files["index.html"];
    await scene.run(scene.open(2, "cy"));
    expect([siteIn(scene), scene.files["index.html"] === page]).toEqual([[".nojekyll", "index.html"], true]);
    scene.configure("pages: false");
    await scene.run();
    expect(siteIn(scene)).toEqual([]);
  });

  it("puts no .nojekyll in a directory", async () => {
    const scene = await twoPlayers("pages: true");
    await scene.run(undefined, withInputs({ directory: "docs" }));
    expect(siteIn(scene)).toEqual(["docs/index.html"]);
  });

  it("never touches a page or a .nojekyll that someone else wrote, even over its own", async () => {
    const scene = await twoPlayers();
    await scene.run();
    scene.tamper({ ".nojekyll": "" });
    scene.configure("pages: true");
    await scene.run();
    scene.tamper({ "index.html": "mine" });
    expect(await scene.refusal()).toContain("index.html that Podium did not write");
    scene.configure("pages: false");
    await scene.run();
    expect([siteIn(scene), scene.files["index.html"]]).toEqual([[".nojekyll", "index.html"], "mine"]);
  });

  it.each([
    [{}, 0],
    [{ "_config.yml": "theme: minima" }, 1],
  ])("taken down beside %j, warns %i times that the data may still be served", async (files, count) => {
    const scene = await twoPlayers("pages: true");
    await scene.run();
    scene.tamper(files);
    scene.configure("pages: false");
    expect((await scene.run()).warnings.filter((each) => each.includes("may still serve"))).toHaveLength(count);
  });

  it("needs consent in a private repository, and says how to unpublish", async () => {
    const scene = await twoPlayers("pages: true");
    scene.repository.isPrivate = true;
    expect(await scene.refusal()).toMatch(/publish-private.*To unpublish/);
    scene.configure("pages: true\npublish-private: true");
    await scene.run();
    expect(siteIn(scene)).toHaveLength(2);
  });
});

describe("the way to the dashboard", () => {
  it("is a link to the run's artifacts, if the run wrote the file, and the page gives the command", async () => {
    const scene = await twoPlayers();
    expect((await scene.run()).summary).not.toContain("[Dashboard");
    expect((await written(scene)).summary).toMatch(/\[Dashboard.*\]\(\S+\/acme\/app\/actions\/runs\/1#artifacts\)/);
    expect(scene.files["README.md"]).toContain("podium dashboard --repo acme/app --branch podium-data\n");
  });

  it("is a link to the Pages site, in the summary and on the page", async () => {
    const scene = await twoPlayers("pages: true\npublish-private: true");
    const { summary } = await scene.run(undefined, { env: { GITHUB_SERVER_URL: "https://github.com" } });
    for (const text of [summary, scene.files["README.md"]])
      expect(text).toContain("ashboard](https://acme.github.io/app/)");
  });

  it.each([
    ["https://github.com", "Acme/acme.github.io", "", "https://acme.github.io/"],
    ["https://github.com", "acme/app", "docs", "https://acme.github.io/app/"],
    ["https://github.com", "acme/app", "docs/my board", "https://acme.github.io/app/my%20board/"],
    ["https://git.example", "acme/app", "board", "https://git.example/pages/acme/app/board/"],
  ])("on Pages of %s, %s, folder %j, is %s", (server, repository, directory, address) => {
    expect(pagesUrl({ server, repository, directory, branch: "podium-data" })).toBe(address);
  });
});

it("the file keeps a closed pull request's first response and typed review, and no other comment", async () => {
  const scene = await openScene();
  scene.open(1, "ada");
  for (const [login, text] of [
    ["ada", "Ready"],
    ["bo", "Why?"],
    ["chatty", "Nice"],
    ["cy", "LGTM"],
  ]) {
    scene.wait(600);
    scene.comment(1, login, text);
  }
  scene.merge(1);
  const { text, report, outputs } = await written(scene);
  expect([text.includes("chatty"), flowJson(report.flow).periods]).toEqual([false, JSON.parse(outputs.flow).periods]);
});
