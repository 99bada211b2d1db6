import type { Row } from "../../report/board.js";
import type { Report } from "../../report/report.js";
import { clip, number, ordinal } from "../../support/text.js";
import { NO_DATA, pointsIn } from "../words/points.js";
import { card, fit, label, MARGIN, shape, type Theme, WIDTH } from "./svg.js";

const MOST_ROWS = 10;
const ROW_HEIGHT = 28;
const TOP = 70;
const NAME = { x: MARGIN + 34, width: 190 };
const BAR = { x: 254, width: 140 };
const MEDALS = ["#f7ce55", "#c9d3de", "#e5a877"];

/** The top ten of the leading board. */
export function boardCard({ rules, leading }: Report, theme: Theme): string {
  const rows = leading.with({ top: MOST_ROWS }).contenders.slice(0, MOST_ROWS);
  const captions = {
    heading: rules.title,
    subheading: clip(leading.title, 52),
    description: rows.map((row) => `${ordinal(row.rank)} ${row.name} with ${pointsIn(row)}`).join(", ") || NO_DATA,
  };
  const best = rows[0]?.standing ?? 1;
  const lines = rows.flatMap((row, index) => line(row, TOP + (index + 0.5) * ROW_HEIGHT, row.standing / best, theme));
  const empty = label(`${NO_DATA} yet`, MARGIN, TOP + 20, { size: 15, fill: theme.ink });
  return card(captions, theme, rows.length > 0 ? lines : [empty], TOP + Math.max(1, rows.length) * ROW_HEIGHT + 14);
}

function line({ rank, name, standing }: Row, middle: number, share: number, theme: Theme): string[] {
  const medal = MEDALS[rank - 1];
  const { lines, size } = fit(name, NAME.width, [
    [1, 14],
    [1, 12],
  ]);
  const points = fit(number(standing), WIDTH - MARGIN - BAR.x - BAR.width - 4, [
    [1, 14],
    [1, 10],
  ]);
  return [
    ...(medal ? [shape("circle", { cx: MARGIN + 11, cy: middle, r: 11, fill: medal })] : []),
    label(String(rank), MARGIN + 11, middle + 4.5, {
      size: 13,
      fill: medal ? "#2e2205" : theme.faint,
      anchor: "middle",
      bold: true,
    }),
    label(lines.join(""), NAME.x, middle + 5, { size, fill: theme.ink }),
    shape("rect", {
      x: BAR.x,
      y: middle - 4,
      width: Math.max(2, share * BAR.width),
      height: 8,
      rx: 4,
      fill: theme.merges,
    }),
    label(points.lines.join(""), WIDTH - MARGIN, middle + 5, {
      size: points.size,
      fill: theme.ink,
      anchor: "end",
      bold: true,
    }),
  ];
}
