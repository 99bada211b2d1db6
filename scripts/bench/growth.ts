// How much each event adds to a clone, measured with real git.
import { execFileSync, type ExecFileSyncOptions } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { MESSAGE } from "../../src/store/commit.js";
import type { HistoryOptions } from "../fake-github/history.js";
import { installedOn } from "./updates.js";

const EVENTS = 200;
const BETWEEN_EVENTS = 30 * 60_000;
/** Fixed, since the figure depends on where days, weeks and months turn. */
const START = Date.parse("2026-06-10T09:00:00Z");

/** Each thread starts its share of a file's versions with a whole copy, and the shares differ from run to run. */
export const PACKINGS = {
  "`git gc`, one thread": ["-c", "pack.threads=1", "gc"],
  "`git gc`, a thread a core": ["gc"],
  "`git gc --aggressive`": ["gc", "--aggressive"],
};

class Clone {
  readonly #folder = mkdtempSync(join(tmpdir(), "podium-growth-"));
  #files: Record<string, string> = {};
  #firstBytes = 0;

  constructor(private readonly packing: readonly string[]) {
    this.#git(["init"]);
  }

  /** Git orders objects by their commits' times, so these must be the events' own. */
  commit(files: Record<string, string>, time: number): void {
    const paths = Object.keys({ ...this.#files, ...files }).filter((path) => this.#files[path] !== files[path]);
    for (const path of paths) this.#put(join(this.#folder, path), files[path]);
    this.#files = files;
    this.#git(["update-index", "--add", "--remove", "--stdin"], { input: paths.map((path) => `${path}\n`).join("") });
    const date = new Date(time).toISOString();
    const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    this.#git(["commit", "--message", MESSAGE], { env });
    this.#firstBytes ||= this.#packedBytes();
  }

  /** Deletes the clone, and returns what it grew by after its first commit. */
  finish(): number {
    const growth = this.#packedBytes() - this.#firstBytes;
    rmSync(this.#folder, { recursive: true });
    return growth;
  }

  #put(file: string, text: string | undefined): void {
    mkdirSync(dirname(file), { recursive: true });
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
  }

  #packedBytes(): number {
    this.#git([...this.packing, "--prune=now"]);
    const packs = join(this.#folder, ".git/objects/pack");
    return readdirSync(packs).reduce(
      (sum, name) => sum + (name.endsWith(".pack") ? statSync(join(packs, name)).size : 0),
      0,
    );
  }

  #git(args: readonly string[], options: ExecFileSyncOptions = {}): void {
    const settings = ["user.name=Sample", "user.email=sample@example.org", "gc.auto=0", "commit.gpgsign=false"];
    const all = [...settings.flatMap((each) => ["-c", each]), ...args];
    execFileSync("git", all, { ...options, cwd: this.#folder, stdio: ["pipe", "ignore", "ignore"] });
  }
}

/** Bytes per event for each of the packings, over opens, reviews and merges by many people, half an hour apart. */
export async function measureGrowth(history: Required<HistoryOptions>): Promise<number[]> {
  const { scene } = await installedOn(history, START);
  const clones = Object.values(PACKINGS).map((packing) => new Clone(packing));
  const commit = () => {
    const { files } = scene;
    for (const clone of clones) clone.commit(files, scene.world.now);
  };
  commit();
  for (let index = 0; index < EVENTS; index += 1) {
    const number = history.pulls + 1 + Math.floor(index / 4);
    const login = `sample-user-${1 + ((index * 7) % Math.min(history.players, 60))}`;
    scene.world.now += BETWEEN_EVENTS;
    const step = index % 4;
    await scene.act(
      step === 0
        ? scene.open(number, login)
        : step === 3
          ? scene.merge(number)
          : scene.review(number, login, "APPROVED"),
    );
    scene.github.requests.length = 0;
    commit();
  }
  scene.github.stop();
  return clones.map((clone) => clone.finish() / EVENTS);
}
