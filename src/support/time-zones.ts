// Converts between moments and the calendar days of a time zone.
import type { Day } from "./calendar.js";
import { memoize } from "./memoize.js";
import { DAY, MINUTE, type Seconds, WEEK } from "./time.js";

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

function offsetReader(timeZone: string): (at: Seconds) => Seconds {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+\u2212-])(\d+):(\d+)/.exec(format.format(at * 1000)) ?? [];
    return (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
  };
}
