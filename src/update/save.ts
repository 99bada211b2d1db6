// Renders every file, and saves those that differ from the stored ones.
import { isDeepStrictEqual } from "node:util";
import type { State } from "../ledger/state.js";
import { claimableBadges, sharedFiles } from "../render/files.js";
import { leaderboardJson } from "../render/json.js";
import { typeBadgePath } from "../render/site.js";
import type { View } from "../render/view.js";
import type { RunReport } from "../report/run-report.js";
import { FORMAT_VERSION, writeState } from "../storage/format.js";
import { FOLDERS, INDEX_PATH, LEADERBOARD_PATH } from "../storage/paths.js";
import { writeRules } from "../storage/rules.js";
import type { Changes } from "../storage/store.js";
import { checksum, type Files, shortId } from "../storage/stored-file.js";
import type { Stored } from "../storage/stored.js";
import { isExpected, PodiumError } from "../support/errors.js";
import type { Log } from "../support/runtime.js";
import type { Loaded } from "./load.js";
import { pathsOf, playerFiles, viewOf } from "./player-files.js";
import { withoutStrayVoids } from "./retention.js";
import { isOwnSiteFile, siteFiles } from "./site-files.js";

/** "stored" means that the stored data is current, whether or not that took a commit. */
export type SaveOutcome = "stored" | "lost-race" | "dry-run" | "preview" | "older-format" | Error;

export async function save(state: State, report: RunReport, loaded: Loaded, log: Log): Promise<SaveOutcome> {
  const { mode, snapshot, stored } = loaded;
  const { place } = loaded.store;
  if (mode !== "save") return mode;
  const next = { ...state, config: { path: loaded.configPath, teamsOnly: report.rules.teamsOnly } };
  const view = viewOf(report, loaded, (_, path) => path);
  const { files: ofPlayers, kept, published } = playerFiles(view, next, loaded);
  const files = new Map([...commonFiles({ ...next, published }, view, loaded), ...ofPlayers]);
  const collision = stored ? undefined : [...files.keys(), ...FOLDERS].find((path) => snapshot.files.has(path));
  if (collision !== undefined) {
    return new PodiumError(
      `The ${place} has a ${collision} of its own and no Podium data, so nothing was written. ` +
        "Give Podium an empty directory, or move that file.",
    );
  }
  const changes = changesFor(files, kept, loaded);
  if (stored && !isWorthACommit(changes, stored.state, next)) {
    log.info(`The ${place} is up to date.`);
    return "stored";
  }
  try {
    if (!(await snapshot.save(changes))) return "lost-race";
  } catch (error) {
    if (isExpected(error)) return error;
    throw error;
  }
  log.info(`Saved to the ${place}.`);
  return "stored";
}

/** Every file but the players' pages and badges. */
function commonFiles(state: State, view: View, loaded: Loaded): Files {
  const { report } = view;
  const leaderboard = leaderboardJson(report, FORMAT_VERSION);
  const isFree = (path: string) => !loaded.takenBadges.includes(path);
  const typeBadges = claimableBadges(report.scoreTypes).filter((name) => isFree(typeBadgePath(name)));
  const shared = sharedFiles(view, (path) => loaded.stored !== undefined && loaded.snapshot.files.has(path));
  const site = siteFiles(loaded);
  const checksums = Object.fromEntries([...site].map(([path, text]) => [path, checksum(text)]));
  return new Map([
    ...site,
    ...writeState(
      { ...state, typeBadges, siteFiles: checksums },
      {
        rules: writeRules(loaded.store.isLocal ? report.rules : withoutStrayVoids(report.rules, state)),
        leaderboard,
      },
      loaded.stored,
    ),
    [LEADERBOARD_PATH, leaderboard],
    ...[...shared].filter(([path]) => isFree(path)),
  ]);
}

function changesFor(files: Files, kept: ReadonlySet<string>, loaded: Loaded): Changes {
  const { snapshot, stored } = loaded;
  return {
    write: new Map([...files].filter(([path, text]) => shortId(snapshot.files.get(path) ?? "") !== checksum(text))),
    remove: (stored ? deletablePaths(stored, loaded) : []).filter(
      (path) => snapshot.files.has(path) && !files.has(path) && !kept.has(path),
    ),
  };
}

/** The only files that Podium ever deletes. */
const deletablePaths = ({ ownPaths, state }: Stored, loaded: Loaded) => [
  ...Object.keys(state.siteFiles).filter((path) => isOwnSiteFile(path, loaded)),
  ...ownPaths,
  ...state.typeBadges.map(typeBadgePath),
  ...[...state.published.keys()].flatMap(pathsOf),
];

/** An index in which only the catch-up times have moved is not worth a commit. */
function isWorthACommit({ write, remove }: Changes, before: State, after: State): boolean {
  const paths = [...write.keys(), ...remove];
  if (paths.some((path) => path !== INDEX_PATH)) return true;
  // During a round, the times say which repositories are still due.
  if (after.progress.roundStartedAt !== null) return paths.length > 0;
  const withoutReadTimes = ({ host, installedAt, done, progress, config }: State) => {
    const repositories = progress.repositories.map((repository) => ({
      ...repository,
      caughtUpAt: 0,
      issuesCaughtUpAt: repository.issuesCaughtUpAt === null,
    }));
    return { host, installedAt, done, config, progress: { ...progress, repositories } };
  };
  return paths.length > 0 && !isDeepStrictEqual(withoutReadTimes(before), withoutReadTimes(after));
}
