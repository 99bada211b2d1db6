import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { FolderStore } from "../../src/storage/folder/folder-store.js";
import { podiumIn } from "../support/command.js";
import { scratch } from "../support/scene.js";

const changes = (write, remove = []) => ({ write: new Map(Object.entries(write)), remove });
/** Saves waiting until a killed process's lock is stale. */
const ageLock = (folder) => utimesSync(join(folder, ".podium-lock"), 0, 0);

it("refuses a save from a snapshot that is out of date", async () => {
  const store = new FolderStore(join(scratch(), "new"));
  const [first, second] = [await store.load(), await store.load()];
  expect([
    await first.save(changes({ "ledger/a.json": "1" })),
    await second.save(changes({ "ledger/b.json": "2" })),
  ]).toEqual([true, false]);
  expect([...(await store.load()).files.keys()]).toEqual(["ledger/a.json"]);
});

it("takes over the lock of a process that was killed", async () => {
  const folder = scratch();
  mkdirSync(join(folder, ".podium-lock"));
  ageLock(folder);
  await new FolderStore(folder).load();
  expect(readdirSync(folder)).toEqual([]);
});

it("follows no journal out of the folder", async () => {
  const folder = scratch();
  writeFileSync(join(folder, ".podium-journal"), JSON.stringify({ write: [["../outside", "x"]], remove: [] }));
  await expect(new FolderStore(folder).load()).rejects.toThrow(".podium-journal does not hold what Podium wrote");
});

it.each([1, 2, 3, 12, 30])("survives a kill at file %i of a save", async (step) => {
  const cwd = scratch();
  const killer = `const fs = require("node:fs"), { renameSync } = fs;
    let count = 0;
    fs.renameSync = (...args) => (++count === ${step} ? process.kill(process.pid, "SIGKILL") : renameSync(...args));`;
  writeFileSync(join(cwd, "killer.cjs"), killer);
  const date = { SOURCE_DATE_EPOCH: String(Date.parse("2026-10-23T16:00Z") / 1000) };
  const killed = await podiumIn(cwd, { ...date, NODE_OPTIONS: `--require ${resolve(cwd, "killer.cjs")}` })("demo");
  ageLock(join(cwd, "podium-demo"));
  const shown = await podiumIn(cwd)("export", "--dir", "podium-demo");
  expect(killed.code).toBeNull();
  await podiumIn(cwd, date)("demo");
  const { stdout } = await podiumIn(cwd)("export", "--dir", "podium-demo");
  expect(stdout).toContain("\nada,1,");
  // Before the journal is in place nothing is saved, and after it everything is.
  expect(shown).toMatchObject(step === 1 ? { stderr: expect.stringContaining("no Podium data") } : { stdout });
  expect(readdirSync(join(cwd, "podium-demo")).sort()).toEqual([
    "README.md",
    "badges",
    "dashboard.html",
    "leaderboard.json",
    "ledger",
    "players",
    "report.html",
  ]);
  expect(readFileSync(join(cwd, "podium-demo/README.md"), "utf8")).toContain("Podium demo");
});
