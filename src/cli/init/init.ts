// `podium init`: writes a config and its workflows, and overwrites nothing.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { systemTime } from "../../adapters/clock.js";
import { DEFAULT_BRANCH } from "../../render/site.js";
import { CONFIG_PATHS } from "../../config/config.js";
import { messageOf, PodiumError } from "../../support/errors.js";
import { dayReader } from "../../support/time-zones.js";
import { print } from "../terminal.js";
import { checkoutRoot, defaultBranch, origin } from "./checkout.js";
import { askForAction, askForUse, canAsk } from "./questions.js";
import { type Details, type Setup, SETUPS, type Use } from "./setups.js";

const WORKFLOWS = ".github/workflows";

interface InitOptions {
  readonly for?: Use;
  readonly uses?: string;
  readonly schedule?: boolean;
}

export async function init(options: InitOptions): Promise<void> {
  const root = checkoutRoot();
  const at = (...parts: string[]) => relative(".", join(root, ...parts));
  const workflow = at(WORKFLOWS, "podium.yml");
  const existing = existingAs(workflow);
  if (existing)
    throw new PodiumError(
      `${existing} exists already, and was left as it is. To replace it, delete it and run this again.`,
    );
  const use = options.for ?? (options.schedule ? "daily" : canAsk() ? await askForUse() : "plain");
  const setup: Setup = SETUPS[use](detailsFor(await actionFrom(options.uses)));
  create(workflow, setup.workflow);
  for (const [name, text] of Object.entries(setup.schedules ?? {})) create(at(WORKFLOWS, name), text);
  create(at(CONFIG_PATHS[0]), setup.config);
  print(["\nNext:", ...setup.steps.map((step, index) => `${index + 1}. ${step}`)].join("\n"));
}

const isAction = (typed: string) => /^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(typed) && !typed.startsWith("OWNER/");

async function actionFrom(typed: string | undefined): Promise<string> {
  if (typed === undefined && canAsk()) return askForAction(isAction);
  if (typed !== undefined && isAction(typed)) return typed;
  throw new PodiumError(
    `--uses is ${typed === undefined ? "missing" : JSON.stringify(typed)}. ` +
      "Write --uses OWNER/podium@v1, with the account that you installed Podium from in place of OWNER.",
  );
}

function detailsFor(uses: string): Details {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // A machine without a time zone of its own reports none, or one that GitHub's schedules do not take.
  const timezone = Intl.supportedValuesOf("timeZone").includes(timeZone) ? timeZone : "UTC";
  const site = { ...origin(), branch: DEFAULT_BRANCH, directory: "" };
  return { uses, branch: defaultBranch(), timezone, today: dayReader(timezone)(systemTime()), site };
}

const existingAs = (path: string) => [path, path.replace(/yml$/, "yaml")].find((each) => existsSync(each));

function create(path: string, text: string): void {
  const existing = existingAs(path);
  try {
    if (!existing) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx" });
    }
  } catch (error) {
    throw new PodiumError(`Cannot write ${path} (${messageOf(error)}). Run this in your repository.`);
  }
  print(existing ? `Kept ${existing} as it is. The manual's guides show what to add to it.` : `Wrote ${path}`);
}
