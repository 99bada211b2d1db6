// The report that a reading command's options name.
import { Client } from "../adapters/github/api/client.js";
import { BRIEF_RETRIES } from "../adapters/github/api/retry-budget.js";
import { BranchStore } from "../adapters/github/branch/branch-store.js";
import { branchNamed, innerPath } from "../adapters/github/branch/location.js";
import { GitHubSource } from "../adapters/github/source/source.js";
import { timeOfTag } from "../adapters/github/tags.js";
import type { Visible } from "../people/people.js";
import { tagsIn } from "../report/period.js";
import { reportOn, type RunReport } from "../report/run-report.js";
import { FolderStore } from "../storage/folder/folder-store.js";
import { PodiumError } from "../support/errors.js";
import type { Seconds } from "../support/time.js";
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
  readonly report: RunReport;
  readonly visible: Visible;
  readonly server: string;
}

/** `catchesUp` has `--repo` read what has happened since the data was last saved. */
export async function open(options: OpenOptions, { catchesUp = false } = {}): Promise<Opened> {
  const { period, team, onlyRepository: repository } = options;
  const { client, ...source } = sourceIn(options, catchesUp);
  const runtime = runtimeOf(client);
  const visible = await inspect({ ...source, configFile: configAt(options.config) }, runtime);
  const report = reportOn(visible, runtime.now(), { tags: await tagTimes(options, client) }).filtered({
    period,
    team,
    repository,
  });
  return { report, visible, server: visible.state.host.server };
}

async function tagTimes(
  { period = "", repo, onlyRepository }: OpenOptions,
  client: Client | undefined,
): Promise<Map<string, Seconds>> {
  const times = new Map<string, Seconds>();
  for (const tag of tagsIn(period)) {
    if (!client || repo === undefined)
      throw new PodiumError(
        `${JSON.stringify(tag)} is no date. Write one such as 2026-01-10, or add --repo if it is a tag.`,
      );
    times.set(tag, await timeOfTag(client, repositoryNamed(onlyRepository ?? repo), tag));
  }
  return times;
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
