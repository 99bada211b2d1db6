import fc from "fast-check";
import { expect, it } from "vitest";
import { workingTimeOf } from "../../src/flow/working-time.js";
import { WEEKDAYS } from "../../src/support/calendar.js";
import { rulesOf, seconds } from "../support/game.js";

it.each([
  ["a weekend", "flow: { workdays: mon-fri }", "2026-10-09 18:00:00", "2026-10-12 06:00:00", 12],
  ["a night", "flow: { hours: 09:00-17:00 }", "2026-10-12 16:00:00", "2026-10-13 10:30:00", 2.5],
  ["a holiday", "flow: { holidays: [2026-10-13] }", "2026-10-12 23:00:00", "2026-10-14 01:00:00", 2],
  ["Friday's night shift", "flow: { workdays: fri, hours: 22:00-06:00 }", "2026-10-08", "2026-10-12", 8],
  [
    "a shift in which clocks go back",
    "timezone: Europe/Berlin\nflow: { hours: 22:00-06:00 }",
    "2026-10-24",
    "2026-10-25",
    9,
  ],
  [
    "a shift in which they go forward",
    "timezone: Europe/Berlin\nflow: { hours: 22:00-06:00 }",
    "2026-03-28",
    "2026-03-29",
    7,
  ],
  ["an end before the start", "flow: { workdays: mon-fri }", "2026-10-14", "2026-10-13", 0],
])("counts across %s", async (_, config, from, to, hours) => {
  const rules = await rulesOf(config);
  expect(workingTimeOf(rules)(seconds(from), seconds(to))).toBe(hours * 3600);
});

/** Each is two days before a change of the zone's clocks, if it has any. Apia skipped a whole day. */
const STARTS = [
  ["Europe/Berlin", "2026-03-27"],
  ["America/New_York", "2026-10-30"],
  ["Australia/Lord_Howe", "2026-04-02"],
  ["America/Santiago", "2026-09-04"],
  ["America/Havana", "2026-10-30"],
  ["Pacific/Apia", "2011-12-28"],
  ["Asia/Kathmandu", "2026-06-01"],
];
const MINUTES = 5 * 1440;

/** What the wall clock shows in each minute, written as if it were UTC. */
function readings(timeZone, start) {
  const clock = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  return Array.from({ length: MINUTES }, (_, minute) => new Date(`${clock.format((start + minute * 60) * 1000)}Z`));
}

function isWorking(reading, { workdays, hours: { from, to }, holidays }) {
  const minute = reading.getUTCHours() * 60 + reading.getUTCMinutes();
  const isPastMidnight = to < from && minute < to;
  const day = new Date(reading - (isPastMidnight ? 86_400_000 : 0));
  const isInHours = to < from ? isPastMidnight || minute >= from : minute >= from && minute < to;
  return (
    isInHours && workdays.includes((day.getUTCDay() + 6) % 7) && !holidays.includes(day.toISOString().slice(0, 10))
  );
}

it.each(STARTS)("agrees with a count of minutes in %s", (timezone, day) => {
  const start = seconds(day);
  const minutes = readings(timezone, start);
  const flow = fc.record({
    workdays: fc.subarray([...WEEKDAYS.keys()], { minLength: 1 }),
    hours: fc
      .record({ from: fc.nat(1439), to: fc.integer({ min: 1, max: 1440 }) })
      .filter(({ from, to }) => from !== to),
    holidays: fc.subarray([...new Set(minutes.map((reading) => reading.toISOString().slice(0, 10)))], { maxLength: 2 }),
  });
  const property = fc.property(flow, fc.nat(MINUTES / 2), fc.nat(MINUTES / 2), (rules, first, skipped) => {
    const last = MINUTES - skipped;
    const counted = minutes.slice(first, last).filter((reading) => isWorking(reading, rules)).length;
    expect(workingTimeOf({ timezone, flow: rules })(start + first * 60, start + last * 60)).toBe(counted * 60);
  });
  fc.assert(property, { seed: 2026, numRuns: 100 });
});
