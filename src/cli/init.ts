import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { messageOf, PodiumError } from "../errors.js";
import { outputOf } from "./github.js";
import { print } from "./terminal.js";

const WORKFLOW_PATH = ".github/workflows/podium.yml";

export function workflowText(uses: string, branch: string): string {
  // In a branch filter, + and ! are operators. A name that YAML could read as something else is quoted.
  const isPlain = /^[a-z][\w./-]*$/i.test(branch) && !/^(true|false|null)$/i.test(branch);
  const filter = isPlain ? branch : JSON.stringify(branch.replace(/[+!]/g, "\\$&"));
  return `name: Podium
on:
  pull_request:
    types: [opened, reopened, closed, labeled, unlabeled, ready_for_review, converted_to_draft]
  pull_request_review: { types: [submitted, dismissed] }
  push: { branches: [${filter}] } # saves what read-only fork runs could not
  workflow_dispatch:
    inputs: { rescan: { type: boolean, description: Read all history again } }
permissions: { contents: write, pull-requests: read }
jobs:
  podium:
    runs-on: ubuntu-latest
    steps:
      - uses: ${uses}
        with: { rescan: "\${{ inputs.rescan }}" }
`;
}

function defaultBranch(): string {
  const ofOrigin = outputOf("git", "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  if (ofOrigin) return ofOrigin.replace(/^origin\//, "");
  // Only a clone knows its origin's default. The current branch may be a feature's, unless there is no other.
  const names = outputOf("git", "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes/origin") ?? "";
  const branches = new Set(
    names
      .split("\n")
      .filter(Boolean)
      .map((name) => name.replace(/^refs\/(heads|remotes\/origin)\//, "")),
  );
  const only = branches.size <= 1 ? outputOf("git", "symbolic-ref", "--short", "HEAD") : undefined;
  return only ?? ["main", "master", "trunk"].find((name) => branches.has(name)) ?? "main";
}

export function init({ uses }: { uses: string }): void {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses)) {
    throw new PodiumError(`--uses is ${JSON.stringify(uses)}. Write it as OWNER/podium@v1, where OWNER hosts Podium.`);
  }
  const path = relative(".", join(outputOf("git", "rev-parse", "--show-toplevel") ?? ".", WORKFLOW_PATH));
  const existing = [path, path.replace(/yml$/, "yaml")].find((each) => existsSync(each));
  if (existing) throw new PodiumError(`${existing} exists already, and was left as it is. Remove it to start again.`);
  const branch = defaultBranch();
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, workflowText(uses, branch), { flag: "wx" });
  } catch (error) {
    throw new PodiumError(`Cannot write ${path} (${messageOf(error)}). Run this in your repository.`);
  }
  print(`Wrote ${path}. Push it to ${branch}, and the first run scores the whole history.`);
}
