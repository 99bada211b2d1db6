import fc from "fast-check";
import { expect, it } from "vitest";
import { dayReader } from "../../src/support/time-zones.js";
import { formatDay, monthOf, parseDay, weekOf } from "../../src/support/calendar.js";

const ZONES = [
  "Europe/Berlin",
  "America/Santiago",
  "America/Havana",
  "Australia/Lord_Howe",
  "Africa/Casablanca",
  "Pacific/Apia",
];

it.each(ZONES)("agrees with Intl on every half hour of a year, and at random times, in %s", (timeZone) => {
  const [dayOf, format] = [dayReader(timeZone), new Intl.DateTimeFormat("sv", { timeZone })];
  const start = Date.parse("2026-01-01") / 1000;
  const halfHours = Array.from({ length: 365 * 48 }, (_, index) => start + index * 1800);
  const times = [...halfHours, ...fc.sample(fc.integer({ min: 1.2e9, max: 2e9 }), { seed: 2026, numRuns: 500 })];
  expect(times.filter((at) => formatDay(dayOf(at)) !== format.format(at * 1000))).toEqual([]);
});

it.each([
  ["2028-02-29", "2028-02-28 2028-03-05", "2028-02-01 2028-02-29"],
  ["2027-01-03", "2026-12-28 2027-01-03", "2027-01-01 2027-01-31"],
  ["2026-12-28", "2026-12-28 2027-01-03", "2026-12-01 2026-12-31"],
])("finds the week and the month of %s", (day, week, month) => {
  const periods = [(each) => weekOf(each, 0), monthOf].map((of) =>
    Object.values(of(parseDay(day)))
      .map(formatDay)
      .join(" "),
  );
  expect(periods).toEqual([week, month]);
});
