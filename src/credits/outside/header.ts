// Which cell of a row is which.
import { likelyMeant } from "../../config/text/suggestions.js";
import { quoted } from "../../config/schema/values.js";
import type { CsvRow } from "../../support/csv-file.js";
import { RowMistake } from "./mistake.js";

export const COLUMNS = ["player", "type", "points", "date", "id", "reason"] as const;
const REQUIRED = 3;

/** What forms call the time of an answer. Of several, the first of these is read. */
const TIMESTAMPS = [
  /^(time ?stamp|completion time|zeitstempel|horodateur|marca temporal|carimbo de data hora|tijdstempel)$/,
  /^(submi(tted|ssion|t)|complet(ed|ion))( at| on| date| time)?$|^(date|time) (submitted|completed)$/,
  /^date( and)? ?time$|^created( at| on| date| time)?$|^date( created)?$/,
];

export type Cells = Record<(typeof COLUMNS)[number], string>;

const headingOf = (cell: string) => cell.toLowerCase().replace(/[\s:*]+$/, "");
const isColumn = (heading: string) => COLUMNS.some((column) => column === heading);
const hasNumber = ({ cells }: CsvRow) => cells.some((cell) => /^[^\p{L}\d]?\d[^\p{L}]*$/u.test(cell));

/** A row of points has a number, so a player called "id" cannot make one pass for the header. */
export const isHeader = (row: CsvRow): boolean =>
  row.cells.map(headingOf).filter(isColumn).length >= 2 && !hasNumber(row);

/** Whether a row above the header is one of points, and no title. */
export const looksLikePoints = (row: CsvRow): boolean => row.cells.filter(Boolean).length >= REQUIRED && hasNumber(row);

/** -1 for none. "Submitted_at (UTC)" is read as "submitted at". */
function timestampIn(headings: readonly string[]): number {
  const plain = headings.map((heading) =>
    isColumn(heading) ? "" : heading.replace(/ ?\([^()]*\)$/, "").replace(/[\s_/&-]+/g, " "),
  );
  return TIMESTAMPS.map((name) => plain.findIndex((each) => name.test(each))).find((place) => place >= 0) ?? -1;
}

export class Layout {
  /** The headings of the columns that are not read. */
  readonly others: readonly string[];
  readonly #headings: readonly string[];
  readonly #timestamp: number;

  /** Without a header, the columns stand in their usual order. */
  constructor(header: readonly string[] = COLUMNS) {
    this.#headings = header.map(headingOf);
    this.#timestamp = timestampIn(this.#headings);
    this.others = header.filter(
      (cell, place) => cell !== "" && !isColumn(headingOf(cell)) && place !== this.#timestamp,
    );
    for (const [place, column] of COLUMNS.entries()) this.#check(column, place < REQUIRED);
  }

  cell({ cells }: CsvRow, column: keyof Cells): string {
    return cells[this.#headings.indexOf(column)] ?? "";
  }

  /** Empty if the sheet has no such column. */
  timestamp({ cells }: CsvRow): string {
    return cells[this.#timestamp] ?? "";
  }

  cellsOf(row: CsvRow): Cells {
    // An unquoted decimal comma spills into the next cell. Only a column at the left edge may be a list of row numbers.
    const firstHeading = this.#headings.findIndex(Boolean);
    if (row.cells.some((cell, place) => cell !== "" && place > firstHeading && !this.#headings[place]))
      throw new RowMistake("It has more cells than there are columns. Put a cell in quotes if it holds the separator.");
    const [player = "", type = "", points = "", date = "", id = "", reason = ""] = COLUMNS.map((column) =>
      this.cell(row, column),
    );
    return { player, type, points, date, id, reason };
  }

  #check(column: string, isRequired: boolean): void {
    const count = this.#headings.filter((heading) => heading === column).length;
    if (count > 1) throw new RowMistake(`The header has "${column}" twice. Keep one.`);
    if (count === 1) return;
    const near = column.length > 2 ? this.others.find((heading) => likelyMeant(heading, [column])) : undefined;
    if (near !== undefined) throw new RowMistake(`The header has ${quoted(near)}. Did you mean "${column}"?`);
    if (isRequired) throw new RowMistake(`The header has no column "${column}". It needs player, type and points.`);
  }
}
