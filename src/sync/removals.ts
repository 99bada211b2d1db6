// Pull requests that GitHub has removed, such as spam. They keep their points, but nobody can review them.
import { type Ledger, pullsOf, replacePulls } from "../ledger/ledger.js";
import { HOUR, type Seconds } from "../support/time.js";
import type { PullRecord } from "../ledger/records.js";
import type { PullKey, RecentPulls } from "./source.js";
import { KEYS_PER_REQUEST } from "./catch-up.js";
import type { Reader } from "./reader.js";

/** The API can lag behind a webhook, so a pull request that has just changed is never taken to be gone. */
const isOldEnough = ({ updatedAt }: PullRecord, now: Seconds) => updatedAt < now - HOUR;

/** Asks whether each open pull request that this run has not seen still exists. */
export async function checkOpenPulls(
  ledger: Ledger,
  recents: readonly RecentPulls[],
  reader: Reader,
  now: Seconds,
): Promise<void> {
  const open = recents.flatMap(({ repository, listed }) => {
    const shown = new Set(listed.map(({ number }) => number));
    return pullsOf(ledger, repository.id)
      .filter((pull) => pull.closedAt === null && pull.source !== "api" && isOldEnough(pull, now))
      .filter(({ number }) => !shown.has(number))
      .map(({ number }) => ({ repository, number }));
  });
  const isUnchecked = ({ repository, number }: PullKey) => reader.presenceOf(repository.id, number) === undefined;
  for (let keys = open.filter(isUnchecked); keys.length > 0; keys = keys.filter(isUnchecked)) {
    const stop = await reader.checkPresence(keys.slice(0, KEYS_PER_REQUEST));
    if (stop) return;
  }
}

/** Marks the pull requests that this run found missing, and clears the mark of those that it saw again. */
export function markRemovals(ledger: Ledger, recents: readonly RecentPulls[], reader: Reader, now: Seconds): Ledger {
  const changed = recents.flatMap(({ repository, listed }) =>
    pullsOf(ledger, repository.id).flatMap((pull) => {
      const presence = reader.presenceOf(repository.id, pull.number);
      if (presence === "missing") return isOldEnough(pull, now) ? { ...pull, isGone: true, title: null } : [];
      const isBack = pull.isGone && (presence === "present" || listed.some(({ number }) => number === pull.number));
      return isBack ? { ...pull, isGone: false } : [];
    }),
  );
  return replacePulls(ledger, changed);
}
