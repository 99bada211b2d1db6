// Periods as a reader picks, compares and charts them.
import type { Period } from "../report/period.js";
import type { Report } from "../report/report.js";
import {
  type CalendarUnit,
  type Day,
  type DayRange,
  formatDay,
  isAllTime,
  isoMonthOf,
  rangeBefore,
  unitOf,
  weekOf,
} from "../support/calendar.js";
import { daysName, quarterNumber, shortMonth } from "../support/date-names.js";
import { capitalized } from "../support/text.js";
import type { OptionGroups } from "./controls.js";

const MOST_MONTHS = 36;
const MOST_QUARTERS = 12;

const yearOf = (day: Day) => formatDay(day).slice(0, 4);

export const periodTitle = (period: Period): string =>
  isAllTime(period) ? period.title : [period.season?.name, daysName(period)].filter(Boolean).join(", ");

/** The period before. While this one is running, only as many days of it, or every period would start with a fall. */
export function sameDaysBefore(period: DayRange, today: Day): DayRange {
  const whole = rangeBefore(period);
  const isRunning = period.from <= today && today < period.to;
  return isRunning ? { from: whole.from, to: Math.min(whole.to, whole.from + today - period.from) } : whole;
}

/** Every span of one kind that touches `period`, oldest first. */
function spansOver({ from, to }: DayRange, spanOf: (day: Day) => DayRange): DayRange[] {
  const spans = [];
  for (let span = spanOf(from); span.from <= to; span = spanOf(span.to + 1)) spans.push(span);
  return spans;
}

export function periodChoices(whole: Report): OptionGroups {
  const latest = (unit: CalendarUnit, count: number, idOf: (day: Day) => string) =>
    spansOver(whole.daysPlayed, (day) => unitOf(unit, day))
      .slice(-count)
      .reverse()
      .map((span) => [idOf(span.from), daysName(span)] as const);
  return [
    ["Recent", Object.values(whole.periods).map(({ id, name }) => [id, capitalized(name)] as const)],
    ["Seasons", whole.seasons.map(({ id, period }) => [id, period.name] as const)],
    ["Quarters", latest("quarter", MOST_QUARTERS, (day) => `${yearOf(day)}-Q${quarterNumber(formatDay(day))}`)],
    ["Years", latest("year", 100, yearOf)],
    ["Months", latest("month", MOST_MONTHS, isoMonthOf)],
  ];
}

export interface Bucket extends DayRange {
  readonly title: string;
  /** What stands under it on the axis, if anything. */
  readonly tick: string | undefined;
}

export interface TimeAxis {
  readonly unit: "week" | "month" | "quarter";
  readonly buckets: readonly Bucket[];
}

const LEAST_WEEKS = 26;
const MOST_WEEKS = 80;

/** Weeks, or longer spans where those would be too many. A short period gets the weeks before it too, to compare with. */
export function timeAxisOf(period: DayRange, whole: Report): TimeAxis {
  const days = whole.daysPlayed;
  const to = Math.min(period.to, Math.max(days.to, period.from));
  const from = Math.min(Math.max(period.from, days.from), to - 7 * (LEAST_WEEKS - 1));
  const weeks = (to - from) / 7;
  const unit = weeks <= MOST_WEEKS ? "week" : weeks <= MOST_WEEKS * 4 ? "month" : "quarter";
  const spanOf = (day: Day) => (unit === "week" ? weekOf(day, whole.rules.weekStart) : unitOf(unit, day));
  const tickOf = (day: string) => {
    if (unit !== "week") return day.endsWith("01-01") ? day.slice(0, 4) : undefined;
    return Number(day.slice(8)) <= 7 ? shortMonth(day) : undefined;
  };
  const buckets = spansOver({ from, to }, spanOf).map((span) => ({
    ...span,
    title: daysName(span),
    tick: tickOf(formatDay(span.from)),
  }));
  return { unit, buckets };
}
