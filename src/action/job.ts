// Wires the action's inputs to the parts of an update.
import { webhookNotifier } from "../adapters/chat.js";
import { Client } from "../adapters/github/api/client.js";
import { endpointsFrom } from "../adapters/github/api/endpoints.js";
import { BRIEF_RETRIES, LONG_RETRIES, RetryBudget } from "../adapters/github/api/retry-budget.js";
import { BranchStore } from "../adapters/github/branch/branch-store.js";
import { firstQuery } from "../adapters/github/first-query.js";
import { GitHubPullWriter } from "../adapters/github/pull-writer.js";
import { findFile } from "../adapters/github/setup.js";
import { GitHubSource } from "../adapters/github/source/source.js";
import { CONFIG_PATHS } from "../config/config.js";
import { PodiumError } from "../support/errors.js";
import type { Clock, Log } from "../support/runtime.js";
import { number } from "../support/text.js";
import { ACTION_BUDGET, READ_ONLY_BUDGET } from "../sync/budget.js";
import { LIST_NAMES, type ScanProgress } from "../sync/catch-up.js";
import type { Remote } from "../sync/sync.js";
import type { Job, Storage, Workspace } from "../update/job.js";
import type { Environment, Inputs } from "./inputs.js";
import { isForPullRequest, type RunContext } from "./run-context.js";

const PULLS_PER_LOG_LINE = 500;

export function jobFrom(
  env: Environment,
  inputs: Inputs,
  context: RunContext,
  { log, clock }: { log: Log; clock: Clock },
): Job {
  const { token, sourceToken, branch, directory } = inputs;
  const endpoints = endpointsFrom(env);
  const retries = new RetryBudget(clock, isForPullRequest(env) ? BRIEF_RETRIES : LONG_RETRIES);
  const own = new Client(endpoints, { token, tokenName: "token" }, retries);
  const others = [token, ""].includes(sourceToken)
    ? own
    : new Client(endpoints, { token: sourceToken, tokenName: "source-token" }, retries);
  const store = new BranchStore(own, { repository: context.repository, name: branch, directory });
  const notifiers = inputs.webhooks.flatMap(
    ({ service, address }) => webhookNotifier(service, address, { clock, log }) ?? [],
  );
  const forChat = inputs.remind ? "remind" : inputs.team !== undefined && "team";
  if (forChat && inputs.webhooks.length === 0 && !isForPullRequest(env))
    log.warning(
      `${forChat} is set, but no webhook, so nothing is posted. Set one, such as slack-webhook, and check its secret.`,
    );
  const remote: Remote = {
    sourceFor: (host) => new GitHubSource(host, own, others),
    budget: context.isReadOnly ? READ_ONLY_BUDGET : ACTION_BUDGET,
    rescan: inputs.rescan,
    onProgress: progressLogger(log),
  };
  return {
    storage: {
      open: opener(own, store, context, inputs),
      store,
      site: { server: endpoints.server, branch, directory },
      keepsFormat: context.isAheadOfDefault,
    },
    sources: { events: context.events, remote },
    sheets: inputs.sheets,
    pullWriter: new GitHubPullWriter(own, context.repository),
    chat: {
      notifiers,
      digests: inputs.digest,
      team: inputs.team,
      repeatsLastWeek: context.isManual && !inputs.rescan,
      reminds: inputs.remind,
    },
    runtime: { clock, now: () => own.now(), log },
  };
}

function opener(
  client: Client,
  store: BranchStore,
  { repository, workflowPath }: RunContext,
  { config, dryRun }: Inputs,
): Storage["open"] {
  const paths = { repository, configPaths: config ? [config] : CONFIG_PATHS, workflowPath };
  return async (wantsRecentPulls): Promise<Workspace> => {
    const { isInstalled, ...found } = await firstQuery(client, paths, store, wantsRecentPulls);
    // The pull request that installs Podium may be adding the config too.
    if (config && !found.configFile && isInstalled) {
      throw new PodiumError(
        `The config ${config} is not on the default branch. Add it there, or correct the "config" input.`,
      );
    }
    const findConfig = config ? undefined : (path: string) => findFile(client, repository, path);
    return { ...found, findConfig, mode: dryRun ? "dry-run" : isInstalled ? "save" : "preview" };
  };
}

function progressLogger(log: Log): (progress: ScanProgress) => void {
  const logged = new Map<string, number>();
  return ({ repository, list, read, total }) => {
    const step = Math.floor(read / PULLS_PER_LOG_LINE);
    if (logged.get(list + repository) === step && read !== total) return;
    logged.set(list + repository, step);
    log.info(
      `Read ${number(read)}${total === undefined ? "" : ` of ${number(total)}`} ${LIST_NAMES[list]} of ${repository}.`,
    );
  };
}
