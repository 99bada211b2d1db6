// Which config a run follows. Several workflows can share the data, and the wrong config would publish whom the right one hides.
import { CONFIG_PATHS, type ConfigFile } from "../config/config.js";
import { PodiumError } from "../support/errors.js";
import { hidesAnyone } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import type { Workspace } from "./job.js";

export const isSameConfig = (a: string, b: string): boolean =>
  a.replace(/\.yaml$/, ".yml") === b.replace(/\.yaml$/, ".yml");

/** Undefined if the defaults apply. */
export async function configFileFor(workspace: Workspace, stored: State | undefined): Promise<ConfigFile | undefined> {
  const { configFile, findConfig } = workspace;
  if (!stored || !findConfig) return configFile;
  const path = stored.config.path ?? CONFIG_PATHS[0];
  if (!isSameConfig(path, CONFIG_PATHS[0])) return (await findConfig(path)) ?? refuseMissing(path);
  if (!configFile && (stored.config.teamsOnly || hidesAnyone(stored.logins))) refuseVanished(stored.config.path);
  return configFile;
}

const HOW_TO_MOVE = 'If it has moved, name its new path in the "config" input for one run.';

function refuseMissing(path: string): never {
  throw new PodiumError(
    `The data was last written with the config ${path}, which is not on the default branch, so nothing was written. ${HOW_TO_MOVE}`,
  );
}

function refuseVanished(path: string | null): never {
  throw new PodiumError(
    `The config${path === null ? "" : ` ${path}`} hid people, and is no longer on the default branch, so nothing was written. ` +
      `Put it back. ${HOW_TO_MOVE} To show everyone, leave an empty file in its place.`,
  );
}
