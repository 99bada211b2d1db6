// Stored files to the state, and back. docs/stored-data.md describes the files.
import * as v from "valibot";
import { INDEX_PATH, LEADERBOARD_PATH, PUBLISHED_PATH, SHARD_PATH } from "./paths.js";
import { DamagedFile, type Files, newerData, NOT_AS_WRITTEN, readJson } from "./stored-file.js";
import type { Stored } from "./stored.js";
import * as v1 from "./v1/state.js";
import * as v2 from "./v2/state.js";
import * as v3 from "./v3/state.js";

/**
 * Every format is read into the same `State`, and only the latest is written, so saving is what migrates the data.
 * A new format adds its reader here and replaces `writeState`.
 */
const READERS = new Map<number, (files: Files) => Stored>([
  [1, v1.readState],
  [2, v2.readState],
  [3, v3.readState],
]);
export const FORMAT_VERSION = 3;
export const writeState = v3.writeState;

/** Undefined where Podium has stored nothing yet. `files` needs every path that `isLedgerPath` accepts. */
export function readState(files: Files): Stored | undefined {
  const hasLedger = [...files.keys()].some(
    (path) => [INDEX_PATH, PUBLISHED_PATH].includes(path) || SHARD_PATH.test(path),
  );
  return hasLedger ? readerFor(INDEX_PATH, files.get(INDEX_PATH))(files) : undefined;
}

export function refuseUnknownFormat(index: string): void {
  readerFor(INDEX_PATH, index);
}

/** Throws unless this is a leaderboard.json in a known format. */
export function checkLeaderboard(text: string | undefined): void {
  readerFor(LEADERBOARD_PATH, text);
  readJson(LEADERBOARD_PATH, text, v.object({ players: v.array(v.unknown()) }));
}

function readerFor(path: string, text: string | undefined): (files: Files) => Stored {
  const { version } = readJson(path, text, v.object({ version: v.number() }));
  const reader = READERS.get(version);
  if (reader) return reader;
  if (version < FORMAT_VERSION) throw new DamagedFile(path, `${NOT_AS_WRITTEN} (at version)`);
  throw newerData(
    path,
    `is in format ${version}, written by a newer Podium, and this one reads format ${FORMAT_VERSION}`,
  );
}
