// The game that a reading command's options name.
import { systemTime } from "../clock.js";
import { FolderStore } from "../folder/folder-store.js";
import { BranchStore } from "../github/branch-store.js";
import { branchNamed, innerPath } from "../github/location.js";
import { BRIEF_RETRIES } from "../github/retry-budget.js";
import { sliceOf } from "../scoring/parse-slice.js";
import { storedGame } from "../update/inspect.js";
import { configAt } from "./files.js";
import { connect, repositoryNamed } from "./github.js";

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

export async function open(options: OpenOptions): ReturnType<typeof storedGame> {
  const { period, team, onlyRepository: repository } = options;
  const { game, ...rest } = await openWhole(options);
  return { game: { ...game, slice: sliceOf(game, { period, team, repository }) }, ...rest };
}

function openWhole({ dir, repo, branch, directory = "", config }: OpenOptions) {
  if (repo === undefined) return storedGame(new FolderStore(dir), configAt(config), systemTime);
  const place = {
    repository: repositoryNamed(repo),
    name: branchNamed(branch),
    directory: innerPath(directory, "--directory"),
  };
  const client = connect(BRIEF_RETRIES);
  return storedGame(new BranchStore(client, place), configAt(config), () => client.now());
}
