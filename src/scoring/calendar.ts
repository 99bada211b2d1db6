import { DAY, type Seconds, WEEK } from "../model/records.js";
import { memoize } from "../memoize.js";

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

const DAY_MS = DAY * 1000;

export const parseDay = (day: IsoDay): Day => Date.parse(`${day}T00:00:00Z`) / DAY_MS;
export const formatDay = memoize((day: Day): IsoDay => new Date(day * DAY_MS).toISOString().slice(0, 10));
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(parseDay(text)) && formatDay(parseDay(text)) === text;
export const isWithin = (day: Day, { from, to }: Period): boolean => from <= day && day <= to;

export const isoMonthOf = memoize((day: Day): IsoMonth => formatDay(day).slice(0, 7));

export function weekOf(day: Day): Period {
  const monday = day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
  return { from: monday, to: monday + 6 };
}

export function monthOf(day: Day): Period {
  const from = parseDay(`${isoMonthOf(day)}-01`);
  return { from, to: parseDay(`${isoMonthOf(from + 31)}-01`) - 1 };
}

/** The name under which Intl knows a time zone, if it does. */
export function timezoneNamed(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export const isTimezone = (name: string): boolean => timezoneNamed(name) !== undefined;

/** Returns the function that gives the calendar day of a moment in `timezone`. */
export function dayReader(timezone: string): (at: Seconds) => Day {
  if (timezone === "UTC") return (at) => Math.floor(at / DAY);
  const offsetAt = offsetReader(timezone);
  // Intl is too slow to ask about every record, so it is asked once a week, and more only around a clock change.
  const offsetInWeek = memoize((week: number) => offsetAt(week * WEEK));
  const offsetOnDay = memoize((day: number) => offsetAt(day * DAY));
  const steadyOffset = (offsetIn: (step: number) => number, step: number) =>
    offsetIn(step) === offsetIn(step + 1) ? offsetIn(step) : undefined;
  return (at) => {
    const offset =
      steadyOffset(offsetInWeek, Math.floor(at / WEEK)) ??
      steadyOffset(offsetOnDay, Math.floor(at / DAY)) ??
      offsetAt(at);
    return Math.floor((at + offset) / DAY);
  };
}

function offsetReader(timeZone: string): (at: Seconds) => Seconds {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+\u2212-])(\d+):(\d+)/.exec(format.format(at * 1000)) ?? [];
    return (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
  };
}
