// Calendar days, and the weeks, months, quarters and years that they make up.
import { UTCDate } from "@date-fns/utc";
import { lastDayOfMonth } from "date-fns/lastDayOfMonth";
import { lastDayOfQuarter } from "date-fns/lastDayOfQuarter";
import { lastDayOfYear } from "date-fns/lastDayOfYear";
import { startOfMonth } from "date-fns/startOfMonth";
import { startOfQuarter } from "date-fns/startOfQuarter";
import { startOfYear } from "date-fns/startOfYear";
import { memoize } from "es-toolkit";
import { DAY, type Seconds } from "./time.js";

/** `YYYY-MM-DD`. */
export type IsoDay = string;
/** `YYYY-MM`. */
export type IsoMonth = string;
/** A local calendar day, counted from 1970-01-01. Periods are ranges of these, so clock changes cannot shift them. */
export type Day = number;

/** Both days are included. */
export interface DayRange {
  readonly from: Day;
  readonly to: Day;
  /** Set where a range starts or ends within its day, as at a tag. `after` is left out, and `until` is included. */
  readonly after?: Seconds | undefined;
  readonly until?: Seconds | undefined;
}

export const ALL_TIME: DayRange = { from: -Infinity, to: Infinity };

export const isAllTime = ({ from }: DayRange): boolean => from === -Infinity;

const DAY_MS = DAY * 1000;

export const parseDay = (day: IsoDay): Day => Date.parse(`${day}T00:00:00Z`) / DAY_MS;
export const formatDay = memoize((day: Day): IsoDay => new Date(day * DAY_MS).toISOString().slice(0, 10));
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(parseDay(text)) && formatDay(parseDay(text)) === text;
export const isWithin = (day: Day, { from, to }: DayRange): boolean => from <= day && day <= to;

export const happensIn = (range: DayRange, day: Day | null, at: Seconds | null): boolean =>
  day !== null &&
  at !== null &&
  isWithin(day, range) &&
  at > (range.after ?? -Infinity) &&
  at <= (range.until ?? Infinity);

export const isoMonthOf = memoize((day: Day): IsoMonth => formatDay(day).slice(0, 7));

/** 0 is Monday. Day 0 was a Thursday. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;

/** `weekStart` is a weekday. */
export function weekOf(day: Day, weekStart: number): DayRange {
  const from = day - weekdayOf(day - weekStart);
  return { from, to: from + 6 };
}

/** The last `count` weeks, oldest first. The last is the one that holds `today`. */
export const weeksUpTo = (today: Day, count: number, weekStart: number): DayRange[] =>
  Array.from({ length: count }, (_, index) => weekOf(today - 7 * (count - 1 - index), weekStart));

/**
 * The period that follows the week that began on `earlier`. If weeks have since come to start on another day,
 * it has 4 to 10 days, so that no day is skipped or repeated.
 */
export const weekAfter = (earlier: Day, weekStart: number): DayRange => ({
  from: earlier + 7,
  to: weekOf(earlier + 10, weekStart).to,
});

const UNITS = {
  month: [startOfMonth, lastDayOfMonth],
  quarter: [startOfQuarter, lastDayOfQuarter],
  year: [startOfYear, lastDayOfYear],
} as const;
export type CalendarUnit = keyof typeof UNITS;

/** The month, quarter or year that holds `day`. */
export function unitOf(unit: CalendarUnit, day: Day): DayRange {
  const [firstDay, lastDay] = UNITS[unit];
  const date = new UTCDate(day * DAY_MS);
  return { from: firstDay(date).getTime() / DAY_MS, to: lastDay(date).getTime() / DAY_MS };
}

/** "month", "quarter" or "year", if the days are exactly one of those. */
export const unitMatching = ({ from, to, after, until }: DayRange): CalendarUnit | undefined =>
  (after ?? until)
    ? undefined
    : (Object.keys(UNITS) as CalendarUnit[]).find(
        (unit) => unitOf(unit, from).from === from && unitOf(unit, from).to === to,
      );

/** The previous month, quarter or year, or else as many days. */
export function rangeBefore(range: DayRange): DayRange {
  const { from, to, after } = range;
  const unit = unitMatching(range);
  if (unit) return unitOf(unit, from - 1);
  return after === undefined
    ? { from: 2 * from - to - 1, to: from - 1 }
    : { from: 2 * from - to, to: from, until: after };
}

export const monthOf = (day: Day): DayRange => unitOf("month", day);

/** Puts each item into the range that holds its day, if there is one. The ranges must not overlap. */
export function sortInto<Item>(
  ranges: readonly DayRange[],
  items: readonly Item[],
  dayOf: (item: Item) => Day | null,
): Item[][] {
  const groups = ranges.map((): Item[] => []);
  const groupOf = memoize((day: Day) => groups[ranges.findIndex((range) => isWithin(day, range))]);
  for (const item of items) groupOf(dayOf(item) ?? NaN)?.push(item);
  return groups;
}

/** As "19:00". */
export const formatTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** In the order of `weekdayOf`. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export const WEEKDAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(" ");
