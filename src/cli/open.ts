// The game that a reading command's options name.
import { systemClock, systemTime } from "../adapters/clock.js";
import { FolderStore } from "../storage/folder/folder-store.js";
import { BranchStore } from "../adapters/github/branch/branch-store.js";
import { branchNamed, innerPath } from "../adapters/github/branch/location.js";
import { BRIEF_RETRIES } from "../adapters/github/api/retry-budget.js";
import { GitHubSource } from "../adapters/github/source/source.js";
import { sliceOf } from "../report/parse-slice.js";
import { GLANCE_BUDGET } from "../sync/budget.js";
import type { Remote } from "../sync/sync.js";
import { type Inspection, storedGame } from "../update/inspect.js";
import { configAt } from "./files.js";
import { connect, repositoryNamed } from "./github.js";
import { log, showProgress } from "./terminal.js";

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

/** `catchesUp` has `--repo` read what has happened since the data was last saved. */
export async function open(options: OpenOptions, { catchesUp = false } = {}): ReturnType<typeof storedGame> {
  const { period, team, onlyRepository: repository } = options;
  const inspection = { configFile: configAt(options.config), clock: systemClock, log };
  const { game, ...rest } = await storedGame({ ...inspection, ...sourceIn(options, catchesUp) });
  return { game: { ...game, slice: sliceOf(game, { period, team, repository }) }, ...rest };
}

function sourceIn(
  { dir, repo, branch, directory = "" }: OpenOptions,
  catchesUp: boolean,
): Pick<Inspection, "store" | "now" | "remote"> {
  if (repo === undefined) return { store: new FolderStore(dir), now: systemTime };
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
  return { store: new BranchStore(client, place), now: () => client.now(), ...(catchesUp && { remote }) };
}
