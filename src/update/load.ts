// The first step of an update: the config, and the state to start from.
import { type Config, CONFIG_PATHS, type ConfigFile, loadConfig } from "../config/config.js";
import type { Hint } from "../config/hint.js";
import type { Rules } from "../config/rules.js";
import type { PrivacyLists } from "../ledger/logins.js";
import { newState, NO_HOST, type State, withoutFutureTimes } from "../ledger/state.js";
import { claimableBadges } from "../render/files.js";
import { typeBadgePath } from "../render/site.js";
import { FORMAT_VERSION } from "../storage/format.js";
import { openStored, storedRules } from "../storage/open.js";
import type { Snapshot, Store } from "../storage/store.js";
import type { Stored } from "../storage/stored.js";
import { upgraded } from "../storage/v2/finals.js";
import { PodiumError } from "../support/errors.js";
import type { Runtime } from "../support/runtime.js";
import { configFileFor } from "./config-file.js";
import { copyOf } from "./copy.js";
import type { Storage, Workspace } from "./job.js";
import { withPlayerFiles } from "./player-files.js";

export interface Settings {
  readonly config: Config;
  /** Set with the stored rules, which name nobody who is hidden. */
  readonly storedLists?: PrivacyLists;
}

export interface Loaded extends Workspace, Settings, Pick<Storage, "store" | "site"> {
  readonly configPath: string | null;
  readonly isOnline: boolean;
  /** Whether strangers can read what is stored. */
  readonly isPublic: boolean;
  readonly stored: Stored | undefined;
  /** The stored state if it is this repository's, and otherwise a new one. */
  readonly state: State;
  /** Where a new badge would go, but someone else's file is. */
  readonly takenBadges: readonly string[];
  readonly hints: readonly Hint[];
}

interface Circumstances {
  readonly isOnline: boolean;
  readonly isFirstAttempt: boolean;
}

export async function load(
  storage: Storage,
  { isOnline, isFirstAttempt }: Circumstances,
  runtime: Runtime,
): Promise<Loaded> {
  const { store, site } = storage;
  const workspace = await storage.open(isFirstAttempt);
  const { host } = workspace;
  const stored = await openStored(store, workspace.snapshot);
  const snapshot = await withPlayerFiles(workspace.snapshot, stored?.state);
  if (!stored && snapshot.files.size > 0 && !store.isShared) refuseOccupied(store);
  const configFile = await configFileFor(workspace, stored?.state);
  // On GitHub, no config file means the defaults. Offline, it only means that none was given.
  const settings =
    stored && !configFile && !isOnline ? await storedSettings(store, snapshot, stored) : await settingsFrom(configFile);
  const { config } = settings;
  const current = stored && (await upgraded(store, snapshot, stored, config.rules));
  const state = startingState(current, { host, isOnline, storage }, runtime);
  const takenBadges = stored ? foreignBadges(config.rules, state, snapshot) : [];
  const unusedConfigs = configFile === workspace.configFile ? (workspace.unusedConfigs ?? []) : [];
  const wouldMigrate = workspace.mode === "save" && stored !== undefined && stored.version < FORMAT_VERSION;
  return {
    ...workspace,
    ...settings,
    ...{ store, site, snapshot, stored, state, isOnline, takenBadges },
    mode: wouldMigrate && storage.keepsFormat ? "older-format" : workspace.mode,
    // A local folder publishes nothing, and is there to try configs on.
    configPath: store.isLocal ? state.config.path : (configFile?.path ?? CONFIG_PATHS[0]),
    isPublic: !store.isLocal && !host.isPrivate,
    hints: [
      ...config.hints,
      ...unusedConfigs.map((path): Hint => ({ kind: "unused-config", path })),
      ...rosterHints(config, isOnline && !host.isPrivate),
      ...takenBadges.map((path): Hint => ({ kind: "foreign-badge", path })),
    ],
  };
}

function refuseOccupied({ place }: Store): never {
  throw new PodiumError(
    `The ${place} holds other files and no Podium data, so nothing was written. ` +
      'Set the "directory" input to use a folder of it, or set "branch" to a new name.',
  );
}

function rosterHints({ roster }: Config, isPublic: boolean): Hint[] {
  if (!roster) return [];
  const { path, otherColumns: headings, hints } = roster;
  return isPublic && headings.length > 0 ? [{ kind: "public-roster", path, headings }, ...hints] : [...hints];
}

const foreignBadges = ({ scoreTypes }: Rules, { typeBadges }: State, { files }: Snapshot) =>
  claimableBadges(scoreTypes)
    .filter((name) => !typeBadges.includes(name))
    .map(typeBadgePath)
    .filter((path) => files.has(path));

export const settingsFrom = async (file: ConfigFile | undefined): Promise<Settings> => ({
  config: await loadConfig(file),
});

/** The stored rules name nobody who is hidden, so the lists come from the stored hashes. */
export async function storedSettings(store: Store, snapshot: Snapshot, { state }: Stored): Promise<Settings> {
  const rules = await storedRules(store, snapshot);
  return { config: { rules, repositories: [], publishPrivate: false, hints: [] }, storedLists: state.logins };
}

function startingState(
  stored: State | undefined,
  { host: { id, name }, isOnline, storage }: Pick<Loaded, "host" | "isOnline"> & { storage: Storage },
  { now, log }: Runtime,
): State {
  const { store, site, replacesLedger } = storage;
  const host = { id, name, server: site.server };
  const fresh = newState(host, now());
  if (!stored) return fresh;
  if (replacesLedger) return { ...fresh, published: stored.published, typeBadges: stored.typeBadges };
  // A saved payload may be old, or another repository's, so it says nothing about the host.
  const isUnclaimed = stored.host.id === NO_HOST.id;
  if (!isOnline && !isUnclaimed) return stored;
  if (stored.host.id === id || isUnclaimed) return withoutFutureTimes({ ...stored, host }, now());
  const problem = `The ${store.place} holds the data of another repository, ${stored.host.name}.`;
  if (store.isLocal) throw new PodiumError(`${problem} Choose another folder with --dir.`);
  const kept = stored.ledger.points.size > 0 ? " It keeps the outside points." : "";
  log.notice(`${problem} This copy reads its own history.${kept}`);
  return copyOf(stored, fresh);
}
