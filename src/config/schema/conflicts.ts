// Mistakes that lie between keys, or that only a typed config can have. The stored rules are not checked for these.
import { loginKey } from "../../ledger/logins.js";
import { splitEntries } from "../../support/patterns.js";
import { scoreTypeNamed, scoreTypesWith, type ScoreType } from "../score-types.js";
import { isGarbledPlayer, SAVE_AS_UTF8 } from "../text/garbled.js";
import { adviceOnChoice } from "../text/suggestions.js";
import type { ParsedConfig } from "./schema.js";
import { quoted } from "./values.js";

export interface Conflict {
  readonly path: readonly (string | number)[];
  /** Follows the key's name. */
  readonly message: string;
}

export function conflictsIn(parsed: ParsedConfig): Conflict[] {
  const types = scoreTypesWith(parsed.weights, parsed.scores);
  return [
    ...[...parsed.scores]
      .filter(([, { on, labels }]) => on === undefined && labels.length > 0)
      .map(([name]) => ({
        path: ["scores", name, "labels"],
        message: 'has no pull requests to choose from. Add "on", such as on: merged, or remove it.',
      })),
    ...bareExclusions(
      ["ignore", "labels"],
      parsed.ignore.labels,
      "Add the labels to ignore, or use only.labels to require one.",
    ),
    ...bareExclusions(
      ["flow", "hold-labels"],
      parsed.flow["hold-labels"],
      "Add the labels that put a pull request on hold.",
    ),
    ...garbledPlayers(parsed.awards),
    ...unknownSeason(parsed),
    ...sharedAliases(parsed.aliases),
    ...wrongTypes(["limits"], [...parsed.limits.keys()], types),
    ...[...parsed.boards].flatMap(([name, weights]) => wrongTypes(["boards", name], [...weights.keys()], types)),
  ];
}

function bareExclusions(path: readonly string[], entries: readonly string[], advice: string): Conflict[] {
  if (entries.length === 0 || splitEntries(entries).wanted.length > 0) return [];
  const message =
    `has nothing but exclusions. ${advice} ` +
    "If a label's name starts with \"!\", put a backslash before it, as in '\\!urgent'.";
  return [{ path, message }];
}

const garbledPlayers = (awards: ParsedConfig["awards"]): Conflict[] =>
  awards.flatMap(({ player }, index) => {
    const message = `is ${quoted(player)}, which has a sign that no name has. ${SAVE_AS_UTF8}`;
    return isGarbledPlayer(player) ? { path: ["awards", index, "player"], message } : [];
  });

function unknownSeason({ featured, seasons }: ParsedConfig): Conflict[] {
  const names = seasons.map(({ name }) => name);
  if (featured === undefined || names.some((name) => name.toLowerCase() === featured.toLowerCase())) return [];
  const advice = names.length > 0 ? adviceOnChoice(featured, names.slice(-20)) : 'List it under "seasons".';
  return [{ path: ["featured"], message: `is no season. ${advice}` }];
}

function sharedAliases(aliases: ParsedConfig["aliases"]): Conflict[] {
  const owners = new Map([...aliases.keys()].map((player) => [loginKey(player), player]));
  const conflicts: Conflict[] = [];
  for (const [player, others] of aliases) {
    for (const other of others) {
      const owner = owners.get(loginKey(other));
      const message = `lists ${quoted(other)}, which already stands for ${quoted(owner)}. Give each person one entry.`;
      if (owner === undefined) owners.set(loginKey(other), player);
      else conflicts.push({ path: ["aliases", player], message });
    }
  }
  return conflicts;
}

function wrongTypes(path: readonly string[], names: readonly string[], types: readonly ScoreType[]): Conflict[] {
  const meant = names.map((name) => scoreTypeNamed(name, types));
  const ids = types.map(({ id }) => id);
  return names.flatMap((name, index) => {
    const type = meant[index];
    if (!type) return { path: [...path, name], message: `is no score type. ${adviceOnChoice(name, ids)}` };
    return meant.indexOf(type) < index
      ? { path: [...path, name], message: `is ${type.id}, which is set twice. Keep one.` }
      : [];
  });
}
