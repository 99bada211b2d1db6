import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { addHistory } from "../../testing/fake-github/history.js";
import { DATA_BRANCH } from "../../testing/fake-github/scene.js";
import { podiumIn } from "../support/command.js";
import { DAY, HOUR, openScene, scratch, trueCounts } from "../support/scene.js";

const ROSTER = ".github/people.csv";
const enrol = (scene, text) => scene.repository.git.push("main", { [ROSTER]: text });

describe("the roster", () => {
  async function signedUp(text, more = "") {
    const scene = await openScene({ config: `roster: ${ROSTER}\n${more}` });
    enrol(scene, text);
    ["ada", "bo", "stranger"].forEach((login, index) => scene.open(index + 1, login));
    return scene;
  }

  it("stores no other column, and warns of those in a public repository alone", async () => {
    const scene = await signedUp("Name,GitHub\nAda Sample,ada\nBo Sample,bo\n");
    for (const isPrivate of [false, true]) {
      scene.repository.isPrivate = isPrivate;
      const { warnings } = await scene.run();
      expect(warnings).toEqual(isPrivate ? [] : [expect.stringMatching(/people.csv is public.*“Name”/)]);
    }
    expect([scene.totals, /Sample|stranger/.test(JSON.stringify(scene.files))]).toEqual([{ ada: 1, bo: 1 }, false]);
  });

  it("points out a login that GitHub lacks by its line, and keeps an accepter whom it omits, unranked", async () => {
    const scene = await signedUp("login\nada\nno-such-login\n", "accepted-by: [bo]");
    scene.review(1, "bo", "APPROVED");
    const { warnings, ranking } = await scene.run();
    expect([scene.totals, ranking("all-time")]).toEqual([{ bo: 3, ada: 1 }, ["1 ada 1"]]);
    expect(warnings).toEqual([
      expect.stringMatching(/^Worth a look:\n- [^\n]*people.csv, line 3[^\n]*nobody on GitHub[^\n]*$/),
    ]);
  });

  it("erases nobody when it goes missing", async () => {
    const scene = await signedUp("login\nada\n");
    await scene.run();
    enrol(scene, null);
    expect(await scene.refusal()).toContain(ROSTER);
  });

  it("is read by podium check, from the repository's root", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, ".github"));
    writeFileSync(join(cwd, ".github/podium.yml"), `roster: ${ROSTER}`);
    expect(await podiumIn(cwd)("check")).toMatchObject({ code: 1, stderr: expect.stringContaining(ROSTER) });
    writeFileSync(join(cwd, ROSTER), "login\nada\nAda\n");
    const checked = await podiumIn(join(cwd, ".github"))("check", "podium.yml");
    expect(checked).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("1 player"),
      stderr: expect.stringContaining("line 3"),
    });
  });

  it("lets a long scan end though someone signs up before every run, and then reads their history", async () => {
    const scene = await openScene({ config: `roster: ${ROSTER}` });
    addHistory(scene.world, scene.repository, { pulls: 900, players: 12 });
    const logins = Array.from({ length: 12 }, (_, index) => `sample-user-${index + 1}`);
    const runWith = (count) => {
      enrol(scene, ["login", ...logins.slice(0, count)].join("\n"));
      scene.wait(HOUR);
      scene.github.pointsLeft = 125;
      return scene.run();
    };
    const truth = trueCounts(scene.repository);
    for (let count = 1; count <= 6; count += 1) expect((await runWith(count)).outputs.complete).toBe("false");
    expect(scene.counts["sample-user-1"]).toEqual(truth["sample-user-1"]);
    let runs = 0;
    while ((await runWith(12)).outputs.complete === "false") expect((runs += 1)).toBeLessThan(10);
    scene.expectExact();
  });
});

it("the news says that a pull request waits to be accepted, and pays the approval that does so", async () => {
  const scene = await openScene({ config: "accepted-by: [bo]" });
  expect((await scene.run(scene.open(1, "ada"))).summary).toContain("nobody who may accept it");
  expect((await scene.run(scene.review(1, "bo", "APPROVED"))).summary).toMatch(/\[bo\]\S+ \+3\*\*/);
});

describe("the contest recipe", () => {
  const recipe = /^```yaml\n(title:[^]*?)^```/m.exec(readFileSync("docs/contest.md", "utf8"))[1];
  const PLAYERS = [
    "honest",
    "flood",
    "slow-flood",
    "selfie",
    "ring-a",
    "ring-b",
    "stamper",
    "late-labeller",
    "typist",
    "editor",
  ];

  it("lets no scripted cheat beat honest work, and its result stands", async () => {
    const scene = await openScene({ config: recipe, now: "2026-12-01T09:00:00Z" });
    enrol(scene, ["login", ...PLAYERS].join("\n"));
    let number = 0;
    const submit = (login, label) => (
      scene.open((number += 1), login),
      label && scene.labelAs(login, number, label),
      number
    );
    const mergeAs = (login) => scene.merge(number, { mergedBy: scene.world.account(login) });
    const repeat = (count, deed) => Array.from({ length: count }, deed);
    repeat(5, () => (submit("honest", "level 2"), mergeAs("ada"), scene.wait(DAY / 2)));
    repeat(30, () => (submit("flood", "level 1"), mergeAs("ada")));
    repeat(60, () => (submit("selfie", "level 3"), mergeAs("selfie")));
    for (const [author, friend] of [
      ["ring-a", "ring-b"],
      ["ring-b", "ring-a"],
    ]) {
      repeat(10, () => (scene.review(submit(author, "level 3"), friend, "APPROVED"), mergeAs(friend)));
    }
    repeat(number, (_, index) => scene.review(index + 1, "stamper", "APPROVED"));
    repeat(number, (_, index) => scene.comment(index + 1, "typist", "LGTM"));
    repeat(
      10,
      () => (
        scene.comment(submit("typist", "level 3"), "editor", "Nice"),
        mergeAs("typist"),
        scene.editComment(number, "/approve")
      ),
    );
    repeat(10, () => {
      scene.comment(submit("selfie", "level 3"), "ada", "Please add tests");
      scene.editComment(number, "LGTM", { editor: scene.world.account("selfie") });
      mergeAs("selfie");
    });
    repeat(25, () => (submit("slow-flood", "level 1"), mergeAs("ada"), scene.wait(DAY)));
    repeat(3, () => (submit("late-labeller", "level 1"), mergeAs("ada")));
    scene.wait(30 * DAY);
    repeat(3, (_, index) => scene.labelAs("late-labeller", number - index, "level 3"));
    for (const round of ["first run", "rebuild"]) {
      const { ranking, summary } = await scene.run();
      expect(ranking("season:Winter"), round).toEqual([
        "1 honest 125",
        "2 flood 50",
        "2 slow-flood 50",
        "4 late-labeller 30",
      ]);
      expect(summary).toContain("Final result");
      scene.repository.git.branches.delete(DATA_BRANCH);
    }
  });
});
