// The files that the data and the standings come to, and how they differ from the stored ones.
import { formatRules } from "../../config/config.js";
import { PodiumError } from "../../errors.js";
import * as format from "../../ledger/format.js";
import { PACK_PATHS } from "../../ledger/layout.js";
import { type StoredFile, storedFile } from "../../ledger/stored-file.js";
import type { Changes, Store } from "../../ports.js";
import { sharedFiles } from "../../render/files.js";
import { leaderboardJson } from "../../render/json.js";
import { playerBadgePath, playerPagePath } from "../../render/site.js";
import { type Edition, viewOf } from "./edition.js";
import { playerFiles } from "./player-files.js";

/** Undefined if nothing is worth a commit. */
export function changesFor(edition: Edition, store: Store): Changes | undefined {
  const { snapshot, index } = edition.stored;
  const wanted = filesFor(edition);
  if (!index) refuseCollisions([...wanted.keys()], snapshot.files, store);
  const changed = [...wanted].filter(([path, { id }]) => snapshot.files.get(path) !== id);
  const remove = ownedPaths(edition).filter((path) => snapshot.files.has(path) && !wanted.has(path));
  const isOnlyIndex = remove.length === 0 && changed.every(([path]) => path === format.INDEX_PATH);
  if (isOnlyIndex && index && format.isBareMark(index, edition.data.progress)) return undefined;
  return { write: new Map(changed.map(([path, { text }]) => [path, text])), remove };
}

function filesFor(edition: Edition): Map<string, StoredFile> {
  const { stored, data, standings } = edition;
  const view = viewOf(edition, String);
  const { files, published } = playerFiles(edition, view);
  const leaderboard = storedFile(leaderboardJson(standings, format.FORMAT_VERSION));
  const shared = sharedFiles(view, (path) => stored.index !== undefined && stored.snapshot.files.has(path));
  return new Map([
    ...format.encodeData({ ...data, published }, leaderboard),
    [format.LEADERBOARD_PATH, leaderboard],
    [format.RULES_PATH, storedFile(formatRules(standings.rules))],
    ...[...shared, ...files].map(([path, text]) => [path, storedFile(text)] as const),
  ]);
}

/** The only files that Podium ever deletes. */
const ownedPaths = ({ stored, data }: Edition) => [
  ...(stored.index?.shards ?? []).map(([path]) => path),
  ...(stored.index?.checksums.packs ? PACK_PATHS : []),
  ...data.published.flatMap(([login]) => [playerPagePath(login), playerBadgePath(login)]),
];

function refuseCollisions(paths: readonly string[], files: ReadonlyMap<string, string>, store: Store): void {
  const taken = [...paths, ...format.FOLDERS].find((path) => files.has(path));
  if (taken === undefined) return;
  throw new PodiumError(
    `The ${store.place} has a ${taken} of its own and no Podium data, so nothing was written. ` +
      "Give Podium an empty directory, or move that file.",
  );
}
