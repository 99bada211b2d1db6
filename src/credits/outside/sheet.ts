// A sheet of outside points to its rows, or to one error that lists the mistakes.
import { memoize } from "es-toolkit";
import type { Rules } from "../../config/rules.js";
import { MAX_TEXT, playerIn, quoted } from "../../config/schema/values.js";
import { type ScoreType, scoreTypeNamed } from "../../config/score-types.js";
import { isGarbledPlayer, SAVE_AS_UTF8 } from "../../config/text/garbled.js";
import { adviceOnChoice } from "../../config/text/suggestions.js";
import { type CsvRow, readCsv } from "../../support/csv-file.js";
import { PodiumError } from "../../support/errors.js";
import { dateReader } from "./dates.js";
import type { Entry, ReadSheet, Sheet } from "./entry.js";
import { isHeader, Layout, looksLikePoints } from "./header.js";
import { RowMistake } from "./mistake.js";
import { decimalMarkIn, pointsIn } from "./numbers.js";
import { isUntypedTotal, typedTotals } from "./totals.js";

/** An annotation holds 4,096 characters. */
const MOST_MISTAKES = 20;
/** The header is looked for in this many rows. */
const TOP_ROWS = 30;

export function readSheet({ name, text, origin }: Sheet, rules: Rules): ReadSheet {
  const { rows, separator } = readCsv(name, text);
  const header = rows.slice(0, TOP_ROWS).find(isHeader);
  const start = header ? rows.indexOf(header) + 1 : 0;
  mapRows(name, rows.slice(0, start), refusePointsInTitle);
  const [layout = new Layout()] = mapRows(name, header ? [header] : [], ({ cells }) => new Layout(cells));
  const heading = header?.cells.join();
  const body = rows.slice(start).filter(({ cells }) => cells.join() !== heading);
  const { entries, totals } = entriesIn(name, layout, body, separator, rules);
  const ofPeople = entries.filter(({ player }) => !/\[bot\]$/i.test(player));
  const latest = new Map(ofPeople.map((entry) => [entry.id || entry, entry]));
  const replaced = ofPeople.find((entry) => entry.id && latest.get(entry.id) !== entry);
  const notes = [
    entries.length === 0 && `${name} holds no rows of points.`,
    layout.others.length > 0 &&
      `These columns of ${name} are not read: ${layout.others.slice(0, 10).map(quoted).join(", ")}.`,
    totals.length > 0 && `The totals in ${name} are left out: line ${totals.slice(0, 10).join(", line ")}.`,
    ofPeople.length < entries.length && `The rows for bots in ${name} are left out, since bots earn nothing.`,
    replaced &&
      `In ${name}, line ${latest.get(replaced.id)?.line ?? ""} has the id of line ${replaced.line}, and so replaces it. Give each row its own id if both should count.`,
  ];
  return { name, origin, rows: [...latest.values()], notes: notes.filter((note) => typeof note === "string") };
}

/** One bad row refuses them all. */
export function mapRows<Row extends { line: number }, Result>(
  name: string,
  rows: readonly Row[],
  read: (row: Row) => Result,
): Result[] {
  const results: Result[] = [];
  const mistakes: string[] = [];
  for (const row of rows) {
    try {
      results.push(read(row));
    } catch (error) {
      if (!(error instanceof RowMistake)) throw error;
      if (mistakes.length === MOST_MISTAKES)
        throw new PodiumError(`${mistakes.join("\n")}\nThere are more mistakes. No row was added.`);
      mistakes.push(`${name}, line ${row.line}: ${error.message}`);
    }
  }
  if (mistakes.length > 0) throw new PodiumError(`${mistakes.join("\n")}\nNo row was added.`);
  return results;
}

function refusePointsInTitle(row: CsvRow): void {
  if (looksLikePoints(row)) throw new RowMistake("These points stand above the header. Move them below it.");
}

