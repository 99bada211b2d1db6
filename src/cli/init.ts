import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { CONFIG_PATHS } from "../config/config.js";
import { messageOf, PodiumError } from "../support/errors.js";
import { listed } from "../support/text.js";
import { outputOf } from "./github.js";
import { CONFIG_TEXT, scheduleText, workflowText } from "./templates.js";
import { print } from "./terminal.js";

const WORKFLOW_PATH = ".github/workflows/podium.yml";
/** A file of its own, because GitHub disables an idle public repository's scheduled workflow with all its triggers. */
const DAILY_PATH = ".github/workflows/podium-daily.yml";
const SAVING =
  "It gives the same points, up to a day later. A busy private repository pays about $97 a month for a run per event, and cents for one a day.";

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

export function init({ uses, schedule }: { uses: string; schedule?: boolean }): void {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses) || uses.startsWith("OWNER/")) {
    throw new PodiumError(
      `--uses is ${JSON.stringify(uses)}. Name where Podium is hosted, with that account in place of OWNER, as in acme/podium@v1.`,
    );
  }
  const root = outputOf("git", "rev-parse", "--show-toplevel") ?? ".";
  const [workflow = "", daily = "", config = ""] = [WORKFLOW_PATH, DAILY_PATH, CONFIG_PATHS[0]].map((path) =>
    relative(".", join(root, path)),
  );
  const existing = existingAs(workflow);
  if (existing) throw new PodiumError(`${existing} exists already, and was left as it is. Remove it to start again.`);
  const branch = defaultBranch();
  const files = new Map([[workflow, schedule ? scheduleText(uses) : workflowText(uses, branch)]]);
  if (!schedule && !existingAs(daily)) files.set(daily, scheduleText(uses));
  if (!existingAs(config)) files.set(config, CONFIG_TEXT);
  for (const [path, text] of files) create(path, text);
  const firstRun = schedule ? "start it under Actions, or wait a day. That run" : "the first run";
  print(`Wrote ${listed([...files.keys()])}. Push to ${branch}, and ${firstRun} scores the whole history.`);
  if (schedule) print(SAVING);
}

const existingAs = (path: string) => [path, path.replace(/yml$/, "yaml")].find((each) => existsSync(each));

function create(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw new PodiumError(`Cannot write ${path} (${messageOf(error)}). Run this in your repository.`);
  }
}
