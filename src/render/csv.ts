import { csvFormatRow } from "d3-dsv";
import type { ScoreType } from "../config/score-types.js";
import type { Comparison, Group, Pair } from "../report/comparison.js";
import type { Tally } from "../report/scoreboard.js";
import type { HeldCredit } from "../report/statements/lines.js";
import { formatDay } from "../support/calendar.js";
import { oneLine } from "../support/text.js";
import type { RankedOrNot } from "./ranking-table.js";
import { pullUrl, type Site } from "./site.js";

type Cell = string | number | null;

/** A spreadsheet runs a cell that starts with one of these marks. Some spreadsheets also split cells at a semicolon. */
const FORMULA_START = /(^|;\s*)(?=[=+\-@＝＋－＠])/g;

/** So that 3 × 0.1 is written as 0.3. */
const withoutNoise = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function safeCell(value: Cell): string {
  if (typeof value === "string") return oneLine(value).replace(FORMULA_START, "$1'");
  return value === null ? "" : String(withoutNoise(value));
}

/** RFC 4180. The first record is the header. */
function csv(records: readonly (readonly Cell[])[]): string {
  const text = records.map((record) => `${csvFormatRow(record.map(safeCell))}\r\n`).join("");
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better off without.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export function boardCsv(rows: readonly RankedOrNot[], scoreTypes: readonly ScoreType[], isOfTeams: boolean): string {
  const tally = ["total", ...scoreTypes.map(({ id }) => id)];
  const tallyIn = ({ total, scores }: Tally) => [total, ...scoreTypes.map(({ id }) => scores[id] ?? 0)];
  return csv([
    isOfTeams ? ["team", ...tally, "members", "average", "rank"] : ["login", "id", ...tally, "rank"],
    ...rows.map((row) =>
      "team" in row
        ? [row.team, ...tallyIn(row), row.members, row.average, row.rank]
        : [row.login, row.id, ...tallyIn(row), row.rank],
    ),
  ]);
}

export const creditsCsv = (credits: readonly HeldCredit[], site: Pick<Site, "server">): string =>
  csv([
    ["date", "login", "repository", "number", "type", "count", "points", "teams", "url"],
    ...credits.map(({ day, login, pull, type, count, points, teams }) => {
      return [
        day,
        login,
        pull?.repository ?? null,
        pull?.number ?? null,
        type,
        count,
        points,
        teams.join("; "),
        pull && pullUrl(site, pull),
      ];
    }),
  ]);

/** One row for each group and period. The community's counts are in the rows of the group "all". */
export function comparisonCsv({ periods, all, groups, community }: Comparison): string {
  const rowOf = (group: Group, side: keyof Pair<unknown>) => [
    ...[group.by, group.name, side, formatDay(periods[side].from), formatDay(periods[side].to)],
    ...Object.values<number | null>({ ...group[side] }),
    ...Object.values<number>({ ...community[side] }).map((count) => (group === all ? count : null)),
  ];
  return csv([
    ["by", "name", "period", "from", "to", ...Object.keys(all.current), ...Object.keys(community.current)],
    ...groups.flatMap((group) => [rowOf(group, "current"), rowOf(group, "previous")]),
  ]);
}
