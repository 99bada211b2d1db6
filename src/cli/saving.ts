// The commands that write a folder: sync, apply and add.
import { join } from "node:path";
import { endpointsFrom } from "../adapters/github/api/endpoints.js";
import { ask } from "../adapters/github/api/queries.js";
import { LONG_RETRIES } from "../adapters/github/api/retry-budget.js";
import { DEFAULT_BRANCH } from "../render/site.js";
import { setupQuestion } from "../adapters/github/setup.js";
import { GitHubSource } from "../adapters/github/source/source.js";
import { CONFIG_PATHS, type ConfigFile } from "../config/config.js";
import { intakeLine } from "../credits/outside/entry.js";
import { NO_HOST } from "../ledger/state.js";
import { hintsWarning } from "../render/words/hints.js";
import { FolderStore } from "../storage/folder/folder-store.js";
import { PodiumError } from "../support/errors.js";
import { COMMAND_BUDGET } from "../sync/budget.js";
import type { PullEvent, RepositoryInfo } from "../sync/source.js";
import type { Job, Workspace } from "../update/job.js";
import type { UpdateResult } from "../update/result.js";
import { update } from "../update/update.js";
import { configAt, eventsIn, localConfigPath, sheetAt } from "./files.js";
import { connect, repositoryNamed } from "./github.js";
import { printBoards } from "./reading.js";
import { log, paint, print, runtimeOf, showProgress } from "./terminal.js";

export interface FolderOptions {
  readonly dir: string;
  readonly config?: string;
}

const siteOn = (server: string) => ({ server, branch: DEFAULT_BRANCH, directory: "" });

export async function sync(repository: string, options: FolderOptions & { rescan?: boolean }): Promise<void> {
  const name = repositoryNamed(repository);
  const localConfig = configAt(options.config);
  const client = connect(LONG_RETRIES);
  const store = new FolderStore(options.dir);
  const open = async (): Promise<Workspace> => {
    const snapshot = await store.load();
    const { host, configFile } = await ask(
      client,
      setupQuestion(client, { repository: name, configPaths: localConfig ? [] : CONFIG_PATHS }),
    );
    return { host, configFile: localConfig ?? configFile, snapshot, mode: "save" };
  };
  const remote = {
    sourceFor: (host: RepositoryInfo) => new GitHubSource(host, client, client),
    budget: COMMAND_BUDGET,
    rescan: options.rescan ?? false,
    onProgress: showProgress,
  };
  const site = siteOn(client.endpoints.server);
  await run(options.dir, {
    storage: { open, store, site },
    sources: { events: [], remote },
    runtime: runtimeOf(client),
  });
}

export async function apply(paths: string[], { dir, config }: FolderOptions): Promise<void> {
  const events = paths.flatMap(eventsIn);
  if (events.length === 0) throw new PodiumError("The files hold no payload. Give at least one.");
  await run(dir, offlineJob(dir, events, configAt(config ?? localConfigPath()), endpointsFrom(process.env).server));
}

export async function add(paths: string[], options: FolderOptions & { replace?: true; append?: true }): Promise<void> {
  const { dir, config } = options;
  const mode = options.replace ? "replace" : options.append && "append";
  const job = offlineJob(dir, [], configAt(config ?? localConfigPath()), endpointsFrom(process.env).server);
  await run(dir, { ...job, sheets: await Promise.all([...new Set(paths)].map((path) => sheetAt(path, dir, mode))) });
}

export function offlineJob(
  dir: string,
  events: readonly PullEvent[],
  configFile: ConfigFile | undefined,
  server: string,
): Job {
  const host = events[0]?.repository ?? NO_HOST;
  const store = new FolderStore(dir);
  const open = async (): Promise<Workspace> => ({ host, configFile, snapshot: await store.load(), mode: "save" });
  return { storage: { open, store, site: siteOn(server) }, sources: { events }, runtime: runtimeOf() };
}

/** Throws unless it has saved. */
export async function runUpdate(job: Job): Promise<UpdateResult> {
  const result = await update(job);
  const { view, outcome, warnings, interruption } = result;
  for (const warning of warnings) log.warning(warning);
  const hints = hintsWarning(view.report.hints);
  if (hints) log.warning(hints);
  if (interruption) log.warning(`${interruption} The next run reads the rest.`);
  if (outcome instanceof Error) throw outcome;
  return result;
}

export function printFiles(dir: string, more: Record<string, string> = {}): void {
  const files = { JSON: "leaderboard.json", Page: "README.md", Badge: "badges/leader.svg", ...more };
  const lines = Object.entries(files).map(([what, path]) => `${paint("dim", what.padEnd(6))} ${join(dir, path)}`);
  print(`\n${lines.join("\n")}`);
}

async function run(dir: string, job: Job): Promise<void> {
  const { view, intake } = await runUpdate(job);
  if (job.sheets) print(`${intakeLine(intake)}\n\n`);
  printBoards(view.report);
  printFiles(dir);
}
