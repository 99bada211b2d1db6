// The command's way to GitHub.
import { execFileSync } from "node:child_process";
import { systemClock } from "../adapters/clock.js";
import { PodiumError } from "../support/errors.js";
import { Client, type Credentials } from "../adapters/github/api/client.js";
import { endpointsFrom, serverBehind } from "../adapters/github/api/endpoints.js";
import { RetryBudget, type RetryLimits } from "../adapters/github/api/retry-budget.js";

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(program: string, ...args: string[]): string | undefined {
  try {
    return execFileSync(program, args, {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
      timeout: 10_000,
    }).trim();
  } catch {
    return undefined;
  }
}

/** The GitHub that requests go to, and so the only one that a token may be meant for. */
const apiHost = () => new URL(serverBehind(endpointsFrom(process.env).rest)).host;

export function connect(limits: RetryLimits): Client {
  const endpoints = endpointsFrom(process.env);
  return new Client(endpoints, tokenFor(apiHost()), new RetryBudget(systemClock, limits));
}

function tokenFor(host: string): Credentials {
  for (const tokenName of ["GITHUB_TOKEN", "GH_TOKEN"]) {
    const token = process.env[tokenName]?.trim();
    if (token) return { token, tokenName };
  }
  const token = outputOf("gh", "auth", "token", "--hostname", host);
  if (token) return { token, tokenName: "gh's token" };
  throw new PodiumError('There is no token. Set GITHUB_TOKEN or GH_TOKEN, or sign in with "gh auth login".');
}

const REPOSITORY = /^(?:(?:https?|ssh):\/\/(?:[^/@]+@)?([^/]+)\/|git@([^:]+):)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/i;

/** `OWNER/NAME`, from that or from the repository's address. */
export function repositoryNamed(typed: string): string {
  const [, webHost, sshHost, name] = REPOSITORY.exec(typed) ?? [];
  if (!name) throw new PodiumError(`${JSON.stringify(typed)} is not a repository. Write it as OWNER/REPO.`);
  const host = (webHost ?? sshHost)?.toLowerCase().replace(/^www\.|:443$/g, "");
  // SSH has a port of its own.
  const comparable = (each: string) => (/^http/i.test(typed) ? each : each.replace(/:\d+$/, ""));
  if (host === undefined || comparable(host) === comparable(apiHost())) return name;
  const api =
    host === "github.com" || host.endsWith(".ghe.com") ? `https://api.${host}` : `https://${comparable(host)}/api/v3`;
  throw new PodiumError(
    `${name} is on ${host}, but Podium is set to ask ${apiHost()}. Set GITHUB_API_URL to ${api}, and use a token for that host.`,
  );
}
