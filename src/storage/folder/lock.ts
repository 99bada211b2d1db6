// A lock on a folder that is released at once when its process is killed.
// Each process writes a claim file named after its process id, and holds the lock if no other live process has a claim.
// Two processes that see each other's claims both withdraw, and try again after a random pause.
import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CLAIM = /^\.podium-lock-(\d+)-\w+$/;
/** The lock is held for one read or one write, so a claim this old is from a dead process whose id has been reused. */
const LONGEST_HOLD = 60_000;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function hasRival(folder: string, own: string): boolean {
  const modifiedAt = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return readdirSync(folder).some((name) => {
    const pid = name === own ? undefined : CLAIM.exec(name)?.[1];
    if (pid === undefined) return false;
    if (isAlive(Number(pid)) && modifiedAt(own) - modifiedAt(name) < LONGEST_HOLD) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
}

export async function withLock<Result>(folder: string, work: () => Result): Promise<Result> {
  for (;;) {
    const own = `.podium-lock-${process.pid}-${randomBytes(4).toString("hex")}`;
    try {
      writeFileSync(join(folder, own), "");
    } catch (error) {
      // A read-only folder can still be read, and a write to it fails by itself.
      if (codeOf(error) === "EACCES" || codeOf(error) === "EROFS") return work();
      throw error;
    }
    try {
      if (!hasRival(folder, own)) return work();
    } finally {
      rmSync(join(folder, own), { force: true });
    }
    await sleep(10 + Math.random() * 90);
  }
}
