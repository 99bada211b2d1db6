// Which stored rows a file gives again. Where it could be a correction or new points, the user must say which.
import { PodiumError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import { loginKey } from "../../ledger/logins.js";
import type { OutsidePoints } from "../../ledger/records.js";
import { type EarlierRow, format2RowsOf, undatedRowsBySheet, withFingerprints } from "./earlier-rows.js";
import type { Entry, Match, SheetFile, StoredRows } from "./entry.js";
import {
  digest,
  fingerprintIn,
  fingerprintOf,
  idKey,
  isDated,
  isSheetIdKey,
  numberedKey,
  repeatCounter,
  sheetIdKey,
} from "./keys.js";
import { differenceFromLast, strippedOfIds } from "./last-version.js";

const MOST_LISTED = 5;

export interface FileMatch {
  /** The hash of each sheet's name, with this one's among them. A sheet's number is its place here. */
  readonly sheets: readonly string[];
  readonly sheet: number;
  readonly matches: readonly Match[];
  /** The rows that `--replace` takes back. */
  readonly removed: readonly OutsidePoints[];
  /** The rows that stay, but are no longer of the sheet's last version. */
  readonly superseded: readonly OutsidePoints[];
}

/** `name` is for messages. */
export function matchFile(
  { name, origin, rows: entries }: { name: string; origin: SheetFile; rows: readonly Entry[] },
  stored: StoredRows,
  sheets: readonly string[],
): FileMatch {
  const isAppended = origin.mode === "append";
  const latest = isAppended ? -1 : sheets.lastIndexOf(digest(origin.file));
  const sheet = latest < 0 ? sheets.length : latest;
  const ownRows = [...stored.values()].filter((row) => row.sheets.includes(sheet));
  const named = isAppended ? [] : [...withFingerprints(ownRows), ...format2RowsOf(entries, origin, stored, latest < 0)];
  const isNewName = latest < 0 && !isAppended && named.every(({ fingerprint }) => isDated(fingerprint));
  const repeated = isNewName ? repeatedSheet(entries, stored) : [];
  const own = [...named, ...repeated];
  // A dated row is the same row in any sheet, so exports that overlap count it once.
  const others = isAppended
    ? []
    : withFingerprints(stored.values()).filter(
        ({ fingerprint, row }) => isDated(fingerprint) && !row.sheets.includes(sheet),
      );
  const hasOwnIds = isAppended
    ? entries.some(({ id }) => id !== "" && stored.has(idKey(id)))
    : ownRows.some(({ key }) => isSheetIdKey(key));
  const matches = matchRows(entries, [...own, ...others], stored, (id) =>
    hasOwnIds ? sheetIdKey(id, sheet) : idKey(id),
  );
  const lacking = [...lackingRows(own, matches), ...strippedOfIds(ownRows, matches)];
  const { dropped, isExcerpt, isOfOlderVersion, mayBeNextExport } = differenceFromLast(
    sheet,
    ownRows,
    matches,
    lacking,
  );
  const replaceable = isOfOlderVersion ? [] : dropped;
  if (origin.mode === undefined)
    refuseDoubt(name, { lacking, repeated, matches, replaceable: mayBeNextExport ? [] : replaceable });
  const replaced = origin.mode === "replace" ? replaceable : [];
  if (replaced.length > 0 && mayBeNextExport) refuseToWipe(name, replaced);
  return {
    sheets: latest < 0 ? [...sheets, digest(origin.file)] : sheets,
    sheet,
    ...withCorrections(matches, [...lacking, ...replaced]),
    superseded: isExcerpt || replaced.length > 0 ? [] : dropped,
  };
}

/** The undated rows of an earlier sheet, if `entries` hold them all. */
function repeatedSheet(entries: readonly Entry[], stored: StoredRows): EarlierRow[] {
  const undated = groupBy(
    entries.filter(({ id, date }) => id === "" && date === null),
    fingerprintOf,
  );
  const isRepeated = (rows: readonly EarlierRow[]) => {
    const repeatsOf = repeatCounter();
    return rows.every(({ fingerprint }) => repeatsOf(fingerprint) < (undated.get(fingerprint)?.length ?? 0));
  };
  const candidates = undated.size > 0 ? undatedRowsBySheet(stored).filter(isRepeated) : [];
  return candidates.reduce((longest, rows) => (rows.length > longest.length ? rows : longest), []);
}

/** Of equal earlier rows, the first is matched first. */
function matchRows(
  entries: readonly Entry[],
  earlierRows: readonly EarlierRow[],
  stored: StoredRows,
  keyOfId: (id: string) => string,
): Match[] {
  const unmatched = groupBy(earlierRows.toReversed(), ({ fingerprint }) => fingerprint);
  const numberOf = repeatCounter();
  const freeKey = (fingerprint: string) => {
    for (;;) {
      const key = numberedKey(fingerprint, numberOf(fingerprint));
      if (!stored.has(key)) return key;
    }
  };
  return entries.map((entry) => {
    const { line, id } = entry;
    if (id !== "") return { line, entry, key: keyOfId(id), earlier: stored.get(keyOfId(id)) };
    const fingerprint = fingerprintOf(entry);
    const earlier = unmatched.get(fingerprint)?.pop()?.row;
    const key = earlier && fingerprintIn(earlier.key) === fingerprint ? earlier.key : freeKey(fingerprint);
    return { line, entry, key, earlier };
  });
}

/** A dated row is missed only within the sheet's own dates, so that each month's export can have the same name. */
function lackingRows(own: readonly EarlierRow[], matches: readonly Match[]): OutsidePoints[] {
  const matched = new Set(matches.map(({ earlier }) => earlier));
  const dates = [...new Set(matches.flatMap(({ entry }) => entry.date ?? []))].sort();
  const [first = "z", last = ""] = [dates[0], dates.at(-1)];
  return own
    .filter(
      ({ fingerprint, row }) => !matched.has(row) && (!isDated(fingerprint) || (first <= row.date && row.date <= last)),
    )
    .map(({ row }) => row);
}

/** A new row that resembles a lacking one corrects it, and so keeps its date and its place under a limit. */
function withCorrections(
  matches: readonly Match[],
  lacking: readonly OutsidePoints[],
): Pick<FileMatch, "matches" | "removed"> {
  const likenesses = [
    ({ player, type }: Entry | OutsidePoints) => `${type} ${loginKey(player)}`,
    ({ points, type, reason }: Entry | OutsidePoints) => `${type} ${points} ${reason}`,
  ];
  return likenesses.reduce(
    (rest, likenessOf) => {
      if (rest.removed.length === 0) return rest;
      const alike = groupBy(rest.removed.toReversed(), likenessOf);
      const corrected = rest.matches.map((match) => ({
        ...match,
        earlier: match.earlier ?? alike.get(likenessOf(match.entry))?.pop(),
      }));
      return { matches: corrected, removed: [...alike.values()].flat() };
    },
    { matches, removed: lacking },
  );
}

const some = (lines: string[]) =>
  [
    ...lines.slice(0, MOST_LISTED),
    ...(lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : []),
  ].map((line) => `- ${line}`);

const described = ({ player, type, points, date }: OutsidePoints) => `${player}, ${type}, ${points}, dated ${date}`;

function refuseToWipe(name: string, rows: readonly OutsidePoints[]): never {
  throw new PodiumError(
    [
      `${name} has new rows, and --replace would remove most of those that were last added under its name:`,
      ...some(rows.map(described)),
      "No row was added. If it is the next export, leave out --replace. Otherwise replace in two steps: first delete rows or correct their dates, then change the rest.",
    ].join("\n"),
  );
}

function refuseDoubt(
  name: string,
  found: { lacking: OutsidePoints[]; repeated: EarlierRow[]; matches: Match[]; replaceable: readonly OutsidePoints[] },
): void {
  const { lacking, repeated, matches, replaceable } = found;
  const reassigned = matches.flatMap(({ entry: { line, id, player }, earlier }) =>
    id !== "" && earlier && loginKey(earlier.player) !== loginKey(player)
      ? `line ${line} gives ${earlier.player}'s id ${JSON.stringify(id)} to ${player}`
      : [],
  );
  const lines = [
    ...(lacking.length > 0
      ? [`${name} was added before, with rows that it now lacks:`, ...some(lacking.map(described))]
      : []),
    ...(repeated.length > 0
      ? [
          `${name} repeats all the undated rows of a sheet that had another name:`,
          ...some(repeated.map(({ row }) => described(row))),
        ]
      : []),
    ...(reassigned.length > 0 ? [`${name} uses ids that belong to other players:`, ...some(reassigned)] : []),
  ];
  if (lines.length === 0) return;
  const choice =
    "No row was added. Use --replace if this sheet corrects the earlier one, or --append if its rows are all new.";
  const more = replaceable.length > 0 ? ["--replace would also remove:", ...some(replaceable.map(described))] : [];
  throw new PodiumError([...lines, ...more, choice].join("\n"));
}
