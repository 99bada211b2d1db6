// Working time: the moments at which the wall clock shows a working hour of a working day.
import { memoize } from "es-toolkit";
import { type FlowRules, isAlwaysWorking, workdayLength } from "../config/flow-rules.js";
import type { Rules } from "../config/rules.js";
import { type Day, parseDay, weekdayOf } from "../support/calendar.js";
import { dayReader, momentOf, weeklyOffsets } from "../support/time-zones.js";
import { DAY, MINUTE, type Seconds, WEEK } from "../support/time.js";

/** How much of the time between two moments is working time. */
export type WorkingTime = (from: Seconds, to: Seconds) => Seconds;

/** The calendar day, except that the rest of a night shift belongs to the day on which the shift began. */
export function workingDayAt(at: Seconds, { flow: { hours }, timezone }: Rules): Day {
  const day = dayReader(timezone)(at);
  return hours.to < hours.from && at < momentOf(day, hours.to, timezone) ? day - 1 : day;
}

export function workingTimeOf({ flow, timezone }: Rules): WorkingTime {
  if (isAlwaysWorking(flow)) return (from, to) => Math.max(0, to - from);
  const workedBy = wallClockTotal(flow);
  const offsetsIn = weeklyOffsets(timezone);
  // While the offset stays the same, the wall clock runs as time does.
  const within = (from: Seconds, to: Seconds, offset: Seconds) =>
    to > from ? workedBy(to + offset) - workedBy(from + offset) : 0;
  return (from, to) => {
    let total = 0;
    let start = from;
    for (let week = Math.floor(from / WEEK); week * WEEK < to; week += 1) {
      const [before, after] = offsetsIn(week);
      if (!after || after.from <= start || after.from >= to) continue;
      total += within(start, after.from, before.offset);
      start = after.from;
    }
    const [first, second] = offsetsIn(Math.floor(start / WEEK));
    return total + within(start, to, (second && start >= second.from ? second : first).offset);
  };
}

/** Returns the function that gives all working time up to a reading of the wall clock. Hours past midnight belong to the day before. */
function wallClockTotal(flow: FlowRules): (reading: Seconds) => Seconds {
  const length = workdayLength(flow);
  const workdaysBefore = workdayCounter(flow);
  return (reading) => {
    const sinceFirstStart = reading - flow.hours.from * MINUTE;
    const day = Math.floor(sinceFirstStart / DAY);
    const earlier = workdaysBefore(day);
    const today = workdaysBefore(day + 1) > earlier ? Math.min(length, sinceFirstStart - day * DAY) : 0;
    return earlier * length + today;
  };
}

/** The count starts at an arbitrary day, so only differences mean anything. */
function workdayCounter({ workdays, holidays }: FlowRules): (day: Day) => number {
  const lostDays = holidays.map(parseDay).filter((day) => workdays.includes(weekdayOf(day)));
  return memoize((day: Day) => {
    const weekday = weekdayOf(day);
    const weeks = Math.floor((day - weekday) / 7);
    return (
      weeks * workdays.length +
      workdays.filter((each) => each < weekday).length -
      lostDays.filter((each) => each < day).length
    );
  });
}
