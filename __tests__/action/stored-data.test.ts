import { describe, expect, it } from "vitest";
import { addHistory } from "../../testing/fake-github/history.js";
import { countsIn, openScene, trueCounts, twoPlayers, withInputs } from "../support/scene.js";

/** From here on, only what was stored can give the right counts. */
async function storedOnly(history = { pulls: 40 }) {
  const scene = await openScene(history);
  await scene.run();
  for (const pull of scene.repository.pulls.values()) pull.isHidden = true;
  return scene;
}

const essentialPaths = (files) =>
  Object.keys(files).filter((path) => /^(ledger\/(?!rules|columns)|leaderboard)/.test(path));

describe("damaged data", () => {
  it.each([
    ["cut short", (text) => text.slice(0, -9)],
    ["empty", () => ""],
    ["of another shape", () => "{}"],
    ["binary", () => Buffer.from([0, 255, 0])],
    ["left with conflict markers", (text) => `<<<<<<< HEAD\n${text}`],
  ])("a file that is %s stops the run, which names it and the way out", async (_, damage) => {
    const scene = await storedOnly();
    const { files } = scene;
    for (const path of essentialPaths(files)) {
      scene.tamper({ ...files, [path]: damage(files[path]) });
      const message = await scene.refusal();
      expect(message).toContain(`${path} in the branch "podium-data"`);
      expect(message).toContain("Restore the file");
    }
  });

  it("a missing file, a missing line and a wrong value are noticed", async () => {
    const scene = await storedOnly();
    const { files } = scene;
    const shard = "ledger/1/pulls-502-000000.json";
    for (const [path, content, problem] of [
      [shard, null, "is missing"],
      ["ledger/index.json", null, "is missing"],
      ["ledger/index.json", files["ledger/index.json"].replace(/,\n.*pulls-.*/, ""), `does not list ${shard}`],
      ["ledger/1/published-1.json", '[["theirs",1,[]]]', "does not hold what Podium wrote"],
      [shard, files[shard].replace(/\n.*\n/, "\n"), "has 39 of its 40 records"],
      [shard, files[shard].replace('"main"', "7"), "does not hold what Podium wrote (at 0.7)"],
    ]) {
      scene.tamper({ ...files, [path]: content });
      expect(await scene.refusal()).toContain(`${path} in the branch "podium-data" ${problem}`);
    }
  });

  it.each(["leaderboard.json", "ledger/index.json"])("a newer version in %s asks for an upgrade", async (path) => {
    const scene = await storedOnly();
    scene.tamper({ [path]: '{"version": 4}' });
    expect(await scene.refusal()).toMatch(/format 4, written by a newer Podium.*Upgrade/);
  });
});

it("reads a repository again when an older copy of a shard is put back", async () => {
  const scene = await openScene({ pulls: 300 });
  await scene.run();
  const { files } = scene;
  for (let number = 1; number <= 20; number += 1) scene.label(number, "spam");
  for (let number = 200; number <= 300; number += 1) scene.label(number, "docs");
  await scene.run();
  scene.wait(3_600_000);
  scene.tamper({ "ledger/1/pulls-502-000000.json": files["ledger/1/pulls-502-000000.json"] });
  await scene.run();
  scene.expectExact();
});

