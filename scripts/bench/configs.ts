// Configs that are made to be slow: each is read by the built command, as a process.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MEMORY_PROBE } from "./updates.js";

const SIZE = 1_000_000;
const filled = (part: string, size = SIZE) => part.repeat(Math.floor(size / part.length));
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const aliasedBy = (value: string) => `teams:\n  t: &m ${value}\n${lines(20_000, (index) => `  t${index}: *m`)}`;

const CONFIGS: Record<string, string> = {
  "aliases of one long list": aliasedBy(filled("a,", 100_000)),
  "aliases of one long name": aliasedBy(filled("a", 500_000)),
  "merges of one long section": `x: &m {${lines(10_000, (index) => `k${index}: 1,`).replaceAll("\n", " ")}}\nlabels:\n${lines(40_000, () => "  <<: *m")}`,
  "aliases of a faulty section": `awards: [&m { a: 1 }${filled(",*m", 120_000)}]`,
  "a run of digits": `top: ${filled("1")}x`,
  "a run of spaces": `ignore:\n  labels: a${filled(" ")}b`,
  "a run of spaces in a name": `only:\n  players: "a${filled(" ")}b"`,
  "a run of spaces in a block": `title: >\n  a${filled(" ")}b\n`,
  "a run of tabs": `a: [\n${filled("\t")}`,
  "blank lines": `title: a${filled("\n")} b`,
  "an address of dots": `only:\n  players: ${filled("git.")}`,
  "a long list": `only:\n  players: [${filled("a,", 199_000)}]`,
  "a long line of mistakes": `void: ${filled("x,", 398_000)}`,
  "a long list of mistakes": `void: [${filled("x,", 199_000)}]`,
  "a long list of empty sections": `awards: [${filled("{},", 199_000)}]`,
  "a column of 50,000 players": `only:\n  players:\n${lines(50_000, (index) => `    - player-${index}`)}`,
  "a pasted column": `only:\n  players:\n${lines(55_000, (index) => `    player-${index}`)}`,
  "unknown keys": lines(45_000, (index) => `k${index}: 1`),
  "syntax errors": filled("]", 199_000),
  "logins with @": `only:\n  players: [${filled("@a,", 150_000)}]`,
  "a million brackets": filled("["),
  "deep nesting": filled("[", 199_000),
  "deep lists": filled("- ", 398_000),
  "many documents": filled("---\n"),
  "tab indents": filled("\ta: 1\n", 200_000),
};

export function measureConfigs(): { name: string; milliseconds: number; memory: number; isRefused: boolean }[] {
  const folder = mkdtempSync(join(tmpdir(), "podium-"));
  const path = join(folder, "podium.yml");
  const results = Object.entries(CONFIGS).map(([name, text]) => {
    writeFileSync(path, text);
    const start = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", MEMORY_PROBE, "dist/cli/index.js", "check", path],
      { encoding: "utf8", timeout: 20_000 },
    );
    if (stderr.includes("has a bug")) throw new Error(`${name}: ${stderr}`);
    const memory = Number(stderr.trim().split("\n").at(-1)) * 1024;
    return { name, milliseconds: performance.now() - start, memory, isRefused: status !== 0 };
  });
  rmSync(folder, { recursive: true });
  return results;
}
