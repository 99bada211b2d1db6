// The report that a reading command's options name.
import { Client } from "../adapters/github/api/client.js";
import { BRIEF_RETRIES } from "../adapters/github/api/retry-budget.js";
import { BranchStore } from "../adapters/github/branch/branch-store.js";
import { branchNamed, innerPath } from "../adapters/github/branch/location.js";
import { GitHubSource } from "../adapters/github/source/source.js";
import type { Visible } from "../people/people.js";
import { type Report, reportOn } from "../report/report.js";
import { FolderStore } from "../storage/folder/folder-store.js";
import { GLANCE_BUDGET } from "../sync/budget.js";
import type { Remote } from "../sync/sync.js";
import { inspect, type Inspection } from "../update/inspect.js";
import { configAt } from "./files.js";
import { connect, repositoryNamed } from "./github.js";
import { runtimeOf, showProgress } from "./terminal.js";

export interface OpenOptions {
  readonly dir: string;
  readonly config?: string;
  readonly repo?: string;
  readonly branch: string;
  readonly directory?: string;
  readonly period?: string;
  readonly team?: string;
  readonly onlyRepository?: string;
}

export interface Opened {
  /** Under the options' filter. */
  readonly report: Report;
  readonly visible: Visible;
  readonly server: string;
}

/** `catchesUp` has `--repo` read what has happened since the data was last saved. */
export async function open(options: OpenOptions, { catchesUp = false } = {}): Promise<Opened> {
  const { period, team, onlyRepository: repository } = options;
  const { client, ...source } = sourceIn(options, catchesUp);
  const runtime = runtimeOf(client);
  const visible = await inspect({ ...source, configFile: configAt(options.config) }, runtime);
  const report = reportOn(visible, runtime.now()).filtered({ period, team, repository });
  return { report, visible, server: visible.state.host.server };
}

function sourceIn(
  { dir, repo, branch, directory = "" }: OpenOptions,
  catchesUp: boolean,
): Omit<Inspection, "configFile"> & { client?: Client } {
  if (repo === undefined) return { store: new FolderStore(dir) };
  const place = {
    repository: repositoryNamed(repo),
    name: branchNamed(branch),
    directory: innerPath(directory, "--directory"),
  };
  const client = connect(BRIEF_RETRIES);
  const remote: Remote = {
    sourceFor: (host) => new GitHubSource(host, client, client),
    budget: GLANCE_BUDGET,
    rescan: false,
    onProgress: showProgress,
  };
  return { store: new BranchStore(client, place), client, ...(catchesUp && { remote }) };
}
