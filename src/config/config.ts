import * as v from "valibot";
import { PodiumError } from "../support/errors.js";
import { decodeText } from "../support/text-file.js";
import type { Hint } from "./hint.js";
import { readRoster, withRoster, type Roster } from "./roster.js";
import type { Rules } from "./rules.js";
import { flowRulesFrom } from "./schema/flow.js";
import { ConfigSchema, type ParsedConfig } from "./schema/schema.js";
import { boardsFrom, limitsFrom } from "./schema/scores.js";
import { scoreTypesWith } from "./score-types.js";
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
  return {
    rules: rulesFrom(parsed),
    repositories: parsed.repositories,
    publishPrivate: parsed["publish-private"],
    hints: parsed.pages && parsed["teams-only"] ? [{ kind: "withheld-site" }] : [],
  };
}

function rulesFrom(parsed: ParsedConfig): Rules {
  const scoreTypes = scoreTypesWith(parsed.weights, parsed.scores);
  return {
    title: parsed.title,
    timezone: parsed.timezone,
    weekStart: parsed["week-starts"],
    top: parsed.top,
    since: parsed.since ?? null,
    scoreTypes,
    boards: boardsFrom(parsed.boards, scoreTypes),
    limits: limitsFrom(parsed.limits, scoreTypes),
    labels: [...parsed.labels].map(([name, points]) => ({ name, points })),
    ignore: parsed.ignore,
    only: parsed.only,
    seasons: parsed.seasons,
    featured: parsed.seasons.find(({ name }) => name.toLowerCase() === parsed.featured?.toLowerCase())?.name ?? null,
    acceptedBy: parsed["accepted-by"],
    teams: [...parsed.teams].map(([name, members]) => ({ name, members })),
    teamRanking: parsed["team-ranking"],
    aliases: [...parsed.aliases].map(([player, others]) => ({ player, others })),
    unranked: parsed.unranked,
    agents: parsed.agents,
    mergedLabels: parsed["merged-labels"],
    awards: parsed.awards.map((award) => ({ ...award, reason: award.reason ?? "" })),
    void: parsed.void,
    teamsOnly: parsed["teams-only"],
    // Pages serves the ledger, which names people.
    pages: parsed.pages && !parsed["teams-only"],
    flow: flowRulesFrom(parsed.flow),
  };
}
