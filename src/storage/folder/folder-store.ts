// A local folder with the same files as the data branch. A save goes through a journal, so a kill cannot leave it half done.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import * as v from "valibot";
import { blobId } from "../../support/blob-id.js";
import { messageOf, PodiumError } from "../../support/errors.js";
import { FOLDERS, LEADERBOARD_PATH, SITE_PATHS } from "../paths.js";
import { readJson } from "../stored-file.js";
import type { Changes, Snapshot, Store } from "../store.js";
import { withLock } from "./lock.js";

interface StoredFile {
  readonly text: string;
  readonly id: string;
}

const JOURNAL = ".podium-journal";
const SCRATCH = ".podium-scratch";
const journalPath = v.pipe(v.string(), v.regex(/^([\w-]+\/)*\.?\w[\w.-]*$/));
const JournalSchema = v.object({ write: v.array(v.tuple([journalPath, v.string()])), remove: v.array(journalPath) });

export class FolderStore implements Store {
  readonly place: string;
  readonly recovery = "Restore the file, or delete the folder and sync again, which loses any outside points for good.";
  readonly isShared = true;
  readonly isLocal = true;

  constructor(private readonly root: string) {
    this.place = `folder "${root}"`;
  }

  async load(): Promise<Snapshot> {
    const files = existsSync(this.root)
      ? await this.#exclusively(() => this.#readAll())
      : new Map<string, StoredFile>();
    return {
      files: new Map([...files].map(([path, { id }]) => [path, id])),
      read: () => Promise.resolve(new Map([...files].map(([path, { text }]) => [path, text]))),
      save: (changes) => this.#exclusively(() => this.#save(files, changes), { creates: true }),
    };
  }

  async #exclusively<Result>(work: () => Result | Promise<Result>, { creates = false } = {}): Promise<Result> {
    try {
      if (creates) mkdirSync(this.root, { recursive: true });
      return await withLock(this.root, async () => {
        await this.#finishSave();
        return work();
      });
    } catch (error) {
      if (error instanceof PodiumError) throw error;
      throw new PodiumError(
        `Cannot use the ${this.place} (${messageOf(error)}). Check it, or choose another with --dir.`,
      );
    }
  }

  #readAll(): Map<string, StoredFile> {
    const files = new Map<string, StoredFile>();
    for (const folder of FOLDERS) {
      const place = join(this.root, folder);
      if (folder !== "" && !statSync(place, { throwIfNoEntry: false })?.isDirectory()) continue;
      for (const entry of readdirSync(place, { withFileTypes: true })) {
        // The folder may be shared with files of any size, so only those that could be Podium's are opened.
        const isCandidate =
          folder !== "" || [LEADERBOARD_PATH, "README.md", ...SITE_PATHS, ...FOLDERS].includes(entry.name);
        if (entry.isDirectory() || !isCandidate) continue;
        const bytes = readFileSync(join(place, entry.name));
        files.set(`${folder && `${folder}/`}${entry.name}`, { text: String(bytes), id: blobId(bytes) });
      }
    }
    return files;
  }

  async #save(base: ReadonlyMap<string, StoredFile>, { write, remove }: Changes): Promise<boolean> {
    const current = this.#readAll();
    if (current.size !== base.size || [...current].some(([path, { id }]) => base.get(path)?.id !== id)) return false;
    this.#replace(JOURNAL, JSON.stringify({ write: [...write], remove }), { flush: true });
    await this.#finishSave();
    return true;
  }

  /** Applies the journal. A save counts once its journal is written, so this also completes a killed process's save. */
  async #finishSave(): Promise<void> {
    const journal = join(this.root, JOURNAL);
    if (!existsSync(journal)) return;
    const { write, remove } = readJson(journal, readFileSync(journal, "utf8"), JournalSchema);
    for (const [path, text] of write) {
      this.#replace(path, text);
      // Let the lock's timer renew it, or another process would take a long save for a killed one.
      await setImmediate();
    }
    for (const path of remove) rmSync(join(this.root, path), { force: true });
    rmSync(journal);
  }

  #replace(path: string, text: string, { flush = false } = {}): void {
    const scratch = join(this.root, SCRATCH);
    const target = join(this.root, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(scratch, text, { flush });
    renameSync(scratch, target);
  }
}