/** `totals` are the lines that only sum up others. */
function entriesIn(name: string, layout: Layout, body: readonly CsvRow[], separator: string, rules: Rules) {
  const isTotal = (row: CsvRow) =>
    isUntypedTotal(
      layout.cell(row, "player"),
      layout.cell(row, "type"),
      row.cells,
      row === body.at(-1) && row !== body[0],
    );
  const untyped = new Set(body.filter(isTotal));
  const rows = body.filter((row) => !untyped.has(row));
  const entries = mapRows(name, rows, entryReader(layout, rows, separator, rules));
  const typed = typedTotals(entries);
  return {
    entries: entries.filter((entry) => !typed.has(entry)),
    totals: [...untyped, ...typed].map(({ line }) => line).sort((a, b) => a - b),
  };
}

function entryReader(layout: Layout, rows: readonly CsvRow[], separator: string, rules: Rules) {
  const provedMark = decimalMarkIn(rows.map((row) => layout.cell(row, "points")));
  const typeOf = memoize((typed: string) => outsideType(typed, rules.scoreTypes));
  const dateOf = rowDateReader(layout, rows, rules.timezone);
  const playerOf = memoize(playerNamed);
  const numberIn = memoize((typed: string) => {
    // Between commas, a point is the decimal mark.
    return pointsIn(typed, provedMark ?? (separator === "," && !typed.includes(",") ? "." : undefined));
  });
  return (row: CsvRow): Entry => {
    if (row.cells.length < 3) throw new RowMistake("A row needs player,type,points, as in ada,deploys,1.");
    const cells = layout.cellsOf(row);
    if (cells.player === "") throw new RowMistake("It has no player. Fill that in, or remove the row.");
    if (Object.values(cells).some(({ length }) => length > MAX_TEXT))
      throw new RowMistake(`A cell is longer than ${MAX_TEXT} characters. Shorten it.`);
    return {
      line: row.line,
      id: cells.id,
      player: playerOf(cells.player),
      type: typeOf(cells.type),
      points: numberIn(cells.points),
      ...dateOf(row),
      reason: cells.reason.replace(/\s{2,}|[^\S ]/g, " ").normalize(),
    };
  };
}

/** A row without a date of its own is dated by the form's timestamp, if it has one. */
function rowDateReader(layout: Layout, rows: readonly CsvRow[], timezone: string) {
  const [dates, timestamps] = [rows.map((row) => layout.cell(row, "date")), rows.map((row) => layout.timestamp(row))];
  const [dateOf, timestampOf] = [memoize(dateReader(dates, timezone)), dateReader(timestamps, timezone)];
  return (row: CsvRow): Pick<Entry, "date" | "moment" | "isTimestamped"> => {
    const [typed, timestamp] = [layout.cell(row, "date"), layout.timestamp(row)];
    const isTimestamped = typed === "" && timestamp !== "";
    const dated = isTimestamped ? timestampOf(timestamp) : typed === "" ? undefined : dateOf(typed);
    return { date: dated?.date ?? null, moment: dated?.moment ?? null, isTimestamped };
  };
}

function playerNamed(typed: string): string {
  const player = playerIn(typed.replace(/\s+/g, " "));
  if (!isGarbledPlayer(player)) return player;
  throw new RowMistake(`The player ${quoted(typed)} has a sign that no name has. ${SAVE_AS_UTF8}`);
}

function outsideType(typed: string, scoreTypes: readonly ScoreType[]): string {
  const outside = scoreTypes.filter(({ on }) => on === "outside");
  const type = scoreTypeNamed(typed, outside) ?? scoreTypeNamed(typed.replace(/\.$/, ""), outside);
  if (type) return type.id;
  const advice =
    outside.length > 0
      ? adviceOnChoice(
          typed,
          outside.map(({ id }) => id),
        )
      : 'List it under "scores" in the config, without "on". The command takes the config as --config.';
  const cause = scoreTypeNamed(typed, scoreTypes)
    ? "comes from pull requests or awards"
    : "is no score type for outside points";
  throw new RowMistake(`The type, ${quoted(typed)}, ${cause}. ${advice}`);
}
