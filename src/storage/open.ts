// Opens the stored data. Missing data starts empty, but unreadable data never does.
import type { Rules } from "../config/rules.js";
import { PodiumError } from "../support/errors.js";
import { checkLeaderboard, readState } from "./format.js";
import { INDEX_PATH, isLedgerPath, LEADERBOARD_PATH, RULES_PATH } from "./paths.js";
import { readRules } from "./rules.js";
import type { Snapshot, Store } from "./store.js";
import { DamagedFile, shortId } from "./stored-file.js";
import type { Stored } from "./stored.js";

/** Undefined where Podium has stored nothing yet. */
export function openStored(store: Store, snapshot: Snapshot): Promise<Stored | undefined> {
  return withRecovery(store, async () => {
    const { files } = snapshot;
    if (!files.has(INDEX_PATH)) await refuseNewerLeaderboard(snapshot);
    const stored = readState(await snapshot.read([...files.keys()].filter(isLedgerPath)));
    const isVouchedFor = shortId(files.get(LEADERBOARD_PATH) ?? "") === stored?.leaderboardChecksum;
    if (stored && !isVouchedFor) await checkStoredLeaderboard(snapshot);
    return stored;
  });
}

/** The rules that the data was last saved with. */
export const storedRules = (store: Store, snapshot: Snapshot): Promise<Rules> =>
  withRecovery(store, async () => readRules(await snapshot.read([RULES_PATH])));

async function checkStoredLeaderboard(snapshot: Snapshot): Promise<void> {
  const text = (await snapshot.read([LEADERBOARD_PATH])).get(LEADERBOARD_PATH);
  if (text !== undefined) checkLeaderboard(text);
}

/** A newer format may keep no index. A leaderboard.json that is not Podium's at all is no damage. */
async function refuseNewerLeaderboard(snapshot: Snapshot): Promise<void> {
  try {
    await checkStoredLeaderboard(snapshot);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
  }
}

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
