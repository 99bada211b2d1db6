import stringWidth from "string-width";
import textTable from "text-table";
import type { ScoreType } from "../../config/score-types.js";
import type { Board, Row } from "../../report/board.js";
import type { StatementLine } from "../../report/statements/lines.js";
import type { Statement } from "../../report/statements/statement.js";
import { number, oneLine, signed } from "../../support/text.js";
import { MOST_COLUMNS, rankingTable } from "../ranking-table.js";
import { pullUrl, type Site } from "../site.js";
import { highlightsOf } from "../words/highlights.js";
import { PHASE_NAMES } from "../words/phases.js";
import * as words from "../words/points.js";
import { whyNot } from "../words/reasons.js";

export type Paint = (style: "bold" | "dim" | "yellow" | "green", text: string) => string;

/** `alignments` has an "l" or an "r" for each column. The columns beyond it are on the right. */
export function aligned(rows: readonly (readonly string[])[], alignments: string): string[] {
  const align = rows[0]?.map((_, column) => (alignments[column] === "l" ? "l" : "r"));
  const lines = rows.map((row) => ["", ...row]);
  return align ? textTable(lines, { align: ["l", ...align], stringLength: stringWidth }).split("\n") : [];
}

function ranking(rows: readonly Row[], scoreTypes: readonly ScoreType[], paint: Paint): string {
  const { who, standing, columns } = rankingTable(rows, scoreTypes, MOST_COLUMNS);
  const header = ["#", who, standing, ...columns.map(({ shortTitle }) => oneLine(shortTitle))];
  const lines = rows.map((row) => [
    words.medal(row.rank),
    row.rank === 1 ? paint("yellow", oneLine(row.name)) : oneLine(row.name),
    paint("bold", number(row.standing)),
    ...columns.map(({ valueIn }) => number(valueIn(row))),
  ]);
  return aligned([header.map((cell) => paint("dim", cell)), ...lines], "rl").join("\n");
}

export function boardText({ title, rows, teams, phase, scoreTypes }: Board, paint: Paint): string {
  const tables = [rows, teams].filter(({ length }) => length > 0).map((each) => ranking(each, scoreTypes, paint));
  const body = tables.join("\n\n") || `  ${words.NO_DATA}`;
  return `${paint("bold", oneLine(title))}${phase ? paint("dim", ` · ${PHASE_NAMES[phase]}`) : ""}\n${body}`;
}

export function statementText(
  statement: Statement,
  scoreTypes: readonly ScoreType[],
  site: Pick<Site, "server">,
  paint: Paint,
): string {
  const cells = (entry: StatementLine) => [
    entry.day,
    oneLine(words.activityName(entry)),
    entry.pull ? pullUrl(site, entry.pull) : "",
  ];
  const scores = scoreTypes.map(({ id, title }) => `${oneLine(title)} ${number(statement.scores[id] ?? 0)}`);
  const credits = statement.credits.map((credit) => [paint("green", signed(credit.points)), ...cells(credit)]);
  const uncounted = statement.uncounted.map((line) => [...cells(line), paint("dim", oneLine(whyNot(line)))]);
  const sections = {
    [`${oneLine(statement.login)}: ${words.points(statement.total)}`]: [`  ${scores.join(", ")}`],
    Achievements: highlightsOf(statement.achievements).map(({ text }) => `  ${text}`),
    "What counted": aligned(credits, "rlll"),
    "What did not count": aligned(uncounted, "llll"),
  };
  return Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => `${paint("bold", heading)}\n${lines.join("\n")}`)
    .join("\n\n");
}
