// Where Podium's files are, relative to the branch, directory or folder that holds them.

export const LEADERBOARD_PATH = "leaderboard.json";
export const INDEX_PATH = "ledger/index.json";
export const ACCOUNTS_PATH = "ledger/accounts.json";
/** Formats 1 and 2 list the players' files here, and not in shards. */
export const PUBLISHED_PATH = "ledger/published.json";
/** The rules that the files were scored by, so that they can be inspected without the config. */
export const RULES_PATH = "ledger/rules.json";
/** Names the places in a shard's rows, for other tools. */
export const COLUMNS_PATH = "ledger/columns.json";

/** For GitHub Pages. `.nojekyll` keeps Pages from running Jekyll. */
export const SITE_PAGE_PATH = "index.html";
export const NO_JEKYLL_PATH = ".nojekyll";
/** Replaces the two files above when the site is taken down, and keeps Pages from serving Podium's files. */
export const JEKYLL_CONFIG_PATH = "_config.yml";
export const SITE_PATHS = [SITE_PAGE_PATH, NO_JEKYLL_PATH, JEKYLL_CONFIG_PATH];

/** Holds the shards while they are small enough for a run's first request to download them all. */
export const SMALL_LEDGER_FOLDER = "ledger/1";
export const LARGE_LEDGER_FOLDER = "ledger/2";
export const SHARD_PATH =
  /^ledger\/[12]\/(?<name>(?<kind>finals|issues|people|points|published|pulls)-(?<group>\d+)(?:-\d+)?(?:\.\d+)?\.json)$/;
/** Format 1 may hold packed copies of shards here. Podium only deletes them. */
export const PACK_FOLDER = "ledger/packed";

/** These can hold thousands of files. */
export const PLAYER_FOLDERS = ["players", "badges/players"];

/** Every folder that can hold a file of Podium's. */
export const FOLDERS = [
  "",
  "ledger",
  SMALL_LEDGER_FOLDER,
  LARGE_LEDGER_FOLDER,
  PACK_FOLDER,
  "badges",
  ...PLAYER_FOLDERS,
];

/** Whether the state or the rules are read from this file. */
export const isLedgerPath = (path: string): boolean =>
  [INDEX_PATH, ACCOUNTS_PATH, PUBLISHED_PATH, RULES_PATH].includes(path) || SHARD_PATH.test(path);
