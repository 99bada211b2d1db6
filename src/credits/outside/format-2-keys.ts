// Finds the rows that format 2 stored, whose keys were made in another way. Each gets today's key once it is given again.
import { groupBy } from "../../support/group-by.js";
import { loginKey } from "../../ledger/logins.js";
import type { OutsidePoints } from "../../ledger/records.js";
import { labelKey } from "../../config/names.js";
import type { Entry, Origin } from "./entry.js";
import { digest, fingerprintIn, repeatCounter } from "./keys.js";

/** A file's rows are tried as a branch of an earlier version of it only up to this length, since each try is a hash. */
const LONGEST_BRANCHED = 200;

type Cells = Pick<Entry, "player" | "type" | "points" | "reason">;

const datedKey = ({ player, type, points, reason }: Cells, date: string) =>
  digest(loginKey(player), labelKey(type), points, date, reason);

/** An undated row of a file was known by the file, and by the key of the row above it. */
const chainedKey = ({ player, type, points, reason }: Cells, file: string, above: string) =>
  digest(file, above, loginKey(player), labelKey(type), points, reason);

/** Returns the function that gives the key that format 2 gave a row without an id. It must be given the rows in order. */
export function format2KeyMaker(origin: Origin): (row: Entry) => string {
  const repeatsOf = repeatCounter();
  const amongEquals = (first: string) => {
    const earlier = repeatsOf(first);
    return earlier === 0 ? first : digest(first, earlier);
  };
  let above = "";
  return (row) => {
    if (row.date !== null && !row.isTimestamped) return amongEquals(datedKey(row, row.date));
    if ("run" in origin) return amongEquals(digest(loginKey(row.player), labelKey(row.type), origin.run, origin.step));
    return (above = chainedKey(row, origin.file, above));
  };
}

/** Those that may be undated rows of a file, oldest first. */
export const format2Rows = (rows: Iterable<OutsidePoints>): OutsidePoints[] =>
  [...rows]
    .filter(({ key, sheets, revision }) => sheets.length === 0 && revision === 0 && fingerprintIn(key) === undefined)
    .sort((a, b) => a.place - b.place);

/** The undated rows of the last version of `file`. */
export function lastVersionOf(file: string, rows: readonly OutsidePoints[]): OutsidePoints[] {
  const version: OutsidePoints[] = [];
  for (const row of rows) {
    const lengths = version.length <= LONGEST_BRANCHED ? [version.length, ...version.keys()] : [version.length, 0];
    const above = lengths.find((length) => row.key === chainedKey(row, file, version[length - 1]?.key ?? ""));
    if (above !== undefined) version.splice(above, Infinity, row);
  }
  return version;
}

/** The names of the files are not known, so the undated rows of one day are taken for one sheet. */
export const likelySheets = (rows: readonly OutsidePoints[]): OutsidePoints[][] => [
  ...groupBy(
    rows.filter((row) => row.key !== datedKey(row, row.date)),
    ({ date }) => date,
  ).values(),
];
