// The stored rows that a file may be giving again, each with the fingerprint that it would have in that file.
import { groupBy } from "../../support/group-by.js";
import type { OutsidePoints } from "../../ledger/records.js";
import type { Entry, SheetFile, StoredRows } from "./entry.js";
import { format2KeyMaker, format2Rows, lastVersionOf, likelySheets } from "./format-2-keys.js";
import { type Fingerprint, fingerprintIn, fingerprintOf, isDated } from "./keys.js";

export interface EarlierRow {
  readonly fingerprint: Fingerprint;
  readonly row: OutsidePoints;
}

export const asUndated = (row: OutsidePoints | Entry): Fingerprint =>
  fingerprintOf({ ...row, date: null, moment: null });

/** Those that have no id. */
export function withFingerprints(rows: Iterable<OutsidePoints>): EarlierRow[] {
  return [...rows].flatMap((row) => {
    const fingerprint = fingerprintIn(row.key);
    return fingerprint === undefined ? [] : { fingerprint, row };
  });
}

/** The rows of `entries` that format 2 stored. If `isNewName`, the rest of the file's last version comes too. */
export function format2RowsOf(
  entries: readonly Entry[],
  origin: SheetFile,
  stored: StoredRows,
  isNewName: boolean,
): EarlierRow[] {
  const candidates = format2Rows(stored.values());
  if (candidates.length === 0) return [];
  const keyOf = format2KeyMaker(origin);
  const found = new Map<OutsidePoints, Entry | undefined>();
  const missing: Entry[] = [];
  for (const entry of entries.filter(({ id }) => id === "")) {
    const row = stored.get(keyOf(entry));
    if (row && (isNewName || entry.date !== null)) found.set(row, entry);
    else missing.push(entry);
  }
  const timestamped = groupBy(
    missing.filter(({ isTimestamped }) => isTimestamped),
    asUndated,
  );
  for (const row of isNewName ? lastVersionOf(origin.file, candidates) : []) {
    if (!found.has(row)) found.set(row, timestamped.get(asUndated(row))?.pop());
  }
  return [...found].map(([row, entry]) => ({ fingerprint: entry ? fingerprintOf(entry) : asUndated(row), row }));
}

/** The undated rows of each earlier sheet. */
export function undatedRowsBySheet(stored: StoredRows): EarlierRow[][] {
  const undated = withFingerprints(stored.values()).filter(({ fingerprint }) => !isDated(fingerprint));
  const bySheet = groupBy(
    undated.flatMap((each) => each.row.sheets.map((sheet) => ({ sheet, ...each }))),
    ({ sheet }) => sheet,
  );
  const ofFormat2 = likelySheets(format2Rows(stored.values()));
  return [...bySheet.values(), ...ofFormat2.map((rows) => rows.map((row) => ({ fingerprint: asUndated(row), row })))];
}
