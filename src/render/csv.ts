import type { ScoreType } from "../scoring/score-types.js";
import type { Player, Tally, TeamRow } from "../scoring/standings.js";
import { oneLine } from "./text.js";

/** A spreadsheet runs a cell that starts with one of these, and some split cells at a semicolon. */
const FORMULA_START = /(^|;\s*)(?=[=+\-@＝＋－＠])/g;

function cell(value: string | number | null): string {
  if (typeof value !== "string") return value === null ? "" : String(value);
  const text = oneLine(value).replace(FORMULA_START, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, with a header. */
export function csv(rows: readonly ((Player & Tally) | TeamRow)[], scoreTypes: readonly ScoreType[]): string {
  const names = rows.some((row) => "team" in row) ? ["team"] : ["login", "id"];
  const records = rows.map((row) => [
    ...("team" in row ? [row.team] : [row.login, row.id]),
    row.total,
    ...scoreTypes.map(({ id }) => row.scores[id] ?? 0),
  ]);
  const text = [[...names, "total", ...scoreTypes.map(({ id }) => id)], ...records]
    .map((each) => `${each.map(cell).join(",")}\r\n`)
    .join("");
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better off without.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
