// How the names in a config are matched with GitHub's.
import { distance } from "fastest-levenshtein";

export const labelKey = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "") || label;

/** How many typing slips turn one word into the other. Two swapped letters are one slip. */
export function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const sorted = (word: string) => word.split("").sort().join("");
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

const COMMON_BOTS =
  /^(dependabot(-preview)?|renovate|github-actions|copilot.*|mergify|codecov|greenkeeper|pre-commit-ci|allcontributors)$/i;

/** People list a bot with or without its "[bot]". It earns nothing anyway, so that is no mistake. */
export const isBot = (name: string): boolean => /(\[bot\]|[-_]bot)$/i.test(name) || COMMON_BOTS.test(name);

/** `ORG/TEAM` in lower case, if an entry in a list of people is `@org/team`. */
export const gitHubTeamIn = (entry: string): string | undefined =>
  /^@([\w-]+\/[\w.-]+)$/.exec(entry)?.[1]?.toLowerCase();
