import Papa from "papaparse";
import type { ScoreType } from "../config/score-types.js";
import type { Participant, TeamRow } from "../report/board.js";
import type { Tally } from "../report/scoreboard.js";
import type { HeldCredit } from "../report/statements/lines.js";
import { oneLine } from "../support/text.js";

type Cell = string | number | null;

/**
 * A spreadsheet runs a cell that starts with one of these marks. Some spreadsheets also split cells at a semicolon,
 * which Papa's own `escapeFormulae` does not cover.
 */
const FORMULA_START = /(^|;\s*)(?=[=+\-@＝＋－＠])/g;

/** So that 3 × 0.1 is written as 0.3. */
const withoutNoise = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function safeCell(value: Cell): Cell {
  if (typeof value === "string") return oneLine(value).replace(FORMULA_START, "$1'");
  return value && withoutNoise(value);
}

/** RFC 4180. The first record is the header. */
function csv(records: readonly (readonly Cell[])[]): string {
  const rows = records.map((record) => record.map(safeCell));
  const text = `${Papa.unparse(rows, { quotes: (cell) => String(cell).includes(";") })}\r\n`;
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better off without.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export function boardCsv(
  rows: readonly (Participant | TeamRow)[],
  scoreTypes: readonly ScoreType[],
  isOfTeams: boolean,
): string {
  const tally = ["total", ...scoreTypes.map(({ id }) => id)];
  const tallyIn = ({ total, scores }: Tally) => [total, ...scoreTypes.map(({ id }) => scores[id] ?? 0)];
  return csv([
    isOfTeams ? ["team", ...tally, "members", "average"] : ["login", "id", ...tally, "rank"],
    ...rows.map((row) =>
      "team" in row
        ? [row.team, ...tallyIn(row), row.members, row.average]
        : [row.login, row.id, ...tallyIn(row), row.rank],
    ),
  ]);
}

export const creditsCsv = (credits: readonly HeldCredit[]): string =>
  csv([
    ["date", "login", "repository", "number", "type", "count", "points", "teams"],
    ...credits.map(({ day, login, pull, type, count, points, teams }) => {
      return [day, login, pull?.repository ?? null, pull?.number ?? null, type, count, points, teams.join("; ")];
    }),
  ]);
