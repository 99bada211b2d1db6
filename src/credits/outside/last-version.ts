// How a file differs from the version that was last added under its name, which is the one that `--replace` corrects.
import type { OutsidePoints } from "../../ledger/records.js";
import { groupBy } from "../../support/group-by.js";
import { asUndated } from "./earlier-rows.js";
import type { Match } from "./entry.js";
import { fingerprintIn } from "./keys.js";

export interface Difference {
  /** Rows of the last version that the file lacks, except the rows that cause a refusal. */
  readonly dropped: readonly OutsidePoints[];
  /** Whether it holds only rows of the last version, and so does not start a new one. */
  readonly isExcerpt: boolean;
  /** Whether it has more in common with an older version, such as an earlier month's export. */
  readonly isOfOlderVersion: boolean;
  /** Whether it brings new rows and drops most of the last version's, as the next month's export would. */
  readonly mayBeNextExport: boolean;
}

/** `ownRows` are all that the sheet has ever held. */
export function differenceFromLast(
  sheet: number,
  ownRows: readonly OutsidePoints[],
  matches: readonly Match[],
  lacking: readonly OutsidePoints[],
): Difference {
  const isOfLast = (row: OutsidePoints | undefined) => row?.lastIn.includes(sheet) ?? false;
  const touched = new Set([...matches.map(({ earlier }) => earlier), ...lacking]);
  const last = ownRows.filter(isOfLast);
  const dropped = last.filter((row) => !touched.has(row));
  const unknown = matches.filter(({ earlier }) => !earlier);
  const alike = groupBy(dropped.toReversed(), asUndated);
  // These differ from a dropped row only in their date or id.
  const moved = unknown.filter(({ entry }) => alike.get(asUndated(entry))?.pop());
  const touchedOlder = ownRows.filter((row) => touched.has(row) && !isOfLast(row));
  return {
    dropped,
    isExcerpt: matches.every(({ earlier }) => isOfLast(earlier)),
    isOfOlderVersion: touchedOlder.length > last.length - dropped.length,
    mayBeNextExport:
      unknown.length > moved.length + lacking.length && (dropped.length - moved.length) * 2 > last.length,
  };
}

/** The rows with an id that the file gives again without it. */
export function strippedOfIds(ownRows: readonly OutsidePoints[], matches: readonly Match[]): OutsidePoints[] {
  const matched = new Set(matches.map(({ earlier }) => earlier));
  const withIds = ownRows.filter((row) => fingerprintIn(row.key) === undefined && !matched.has(row));
  if (withIds.length === 0) return [];
  const likenessOf = (cells: string, date: string | null) => `${cells} ${date ?? ""}`;
  const unknown = groupBy(
    matches.filter(({ entry, earlier }) => entry.id === "" && !earlier),
    ({ entry }) => likenessOf(asUndated(entry), entry.date),
  );
  return withIds
    .toReversed()
    .filter((row) => [row.date, null].some((date) => unknown.get(likenessOf(asUndated(row), date))?.pop()));
}
