// The commands that write a folder: sync, apply, add and demo.
import { join } from "node:path";
import { systemClock, systemTime } from "../clock.js";
import { CONFIG_PATHS, type ConfigFile } from "../config/config.js";
import { PodiumError } from "../errors.js";
import { endpointsFrom } from "../github/endpoints.js";
import { ask } from "../github/queries.js";
import { LONG_RETRIES } from "../github/retry-budget.js";
import { setupQuestion } from "../github/setup.js";
import { GitHubSource } from "../github/source.js";
import { mapWebhook } from "../github/webhooks.js";
import { NO_HOST } from "../model/state.js";
import type { PullEvent, RepositoryInfo } from "../ports.js";
import { FolderStore } from "../folder/folder-store.js";
import { DEFAULT_BRANCH } from "../github/location.js";
import { hintsWarning } from "../render/hints.js";
import { intakeLine } from "../render/wording.js";
import type { Visible } from "../scoring/game.js";
import { COMMAND_BUDGET } from "../sync/budget.js";
import { writeDashboard } from "../update/dashboard.js";
import type { Job, Workspace } from "../update/job.js";
import { openStored } from "../update/stored.js";
import { update } from "../update/update.js";
import { configAt, eventsIn, localConfigPath, sheetAt } from "./files.js";
import { connect, repositoryNamed } from "./github.js";
import { printBoards } from "./reading.js";
import { SAMPLE, sampleWebhooks } from "./sample.js";
import { log, paint, print, showProgress } from "./terminal.js";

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
  await run(options.dir, { open, store, events: [], remote, site, clock: systemClock, now: () => client.now(), log });
}

export async function apply(paths: string[], { dir, config }: FolderOptions): Promise<void> {
  const events = paths.flatMap(eventsIn);
  if (events.length === 0) throw new PodiumError("The files hold no payload. Give at least one.");
  await run(dir, offlineJob(dir, events, configAt(config ?? localConfigPath()), endpointsFrom(process.env).server));
}

export async function add(paths: string[], { dir, config }: FolderOptions): Promise<void> {
  const job = offlineJob(dir, [], configAt(config ?? localConfigPath()), endpointsFrom(process.env).server);
  await run(dir, { ...job, sheets: await Promise.all([...new Set(paths)].map((path) => sheetAt(path, dir))) });
}

export async function demo({ dir, config }: FolderOptions): Promise<void> {
  const store = new FolderStore(dir);
  const host = (await openStored(store, await store.load()))?.state.host;
  if (host && host.server !== SAMPLE.server) {
    throw new PodiumError(
      `The folder "${dir}" holds the data of ${host.name}. Choose another for the demo with --dir.`,
    );
  }
  const events = sampleWebhooks().flatMap((payload) => mapWebhook(payload, "The sample") ?? []);
  print(paint("dim", `Playing ${events.length} sample webhooks. The people in them are made up.\n\n`));
  const job = {
    ...offlineJob(dir, events, configAt(config) ?? SAMPLE.config, SAMPLE.server),
    now: () => SAMPLE.now / 1000,
  };
  const visible = await run(dir, job);
  writeDashboard(join(dir, "dashboard.html"), { visible, now: job.now(), place: job.site });
  print(`${paint("dim", "Open  ")} ${join(dir, "dashboard.html")}`);
  print(`${paint("dim", "Next  ")} podium explain ada --dir ${dir}`);
}

function offlineJob(
  dir: string,
  events: readonly PullEvent[],
  configFile: ConfigFile | undefined,
  server: string,
): Job {
  const host = events[0]?.repository ?? NO_HOST;
  const store = new FolderStore(dir);
  const open = async (): Promise<Workspace> => ({ host, configFile, snapshot: await store.load(), mode: "save" });
  return { open, store, events, site: siteOn(server), clock: systemClock, now: systemTime, log };
}

async function run(dir: string, job: Job): Promise<Visible> {
  const { view, visible, outcome, intake, warnings, interruption } = await update(job);
  for (const warning of warnings) log.warning(warning);
  const hints = hintsWarning(view.standings);
  if (hints) log.warning(hints);
  if (interruption) log.warning(`${interruption} The next run reads the rest.`);
  if (outcome instanceof Error) throw outcome;
  if (job.sheets) print(`${intakeLine(intake)}\n\n`);
  printBoards(view.standings);
  const files = { JSON: "leaderboard.json", Page: "README.md", Badge: "badges/leader.svg" };
  const lines = Object.entries(files).map(([what, path]) => `${paint("dim", what.padEnd(6))} ${join(dir, path)}`);
  print(`\n${lines.join("\n")}`);
  return visible;
}
