import { DAY, MINUTE, type Seconds, WEEK } from "../ledger/records.js";
import { memoize } from "./memoize.js";

/** `YYYY-MM-DD`. */
export type IsoDay = string;
/** `YYYY-MM`. */
export type IsoMonth = string;
/** A local calendar day, counted from 1970-01-01. Periods are ranges of these, so clock changes cannot shift them. */
export type Day = number;

/** Both days are included. */
export interface Period {
  readonly from: Day;
  readonly to: Day;
}

export const ALL_TIME: Period = { from: -Infinity, to: Infinity };

const DAY_MS = DAY * 1000;

export const parseDay = (day: IsoDay): Day => Date.parse(`${day}T00:00:00Z`) / DAY_MS;
export const formatDay = memoize((day: Day): IsoDay => new Date(day * DAY_MS).toISOString().slice(0, 10));
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(parseDay(text)) && formatDay(parseDay(text)) === text;
export const isWithin = (day: Day, { from, to }: Period): boolean => from <= day && day <= to;

export const isoMonthOf = memoize((day: Day): IsoMonth => formatDay(day).slice(0, 7));

/** 0 is Monday. Day 0 was a Thursday. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;

/** `weekStart` is a weekday. */
export function weekOf(day: Day, weekStart: number): Period {
  const from = day - weekdayOf(day - weekStart);
  return { from, to: from + 6 };
}

/** The last `count` weeks, oldest first. The last is the one that holds `today`. */
export const weeksUpTo = (today: Day, count: number, weekStart: number): Period[] =>
  Array.from({ length: count }, (_, index) => weekOf(today - 7 * (count - 1 - index), weekStart));

/**
 * The period that follows the week that began on `earlier`. If weeks have since come to start on another day,
 * it has 4 to 10 days, so that no day is skipped or repeated.
 */
export const weekAfter = (earlier: Day, weekStart: number): Period => ({
  from: earlier + 7,
  to: weekOf(earlier + 10, weekStart).to,
});

export function monthOf(day: Day): Period {
  const from = parseDay(`${isoMonthOf(day)}-01`);
  return { from, to: parseDay(`${isoMonthOf(from + 31)}-01`) - 1 };
}

/** The name under which Intl knows a time zone, if it does. */
export function timezoneNamed(timeZone: string): string | undefined {
  if (timeZone === "UTC") return timeZone;
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export const isTimezone = (name: string): boolean => timezoneNamed(name) !== undefined;

/** From `from` on, a zone's clocks are `offset` ahead of UTC. */
export interface OffsetSpan {
  readonly from: Seconds;
  readonly offset: Seconds;
}

/** The first whole number above `low`, and at most `high`, for which `isReached` holds. */
function firstReached(low: number, high: number, isReached: (at: number) => boolean): number {
  if (high - low <= 1) return high;
  const middle = Math.floor((low + high) / 2);
  return isReached(middle) ? firstReached(low, middle, isReached) : firstReached(middle, high, isReached);
}

/**
 * Returns the function that gives a zone's offsets during a week, counted from 1970: one, or two if the clocks change.
 * Intl is too slow to ask about every record, so it is asked once a week, and more only around a change.
 */
export const weeklyOffsets = memoize((timezone: string) => {
  const offsetAt = timezone === "UTC" ? () => 0 : offsetReader(timezone);
  const atStartOf = memoize((week: number) => offsetAt(week * WEEK));
  return memoize((week: number): [OffsetSpan, OffsetSpan?] => {
    const first = { from: week * WEEK, offset: atStartOf(week) };
    const offset = atStartOf(week + 1);
    if (offset === first.offset) return [first];
    return [first, { from: firstReached(first.from, first.from + WEEK, (at) => offsetAt(at) === offset), offset }];
  });
});

function offsetsOf(timezone: string): (at: Seconds) => Seconds {
  const offsetsIn = weeklyOffsets(timezone);
  return (at) => {
    const [first, second] = offsetsIn(Math.floor(at / WEEK));
    return (second && at >= second.from ? second : first).offset;
  };
}

/** Returns the function that gives the calendar day of a moment in `timezone`. */
export function dayReader(timezone: string): (at: Seconds) => Day {
  const offsetAt = offsetsOf(timezone);
  return (at) => Math.floor((at + offsetAt(at)) / DAY);
}

/** The first moment of a day. It is not always at 00:00, which a clock change can skip. */
export function startOfDay(day: Day, timezone: string): Seconds {
  const dayOf = dayReader(timezone);
  return firstReached((day - 1) * DAY, (day + 1) * DAY, (at) => dayOf(at) >= day);
}

/** When the clocks of `timezone` first show this time of day. One that a clock change skips is put off by as much. */
export function momentOf(day: Day, minutes: number, timezone: string): Seconds {
  const wallClock = day * DAY + minutes * MINUTE;
  const offsetAt = offsetsOf(timezone);
  const candidates = [-DAY, DAY].map((shift) => wallClock - offsetAt(wallClock + shift));
  return Math.min(...candidates.filter((at) => at + offsetAt(at) >= wallClock));
}

/** As "19:00". */
export const formatTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

export const parseTime = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

function offsetReader(timeZone: string): (at: Seconds) => Seconds {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+\u2212-])(\d+):(\d+)/.exec(format.format(at * 1000)) ?? [];
    return (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
  };
}

/** In the order of `weekdayOf`. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export const WEEKDAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(" ");
