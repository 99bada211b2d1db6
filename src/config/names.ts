// How the names in a config are matched with GitHub's.

export const labelKey = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "") || label;

const COMMON_BOTS =
  /^(dependabot(-preview)?|renovate|github-actions|copilot.*|mergify|codecov|greenkeeper|pre-commit-ci|allcontributors)$/i;

/** People list a bot with or without its "[bot]". It earns nothing anyway, so that is no mistake. */
export const isBot = (name: string): boolean => /(\[bot\]|[-_]bot)$/i.test(name) || COMMON_BOTS.test(name);

/** `ORG/TEAM` in lower case, if an entry in a list of people is `@org/team`. */
export const gitHubTeamIn = (entry: string): string | undefined =>
  /^@([\w-]+\/[\w.-]+)$/.exec(entry)?.[1]?.toLowerCase();
