import * as v from "valibot";
import { PodiumError } from "../errors.js";
import type { Rules } from "../scoring/rules.js";
import { scoreTypesWith } from "../scoring/score-types.js";
import { parseSettings } from "./parse.js";
import { ConfigSchema, type Settings } from "./schema.js";

export const CONFIG_PATHS = [".github/podium.yml", ".github/podium.yaml"];
const MAX_CONFIG_BYTES = 1024 * 1024;

export interface Config {
  readonly rules: Rules;
  /** Names and patterns. Empty for the repository that holds the config. */
  readonly repositories: readonly string[];
  readonly publishPrivate: boolean;
}

export interface ConfigFile {
  readonly path: string;
  readonly size: number;
  /** Not called for a file that is too large. */
  read(): Promise<Uint8Array>;
}

/** Without a file, every key has its default. */
export async function loadConfig(file: ConfigFile | undefined): Promise<Config> {
  if (!file) return configFrom(v.parse(ConfigSchema, {}));
  if (file.size > MAX_CONFIG_BYTES) {
    throw new PodiumError(`${file.path} is too large: ${file.size} bytes, and the limit is 1 MB. Shorten it.`);
  }
  return configFrom(parseSettings(file.path, await file.read()));
}

function configFrom(settings: Settings): Config {
  const { repositories, "publish-private": publishPrivate, "teams-only": teamsOnly, weights, ...rest } = settings;
  const rules = {
    ...rest,
    teamsOnly,
    scoreTypes: scoreTypesWith(weights),
    since: rest.since ?? null,
    labels: [...rest.labels].map(([name, points]) => ({ name, points })),
    teams: [...rest.teams].map(([name, members]) => ({ name, members })),
    awards: rest.awards.map((award) => ({ ...award, reason: award.reason ?? "" })),
  };
  return { rules, repositories, publishPrivate };
}
