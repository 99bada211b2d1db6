// The first step of an update: the config, and the state to start from.
import { type Config, CONFIG_PATHS, type ConfigFile, loadConfig } from "../config/config.js";
import type { Hint } from "../config/hint.js";
import type { Rules } from "../config/rules.js";
import { unknownPlayers } from "../credits/outside/add.js";
import type { ReadSheet } from "../credits/outside/entry.js";
import { readSheet } from "../credits/outside/sheet.js";
import { newState, NO_HOST, type State, withoutFutureTimes } from "../ledger/state.js";
import type { Settings } from "../people/erasure.js";
import { typeBadgePath } from "../render/site.js";
import { FORMAT_VERSION } from "../storage/format.js";
import { openStored, storedRules, upgraded } from "../storage/open.js";
import type { Snapshot, Store } from "../storage/store.js";
import type { Stored } from "../storage/stored.js";
import { PodiumError } from "../support/errors.js";
import type { RepositoryInfo } from "../sync/source.js";
import { configFileFor } from "./config-file.js";
import { copyOf } from "./copy.js";
import type { Job, Workspace } from "./job.js";
import { withPlayerFiles } from "./player-files.js";

export interface Loaded extends Workspace, Settings {
  readonly configPath: string | null;
  readonly isPublic: boolean;
  readonly stored: Stored | undefined;
  /** The stored state if it is this repository's, and otherwise a new one. */
  readonly state: State;
  readonly sheets: readonly ReadSheet[];
  readonly newPlayers: readonly string[];
  /** Where the badge of a new score type would go, but someone else's file is. */
  readonly takenBadges: readonly string[];
  readonly hints: readonly Hint[];
}

export async function load(job: Job, previous: { readonly loaded: Loaded } | undefined): Promise<Loaded> {
  const { store } = job;
  const workspace = await job.open(previous === undefined);
  const { host } = workspace;
  const stored = await openStored(store, workspace.snapshot);
  const snapshot = await withPlayerFiles(workspace.snapshot, stored?.state);
  if (!stored && snapshot.files.size > 0 && !store.isShared) {
    throw new PodiumError(
      `The ${store.place} holds other files and no Podium data, so nothing was written. ` +
        'Set the "directory" input to use a folder of it, or set "branch" to a new name.',
    );
  }
  const configFile = await configFileFor(workspace, stored?.state);
  // On GitHub, no config file means the defaults. Offline, it only means that none was given.
  const settings =
    stored && !configFile && !job.remote
      ? await storedSettings(store, snapshot, stored)
      : await settingsFrom(configFile);
  const state = startingState(job, host, stored && (await upgraded(store, snapshot, stored, settings.config.rules)));
  // A local folder publishes nothing, and is there to try configs on.
  const configPath = store.isLocal ? state.config.path : (configFile?.path ?? CONFIG_PATHS[0]);
  const isPublic = !store.isLocal && !host.isPrivate;
  const takenBadges = stored ? foreignBadges(settings.config.rules, state, snapshot) : [];
  const hints = [
    ...settings.config.hints,
    ...(configFile === workspace.configFile ? (workspace.unusedConfigs ?? []) : []).map((path): Hint => ({
      kind: "unused-config",
      path,
    })),
    ...rosterHints(settings.config, job.remote !== undefined && !host.isPrivate),
    ...takenBadges.map((path): Hint => ({ kind: "foreign-badge", path })),
  ];
  const wouldMigrate = workspace.mode === "save" && stored !== undefined && stored.version < FORMAT_VERSION;
  const mode = wouldMigrate && job.keepsFormat ? "older-format" : workspace.mode;
  const sheets = job.sheets?.map((sheet) => readSheet(sheet, settings.config.rules)) ?? [];
  const newPlayers = unknownPlayers(sheets, state);
  return {
    ...workspace,
    ...settings,
    snapshot,
    mode,
    configPath,
    isPublic,
    stored,
    state,
    sheets,
    newPlayers,
    takenBadges,
    hints,
  };
}

function rosterHints({ roster }: Config, isPublic: boolean): Hint[] {
  if (!roster) return [];
  const { path, otherColumns: headings, hints } = roster;
  return isPublic && headings.length > 0 ? [{ kind: "public-roster", path, headings }, ...hints] : [...hints];
}

const foreignBadges = ({ scoreTypes }: Rules, { typeBadges }: State, { files }: Snapshot) =>
  scoreTypes
    .filter(({ id, isOwn }) => isOwn && !typeBadges.includes(id))
    .map(({ id }) => typeBadgePath(id))
    .filter((path) => files.has(path));

export const settingsFrom = async (file: ConfigFile | undefined): Promise<Settings> => ({
  config: await loadConfig(file),
});

/** The stored rules name nobody who is hidden, so the lists come from the stored hashes. */
export async function storedSettings(store: Store, snapshot: Snapshot, { state }: Stored): Promise<Settings> {
  const rules = await storedRules(store, snapshot);
  return { config: { rules, repositories: [], publishPrivate: false, hints: [] }, storedLists: state.logins };
}

function startingState(job: Job, { id, name }: RepositoryInfo, stored: State | undefined): State {
  const host = { id, name, server: job.site.server };
  const fresh = newState(host, job.now());
  if (!stored) return fresh;
  if (job.replacesLedger) return { ...fresh, published: stored.published };
  // A saved payload may be old, or another repository's, so it says nothing about the host.
  const isUnclaimed = stored.host.id === NO_HOST.id;
  if (!job.remote && !isUnclaimed) return stored;
  if (stored.host.id === id || isUnclaimed) return withoutFutureTimes({ ...stored, host }, job.now());
  const problem = `The ${job.store.place} holds the data of another repository, ${stored.host.name}.`;
  if (job.store.isLocal) throw new PodiumError(`${problem} Choose another folder with --dir.`);
  const kept = stored.ledger.points.size > 0 ? " It keeps the outside points." : "";
  job.log.notice(`${problem} This copy reads its own history.${kept}`);
  return copyOf(stored, fresh);
}
