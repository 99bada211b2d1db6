import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { execute, podiumIn } from "../support/command.js";
import { openScene, scratch } from "../support/scene.js";

const MAGAZINE = resolve("examples/magazine");

function game(env = {}) {
  const cwd = scratch();
  const podium = podiumIn(cwd, env);
  const write = (path, content) => (writeFileSync(join(cwd, path), content), path);
  write("game.yml", "scores: { reads: {} }");
  const add = (path, content) => podium("add", write(path, content), "--config", "game.yml");
  const totals = () =>
    Object.fromEntries(
      JSON.parse(readFileSync(join(cwd, "podium-data/leaderboard.json"), "utf8")).players.map(({ login, total }) => [
        login,
        total,
      ]),
    );
  return { cwd, podium, write, add, totals };
}

it("keeps the magazine's boards, pages and images, with no word about pull requests", async () => {
  const { cwd, podium } = game();
  const added = await podium("add", join(MAGAZINE, "points.csv"), "--config", join(MAGAZINE, "podium.yml"));
  expect(added).toMatchObject({ code: 0, stderr: "", stdout: expect.stringMatching(/^Added \d+ rows/) });
  const paths = readdirSync(join(cwd, "podium-data"), { recursive: true }).filter((path) =>
    /\.(md|svg)$|leader/.test(path),
  );
  const texts = paths.map((path) => readFileSync(join(cwd, "podium-data", path), "utf8"));
  const printed = [
    await podium("show", "--board", "all"),
    await podium("explain", "Sample Writer A"),
    await podium("export"),
  ];
  expect(printed.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect([...paths, ...texts, ...printed.map(({ stdout }) => stdout)].join("\n")).not.toMatch(
    /pull.request|merge|review|github|127\.0/i,
  );
  expect(paths).toEqual(
    expect.arrayContaining(["README.md", "badges/podium.svg", "badges/activity.svg", "badges/reads.svg"]),
  );
  expect(paths.filter((path) => path.startsWith("players/"))).toHaveLength(5);
});

it("adds only what is new in a sheet that has grown, or was saved another way", async () => {
  const { add, totals } = game();
  const dated = "ada,reads,1,2026-10-01\n";
  await add("a.csv", dated.repeat(2));
  const grown = await add(
    "b.csv",
    Buffer.from(`\ufeffbo,reads,5,2026-10-01\n${dated.repeat(3)}`.replaceAll(",", "\t"), "utf16le"),
  );
  expect([grown.stdout, totals()]).toEqual([
    expect.stringMatching(/^Added 2 rows, changed 0 and already knew 2\./),
    { bo: 5, ada: 3 },
  ]);
});

it("refuses an edited sheet, says what differs, and takes --replace or --append", async () => {
  const { podium, add, totals } = game();
  await add("a.csv", "ada,reads,1\nbo,reads,10");
  const { code, stderr } = await add("a.csv", "ada,reads,2\nbo,reads,10");
  expect([code, stderr, totals()]).toEqual([
    1,
    expect.stringMatching(/lacks:\n.*ada, reads, 1[^]*--replace.*--append/),
    { bo: 10, ada: 1 },
  ]);
  expect((await podium("add", "a.csv", "--replace")).stdout).toMatch(/^Added 0 rows, changed 1 and already knew 1\./);
  await podium("add", "a.csv", "--append");
  expect([totals(), (await podium("add", "a.csv", "--append", "--replace")).code]).toEqual([{ bo: 20, ada: 4 }, 1]);
});

it("replaces a row by its id, also from standard input, and says if one sheet does that to itself", async () => {
  const { cwd, add, totals } = game();
  const { stderr } = await add("a.csv", "ada,reads,5,,x\nbo,reads,7,,x");
  expect([stderr, totals()]).toEqual([expect.stringMatching(/line 2 .*line 1/), { bo: 7 }]);
  const { stdout } = await execute(process.execPath, [resolve("dist/cli/index.js"), "add", "-"], {
    cwd,
    input: "bo,reads,3,,x",
  });
  expect([stdout, totals()]).toEqual([expect.stringContaining("changed 1"), { bo: 3 }]);
});

it("writes nothing for a bad row in any file, a file past the limit, or a config with no type for it", async () => {
  const { cwd, podium, write } = game();
  const add = async (...args) => (await podium("add", write("good.csv", "ada,reads,1"), ...args)).stderr;
  expect(await add(write("bad.csv", "ada,reads,x"), "--config", "game.yml")).toContain("bad.csv, line 1");
  truncateSync(join(cwd, "bad.csv"), 51_000_000);
  expect(await add("bad.csv", "--config", "game.yml")).toContain("50 MB");
  expect(await add()).toMatch(/"scores".*--config|--config.*"scores"/);
  expect(existsSync(join(cwd, "podium-data"))).toBe(false);
});

it("shares a folder with a repository that is synced later", async () => {
  const scene = await openScene({ config: "scores: { reads: {} }" });
  scene.open(1, "ada");
  const { podium, add, totals } = game({ GITHUB_API_URL: scene.github.env.GITHUB_API_URL, GITHUB_TOKEN: "read-token" });
  await add("a.csv", "Ada,reads,10");
  expect([(await podium("sync", "acme/app")).code, totals()]).toEqual([0, { ada: 11 }]);
});

it("knows the rows of a folder in format 2, also sorted, and dates a form's rows by their timestamps", async () => {
  const { sheets, files } = JSON.parse(readFileSync("__tests__/fixtures/format-2-folder.json", "utf8"));
  const { cwd, podium, write, add, totals } = game();
  mkdirSync(join(cwd, "podium-data/ledger/1"), { recursive: true });
  for (const [path, text] of Object.entries(files)) write(`podium-data/${path}`, text);
  write("game.yml", "scores: { talks: {} }");
  const upsideDown = (text, start) =>
    text
      .trim()
      .split("\n")
      .map((line, index, all) => (index < start ? line : all.at(start - index - 1)))
      .join("\n");
  expect((await add("talks.csv", upsideDown(sheets["talks.csv"], 0))).stdout).toMatch(/^Added 0 rows, changed 0 /);
  expect((await add("form.csv", upsideDown(sheets["form.csv"], 1))).stdout).toMatch(/^Added 0 rows, changed 2 /);
  expect(totals()).toEqual({ eli: 16, dee: 8, cy: 4, ada: 2, bo: 2 });
  expect((await podium("export", "--period", "2026-09")).stdout).toMatch(/eli.*\r\ndee/);
});
