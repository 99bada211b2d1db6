// Working time: the moments at which the wall clock shows a working hour of a working day.
import { memoize } from "../support/memoize.js";
import { DAY, HOUR, MINUTE, type Seconds, WEEK } from "../ledger/records.js";
import { type Day, dayReader, formatDay, momentOf, parseDay, weekdayOf, weeklyOffsets } from "../support/calendar.js";
import type { FlowRules, Rules } from "../config/rules.js";

/** How much of the time between two moments is working time. */
export type WorkingTime = (from: Seconds, to: Seconds) => Seconds;

const MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4];

export const isWorkday = (day: Day, { workdays, holidays }: FlowRules): boolean =>
  workdays.includes(weekdayOf(day)) && !holidays.includes(formatDay(day));

/** Without `workdays` in the config, every day counts for a wait, but nobody is disturbed at the weekend. */
export function isReminderDay(day: Day, flow: FlowRules): boolean {
  const hasDefaultDays = flow.workdays.length === 7 && !flow.listsEveryDay;
  return isWorkday(day, hasDefaultDays ? { ...flow, workdays: MONDAY_TO_FRIDAY } : flow);
}

/** The calendar day, except that the rest of a night shift belongs to the day on which the shift began. */
export function workingDayAt(at: Seconds, { flow: { hours }, timezone }: Rules): Day {
  const day = dayReader(timezone)(at);
  return hours.to < hours.from && at < momentOf(day, hours.to, timezone) ? day - 1 : day;
}

export const workdayLength = ({ hours: { from, to } }: FlowRules): Seconds =>
  (to - from) * MINUTE + (to < from ? DAY : 0);

export const targetOf = ({ targetHours }: FlowRules): Seconds => targetHours * HOUR;

export const isAlwaysWorking = (flow: FlowRules): boolean =>
  flow.workdays.length === 7 && flow.holidays.length === 0 && workdayLength(flow) === DAY;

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
