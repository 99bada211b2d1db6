// `podium report` beside `podium flow`, as processes that read one folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { addHistory, type HistoryOptions } from "../../testing/fake-github/history.js";
import { Scene } from "../../testing/fake-github/scene.js";
import { median } from "./updates.js";

const ROUNDS = 5;

async function writeData(history: HistoryOptions, folder: string): Promise<void> {
  const scene = await Scene.start(Date.now());
  addHistory(scene.world, scene.repository, history);
  const members = (team: number) => Array.from({ length: 20 }, (_, index) => `sample-user-${20 * team + index + 1}`);
  scene.configure(JSON.stringify({ teams: { A: members(0), B: members(1), C: members(2), D: members(3) } }));
  scene.repository.keepsOrder = true;
  scene.github.pointsLeft = 15_000;
  await scene.act();
  scene.github.stop();
  for (const [path, text] of Object.entries(scene.files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Median milliseconds. The two commands take turns, so that a busy machine slows both alike. */
export async function measureReport(history: HistoryOptions): Promise<{ flow: number; report: number }> {
  const folder = mkdtempSync(join(tmpdir(), "podium-"));
  await writeData(history, folder);
  const timeOf = (command: string) => {
    const start = performance.now();
    execFileSync(process.execPath, ["dist/cli/index.js", command, "--dir", folder]);
    return performance.now() - start;
  };
  const rounds = Array.from({ length: ROUNDS }, () => ({ flow: timeOf("flow"), report: timeOf("report") }));
  rmSync(folder, { recursive: true });
  return { flow: median(rounds.map(({ flow }) => flow)), report: median(rounds.map(({ report }) => report)) };
}
