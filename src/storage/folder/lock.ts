import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";

/** A running process keeps renewing its lock, so a lock this old was left by a process that was killed. */
const STALE_AFTER = 10_000;
const RETRIES = { retries: 600, minTimeout: 10, maxTimeout: 100, randomize: true };

export async function withLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const release = isWritable(folder)
    ? await lock(folder, { lockfilePath: join(folder, ".podium-lock"), stale: STALE_AFTER, retries: RETRIES })
    : undefined;
  try {
    return await work();
  } finally {
    await release?.();
  }
}

/** A read-only folder cannot be locked, but it can still be read. */
function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
