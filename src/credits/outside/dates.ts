// A sheet's column of dates. A date that could be read two ways is settled by the other rows, or refused.
import { memoize } from "es-toolkit";
import { quoted } from "../../config/schema/values.js";
import { type DateOrder, daysIn, type Readings, readingsOfDay } from "../../config/text/dates.js";
import { formatDay, type IsoDay, parseDay } from "../../support/calendar.js";
import { dayReader, momentOf } from "../../support/time-zones.js";
import { DAY, MINUTE, type Seconds } from "../../support/time.js";
import type { Entry } from "./entry.js";
import { RowMistake } from "./mistake.js";
import { splitTime, type Time } from "./times.js";

export type Dated = Pick<Entry, "date" | "moment">;

const YEARS = /^(19[7-9]|2\d\d)\d-/;
/** Seconds or milliseconds since 1970, as scripts write them. */
const UNIX_TIME = /^(1\d{9})(\d{3}|\.\d+)?$/;
const LARGEST_OFFSET = 14 * 60 * MINUTE;

/**
 * Returns the function that reads one of a column's `cells`.
 * A time with a zone is dated in `timezone`, and any other on the day that is written.
 */
export function dateReader(cells: readonly string[], timezone: string): (typed: string) => Dated {
  const readingsOf = memoize(readingsOfDay);
  // Most sheets have no ambiguous date, so the column is searched only when one turns up.
  const ordersOf = memoize((style: string) => ordersShown(cells, style, readingsOf));
  const candidatesFor = memoize((day: string) => {
    const readings = readingsOf(day);
    const all = daysIn(readings).filter((each) => YEARS.test(each));
    if (all.length < 2) return all;
    const settled = daysIn(new Map([...readings].filter(([order]) => ordersOf(styleOf(day)).includes(order))));
    return settled.length > 0 ? settled : all;
  });
  const dayAt = dayReader(timezone);
  const inZone = (at: Seconds): Dated => ({ date: formatDay(dayAt(at)), moment: `${clockAt(at)}Z` });
  return (typed) => {
    if (UNIX_TIME.test(typed)) return inZone(Number(typed.slice(0, 10)));
    const { day, time } = splitTime(typed);
    const date = onlyDay(typed, isReal(time) ? candidatesFor(day) : []);
    if (!time) return { date, moment: null };
    const wallClock = parseDay(date) * DAY + time.seconds;
    if (time.offsets.length === 0) return { date, moment: clockAt(wallClock) };
    return inZone(wallClock - offsetOf(typed, date, time, timezone));
  };
}

const clockAt = (at: Seconds) => new Date(at * 1000).toISOString().slice(0, 19);

const isReal = (time: Time | null) =>
  !time || (!Number.isNaN(time.seconds) && time.offsets.every((offset) => Math.abs(offset) <= LARGEST_OFFSET));

/** The mark between a date's numbers. Whoever typed 24.09.2026 says nothing about someone else's 9/2/2026. */
const styleOf = (day: string) => /\d ?([-/. ]) ?\d\d? ?\1 ?\d/.exec(day)?.[1] ?? "";

/** The orders that fit all the dates of one style. Dates such as 2026/09/24 and 24 Sep 2026 show nothing. */
function ordersShown(cells: readonly string[], style: string, readingsOf: (day: string) => Readings): DateOrder[] {
  const days = [...new Set(cells.map((cell) => splitTime(cell).day))];
  const alike = days.filter((day) => styleOf(day) === style && !/^\D*\d{4}/.test(day)).map(readingsOf);
  const orders = ["day-first", "month-first", "year-first"] as const;
  return orders.filter((order) => alike.every((readings) => readings.size === 0 || readings.has(order)));
}

function onlyDay(typed: string, days: readonly IsoDay[]): IsoDay {
  const [day] = days;
  // Spreadsheets count from 1900 or from 1904, and a CSV does not say which.
  if (/^\d{5}([.,]\d+)?$/.test(typed))
    throw new RowMistake(`The date ${quoted(typed)} is a spreadsheet's day number. Format its column as YYYY-MM-DD.`);
  if (day === undefined)
    throw new RowMistake(`The date ${quoted(typed)} cannot be read, or does not exist. Write it as YYYY-MM-DD.`);
  if (days.length === 1) return day;
  throw new RowMistake(
    `The date ${quoted(typed)} could be ${days.join(" or ")}, and the other rows do not settle which. Write it as YYYY-MM-DD.`,
  );
}

/** A name that several zones share, such as IST, is understood if `timezone` is one of them. */
function offsetOf(typed: string, date: IsoDay, { seconds, offsets }: Time, timezone: string): Seconds {
  const [day, minutes] = [parseDay(date), Math.floor(seconds / MINUTE)];
  const isLocal = (offset: Seconds) => momentOf(day, minutes, timezone) + offset === day * DAY + minutes * MINUTE;
  const offset = offsets.length === 1 ? offsets[0] : offsets.find(isLocal);
  if (offset !== undefined) return offset;
  throw new RowMistake(`The time zone of ${quoted(typed)} could be several. Write its offset, such as +05:30.`);
}
