// The report as HTML, for its own page and for the dashboard. dashboard/styles/report.css styles it in both.
import type { Pair } from "../../report/comparison.js";
import type { Report } from "../../report/report.js";
import { formatDay } from "../../support/calendar.js";
import { dayName } from "../../support/date-names.js";
import { escapeXml, number } from "../../support/text.js";
import { shape } from "../images/svg.js";
import { type Cell, type ReportTable, type ReportText, reportText, type Trend } from "../words/comparison.js";
import { NONE } from "../words/flow.js";

const CHART = { width: 240, height: 86, top: 16, bottom: 70 };

const tag = (name: string, content: string | readonly string[], attributes: Record<string, string | number> = {}) =>
  shape(name, attributes, [content].flat().join(""));
const text = (name: string, plain: string, attributes?: Record<string, string | number>) =>
  tag(name, escapeXml(plain), attributes);

const figure = ({ text: value, basis }: Cell) =>
  escapeXml(value) + (basis === undefined ? "" : ` ${text("small", `(${number(basis)})`)}`);

function table({ title, note, headings, rows }: ReportTable, cellsOf: (pair: Pair<Cell>) => string): string {
  const head = tag("tr", [tag("td", ""), ...headings.map((heading) => text("th", heading, { scope: "col" }))]);
  const body = rows.map(({ name, cells }) => tag("tr", [text("th", name, { scope: "row" }), ...cells.map(cellsOf)]));
  const scroller = { class: "scroller", role: "region", "aria-label": escapeXml(title), tabindex: 0 };
  return tag("section", [
    text("h2", title),
    tag("div", tag("table", [tag("thead", head), tag("tbody", body)]), scroller),
    note ? text("p", note, { class: "faint after" }) : "",
  ]);
}

const sideBySide = ({ current, previous }: Pair<Cell>) =>
  tag("td", figure(current)) + tag("td", figure(previous), { class: "faint" });
const stacked = ({ current, previous }: Pair<Cell>) =>
  tag("td", figure(current) + (previous.text === NONE ? "" : tag("span", `was ${figure(previous)}`, { class: "was" })));

function trendChart({ title, points }: Trend): string {
  const { width, height, top, bottom } = CHART;
  const highest = Math.max(...points.map(({ value }) => value ?? 0)) || 1;
  const step = width / points.length;
  const bars = points.map(({ name, value, text: shown, basis }, index) => {
    const tall = value === null ? 0 : Math.max(1, ((bottom - top) * value) / highest);
    const tip = text("title", `${name}: ${shown}${basis === undefined ? "" : ` (${number(basis)})`}`);
    const bar = tag("rect", tip, {
      x: (index + 0.12) * step,
      y: bottom - tall,
      width: 0.76 * step,
      height: tall,
      rx: 2,
      class: index === points.length - 1 ? "latest" : "earlier",
    });
    return (
      bar +
      text("text", shown.replace(/ (work)?days?$/, " d").replace(" min", "min"), {
        x: (index + 0.5) * step,
        y: bottom - tall - 3,
        "text-anchor": "middle",
      })
    );
  });
  const ends = [
    text("text", points[0]?.name ?? "", { x: 2, y: height - 3 }),
    text("text", points.at(-1)?.name ?? "", { x: width - 2, y: height - 3, "text-anchor": "end" }),
  ];
  const label = escapeXml(`${title}: ${points.map((point) => `${point.name} ${point.text}`).join(", ")}`);
  return tag("figure", [
    text("figcaption", title),
    tag("svg", [...bars, ...ends], { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }),
  ]);
}

/** Everything below the heading. */
export function reportHtml({
  warnings,
  sentences,
  overview,
  community,
  breakdowns,
  trends,
  definitions,
  footnote,
}: ReportText): string {
  const terms = definitions.map(([term, meaning]) => tag("div", [text("dt", term), text("dd", meaning)]));
  const parts = [
    ...warnings.map((warning) => text("p", warning, { class: "warning" })),
    tag("section", [
      text("h2", "What changed most"),
      tag(
        "ul",
        sentences.map((sentence) => text("li", sentence)),
        { class: "changes" },
      ),
    ]),
    tag("div", [table(overview, sideBySide), table(community, sideBySide)], { class: "pair" }),
    trends.length > 0
      ? tag("section", [text("h2", "Trend"), tag("div", trends.map(trendChart), { class: "trends" })])
      : "",
    ...breakdowns.map((breakdown) => table(breakdown, stacked)),
    tag("section", [
      text("h2", "What each figure means"),
      tag("dl", terms),
      text("p", footnote, { class: "faint after" }),
    ]),
  ];
  return tag("div", parts, { class: "report" });
}

/** It has no script and no data but what it shows, so it can be sent to anyone. */
export function reportPage(report: Report, style: string): string {
  const words = reportText(report);
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">',
    text("title", words.title),
    tag("style", style),
  ];
  const heading = tag("div", [text("h1", words.title), text("p", words.lead, { class: "faint" })]);
  const footer = text("footer", `As of ${dayName(formatDay(report.today))} · Made by Podium`);
  return `<!doctype html>\n${tag("html", [tag("head", head), tag("body", [tag("main", [heading, reportHtml(words)]), footer])], { lang: "en" })}\n`;
}
