import * as v from "valibot";
import { PodiumError } from "../support/errors.js";
import { decodeText } from "../support/text-file.js";
import type { Hint } from "./hint.js";
import { readRoster, withRoster, type Roster } from "./roster.js";
import type { Rules } from "./rules.js";
import { rulesFrom } from "./schema/convert.js";
import { ConfigSchema, type ParsedConfig } from "./schema/schema.js";
import { parseConfig } from "./yaml/parse.js";

export const CONFIG_PATHS = [".github/podium.yml", ".github/podium.yaml"] as const;
const MAX_CONFIG_BYTES = 1024 * 1024;
const MAX_ROSTER_BYTES = 10_000_000;

export interface Config {
  readonly rules: Rules;
  /** Names and patterns. Empty for the repository that holds the config. */
  readonly repositories: readonly string[];
  readonly publishPrivate: boolean;
  /** About keys that `rules` does not follow. */
  readonly hints: readonly Hint[];
  /** Its people are already in `rules`. */
  readonly roster?: Roster;
}

export interface ConfigFile {
  readonly path: string;
  readonly size: number;
  /** Not called for a file that is too large. */
  read(): Promise<Uint8Array>;
  /** Another file of the same repository, by its path from the root. Undefined if there is none. */
  beside?(path: string): Promise<ConfigFile | undefined>;
}

/** Without a file, every key has its default. */
export async function loadConfig(file: ConfigFile | undefined): Promise<Config> {
  if (!file) return configFrom(v.parse(ConfigSchema, {}));
  if (file.size > MAX_CONFIG_BYTES) {
    throw new PodiumError(`${file.path} is too large: ${file.size} bytes, and the limit is 1 MB. Shorten it.`);
  }
  const parsed = parseConfig(file.path, await file.read());
  const config = configFrom(parsed);
  if (parsed.roster === undefined) return config;
  const roster = await loadRoster(file, parsed.roster);
  return { ...config, rules: withRoster(config.rules, roster), roster };
}

async function loadRoster(config: ConfigFile, path: string): Promise<Roster> {
  const file = await config.beside?.(path);
  if (!file) {
    throw new PodiumError(
      `The roster ${path} is missing, so nothing was written. Its path starts at the repository's root, and on GitHub it must be on the default branch.`,
    );
  }
  if (file.size > MAX_ROSTER_BYTES)
    throw new PodiumError(`The roster ${path} is over 10 MB. Remove all columns but the login, team and role.`);
  return readRoster(path, decodeText(await file.read()));
}

function configFrom(parsed: ParsedConfig): Config {
  const rules = rulesFrom(parsed);
  return {
    // An empty list in a config asks for nothing. In the stored rules, it means that everyone who accepts is hidden.
    rules: rules.acceptedBy?.length === 0 ? { ...rules, acceptedBy: null } : rules,
    repositories: parsed.repositories,
    publishPrivate: parsed["publish-private"],
    hints: parsed.pages && parsed["teams-only"] ? [{ kind: "withheld-site" }] : [],
  };
}
