import type { ConfigFile } from "../config/config.js";
import type { Sheet } from "../credits/outside/entry.js";
import type { Site } from "../render/site.js";
import type { Snapshot, Store } from "../storage/store.js";
import type { Runtime } from "../support/runtime.js";
import type { RecentPulls, RepositoryInfo } from "../sync/source.js";
import type { Mode, Sources } from "../sync/sync.js";
import type { Chat } from "./effects/chat.js";
import type { PullWriter } from "./effects/pull-writes.js";

/** One update, as the action or the command asks for it. */
export interface Job {
  readonly storage: Storage;
  readonly sources: Sources;
  /** Outside points to add. */
  readonly sheets?: readonly Sheet[];
  readonly chat?: Chat;
  /** Without it, nothing is written to pull requests. */
  readonly pullWriter?: PullWriter;
  readonly runtime: Runtime;
}

/** Where the config and the data are. */
export interface Storage {
  /** Called for each attempt, since the config may have changed too. Only the first wants the recent pull requests. */
  readonly open: (wantsRecentPulls: boolean) => Promise<Workspace>;
  readonly store: Store;
  readonly site: Omit<Site, "repository">;
  /** Set for a pull request's run, which may have a newer Podium than the default branch, and so must not migrate. */
  readonly keepsFormat?: boolean;
  /** Set for the demo, whose sample of another day would mix with today's. */
  readonly replacesLedger?: boolean;
}

/** What an update starts from. */
export interface Workspace {
  /** The repository that holds the config and the data. */
  readonly host: RepositoryInfo;
  readonly configFile: ConfigFile | undefined;
  /** Other config files that are there, but that `configFile` goes before. */
  readonly unusedConfigs?: readonly string[];
  /** Reads a config from another path. It is set only if the run names no config, and so follows the stored data's. */
  readonly findConfig?: ((path: string) => Promise<ConfigFile | undefined>) | undefined;
  readonly snapshot: Snapshot;
  /** The host's, if the same request could bring them. */
  readonly recent?: RecentPulls | undefined;
  readonly mode: Mode;
}
