import type { Row } from "../../report/board.js";
import type { Report } from "../../report/report.js";
import { number, ordinal } from "../../support/text.js";
import { PHASE_NAMES } from "../words/phases.js";
import { NO_DATA, pointsIn } from "../words/points.js";
import { card, fit, HEIGHT, label, MARGIN, shape, type TextSetting, type Theme, WIDTH } from "./svg.js";

const GAP = 6;
const STEP_WIDTH = (WIDTH - 2 * MARGIN - 2 * GAP) / 3;
const NAME_WIDTH = STEP_WIDTH - 2;
const FLOOR = HEIGHT - MARGIN;
const GOLD = { height: 104, fill: "#f7ce55", ink: "#4d3800" };
const SILVER = { height: 84, fill: "#c9d3de", ink: "#2b3642" };
const BRONZE = { height: 66, fill: "#e5a877", ink: "#4a2508" };
const NAME_SETTINGS = [
  [1, 18],
  [1, 16],
  [1, 14],
  [2, 14],
  [3, 13],
  [3, 12],
  [4, 11],
] as const;

const stepFor = (rank: number) => (rank === 1 ? GOLD : rank === 2 ? SILVER : BRONZE);

/** The top three of the leading board, or this month's empty steps if only all time has any. Those who share a rank stand equally high. */
export function podiumCard({ rules, leading, featured, overall, month }: Report, theme: Theme): string {
  const board = leading === overall ? month : leading;
  const rows = board.contenders;
  const best = rows.slice(0, 3);
  const tied = rows.slice(3).filter(({ rank }) => rank === best[2]?.rank);
  const places = [...best, ...tied].map((row) => `${ordinal(row.rank)} ${row.name} with ${pointsIn(row)}`);
  const tie = tied[0] ? ` · ${number(tied.length)} more tied for ${ordinal(tied[0].rank)}` : "";
  const captions = {
    heading: rules.title,
    subheading: (featured ? `${featured.period.name} · ${PHASE_NAMES[featured.phase]}` : board.title) + tie,
    description: places.slice(0, 10).join(", ") || NO_DATA,
  };
  // Names are set in one size, unless one is so long that it would make the others tiny.
  const size = Math.max(14, Math.min(...best.map((row) => fit(row.name, NAME_WIDTH, NAME_SETTINGS).size)));
  const settings = NAME_SETTINGS.filter((setting) => setting[1] <= size);
  // The winner stands in the middle, but a tie of three reads from the left.
  const columns = best[2]?.rank === 1 ? [0, 1, 2] : [1, 0, 2];
  const steps = columns.flatMap((column, index) => {
    const left = MARGIN + column * (STEP_WIDTH + GAP);
    const row = best[index];
    return row ? takenStep(row, left, settings, theme) : openStep(index + 1, left, theme);
  });
  const invitation = label(`${NO_DATA} yet${featured ? "" : " this month"}`, WIDTH / 2, 128, {
    size: 16,
    fill: theme.ink,
    anchor: "middle",
  });
  return card(captions, theme, best.length > 0 ? steps : [...steps, invitation]);
}

function takenStep(row: Row, left: number, settings: readonly TextSetting[], theme: Theme): string[] {
  const { height, fill, ink } = stepFor(row.rank);
  const middle = left + STEP_WIDTH / 2;
  const top = FLOOR - height;
  const name = fit(row.name, NAME_WIDTH, settings);
  const score = fit(pointsIn(row), STEP_WIDTH - 8, [
    [1, 15],
    [1, 12],
    [1, 10],
  ]);
  const leading = name.size * 1.4;
  const firstLine = top - 11 - (name.lines.length - 1) * leading;
  const nameStyle = { size: name.size, fill: theme.ink, anchor: "middle", bold: true } as const;
  return [
    shape("rect", { x: left, y: top, width: STEP_WIDTH, height, rx: 8, fill }),
    label(ordinal(row.rank), middle, top + height / 2 - 2, { size: 22, fill: ink, anchor: "middle", bold: true }),
    label(score.lines.join(""), middle, top + height / 2 + 21, { size: score.size, fill: ink, anchor: "middle" }),
    ...name.lines.map((line, index) => label(line, middle, firstLine + index * leading, nameStyle)),
    emblem(row.rank, middle, firstLine - name.size - 8),
  ];
}

/** A crown for first place and a star for the others, standing on (x, y). */
function emblem(rank: number, x: number, y: number): string {
  const crown = "M-17 0-21-25-10-15 0-31 10-15 21-25 17 0Z";
  const star = "M0-26 4.1-17.2 13.7-16 6.6-9.4 8.5 0 0-4.6-8.5 0-6.6-9.4-13.7-16-4.1-17.2Z";
  const { fill } = stepFor(rank);
  const outline = { stroke: fill, "stroke-width": 3, "stroke-linejoin": "round" };
  return shape("path", {
    d: rank === 1 ? crown : star,
    transform: `translate(${Math.round(x)} ${Math.round(y)})`,
    fill,
    ...outline,
  });
}

function openStep(rank: number, left: number, theme: Theme): string[] {
  const { height } = stepFor(rank);
  const outline = { fill: "none", stroke: theme.line, "stroke-width": 1.5, "stroke-dasharray": "5 4" };
  const style = { size: 15, fill: theme.faint, anchor: "middle" } as const;
  return [
    shape("rect", { x: left, y: FLOOR - height, width: STEP_WIDTH, height, rx: 8, ...outline }),
    label(`${ordinal(rank)} is open`, left + STEP_WIDTH / 2, FLOOR - height / 2 + 5, style),
  ];
}
