// Scoring what is stored, without changing it.
import type { ConfigFile } from "../config/config.js";
import { isExpected, PodiumError } from "../support/errors.js";
import type { Log } from "../support/runtime.js";
import type { Store } from "../storage/store.js";
import { type Game, gameOf, type Visible } from "../credits/game.js";
import { sync, type SyncJob, syncOffline } from "../sync/sync.js";
import { settingsFrom, storedSettings } from "./load.js";
import { applyPrivacy, type Findings, type Start } from "../people/erasure.js";
import { openStored, upgraded } from "../storage/open.js";

/** With `remote`, it first catches up from GitHub, in memory. */
export interface Inspection extends Omit<SyncJob, "events"> {
  readonly store: Store;
  /** Without one, the stored rules apply. */
  readonly configFile: ConfigFile | undefined;
  readonly log: Log;
}

export async function storedGame(inspection: Inspection): Promise<{ game: Game; visible: Visible; server: string }> {
  const { store, configFile, remote, now } = inspection;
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
  const start = { ...settings, state, configPath: null, isPublic: false };
  const findings = (remote && (await caughtUp(inspection, start))) ?? { ...syncOffline([], start), state };
  const visible = applyPrivacy(start, findings, now());
  return { game: gameOf(visible, now()), visible, server: state.host.server };
}

/** Undefined, after a warning, if GitHub cannot be read. What is stored is still worth showing. */
async function caughtUp({ log, ...job }: Inspection, start: Start): Promise<Findings | undefined> {
  const { host, progress } = start.state;
  const repositories = progress.repositories.filter(({ counted }) => counted).map(({ name }) => name);
  if (repositories.length === 0) return undefined;
  // Nothing is published, so private repositories are no concern.
  const config = { ...start.config, repositories, publishPrivate: true };
  try {
    const synced = await sync(
      { ...job, events: [] },
      { ...start, config, host: { ...host, isPrivate: false }, newPlayers: [], mode: "dry-run" },
    );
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
