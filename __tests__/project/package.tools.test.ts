import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { execute } from "../support/command.js";
import { scratch } from "../support/scene.js";

async function run(cwd, program, ...args) {
  const { code, stdout, stderr } = await execute(program, args, { cwd });
  expect(code, stdout + stderr).toBe(0);
  return stdout.trim();
}

async function packed() {
  const folder = scratch();
  return join(folder, await run(".", "npm", "pack", "--silent", "--pack-destination", folder));
}

/** A repository of its own, so that work that is not yet committed is tested too. */
async function cloned() {
  const folder = scratch();
  const paths = await run(
    ".",
    "git",
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
    "dist",
    "package*.json",
    "*.schema.json",
  );
  for (const path of paths.split("\n")) cpSync(path, join(folder, path));
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", ".");
  await run(
    folder,
    "git",
    "-c",
    "user.name=Sample",
    "-c",
    "user.email=sample@example.org",
    "commit",
    "--message",
    "Sample",
  );
  return `git+file://${folder}`;
}

const USER_CODE = `import { GameEngine } from "pr-podium";
const engine = new GameEngine(["reads"]);
engine.addPoints("a", "reads", 2);
// @ts-expect-error A misspelt score type does not compile.
const misspelt = () => engine.getScore("a", "raeds");
const json: unknown = JSON.parse(JSON.stringify(engine));
const copy = GameEngine.fromJSON(json, ["reads"]);
// @ts-expect-error Nor does it after a save.
() => copy.getScore("a", "raeds");
GameEngine.fromJSON(json).getScore("a", "reads");
GameEngine.fromJSON(json, []).getScore("a", "reads");
GameEngine.fromJSON(engine.toJSON(), ["shares"]).getScore("a", "reads");
const untyped: GameEngine = GameEngine.fromJSON(json, ["shares"]);
untyped.getScore("a", "reads");
console.log(copy.getScore("a", "reads") satisfies number, typeof misspelt);
`;

it.each([
  ["a tarball", packed],
  ["a git URL", cloned],
])("installs from %s, with the command, the library and its types", async (_, source) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "game.ts"), USER_CODE);
  await run(cwd, "npm", "install", "--offline", "--no-audit", await source());
  expect(await run(cwd, join(cwd, "node_modules/.bin/podium"), "demo")).toContain("🥇");
  expect(readFileSync(join(cwd, "podium-demo/dashboard.html"), "utf8")).toContain("sample data");
  await run(
    cwd,
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "game.ts",
  );
  expect(await run(cwd, process.execPath, "game.js")).toBe("2 function");
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["pr-podium"]);
  expect(readdirSync(join(cwd, "node_modules/pr-podium"))).not.toContain("examples");
  expect(readFileSync(join(cwd, "node_modules/pr-podium/dist/lib/index.js"), "utf8")).not.toMatch(/octokit|^import /im);
});
