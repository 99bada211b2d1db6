// Dates as people read them.
import {
  type DayRange,
  formatDay,
  formatTime,
  type IsoDay,
  type IsoMonth,
  MONTH_NAMES,
  unitMatching,
} from "./calendar.js";

const nameOfMonth = (day: IsoMonth) => MONTH_NAMES[Number(day.slice(5, 7)) - 1] ?? "";

export const shortMonth = (day: IsoMonth): string => nameOfMonth(day).slice(0, 3);
export const monthName = (day: IsoMonth): string => `${nameOfMonth(day)} ${day.slice(0, 4)}`;
const dayAndMonth = (day: IsoDay) => `${Number(day.slice(8))} ${shortMonth(day)}`;
export const dayName = (day: IsoDay): string => `${dayAndMonth(day)} ${day.slice(0, 4)}`;

export const momentName = (day: IsoDay, time: number | null): string =>
  time === null ? dayName(day) : `${dayName(day)}, ${formatTime(time)}`;

/** As "5–11 Oct 2026". */
export function rangeName(range: DayRange): string {
  const [from, to] = [formatDay(range.from), formatDay(range.to)];
  if (from === to) return dayName(to);
  if (from.slice(0, 7) === to.slice(0, 7)) return `${Number(from.slice(8))}–${dayName(to)}`;
  return `${from.slice(0, 4) === to.slice(0, 4) ? dayAndMonth(from) : dayName(from)} – ${dayName(to)}`;
}

export const quarterNumber = (day: IsoDay): number => Math.ceil(Number(day.slice(5, 7)) / 3);

/** As "March 2026", "Q1 2026" or "2026", or else as its dates. */
export function daysName(days: DayRange): string {
  const from = formatDay(days.from);
  const year = from.slice(0, 4);
  const unit = unitMatching(days);
  return unit ? { month: monthName(from), quarter: `Q${quarterNumber(from)} ${year}`, year }[unit] : rangeName(days);
}
