import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { SETUPS } from "../../src/cli/init/setups.js";
import { SAMPLE_DETAILS } from "../../scripts/documented.js";
import { builtPodiumIn, podiumIn } from "../support/command.js";
import { rulesOf } from "../support/game.js";
import { openScene, scratch } from "../support/scene.js";

const USES = ["--uses", "acme/podium@v1"];

function clone() {
  const cwd = scratch();
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "ignore" });
  git("init", "--initial-branch", "main");
  const read = (path) => readFileSync(join(cwd, ".github", path), "utf8");
  const write = (path, text) => {
    mkdirSync(join(cwd, ".github/workflows"), { recursive: true });
    writeFileSync(join(cwd, ".github", path), text);
  };
  return { cwd, git, read, write, podium: podiumIn(cwd), workflows: () => readdirSync(join(cwd, ".github/workflows")) };
}

it.each([
  [[], ["podium-daily.yml", "podium.yml"]],
  [["--schedule"], ["podium.yml"]],
  [["--for", "team"], ["podium.yml"]],
  [
    ["--for", "open-source"],
    ["podium-hourly.yml", "podium.yml"],
  ],
  [["--for", "contest"], ["podium.yml"]],
])("%j writes %j and a config that checks out, and then refuses to run again", async (flags, files) => {
  const { podium, read, workflows } = clone();
  expect(await podium("init", ...USES, ...flags)).toMatchObject({ code: 0, stderr: "" });
  expect((await podium("init", "--uses", "other/podium@v2", ...flags)).stderr).toContain("exists already");
  expect([workflows(), read("workflows/podium.yml").includes("uses: acme/podium@v1")]).toEqual([files, true]);
  expect(await podium("check")).toMatchObject({ code: 0, stderr: "" });
});

it.each([
  ["plain", "README.md", false],
  ["team", "docs/team.md", true],
  ["open-source", "docs/open-source.md", true],
  ["contest", "docs/contest.md", false],
])("the files for %s are those that %s shows", (use, page, showsConfig) => {
  const { workflow, schedules = {}, config } = SETUPS[use](SAMPLE_DETAILS);
  const shown = [
    ...(use === "open-source" ? [] : [workflow]),
    ...Object.values(schedules),
    ...(showsConfig ? [config] : []),
  ];
  for (const text of shown) expect(readFileSync(page, "utf8")).toContain(`\`\`\`yaml\n${text}\`\`\``);
});

it("the plain config has the default rules", async () => {
  expect(await rulesOf(SETUPS.plain(SAMPLE_DETAILS).config)).toEqual(await rulesOf(""));
});

it("a team's config and schedule have this machine's time zone", async () => {
  const { cwd, read } = clone();
  await builtPodiumIn(cwd, { TZ: "Asia/Tokyo" })("init", "--for", "team", ...USES);
  expect([read("podium.yml"), read("workflows/podium.yml")]).toEqual(
    Array(2).fill(expect.stringContaining("timezone: Asia/Tokyo")),
  );
});

it("the open-source config welcomes a fork's newcomer on the next scheduled run, and pays for issues", async () => {
  const scene = await openScene({ config: SETUPS["open-source"](SAMPLE_DETAILS).config });
  scene.open(1, "ada");
  scene.issues.open(2, "bo");
  scene.issues.close(2, "cy");
  await scene.run(undefined, { inputs: { token: "write-pulls" } });
  expect([scene.totals, scene.repository.pulls.get(1).comments[0].text]).toEqual([
    expect.objectContaining({ bo: 1, cy: 1 }),
    expect.stringContaining("Welcome"),
  ]);
});

it.each([
  ["git@github.com:acme/app.git", "https://github.com/acme/app"],
  ["https://ada:secret@git.example/acme/app.js", "https://git.example/acme/app.js"],
  ["ssh://git@git.example:2222/acme/app.git", "https://git.example/acme/app"],
  ["git@github.com-work:acme/app.git", "https://github.com/acme/app"],
  ["../elsewhere", "https://github.com/OWNER/REPO"],
])("the README snippet for the origin %s shows the board of %s", async (remote, site) => {
  const { git, podium } = clone();
  git("remote", "add", "origin", remote);
  const { stdout } = await podium("init", "--for", "open-source", ...USES);
  expect(stdout).toContain(`<img src="${site}/raw/podium-data/badges/board.svg"`);
});

it("keeps a config and a schedule that are there, and says so", async () => {
  const { podium, read, write } = clone();
  for (const path of ["podium.yaml", "workflows/podium-hourly.yml"]) write(path, "top: 3");
  const { stdout } = await podium("init", "--for", "open-source", ...USES);
  expect([stdout.match(/^Kept/gm).length, read("workflows/podium-hourly.yml")]).toEqual([2, "top: 3"]);
  expect(() => read("podium.yml")).toThrow("ENOENT");
});

it.each([
  [["--uses", "OWNER/podium@v1"], "in place of OWNER"],
  [["--for", "team"], "--uses is missing"],
  [["--for", "fun", ...USES], "team, open-source, contest"],
  [["--for", "team", "--schedule", ...USES], "cannot be used with"],
])("refuses %j, and writes nothing", async (flags, message) => {
  const { podium, workflows } = clone();
  expect(await podium("init", ...flags)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(workflows).toThrow("ENOENT");
});

it("uses the default branch, not the current one, from any folder of the repository", async () => {
  const { cwd, git, read } = clone();
  git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/1.0");
  mkdirSync(join(cwd, "src"));
  await podiumIn(join(cwd, "src"))("init", ...USES);
  expect(read("workflows/podium.yml")).toContain('branches: ["1.0"]');
});

// util-linux's `script` gives the command a terminal.
it.runIf(process.platform === "linux")("in a terminal it asks, until an answer fits", () => {
  const { cwd, read } = clone();
  const command = `'${process.execPath}' '${resolve("dist/cli/index.js")}' init ${USES.join(" ")}`;
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { cwd, input: "7\n3\n", encoding: "utf8" });
  expect([stdout.includes("2. open-source"), read("podium.yml").includes("Our contest")]).toEqual([true, true]);
});

it("a contest that has not begun draws no warning about its unused labels", async () => {
  const scene = await openScene({ config: SETUPS.contest(SAMPLE_DETAILS).config, pulls: 5 });
  expect((await scene.run()).summary).not.toContain("Worth a look");
});
