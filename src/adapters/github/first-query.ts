// A run starts with one request, for the config, the stored files and the host's recent pull requests.
import type { Snapshot } from "../../storage/store.js";
import type { RecentPulls } from "../../sync/source.js";
import type { Client } from "./api/client.js";
import { ask, askTogether } from "./api/queries.js";
import { TransientError } from "./api/retry-budget.js";
import type { BranchStore } from "./branch/branch-store.js";
import { type Setup, type SetupPaths, setupQuestion } from "./setup.js";
import { recentPullsInFull } from "./source/recent-pulls.js";
import { busyQuestion } from "./source/statuses.js";

export interface FirstAnswer extends Setup {
  readonly snapshot: Snapshot;
  /** Undefined if they were not wanted or did not come. The sync then asks for them itself. */
  readonly recent: RecentPulls | undefined;
}

/** If the config or the stored files fail, they are asked for again in separate, lighter requests. */
export async function firstQuery(
  client: Client,
  paths: SetupPaths,
  store: BranchStore,
  wantsRecentPulls: boolean,
): Promise<FirstAnswer> {
  const ofSetup = setupQuestion(client, paths);
  const ofBranch = store.snapshotQuestion();
  const ofHost = [recentPullsInFull(paths.repository), busyQuestion(paths.repository)] as const;
  const [setup, snapshot, pulls, busy] = await (wantsRecentPulls
    ? askTogether<[Setup, Snapshot, RecentPulls, number[]]>(client, [ofSetup, ofBranch, ...ofHost])
    : askTogether<[Setup, Snapshot]>(client, [ofSetup, ofBranch]));
  const recent =
    !pulls || pulls instanceof TransientError
      ? undefined
      : { ...pulls, busy: busy instanceof TransientError ? undefined : busy };
  if (!(setup instanceof TransientError || snapshot instanceof TransientError)) return { ...setup, snapshot, recent };
  // Read the config last, because a config that is older than the stored data could undo an opt-out.
  const stored = snapshot instanceof TransientError ? await ask(client, ofBranch, 1) : snapshot;
  return { ...(await ask(client, ofSetup)), snapshot: stored, recent };
}
