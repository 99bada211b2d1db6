// The command's way to GitHub.
import { execFileSync } from "node:child_process";
import { systemClock } from "../clock.js";
import { PodiumError } from "../errors.js";
import { Client, type Credentials } from "../github/client.js";
import { endpointsFrom } from "../github/endpoints.js";
import { RetryBudget, type RetryLimits } from "../github/retry-budget.js";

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

export function connect(limits: RetryLimits): Client {
  const endpoints = endpointsFrom(process.env);
  return new Client(endpoints, tokenFor(endpoints.server), new RetryBudget(systemClock, limits));
}

function tokenFor(server: string): Credentials {
  for (const tokenName of ["GITHUB_TOKEN", "GH_TOKEN"]) {
    const token = process.env[tokenName]?.trim();
    if (token) return { token, tokenName };
  }
  const token = outputOf("gh", "auth", "token", "--hostname", server.replace(/^\w+:\/\//, ""));
  if (token) return { token, tokenName: "gh's token" };
  throw new PodiumError('There is no token. Set GITHUB_TOKEN or GH_TOKEN, or sign in with "gh auth login".');
}

/** `OWNER/NAME`, from that or from the repository's address. */
export function repositoryNamed(typed: string): string {
  const name = /^(?:https?:\/\/[^/]+\/|git@[^:]+:)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(typed)?.[1];
  if (name) return name;
  throw new PodiumError(`${JSON.stringify(typed)} is not a repository. Write it as OWNER/REPO.`);
}
