// A real git repository that follows a data branch, and tells how much its pack grew.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { signedCommit } from "./signed-commit.js";

/** In bytes. */
export interface Growth {
  readonly all: number;
  /** The commit objects' share of it. */
  readonly commits: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export class Clone {
  readonly #folder = mkdtempSync(join(tmpdir(), "podium-growth-"));
  readonly #commits: string[] = [];
  #files: Record<string, string> = {};
  #first: Growth | undefined;

  constructor(private readonly packing: readonly string[]) {
    this.#git(["init"]);
  }

  /** Git orders objects by their commits' times, so these must be the events' own. */
  commit(files: Record<string, string>, time: number): void {
    const paths = Object.keys({ ...this.#files, ...files }).filter((path) => this.#files[path] !== files[path]);
    for (const path of paths) this.#put(join(this.#folder, path), files[path]);
    this.#files = files;
    this.#git(["update-index", "--add", "--remove", "--stdin"], paths.map((path) => `${path}\n`).join(""));
    const object = signedCommit(this.#git(["write-tree"]), this.#commits.at(-1), time);
    const id = this.#git(["hash-object", "-t", "commit", "-w", "--stdin"], object);
    this.#git(["update-ref", "HEAD", id]);
    this.#commits.push(id);
    this.#first ??= this.#pack();
  }

  /** Deletes the clone, and returns what it grew by after its first commit. */
  finish(): Growth {
    const { all, commits } = this.#pack();
    rmSync(this.#folder, { recursive: true });
    return { all: all - (this.#first?.all ?? 0), commits: commits - (this.#first?.commits ?? 0) };
  }

  #put(file: string, text: string | undefined): void {
    mkdirSync(dirname(file), { recursive: true });
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
  }

  #pack(): Growth {
    this.#git([...this.packing, "--prune=now"]);
    const folder = join(this.#folder, ".git/objects/pack");
    const packs = readdirSync(folder).filter((name) => name.endsWith(".pack"));
    const commits = this.#git(["cat-file", "--batch-check=%(objectsize:disk)"], this.#commits.join("\n"));
    return {
      all: sum(packs.map((name) => statSync(join(folder, name)).size)),
      commits: sum(commits.split("\n").map(Number)),
    };
  }

  #git(args: readonly string[], input = ""): string {
    const settings = ["user.name=Sample", "user.email=sample@example.org", "gc.auto=0"];
    const all = [...settings.flatMap((each) => ["-c", each]), ...args];
    return execFileSync("git", all, { cwd: this.#folder, input, encoding: "utf8", stdio: "pipe" }).trim();
  }
}
