import { isAbsolute, relative, resolve, sep } from "node:path";
import { PodiumError } from "../support/errors.js";
import { CHAT_SERVICES } from "../adapters/chat.js";
import { branchNamed, innerPath } from "../adapters/github/branch/location.js";
import type { Sheet } from "../credits/outside/entry.js";

export type Environment = Readonly<Record<string, string | undefined>>;

const input = (env: Environment, name: string) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

function flag(env: Environment, name: string, fallback = false): boolean {
  const typed = input(env, name) || String(fallback);
  if (/^(true|false)$/i.test(typed)) return /^true$/i.test(typed);
  throw new PodiumError(`The input "${name}" is ${JSON.stringify(typed)}. Set it to true or false.`);
}

const webhooksIn = (env: Environment) =>
  CHAT_SERVICES.map((service) => ({ service, address: input(env, `${service}-webhook`) })).filter(
    ({ address }) => address,
  );

/** Unlike `readInputs`, this cannot fail, so secrets are masked before any message. */
export const secretsIn = (env: Environment): string[] =>
  [input(env, "token"), input(env, "source-token"), ...webhooksIn(env).map(({ address }) => address)].filter(Boolean);

export const hasPoints = (env: Environment): boolean => input(env, "points") !== "";

/** Whether the run has outside points that it is meant to save. Unlike `readInputs`, this cannot fail. */
export const mustSavePoints = (env: Environment): boolean => hasPoints(env) && !/^true$/i.test(input(env, "dry-run"));

function matrixJobIn(env: Environment): number {
  const typed = input(env, "matrix-job");
  if (/^\d{0,9}$/.test(typed)) return Number(typed);
  throw new PodiumError(`The input "matrix-job" is ${JSON.stringify(typed)}, and not a job's index. Remove it.`);
}

function sheetsIn(env: Environment): Sheet[] {
  if (!hasPoints(env)) return [];
  const run = Number(env.GITHUB_RUN_ID || NaN);
  if (!Number.isSafeInteger(run))
    throw new PodiumError('GITHUB_RUN_ID is not set. Outside GitHub Actions, use "podium add".');
  const origin = { run, step: `${env.GITHUB_JOB ?? ""} ${env.GITHUB_ACTION ?? ""}`, job: matrixJobIn(env) };
  // Trimming would shift the lines, and drop an empty first cell of a row with tabs.
  return [{ name: "The points input", text: env.INPUT_POINTS ?? "", origin }];
}

/** Undefined if none is wanted. */
function dashboardFileIn(env: Environment): string | undefined {
  const typed = input(env, "dashboard-file");
  if (typed === "") return undefined;
  const workspace = env.GITHUB_WORKSPACE ?? ".";
  const path = resolve(workspace, typed);
  const [first = ""] = relative(workspace, path).split(sep);
  if (!["", "..", ".git"].includes(first) && !isAbsolute(relative(workspace, path)) && !/[/\\]$/.test(typed))
    return path;
  throw new PodiumError(
    `The input "dashboard-file" is ${JSON.stringify(typed)}. Name a file in the workspace, such as dashboard.html.`,
  );
}

export type Inputs = ReturnType<typeof readInputs>;

export function readInputs(env: Environment) {
  return {
    token: input(env, "token"),
    sourceToken: input(env, "source-token"),
    config: innerPath(input(env, "config"), "config"),
    branch: branchNamed(input(env, "branch")),
    directory: innerPath(input(env, "directory"), "directory"),
    dryRun: flag(env, "dry-run"),
    rescan: flag(env, "rescan"),
    remind: flag(env, "remind"),
    digest: flag(env, "digest", true),
    team: input(env, "team") || undefined,
    webhooks: webhooksIn(env),
    sheets: sheetsIn(env),
    dashboardFile: dashboardFileIn(env),
  };
}
