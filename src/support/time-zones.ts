// Converts between timestamps and the calendar days of a time zone.
import { tzOffset } from "@date-fns/tz/tzOffset";
import { memoize } from "es-toolkit";
import type { Day } from "./calendar.js";
import { DAY, MINUTE, type Seconds, WEEK } from "./time.js";

/** Intl's spelling of a time zone's name, or undefined for an unknown zone. */
export function timezoneNamed(timeZone: string): string | undefined {
  if (timeZone === "UTC") return timeZone;
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Starting at `from`, a zone's clocks are `offset` ahead of UTC. */
export interface OffsetSpan {
  readonly from: Seconds;
  readonly offset: Seconds;
}

/** Binary search for the first whole number in (`low`, `high`] for which `isReached` is true. */
function firstReached(low: number, high: number, isReached: (at: number) => boolean): number {
  if (high - low <= 1) return high;
  const middle = Math.floor((low + high) / 2);
  return isReached(middle) ? firstReached(low, middle, isReached) : firstReached(middle, high, isReached);
}

/**
 * A zone's offsets in each week since 1970. A week has one offset, or two if the clocks change.
 * Asking Intl about every record is too slow, so each week's answer is cached.
 */
export const weeklyOffsets = memoize((timezone: string) => {
  // Intl is slow to start, and UTC does not need it.
  const offsetAt = (at: Seconds) => (timezone === "UTC" ? 0 : tzOffset(timezone, new Date(at * 1000)) * MINUTE);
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

/** Returns the function that gives the calendar day of a timestamp in `timezone`. */
export function dayReader(timezone: string): (at: Seconds) => Day {
  const offsetAt = offsetsOf(timezone);
  return (at) => Math.floor((at + offsetAt(at)) / DAY);
}

/** The first moment of a day. It is not always at 00:00, which a clock change can skip. */
export function startOfDay(day: Day, timezone: string): Seconds {
  const dayOf = dayReader(timezone);
  return firstReached((day - 1) * DAY, (day + 1) * DAY, (at) => dayOf(at) >= day);
}

/**
 * When the clocks of `timezone` first show this time of day. If they jump from 02:00 to 03:00, 02:30 means 03:30.
 * `TZDate` is not used here, because its answer near a clock change depends on the machine's own time zone.
 */
export function momentOf(day: Day, minutes: number, timezone: string): Seconds {
  const wallClock = day * DAY + minutes * MINUTE;
  const offsetAt = offsetsOf(timezone);
  const candidates = [-DAY, DAY].map((shift) => wallClock - offsetAt(wallClock + shift));
  return Math.min(...candidates.filter((at) => at + offsetAt(at) >= wallClock));
}