describe("whole data", () => {
  it.each([
    ["padded past 1 MB", (text) => " ".repeat(1_100_000) + text],
    ["reformatted on Windows", (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 4).replaceAll("\n", "\r\n")}`],
  ])("is read when it is %s", async (_, restyle) => {
    const scene = await storedOnly();
    const { files } = scene;
    scene.tamper(Object.fromEntries(essentialPaths(files).map((path) => [path, restyle(files[path])])));
    await scene.run();
    expect(scene.files["leaderboard.json"]).toBe(files["leaderboard.json"]);
  });

  it("has its derived files made again", async () => {
    const scene = await storedOnly();
    const { files } = scene;
    scene.tamper({
      "leaderboard.json": null,
      "README.md": "edited",
      "ledger/rules.json": "",
      "ledger/columns.json": "{}",
      "badges/leader.svg": null,
    });
    scene.tamper({ "players/sample-user-1.md": "edited", "badges/players/sample-user-2.svg": null });
    await scene.run();
    expect(scene.files).toEqual({ ...files, "ledger/index.json": expect.any(String) });
  });

  it("names the columns of its rows", async () => {
    const scene = await twoPlayers();
    await scene.run();
    const read = (name) => JSON.parse(scene.files[`ledger/${name}.json`]);
    const named = (kind, row) => Object.fromEntries(row.map((value, place) => [read("columns")[kind][place], value]));
    const { author, reviews, createdAt, mergedAt } = scene.repository.pulls.get(1);
    const pull = named("pull", read("1/pulls-502-000000")[0]);
    const [start, end] = [createdAt / 1000, mergedAt / 1000];
    expect(pull).toEqual({
      ...{ number: 1, author: author.id, createdAt: start, updatedAt: end, closedAt: end, mergedAt: end },
      ...{
        base: "main",
        labels: [],
        size: [30, 10],
        comments: [],
        mergedBy: author.id,
        events: [],
        more: {},
        reviews: [expect.any(Array)],
      },
    });
    const [{ id, submittedAt, author: bo }] = reviews;
    expect(named("review", pull.reviews[0])).toEqual({
      id,
      author: bo.id,
      verdict: "A",
      submittedAt: submittedAt / 1000,
    });
    const person = named("person", read(`1/people-${bo.id % 8}`)[0]);
    expect(person).toEqual({ id: bo.id, login: "bo", seenAt: expect.any(Number) });
  });

  it("is saved and read in parts when it is large", async () => {
    const scene = await openScene({ pulls: 2500, players: 1200, days: 60 });
    for (const pull of scene.repository.pulls.values()) pull.labels.push(`${pull.number}`.padEnd(4000, "é"));
    await scene.run();
    for (const pull of scene.repository.pulls.values()) pull.isHidden = true;
    const { requests } = await scene.run(scene.open(2501, "ada"));
    scene.expectExact();
    expect(Math.max(...requests.map(({ bytesReceived }) => bytesReceived))).toBeLessThan(1_500_000);
    const paths = Object.keys(scene.files);
    expect(paths.some((path) => path.startsWith("ledger/2/"))).toBe(true);
    expect(paths.filter((path) => path.startsWith("players/")).length).toBeLessThanOrEqual(1200);
  });
});

describe("whose data it is", () => {
  it("a renamed or transferred repository keeps its points", async () => {
    const scene = await storedOnly();
    scene.repository.rename("new-owner/new-name");
    await scene.run();
    scene.expectExact();
    expect(scene.files["players/sample-user-1.md"]).toContain("/new-owner/new-name/pull/");
  });

  it("a copy made from a template inherits nothing", async () => {
    const { files } = await storedOnly();
    const copy = await openScene();
    Object.assign(copy.repository, { id: 999, name: "someone/copy" });
    copy.tamper({ ...files, "notes.txt": "mine" });
    const { notices } = await copy.run(copy.open(1, "bo"));
    expect([copy.totals, notices.length, copy.files["notes.txt"]]).toEqual([{ bo: 1 }, 1, "mine"]);
    expect(JSON.stringify(copy.files)).not.toMatch(/sample-user|acme/);
  });

  it("a deleted branch is rebuilt", async () => {
    const scene = await openScene({ pulls: 200 });
    await scene.run();
    scene.repository.git.branches.delete("podium-data");
    await scene.run();
    scene.expectExact();
  });

  it("a branch with other files is refused, but a folder of it will do", async () => {
    const scene = await openScene();
    addHistory(scene.world, scene.repository, { pulls: 10 });
    const before = scene.repository.git.checkout("main");
    expect(await scene.refusal(undefined, withInputs({ branch: "main" }))).toContain('"directory"');
    expect(await scene.refusal(undefined, withInputs({ branch: "main", directory: "README.md" }))).toContain(
      "is a file",
    );
    for (const directory of ["./docs/my board/", "docs\\my board"]) {
      await scene.run(scene.label(1, directory), withInputs({ branch: "refs/heads/main", directory }));
    }
    const after = scene.repository.git.checkout("main");
    expect(after).toMatchObject(before);
    expect(countsIn(after["docs/my board/leaderboard.json"])).toEqual(trueCounts(scene.repository));
    expect(after["docs/my board/README.md"]).toContain("/raw/main/docs/my%20board/badges/leader.svg");
  });

  it("a folder with a README of its own is refused", async () => {
    const scene = await twoPlayers();
    scene.repository.git.push("main", { "docs/README.md": "mine" });
    expect(await scene.refusal(undefined, withInputs({ branch: "main", directory: "docs" }))).toContain(
      "README.md of its own",
    );
  });

  it("other people's files among Podium's are never touched", async () => {
    const scene = await twoPlayers();
    await scene.run();
    const foreign = {
      "players/cy.md": "mine",
      "badges/build.svg": "mine",
      "ledger/notes.json": "mine",
      "ledger/packed/1.json": "mine",
      "vercel.json": "{}",
    };
    scene.tamper(foreign);
    await scene.run(scene.open(2, "cy"));
    scene.configure("ignore: { players: [ada, bo, cy] }");
    await scene.run();
    expect(scene.files).toMatchObject(foreign);
  });
});

it("lists the players' folders only after someone else's commit, or while they hold someone else's file", async () => {
  const scene = await openScene({ pulls: 30 });
  let number = 100;
  const listsAfterNewcomer = async () => {
    const { requests } = await scene.run(scene.open((number += 1), `newcomer-${number}`));
    return requests.some(({ body }) => body.query?.includes('"players"'));
  };
  await scene.run();
  const page = scene.files["players/sample-user-1.md"];
  const answers = [await listsAfterNewcomer()];
  scene.tamper({ "players/sample-user-1.md": "Defaced" });
  answers.push(await listsAfterNewcomer(), await listsAfterNewcomer());
  scene.tamper({ "players/newcomer-105.md": "Mine" });
  answers.push(await listsAfterNewcomer(), await listsAfterNewcomer());
  expect(answers).toEqual([false, true, false, true, true]);
  expect([scene.files["players/sample-user-1.md"], scene.files["players/newcomer-105.md"]]).toEqual([page, "Mine"]);
});
