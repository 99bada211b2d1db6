// What started this run.
import { readFileSync } from "node:fs";
import { messageOf, PodiumError } from "../support/errors.js";
import { isFromFork, isMergeIntoDefault, mapWebhook } from "../adapters/github/webhooks.js";
import type { Log } from "../support/runtime.js";
import type { PullEvent } from "../sync/source.js";
import type { Environment } from "./inputs.js";

export interface RunContext {
  readonly repository: string;
  readonly events: readonly PullEvent[];
  readonly isManual: boolean;
  readonly isForFork: boolean;
  /** A fork's run has a read-only token, and so has Dependabot's unless the workflow's `permissions` raise it. */
  readonly isReadOnly: boolean;
  /** Whether the default branch may still have an older Podium than this run. */
  readonly isAheadOfDefault: boolean;
  /** On a pull request, the workflow's file, which may not be on the default branch yet. */
  readonly workflowPath: string | undefined;
}

/** Whether the run is on a pull request's own code, which has not reached the default branch. */
const isBeforeMerge = ({ GITHUB_EVENT_NAME: name = "" }: Environment): boolean =>
  name.startsWith("pull_request") || name === "merge_group";

/** A failure here would put a red cross on someone's work, or be mailed to whoever commented or opened an issue. */
export const isForPullRequest = (env: Environment): boolean =>
  isBeforeMerge(env) || ["issue_comment", "issues"].includes(env.GITHUB_EVENT_NAME ?? "");

export function readRunContext(env: Environment, log: Log): RunContext {
  const { GITHUB_REPOSITORY: repository, GITHUB_EVENT_NAME: name = "", GITHUB_WORKFLOW_REF: workflow = "" } = env;
  if (!repository)
    throw new PodiumError("GITHUB_REPOSITORY is not set. Outside GitHub Actions, use the podium command.");
  const { payload, event } = readPayload(env.GITHUB_EVENT_PATH, log);
  const isMergeRef = name.startsWith("pull_request") && name !== "pull_request_target";
  // A payload with no pull request, which GitHub documents for forks, cannot show that the token may write.
  const isForFork = isMergeRef && (isFromFork(payload) || !event);
  const isDependabot = env.GITHUB_ACTOR === "dependabot[bot]" && (isBeforeMerge(env) || name === "push");
  const isOwnWorkflow = workflow.toLowerCase().startsWith(`${repository.toLowerCase()}/`);
  return {
    repository,
    events: event ? [event] : [],
    isManual: name === "workflow_dispatch",
    isForFork,
    isReadOnly: isForFork || isDependabot,
    isAheadOfDefault: isBeforeMerge(env) && !isMergeIntoDefault(payload),
    workflowPath:
      isBeforeMerge(env) && isOwnWorkflow
        ? /^.+?\.ya?ml(?=@)/.exec(workflow.slice(repository.length + 1))?.[0]
        : undefined,
  };
}

/** The API knows all that a payload does, so a bad one stops nothing. */
function readPayload(path: string | undefined, log: Log): { payload?: unknown; event?: PullEvent | undefined } {
  try {
    const payload: unknown = path ? JSON.parse(readFileSync(path, "utf8")) : {};
    return { payload, event: mapWebhook(payload, "The event") };
  } catch (error) {
    const cause = error instanceof PodiumError ? messageOf(error) : "The event's payload cannot be read.";
    log.notice(`${cause} This run relies on the API alone.`);
    return {};
  }
}
