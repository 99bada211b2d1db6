// Periods as a reader picks, compares and charts them.
import { monthName, periodName, shortMonth } from "../support/date-names.js";
import { type Day, formatDay, monthOf, parseDay, type DayRange, weekOf } from "../support/calendar.js";
import type { NamedPeriod } from "../report/slice.js";
import type { Model } from "./model.js";

const MOST_MONTHS = 36;
const MOST_QUARTERS = 12;

const yearOf = (day: Day) => formatDay(day).slice(0, 4);
const quarterNumber = (day: Day) => Math.ceil(Number(formatDay(day).slice(5, 7)) / 3);

/** The calendar's span of so many months that holds `day`. */
function monthsOf(day: Day, count: number): DayRange {
  const month = Number(formatDay(day).slice(5, 7)) - 1;
  const startOf = (index: number) => parseDay(`${yearOf(day)}-${String(index + 1).padStart(2, "0")}-01`);
  const first = month - (month % count);
  return { from: startOf(first), to: monthOf(startOf(first + count - 1)).to };
}

const isSame = (a: DayRange, b: DayRange) => a.from === b.from && a.to === b.to;
const wholeMonthsIn = (period: DayRange) => [1, 3, 12].find((count) => isSame(monthsOf(period.from, count), period));

export function daysName(period: DayRange): string {
  const { from, to } = period;
  const months = wholeMonthsIn(period);
  if (months === 1) return monthName(formatDay(from));
  if (months) return months === 3 ? `Q${quarterNumber(from)} ${yearOf(from)}` : yearOf(from);
  return periodName({ from: formatDay(from), to: formatDay(to) });
}

export const periodTitle = (period: NamedPeriod): string =>
  Number.isFinite(period.from) ? [period.season?.name, daysName(period)].filter(Boolean).join(", ") : "All time";

/** As the address writes it. */
export const rangeId = ({ from, to }: DayRange): string => `${formatDay(from)}..${formatDay(to)}`;

/** The period before. While this one is running, only as many days of it, or every period would start with a fall. */
export function previousOf(period: DayRange, today: Day): DayRange {
  const months = wholeMonthsIn(period);
  const whole = months
    ? monthsOf(period.from - 1, months)
    : { from: 2 * period.from - period.to - 1, to: period.from - 1 };
  const isRunning = period.from <= today && today < period.to;
  return isRunning ? { from: whole.from, to: Math.min(whole.to, whole.from + today - period.from) } : whole;
}

/** Every span of one kind that touches `period`, oldest first. */
function spansOver({ from, to }: DayRange, spanOf: (day: Day) => DayRange): DayRange[] {
  const spans = [];
  for (let span = spanOf(from); span.from <= to; span = spanOf(span.to + 1)) spans.push(span);
  return spans;
}

export type Choices = readonly (readonly [group: string, choices: readonly (readonly [id: string, title: string])[]])[];

export function periodChoices({ days, whole: { rules } }: Model): Choices {
  const latest = (months: number, count: number, idOf: (day: Day) => string) =>
    spansOver({ from: Math.max(days.from, days.to - 31 * months * count), to: days.to }, (day) => monthsOf(day, months))
      .slice(-count)
      .reverse()
      .map((span) => [idOf(span.from), daysName(span)] as const);
  return [
    [
      "Recent",
      [
        ["week", "This week"],
        ["last-week", "Last week"],
        ["month", "This month"],
        ["last-month", "Last month"],
        ["all-time", "All time"],
      ],
    ],
    ["Seasons", rules.seasons.map(({ name }) => [`season:${name}`, name] as const)],
    ["Quarters", latest(3, MOST_QUARTERS, (day) => `${yearOf(day)}-Q${quarterNumber(day)}`)],
    ["Years", latest(12, 100, yearOf)],
    ["Months", latest(1, MOST_MONTHS, (day) => formatDay(day).slice(0, 7))],
  ];
}

export interface Bucket extends DayRange {
  readonly title: string;
  /** What stands under it on the axis, if anything. */
  readonly tick: string | undefined;
}

export interface Timeline {
  readonly unit: "week" | "month" | "quarter";
  readonly buckets: readonly Bucket[];
}

const LEAST_WEEKS = 26;
const MOST_WEEKS = 80;

/** Weeks, or longer spans where those would be too many. A short period gets the weeks before it too, to compare with. */
export function timelineOf(period: DayRange, { days, whole: { rules } }: Model): Timeline {
  const to = Math.min(period.to, Math.max(days.to, period.from));
  const from = Math.min(Math.max(period.from, days.from), to - 7 * (LEAST_WEEKS - 1));
  const weeks = (to - from) / 7;
  const unit = weeks <= MOST_WEEKS ? "week" : weeks <= MOST_WEEKS * 4 ? "month" : "quarter";
  const spanOf = (day: Day) =>
    unit === "week" ? weekOf(day, rules.weekStart) : monthsOf(day, unit === "month" ? 1 : 3);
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

/** The items of each bucket. */
export function sortInto<Item>(
  { buckets }: Timeline,
  items: readonly Item[],
  dayOf: (item: Item) => Day | null,
): Item[][] {
  const sorted = buckets.map((): Item[] => []);
  const byDay = new Map(
    buckets.flatMap(({ from, to }, index) =>
      Array.from({ length: to - from + 1 }, (_, offset) => [from + offset, sorted[index]]),
    ),
  );
  for (const item of items) byDay.get(dayOf(item) ?? NaN)?.push(item);
  return sorted;
}
