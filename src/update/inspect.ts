// Scoring what is stored, without changing it.
import type { ConfigFile } from "../config/config.js";
import type { Visible } from "../people/people.js";
import { openStored } from "../storage/open.js";
import type { Store } from "../storage/store.js";
import { upgraded } from "../storage/v2/finals.js";
import { isExpected, PodiumError } from "../support/errors.js";
import type { Runtime } from "../support/runtime.js";
import { type Remote, sync, type Synced, type SyncStart } from "../sync/sync.js";
import { settingsFrom, storedSettings } from "./load.js";
import { visiblePart } from "./visible.js";

export interface Inspection {
  readonly store: Store;
  /** Without one, the stored rules apply. */
  readonly configFile: ConfigFile | undefined;
  /** If set, it first catches up from GitHub, in memory. */
  readonly remote?: Remote | undefined;
}

export async function inspect({ store, configFile, remote }: Inspection, runtime: Runtime): Promise<Visible> {
  const snapshot = await store.load();
  const stored = await openStored(store, snapshot);
  if (!stored) {
    throw new PodiumError(
      `The ${store.place} holds no Podium data. Run "podium sync OWNER/REPO" first, or say where the data is: ` +
        "--dir, or --repo with --branch and --directory.",
    );
  }
  const settings = configFile ? await settingsFrom(configFile) : await storedSettings(store, snapshot, stored);
  const state = await upgraded(store, snapshot, stored, settings.config.rules);
  const repositories = state.progress.repositories.filter(({ counted }) => counted).map(({ name }) => name);
  const start: SyncStart = {
    ...settings,
    config: { ...settings.config, repositories },
    state,
    host: { ...state.host, isPrivate: false },
    newPlayers: [],
    mode: "dry-run",
    isPublic: false,
  };
  const latest = remote && repositories.length > 0 ? await caughtUp(start, remote, runtime) : undefined;
  // Nothing is read offline, so a changed config must not make the data look incomplete.
  const whole = latest?.state ?? { ...state, logins: (await sync(start, { events: [] }, runtime)).state.logins };
  return visiblePart(whole, start, runtime.now(), latest?.hasTriedAll ?? false);
}

/** Undefined, after a warning, if GitHub cannot be read. What is stored is still worth showing. */
async function caughtUp(start: SyncStart, remote: Remote, runtime: Runtime): Promise<Synced | undefined> {
  const { log } = runtime;
  try {
    const synced = await sync(start, { events: [], remote }, runtime);
    for (const warning of synced.warnings) log.warning(warning);
    if (synced.stop?.message) log.warning(`${synced.stop.message} ${MAY_BE_OLD}`);
    return synced;
  } catch (error) {
    if (!isExpected(error)) throw error;
    log.warning(`${error.message} ${MAY_BE_OLD}`);
    return undefined;
  }
}

const MAY_BE_OLD = "The latest changes may be missing.";
