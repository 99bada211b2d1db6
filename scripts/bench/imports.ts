// A sheet of outside points, added by the built command as a process.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { seededRandom } from "../../src/cli/sample.js";
import { MEMORY_PROBE } from "./updates.js";

const PLAYERS = 5000;
const DAYS = 730;
const TYPES = ["reads", "shares", "complaints"];

interface Cost {
  readonly milliseconds: number;
  readonly memory: number;
}

function sheetOf(rows: number): string {
  const random = seededRandom(17);
  const below = (count: number) => Math.floor(random() * count);
  const lines = Array.from({ length: rows }, (_, index) => {
    const date = new Date(Date.now() - below(DAYS) * 86_400_000).toISOString().slice(0, 10);
    return [
      `Sample Writer ${below(PLAYERS)}`,
      TYPES[index % TYPES.length],
      below(500),
      date,
      "",
      `Story ${index}`,
    ].join();
  });
  return `player,type,points,date,id,reason\n${lines.join("\n")}\n`;
}

/** The second import finds every row already there. */
export function measureImport(rows: number): { first: Cost; again: Cost; isRefused: boolean } {
  const cwd = mkdtempSync(join(tmpdir(), "podium-"));
  writeFileSync(join(cwd, "points.csv"), sheetOf(rows));
  const args = ["--import", MEMORY_PROBE, resolve("dist/cli/index.js"), "add", "points.csv"];
  const add = () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      [...args, "--config", resolve("examples/magazine/podium.yml")],
      { cwd, encoding: "utf8" },
    );
    if (status !== 0 && !stderr.includes("too large")) throw new Error(stderr);
    return { milliseconds: performance.now() - start, memory: Number(stderr.trim().split("\n").at(-1)) * 1024, status };
  };
  const [first, again] = [add(), add()];
  rmSync(cwd, { recursive: true });
  return { first, again, isRefused: first.status !== 0 };
}
