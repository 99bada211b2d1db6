// Wires the action's inputs to the parts of an update.
import { CONFIG_PATHS } from "../config/config.js";
import { PodiumError } from "../errors.js";
import { Client, endpointsFrom } from "../github/client.js";
import { readHome } from "../github/setup.js";
import { Patience } from "../github/retry-budget.js";
import { Queries } from "../github/queries.js";
import { GitHubSource } from "../github/source.js";
import { direct, type Transport } from "../github/transport.js";
import { webhookNotifier } from "../notify/webhook.js";
import type { Clock, Log } from "../ports.js";
import { number } from "../render/text.js";
import { BranchStore } from "../github/branch-store.js";
import { ACTION_BUDGET, READ_ONLY_BUDGET } from "../sync/budget.js";
import type { ScanProgress } from "../sync/catch-up.js";
import type { Job } from "../update/job.js";
import { type Environment, readInputs } from "./inputs.js";
import { type RunContext } from "./run-context.js";

const PULLS_PER_LOG_LINE = 500;

export async function jobFrom(env: Environment, context: RunContext, log: Log, clock: Clock): Promise<Job> {
  const { token, sourceToken, config, branch, directory, dryRun, rescan, webhooks } = readInputs(env);
  const { repository, events, isManual, isReadOnly } = context;
  const { github, chat } = await fetchersFor(env);
  const access = { endpoints: endpointsFrom(env), patience: new Patience(clock), transport: github };
  const own = new Queries(new Client({ ...access, token, tokenName: "token" }));
  const others = [token, ""].includes(sourceToken)
    ? own
    : new Queries(new Client({ ...access, token: sourceToken, tokenName: "source-token" }));
  const store = new BranchStore(own, { repository, name: branch, directory });
  const source = new GitHubSource(repository, own, others);
  const notifiers = webhooks.flatMap(
    ({ service, address }) => webhookNotifier(service, address, { fetch: chat, clock, log }) ?? [],
  );
  return {
    open: async () => {
      source.recentPullsOfHost().catch(() => undefined);
      const [{ home, configFile, isInstalled }, snapshot] = await Promise.all([
        readSetup(own, context, config),
        store.load(),
      ]);
      return { host: home, configFile, snapshot, mode: dryRun ? "dry-run" : isInstalled ? "save" : "preview" };
    },
    store,
    events,
    remote: {
      sourceFor: () => source,
      budget: isReadOnly ? READ_ONLY_BUDGET : ACTION_BUDGET,
      rescan,
      onProgress: progressLogger(log),
    },
    site: { server: access.endpoints.server, branch, directory },
    chat: { notifiers, repeatsLastWeek: isManual },
    clock,
    log,
  };
}

async function readSetup(queries: Queries, { repository, workflowPath }: RunContext, config: string) {
  const setup = await readHome(queries, {
    name: repository,
    configPaths: config ? [config] : CONFIG_PATHS,
    workflowPath,
  });
  // The pull request that installs Podium may be adding the config too.
  if (!config || setup.configFile || !setup.isInstalled) return setup;
  throw new PodiumError(
    `The config ${config} is not on the default branch. Add it there, or correct the "config" input.`,
  );
}

/** The toolkit's requests go through a proxy, but it is slow to load, so it is used only where there is one. */
async function fetchersFor(env: Environment): Promise<{ github: Transport; chat: typeof fetch }> {
  const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name) && env[name]);
  return hasProxy ? import("./proxy.js") : { github: direct, chat: fetch };
}

function progressLogger(log: Log): (progress: ScanProgress) => void {
  const logged = new Map<string, number>();
  return ({ repository, read, total }) => {
    const step = Math.floor(read / PULLS_PER_LOG_LINE);
    if (logged.get(repository) === step && read !== total) return;
    logged.set(repository, step);
    log.info(
      `Read ${number(read)}${total === undefined ? "" : ` of ${number(total)}`} pull requests of ${repository}.`,
    );
  };
}
