import type { HeldCredit } from "../report/credits.js";
import type { ScoreType } from "../config/score-types.js";
import type { Participant, Tally, TeamRow } from "../report/standings.js";
import { oneLine } from "../support/text.js";

/** A spreadsheet runs a cell that starts with one of these, and some split cells at a semicolon. */
const FORMULA_START = /(^|;\s*)(?=[=+\-@＝＋－＠])/g;

/** So that 3 × 0.1 is written as 0.3. */
const withoutNoise = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function cell(value: string | number | null): string {
  if (typeof value !== "string") return value === null ? "" : String(withoutNoise(value));
  const text = oneLine(value).replace(FORMULA_START, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. The first record is the header. */
function csv(records: readonly (readonly (string | number | null)[])[]): string {
  const text = records.map((each) => `${each.map(cell).join(",")}\r\n`).join("");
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
