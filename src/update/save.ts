// Renders every file, and saves those that differ from the stored ones.
import { isDeepStrictEqual } from "node:util";
import { isExpected, PodiumError } from "../support/errors.js";
import type { Results } from "../report/results.js";
import { FORMAT_VERSION, writeState } from "../storage/format.js";
import type { Stored } from "../storage/stored.js";
import { FOLDERS, INDEX_PATH, LEADERBOARD_PATH } from "../storage/paths.js";
import { writeRules } from "../storage/write-rules.js";
import { checksum, type Files, shortId } from "../storage/stored-file.js";
import type { State } from "../ledger/state.js";
import type { Changes } from "../storage/store.js";
import { sharedFiles } from "../render/files.js";
import { leaderboardJson } from "../render/json.js";
import { typeBadgePath } from "../render/site.js";
import { withoutStrayVoids } from "./retention.js";
import type { Job } from "./job.js";
import type { Loaded } from "./load.js";
import { pathsOf, playerFiles, viewOf } from "./player-files.js";
import { isOwnSiteFile, siteFiles } from "./site-files.js";

/** "stored" means that the stored data is current, whether or not that took a commit. */
export type SaveOutcome = "stored" | "lost-race" | "dry-run" | "preview" | "older-format" | Error;

export async function save(job: Job, loaded: Loaded, state: State, results: Results): Promise<SaveOutcome> {
  const { mode, snapshot, stored } = loaded;
  const { place } = job.store;
  if (mode !== "save") return mode;
  const files = filesFor(job, loaded, state, results);
  const collision = stored ? undefined : [...files.keys(), ...FOLDERS].find((path) => snapshot.files.has(path));
  if (collision !== undefined) {
    return new PodiumError(
      `The ${place} has a ${collision} of its own and no Podium data, so nothing was written. ` +
        "Give Podium an empty directory, or move that file.",
    );
  }
  const changes = changesFor(files, loaded);
  if (stored && !isWorthACommit(changes, stored.state, state)) {
    job.log.info(`The ${place} is up to date.`);
    return "stored";
  }
  try {
    if (!(await snapshot.save(changes))) return "lost-race";
  } catch (error) {
    if (isExpected(error)) return error;
    throw error;
  }
  job.log.info(`Saved to the ${place}.`);
  return "stored";
}

function filesFor(job: Job, loaded: Loaded, state: State, { storedStandings: standings, storedFlow }: Results): Files {
  const view = viewOf(job, loaded, { standings, flow: storedFlow }, (_, path) => path);
  const { files: ofPlayers, published } = playerFiles(loaded, state, view);
  const leaderboard = leaderboardJson(standings, FORMAT_VERSION);
  const isFree = (path: string) => !loaded.takenBadges.includes(path);
  const typeBadges = standings.scoreTypes
    .filter(({ id, isOwn }) => isOwn && isFree(typeBadgePath(id)))
    .map(({ id }) => id);
  const shared = sharedFiles(view, (path) => loaded.stored !== undefined && loaded.snapshot.files.has(path));
  const site = siteFiles(job, loaded);
  const checksums = Object.fromEntries([...site].map(([path, text]) => [path, checksum(text)]));
  return new Map([
    ...site,
    ...writeState(
      { ...state, published, typeBadges, siteFiles: checksums },
      {
        rules: writeRules(job.store.isLocal ? standings.rules : withoutStrayVoids(standings.rules, state)),
        leaderboard,
      },
    ),
    [LEADERBOARD_PATH, leaderboard],
    ...[...shared].filter(([path]) => isFree(path)),
    ...ofPlayers,
  ]);
}

function changesFor(files: Files, loaded: Loaded): Changes {
  const { snapshot, stored } = loaded;
  return {
    write: new Map([...files].filter(([path, text]) => shortId(snapshot.files.get(path) ?? "") !== checksum(text))),
    remove: (stored ? deletablePaths(stored, loaded) : []).filter(
      (path) => snapshot.files.has(path) && !files.has(path),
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
  const timeless = ({ host, installedAt, announced, reminded, progress, config }: State) => {
    const repositories = progress.repositories.map((repository) => ({ ...repository, caughtUpAt: 0 }));
    return { host, installedAt, announced, reminded, config, progress: { ...progress, repositories } };
  };
  return paths.length > 0 && !isDeepStrictEqual(timeless(before), timeless(after));
}
