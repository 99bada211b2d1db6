// The report for a terminal.
import type { Report } from "../../report/report.js";
import { number, oneLine } from "../../support/text.js";
import { blocks } from "../markdown/parts.js";
import { type Cell, type ReportTable, reportText } from "../words/comparison.js";
import { aligned, type Paint } from "./boards.js";

const cellText = ({ text, basis }: Cell) => (basis === undefined ? text : `${text} (${number(basis)})`);

export function reportForTerminal(report: Report, paint: Paint): string {
  const { title, lead, warnings, sentences, overview, community, breakdowns, trends, definitions, footnote } =
    reportText(report);
  const dim = (text: string) => paint("dim", oneLine(text));
  const section = (heading: string, lines: readonly string[]) => [paint("bold", heading), ...lines].join("\n");
  const tableOf = ({ title: heading, note, headings }: ReportTable, lines: readonly string[][]) =>
    section(heading, [...aligned([["", ...headings].map(dim), ...lines], "l"), ...(note ? [`  ${dim(note)}`] : [])]);
  const sideBySide = (table: ReportTable) => {
    const lines = table.rows.map(({ name, cells }) => [
      name,
      ...cells.flatMap(({ current, previous }) => [cellText(current), dim(cellText(previous))]),
    ]);
    return tableOf(table, lines);
  };
  const stacked = (table: ReportTable) => {
    const lines = table.rows.flatMap(({ name, cells }) => [
      [oneLine(name), ...cells.map(({ current }) => cellText(current))],
      [paint("dim", "  before"), ...cells.map(({ previous }) => dim(cellText(previous)))],
    ]);
    return tableOf(table, lines);
  };
  const trendRows = trends[0]?.points.map(({ name }, index) => [
    name,
    ...trends.map(({ points }) => cellText(points[index] ?? { text: "" })),
  ]);
  return blocks(
    section(oneLine(title), [lead, ...warnings].map(dim)),
    sentences.join("\n"),
    sideBySide(overview),
    trendRows && section("Trend", aligned([["", ...trends.map((trend) => trend.title)].map(dim), ...trendRows], "l")),
    ...breakdowns.map(stacked),
    sideBySide(community),
    [...definitions.map(([term, meaning]) => `${term}: ${meaning}`), footnote].map(dim).join("\n"),
  );
}
