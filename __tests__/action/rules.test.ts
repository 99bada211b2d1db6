import { describe, expect, it } from "vitest";
import { DAY, HOUR, openScene, twoPlayers, withInputs } from "../support/scene.js";

const LABELS = "labels: { level 1: 10, level 2: 25 }";
const award = (player, points, date = "2026-10-01") =>
  `{ player: ${player}, points: ${points}, date: ${date}, reason: Workshop }`;

describe("points", () => {
  it.each([
    [
      "weights: { pull_requests_made: 0.1, pull_requests_merged: 0.2, acceptance_reviews_done: -1 }",
      { ada: 0.3, bo: 2 },
    ],
    [`awards: [${award("BO", 5)}, ${award("ada", -6)}, ${award("guest", 2)}]`, { ada: -2, bo: 8, guest: 2 }],
    ["void: 1", {}],
    ["void: [ACME/app#1]", {}],
    ["void: [acme/other#1]", { ada: 4, bo: 3 }],
    ["since: 2026-10-15", {}],
    ["only: { branches: [release-*] }", {}],
    ["only: { branches: [ma*] }", { ada: 4, bo: 3 }],
    ["only: { labels: contest }", {}],
  ])("%s applies to all history without reading it again, and can be undone", async (config, totals) => {
    const scene = await twoPlayers();
    await scene.run();
    scene.pull(1).isHidden = true;
    scene.configure(config);
    await scene.run();
    expect(scene.totals).toEqual(totals);
    scene.configure("");
    await scene.run();
    expect(scene.totals).toEqual({ ada: 4, bo: 3 });
  });

  it("label points follow late labels, the highest wins, and they are dated at the merge", async () => {
    const scene = await twoPlayers(LABELS);
    scene.open(2, "ada", { labels: ["level 2"] });
    scene.wait(25 * DAY);
    const { ranking, board } = await scene.run(scene.label(1, "Level_1", "LEVEL-2"));
    expect([ranking("last-month")[0], ranking("month")]).toEqual(["1 ada 30", []]);
    expect(board("label_points")).toMatchObject([{ login: "ada", total: 30, scores: { label_points: 25 } }]);
  });

  it("a list of ignored labels replaces the default", async () => {
    const scene = await twoPlayers("ignore: { labels: [wip] }");
    await scene.run(scene.label(1, "spam"));
    expect(scene.totals).toEqual({ ada: 4, bo: 3 });
  });

  it("someone known only from an award has no id, until they take part", async () => {
    const scene = await openScene({ config: `awards: [${award("Guest", 2)}]` });
    expect((await scene.run()).board("all-time")).toMatchObject([{ id: null, login: "Guest", total: 2 }]);
    expect((await scene.run(scene.open(1, "guest"))).board("all-time")).toMatchObject([{ id: 1001, total: 3 }]);
  });

  it("points out a near label and a login that matches nobody, but not an ignored one", async () => {
    const scene = await twoPlayers(`${LABELS}\nteams: { A: [ada, boo] }\nignore: { players: [never-seen] }`);
    const { summary } = await scene.run(scene.label(1, "levle 2", "documentation"));
    expect(summary).toMatch(/“levle 2” on \[#1\].* Was “level 2” meant\?/);
    expect(summary).toContain("“boo” under `teams`");
    expect(summary).not.toMatch(/never-seen|documentation/);
  });
});

describe("boards", () => {
  it("share ranks, list ties by login, stop at top and leave out whoever has nothing", async () => {
    const scene = await openScene({ config: "top: 4\nteams: { Two: [Bo, al], One: [cy], None: [] }" });
    ["cy", "cy", "cy", "Bo", "Bo", "al", "al", "ed", "di"].forEach((login, index) => scene.open(index + 1, login));
    const { ranking } = await scene.run();
    expect(ranking("all-time")).toEqual(["1 cy 3", "2 al 2", "2 Bo 2", "4 di 1"]);
    expect([ranking("teams"), ranking("pull_requests_merged")]).toEqual([["1 Two 4", "2 One 3"], []]);
  });

  it.each([
    ["UTC", "2026-06-01T00:00:00Z"],
    ["Asia/Kathmandu", "2026-05-31T18:15:00Z"],
    ["Pacific/Kiritimati", "2026-05-31T10:00:00Z"],
    ["America/St_Johns", "2026-06-01T02:30:00Z"],
  ])("in %s, the week, the month and a season turn at %s", async (timezone, midnight) => {
    const seasons =
      "seasons: [{ name: May, from: 2026-05-31, to: 2026-05-31 }, { name: June, from: 2026-06-01, to: 2026-06-02 }]";
    const scene = await openScene({ now: Date.parse(midnight) - 61_000, config: `timezone: ${timezone}\n${seasons}` });
    scene.open(1, "before");
    scene.wait(-59_000);
    const { ranking } = await scene.run(scene.open(2, "after"));
    for (const id of ["last-week", "last-month", "season:May"]) expect(ranking(id)).toEqual(["1 before 1"]);
    for (const id of ["week", "month", "season:June"]) expect(ranking(id)).toEqual(["1 after 1"]);
  });
});

describe("a player's page", () => {
  it("links each credit, and gives the reason for each activity that earned nothing", async () => {
    const scene = await twoPlayers("void: [4]\nonly: { branches: [main] }");
    scene.open(2, "ada");
    scene.review(2, "ada");
    scene.close(2);
    scene.open(3, "ada", { labels: ["invalid"] });
    scene.open(4, "ada");
    scene.open(5, "ada", { base: "old" });
    scene.open(6, "bo");
    scene.merge(6);
    await scene.run(scene.review(6, "ada"));
    const lines = scene.files["players/ada.md"].replaceAll(scene.github.url, "").split("\n");
    expect(lines.filter((line) => line.startsWith("| 2026-")).map((line) => line.slice(15, -2))).toEqual([
      "Opened, Merged [#1](/acme/app/pull/1) | +4",
      "Reviewed [#6](/acme/app/pull/6) | The review came after the merge or close",
      "Opened [#5](/acme/app/pull/5) | It was made against “old”, a branch that does not count. It still can count, if its base is changed.",
      "Opened [#4](/acme/app/pull/4) | The config declares it void. It can no longer count.",
      "Opened [#3](/acme/app/pull/3) | It is labelled “invalid”. It still can count, if that label is removed.",
      "Opened [#2](/acme/app/pull/2) | It was closed without merging. It still can count, if it is reopened.",
    ]);
  });

  it("says so when it lists only the latest, and leads with the month and the next milestone", async () => {
    const scene = await openScene();
    for (let number = 1; number <= 12; number += 1) scene.open(number, "ada");
    await scene.run();
    expect(scene.files["players/ada.md"]).not.toContain("only the latest");
    scene.open(13, "ada");
    await scene.run(scene.merge(13));
    const page = scene.files["players/ada.md"];
    expect(page).toContain("## Your points\n\n**16 points in October 2026.** Next milestone: 5th merge, with 4 to go.");
    expect(page).toMatch(/## Latest points[^]*only the latest/);
  });

  it("follows a change that leaves the total as it was", async () => {
    const scene = await twoPlayers("labels: { a: 5, b: 5 }");
    const steps = [
      [() => scene.label(1, "a"), "Label: a"],
      [() => scene.label(1, "b"), "Label: b"],
      [() => scene.open(2, "ada", { labels: ["spam"] }), "labelled “spam”"],
      [() => scene.label(2, "invalid"), "labelled “invalid”"],
      [() => (scene.close(2), scene.label(2)), "closed without merging"],
    ];
    for (const [act, text] of steps) {
      await scene.run(act());
      expect(scene.files["players/ada.md"]).toContain(text);
    }
  });

  it("says why a dismissed approval is gone", async () => {
    const scene = await twoPlayers();
    await scene.run(scene.dismiss(1));
    expect(scene.files["players/bo.md"]).toContain("The review was dismissed");
  });

  it("goes when 1,200 others are ahead, while the badge stays current and the page says where to look", async () => {
    const scene = await openScene();
    await scene.run(scene.open(1, "zed"));
    for (let number = 2; number <= 1201; number += 1) scene.open(number, `later-${number}`);
    scene.configure("weights: { pull_requests_made: 2 }");
    await scene.run();
    const { files } = scene;
    expect(Object.keys(files).filter((path) => path.startsWith("players/"))).toHaveLength(1200);
    expect([files["players/zed.md"], files["badges/players/zed.svg"]]).toEqual([
      undefined,
      expect.stringContaining("2 points"),
    ]);
    expect(files["README.md"]).toMatch(/`players\/LOGIN.md`.*podium explain LOGIN/);
  });

  it("moves with a rename, and the old badge stays current", async () => {
    const scene = await twoPlayers();
    await scene.run();
    scene.world.account("ada").login = "Ada-L";
    await scene.run(scene.open(2, "Ada-L"));
    const { files } = scene;
    expect(["players/ada.md" in files, "players/ada-l.md" in files]).toEqual([false, true]);
    expect(files["badges/players/ada.svg"]).toContain("5 points");
  });

  it("follows a new title, a second repository and a new month, though its owner did nothing", async () => {
    const scene = await twoPlayers();
    scene.world.addRepository("acme/web");
    await scene.run();
    scene.configure("title: Renamed");
    await scene.run();
    expect(scene.files["players/bo.md"]).toContain("[Renamed]");
    scene.configure("title: Renamed\nrepositories: [acme/*]");
    await scene.run();
    expect(scene.files["players/bo.md"]).toMatch(/\| October 2026[^]*\[acme\/app#1\]/);
    scene.wait(20 * DAY);
    await scene.run();
    expect(scene.files["players/ada.md"]).toContain("🏆");
  });

  it("totals the latest month with a credit so far, so that a new month rewrites only the winner's", async () => {
    const scene = await twoPlayers("awards: [{ player: bo, points: 2, date: 2026-12-24 }]");
    const months = () => scene.files["players/bo.md"].match(/(?<=^\| )\w+ 2026 \| \*\*\d+/gm);
    await scene.run();
    const { files } = scene;
    expect([months(), files["players/ada.md"].includes("🏆")]).toEqual([["October 2026 | **3"], false]);
    scene.wait(20 * DAY);
    await scene.run();
    expect(scene.files["players/bo.md"]).toBe(files["players/bo.md"]);
    await scene.run(scene.open(2, "bo"));
    expect(months()).toEqual(["November 2026 | **1"]);
    scene.wait(30 * DAY);
    await scene.run();
    expect(months()).toEqual(["December 2026 | **2"]);
  });

  it("gets a safe file name for a name that is no login", async () => {
    const scene = await openScene({ config: `awards: [${award("../../x", 2)}, ${award("Jane Doe", 1)}]` });
    await scene.run();
    expect([scene.totals, Object.keys(scene.files).filter((path) => path.startsWith("players/"))]).toEqual([
      { "../../x": 2, "Jane Doe": 1 },
      ["players/jane-doe--ed37d99b1445.md", "players/x--9cdf6a50100a.md"],
    ]);
  });
});

describe("privacy", () => {
  const everything = (scene, { summary, outputs, infos, notices, warnings }) =>
    JSON.stringify([scene.files, summary, outputs, infos, notices, warnings]);
  const GAME = `teams: { A: [ada, shy-one] }\nawards: [${award("shy-one", 5)}]\n`;

  it.each(["ignore: { players: ['@SHY-ONE'] }", "only: { players: [ada, bo] }"])(
    "%s erases, and undoing it restores",
    async (config) => {
      const scene = await twoPlayers(GAME);
      scene.open(2, "shy-one");
      scene.review(2, "ada");
      for (let number = 10; number < 140; number += 1) scene.open(number, "bo");
      await scene.run();
      const { totals } = scene;
      scene.configure(GAME + config);
      const result = await scene.run(scene.review(1, "shy-one"));
      expect(everything(scene, result)).not.toMatch(/shy-one/i);
      expect(scene.files["ledger/1/pulls-502-000000.json"]).not.toMatch(
        new RegExp(`\\b${scene.world.account("shy-one").id}\\b`),
      );
      expect([scene.totals, result.ranking("teams")]).toEqual([{ ada: 7, bo: 133 }, ["1 A 7"]]);
      scene.configure(GAME);
      scene.wait(HOUR);
      await scene.run();
      expect(scene.totals).toEqual(totals);
    },
  );

  it("a login stays tied to its account through a rename and a takeover", async () => {
    const scene = await twoPlayers("ignore: { players: [ada] }\nteams: { A: [bo] }");
    await scene.run();
    scene.world.account("ada").login = "still-shy";
    scene.world.account("bo").login = "bo-2";
    scene.open(2, "still-shy");
    scene.open(3, "bo-2");
    scene.open(4, "bo");
    const result = await scene.run(scene.open(5, "ada"));
    expect([scene.totals, result.ranking("teams")]).toEqual([{ "bo-2": 4, bo: 1, ada: 1 }, ["1 A 4"]]);
    expect(everything(scene, result)).not.toContain("still-shy");
  });

  it("someone can opt out under a new login that Podium has not seen yet", async () => {
    const scene = await twoPlayers();
    await scene.run();
    scene.pull(1).isHidden = true;
    scene.world.account("ada").login = "new-name";
    scene.configure("ignore: { players: [new-name, no-such-account] }");
    await scene.run();
    expect(scene.totals).toEqual({ bo: 3 });
    expect((await scene.run()).requests).toHaveLength(1);
  });

  it("an award cannot bring an ignored account back under its new login", async () => {
    const scene = await twoPlayers("ignore: { players: [ada] }");
    await scene.run();
    scene.pull(1).isHidden = true;
    scene.world.account("ada").login = "still-shy";
    scene.configure(`ignore: { players: [ada] }\nawards: [${award("still-shy", 9)}]`);
    expect(everything(scene, await scene.run())).not.toContain("still-shy");
  });

  it("a login is tied to its account before that account's first activity", async () => {
    const scene = await openScene({ config: `ignore: { players: [shy] }\nawards: [${award("cy", 5)}]` });
    const accounts = ["shy", "cy"].map((login) => scene.world.account(login));
    expect((await scene.run()).board("all-time")).toMatchObject([{ id: null, login: "cy" }]);
    accounts.forEach((account, index) => scene.open(index + 1, (account.login += "-2")));
    await scene.run();
    expect(scene.totals).toEqual({ "cy-2": 6 });
  });

  it.each([0, 1])("opting out under a login that was changed %i runs ago works", async (runs) => {
    const scene = await twoPlayers();
    await scene.run();
    scene.world.account("ada").login = "ada-2";
    if (runs > 0) await scene.run();
    scene.configure("ignore: { players: [ada] }");
    expect(everything(scene, await scene.run())).not.toMatch(/\bada\b/);
  });

  it("an erased account that takes a login of only.players gets all its points back", async () => {
    const scene = await twoPlayers("only: { players: [ada, bob] }");
    for (let number = 10; number < 140; number += 1) scene.open(number, "ada");
    await scene.run();
    scene.wait(HOUR);
    scene.world.account("bo").login = "bob";
    await scene.run(scene.open(200, "bob"));
    expect(scene.totals.bob).toBe(4);
  });

  it("a slip in awards is pointed out under only.players, without the name", async () => {
    const scene = await twoPlayers(`only: { players: [ada, bo] }\nawards: [${award("adda", 50)}]`);
    const { summary } = await scene.run();
    expect([
      summary.includes("under `awards` in the config is not in `only.players`"),
      summary.includes("adda"),
    ]).toEqual([true, false]);
  });

  it("teams-only shows no individual outside the ledger", async () => {
    const scene = await openScene();
    scene.open(1, "first-person");
    await scene.run(scene.review(1, "second-person"));
    scene.configure("teams-only: true\nteams: { Core: [first-person, second-person, third-person] }");
    scene.wait(7 * DAY);
    const inputs = {
      "json-webhook": `${scene.github.url}/chat/json`,
      "slack-webhook": `${scene.github.url}/chat/slack`,
    };
    const result = await scene.run({ ...scene.merge(1), name: "workflow_dispatch" }, withInputs(inputs));
    const shown = Object.entries(scene.files).filter(([path]) => !path.startsWith("ledger/"));
    expect(JSON.stringify([shown, result.summary, result.outputs, scene.github.posts])).not.toContain("-person");
    expect([result.ranking("teams"), scene.github.posts.length]).toEqual([["1 Core 7"], 2]);
    expect(scene.files["badges/podium.svg"]).toContain("Core");
  });
});

describe("the config file", () => {
  it("is read from the default branch, under either name or the given one, in UTF-16 too", async () => {
    const scene = await twoPlayers();
    const weight = (points) => `weights: { pull_requests_made: ${points} }`;
    scene.repository.defaultBranch = "trunk";
    scene.repository.git.push("main", { ".github/podium.yml": weight(99) });
    scene.repository.git.push("trunk", {
      ".github/podium.yaml": Buffer.from(`\uFEFF${weight(2)}`, "utf16le"),
      'a"b.yml': weight(5),
    });
    await scene.run();
    expect(scene.totals.ada).toBe(5);
    await scene.run(undefined, withInputs({ config: './a"b.yml' }));
    expect(scene.totals.ada).toBe(8);
  });

  it("is refused without being downloaded if it is over 1 MB", async () => {
    const scene = await twoPlayers(`#${"x".repeat(1_100_000)}`);
    expect(await scene.refusal()).toMatch(/podium\.yml is too large/);
    expect(scene.github.requests).toHaveLength(1);
  });
});
