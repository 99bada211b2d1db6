// Opens the stored data. Missing data starts empty, but unreadable data never does.
import { type Config, loadConfig } from "../config/config.js";
import { PodiumError } from "../errors.js";
import * as format from "../ledger/format.js";
import { SHARD_PATH } from "../ledger/layout.js";
import { checksum, DamagedFile, type StoredFile } from "../ledger/stored-file.js";
import type { Snapshot, Store } from "../ports.js";

const { ACCOUNTS_PATH, INDEX_PATH, LEADERBOARD_PATH, PUBLISHED_PATH, RULES_PATH } = format;

export interface Stored {
  readonly snapshot: Snapshot;
  /** Both are undefined where Podium has stored nothing yet. */
  readonly index: format.Index | undefined;
  readonly data: format.Data | undefined;
}

export async function openStored(store: Store): Promise<Stored> {
  const snapshot = await store.load();
  return withRecovery(store, async () => {
    const index = await readIndex(snapshot);
    if (!index) return { snapshot, index, data: undefined };
    const fileAt = await readAll(snapshot, [ACCOUNTS_PATH, PUBLISHED_PATH, ...index.shards.map(([path]) => path)]);
    return { snapshot, index, data: format.decodeData(index, fileAt) };
  });
}

export function storedConfig(store: Store, snapshot: Snapshot): Promise<Config> {
  return withRecovery(store, async () => {
    const bytes = Buffer.from((await readOne(snapshot, RULES_PATH)).text.trim());
    const damaged = new DamagedFile(RULES_PATH, "does not hold what Podium wrote");
    if (!bytes.includes('"weights"')) throw damaged;
    // The size limit is for what people type.
    return loadConfig({ path: RULES_PATH, size: 0, read: () => Promise.resolve(bytes) }).catch(() => {
      throw damaged;
    });
  });
}

async function readIndex(snapshot: Snapshot): Promise<format.Index | undefined> {
  const { files } = snapshot;
  const checkLeaderboard = async () => {
    if (files.has(LEADERBOARD_PATH)) format.checkLeaderboard((await readOne(snapshot, LEADERBOARD_PATH)).text);
  };
  if (!files.has(INDEX_PATH)) {
    const isLedger = (path: string) => SHARD_PATH.test(path) || path === PUBLISHED_PATH;
    const hasLedger = [...files.keys()].some(isLedger);
    // A newer format may keep no index, and a leaderboard.json that is not Podium's is no damage.
    await checkLeaderboard().catch((error: unknown) => {
      if (!(error instanceof DamagedFile)) throw error;
    });
    if (hasLedger) throw new DamagedFile(INDEX_PATH, "is missing");
    return undefined;
  }
  const index = format.decodeIndex((await readOne(snapshot, INDEX_PATH)).text);
  if (checksum(files.get(LEADERBOARD_PATH) ?? "") !== index.checksums.leaderboard) await checkLeaderboard();
  const listed = new Set(index.shards.map(([path]) => path));
  const stray = [...files.keys()].find((path) => SHARD_PATH.test(path) && !listed.has(path));
  if (stray) throw new DamagedFile(INDEX_PATH, `does not list ${stray}`);
  return index;
}

async function readAll(snapshot: Snapshot, paths: readonly string[]): Promise<(path: string) => StoredFile> {
  const files = await snapshot.read(paths.filter((path) => snapshot.files.has(path)));
  return (path) => {
    const file = files.get(path);
    if (!file) throw new DamagedFile(path, "is missing");
    return file;
  };
}

const readOne = async (snapshot: Snapshot, path: string) => (await readAll(snapshot, [path]))(path);

async function withRecovery<Result>(store: Store, open: () => Promise<Result>): Promise<Result> {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    throw new PodiumError(
      `${error.path} in the ${store.place} ${error.problem}, so nothing was written. ${store.recovery}`,
    );
  }
}
