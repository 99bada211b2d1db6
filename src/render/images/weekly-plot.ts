// The axes that the charts share: one column for each week, and round numbers up the side.
import type { IsoDay } from "../../support/calendar.js";
import { number } from "../../support/text.js";
import { dayName, shortMonth } from "../../support/date-names.js";
import { emsOf, HEIGHT, label, MARGIN, shape, type Theme, WIDTH } from "./svg.js";
import { ticksFor } from "./ticks.js";

const TOP = 104;
const BOTTOM = HEIGHT - 40;
const RIGHT = WIDTH - MARGIN;

export class WeeklyPlot {
  readonly #ticks: number[];
  readonly #top: number;
  readonly #left: number;
  readonly #weekWidth: number;

  /** `weeks` are named by their first days, oldest first. */
  constructor(
    private readonly weeks: readonly IsoDay[],
    highest: number,
    private readonly theme: Theme,
  ) {
    this.#ticks = ticksFor(highest);
    this.#top = Math.max(...this.#ticks);
    this.#left = MARGIN + emsOf(number(this.#top)) * 13 + 6;
    this.#weekWidth = (RIGHT - this.#left) / weeks.length;
  }

  get span(): string {
    return `${this.weeks.length} weeks from ${dayName(this.weeks[0] ?? "")}`;
  }

  axes(): string[] {
    return [...this.#ticks.flatMap((tick) => this.#gridLine(tick)), ...this.#monthMarks()];
  }

  empty(message: string): string[] {
    const style = { size: 16, fill: this.theme.ink, anchor: "middle" } as const;
    return [label(message, WIDTH / 2, 165, style), ...this.#gridLine(0), ...this.#monthMarks()];
  }

  /** `start` and `width` are shares of the week's column. */
  bar(week: number, value: number, fill: string, start: number, width: number): string {
    const height = Math.max(1.5, this.#heightOf(value));
    const x = this.#left + (week + start) * this.#weekWidth;
    return shape("rect", { x, y: BOTTOM - height, width: width * this.#weekWidth, height, rx: 1.5, fill });
  }

  /** A dashed line across all weeks. Nothing if it is above the plot. */
  threshold(value: number): string[] {
    const y = BOTTOM - this.#heightOf(value);
    const style = { stroke: this.theme.ink, "stroke-dasharray": "4 4" };
    return value > this.#top ? [] : [shape("line", { x1: this.#left, x2: RIGHT, y1: y, y2: y, ...style })];
  }

  #heightOf(value: number): number {
    return Math.round((value / this.#top) * (BOTTOM - TOP));
  }

  #gridLine(tick: number): string[] {
    const y = BOTTOM - this.#heightOf(tick);
    const style = { stroke: this.theme.line, "stroke-opacity": tick === 0 ? 1 : 0.5 };
    return [
      shape("line", { x1: this.#left, x2: RIGHT, y1: y, y2: y, ...style }),
      label(number(tick), this.#left - 6, y + 4, { size: 13, fill: this.theme.faint, anchor: "end" }),
    ];
  }

  /** Names each month under its first week. */
  #monthMarks(): string[] {
    const style = { size: 13, fill: this.theme.faint, anchor: "middle" } as const;
    return this.weeks.flatMap((from, index) => {
      const x = this.#left + (index + 0.5) * this.#weekWidth;
      return Number(from.slice(8)) > 7 ? [] : [label(shortMonth(from), x, BOTTOM + 20, style)];
    });
  }
}

export function legend(entries: readonly { text: string; fill: string }[], theme: Theme): string[] {
  return entries.flatMap(({ text, fill }, index) => {
    const x = entries.slice(0, index).reduce((left, earlier) => left + emsOf(earlier.text) * 14 + 26, MARGIN);
    return [
      shape("rect", { x, y: 70, width: 11, height: 11, rx: 3, fill }),
      label(text, x + 17, 80.5, { size: 14, fill: theme.ink }),
    ];
  });
}
