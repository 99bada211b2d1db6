// The periods that boards and figures cover, and the period that a person means by what they typed.
import { memoize } from "es-toolkit";
import { daysOf, type Rules, type Season } from "../config/rules.js";
import {
  ALL_TIME,
  type Day,
  type DayRange,
  formatDay,
  isDay,
  type IsoMonth,
  isoMonthOf,
  monthOf,
  parseDay,
  unitOf,
  weekOf,
} from "../support/calendar.js";
import { monthName, rangeName } from "../support/date-names.js";
import { PodiumError } from "../support/errors.js";
import { capitalized } from "../support/text.js";

export interface Period extends DayRange {
  /** As a person types it: "last-month", "season:Winter" or "2026-Q1". */
  readonly id: string;
  /** For use in a sentence: "last month", "Winter" or "2026-Q1". */
  readonly name: string;
  /** For a heading: "September 2026". */
  readonly title: string;
  /** A season has rules of its own for what belongs to it. */
  readonly season?: Season | undefined;
}

export type StandardPeriods = Record<"week" | "lastWeek" | "month" | "lastMonth" | "allTime", Period>;

export function standardPeriods(today: Day, { weekStart }: Rules): StandardPeriods {
  const week = (id: string, name: string, day: Day) => {
    const days = weekOf(day, weekStart);
    return { ...days, id, name, title: `${capitalized(name)}, ${rangeName(days)}` };
  };
  return {
    week: week("week", "this week", today),
    lastWeek: week("last-week", "last week", today - 7),
    month: { ...monthPeriod(isoMonthOf(today)), id: "month", name: "this month" },
    lastMonth: { ...monthPeriod(isoMonthOf(monthOf(today).from - 1)), id: "last-month", name: "last month" },
    allTime: { ...ALL_TIME, id: "all-time", name: "all time", title: "All time" },
  };
}

export const monthPeriod = memoize((month: IsoMonth): Period => {
  return { ...monthOf(parseDay(`${month}-01`)), id: month, name: month, title: monthName(month) };
});

export function seasonPeriod(season: Season): Period {
  const { name } = season;
  return { ...daysOf(season), id: `season:${name}`, name, title: `${name}, ${rangeName(daysOf(season))}`, season };
}

export function rangePeriod({ from, to }: DayRange, id = `${formatDay(from)}..${formatDay(to)}`): Period {
  return { from, to, id, name: id, title: rangeName({ from, to }) };
}

export function periodNamed(typed: string, today: Day, rules: Rules): Period {
  const text = typed.trim().toLowerCase();
  const { allTime, month, lastMonth, week, lastWeek } = standardPeriods(today, rules);
  const named = [allTime, month, lastMonth, week, lastWeek, ...rules.seasons.map(seasonPeriod)];
  const found = named.find(({ id }) => id.toLowerCase() === text);
  if (found) return { ...found, id: typed };
  const range = rangeIn(text);
  if (!range) {
    const examples = ["2026", "2026-Q1", "2026-03", "2026-01-10..2026-02-09", ...named.map(({ id }) => id)];
    throw new PodiumError(`${JSON.stringify(typed)} is no period. Write one such as ${choices(examples)}.`);
  }
  if (range.to < range.from) throw new PodiumError(`The period ${typed} ends before it starts. Swap the dates.`);
  return rangePeriod(range, typed);
}

/** A day, month, quarter or year, or two of them joined by "..". */
function rangeIn(text: string): DayRange | undefined {
  const spans = text.split("..").map((part) => spanIn(part.trim()));
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && spans.length <= 2 ? { from: first.from, to: last.to } : undefined;
}

function spanIn(text: string): DayRange | undefined {
  if (isDay(text)) return { from: parseDay(text), to: parseDay(text) };
  const [, year, quarter, month] = /^(\d{4})(?:-?q([1-4])|-(0[1-9]|1[0-2]))?$/.exec(text) ?? [];
  if (year === undefined) return undefined;
  const monthInside = quarter ? String(3 * Number(quarter)).padStart(2, "0") : (month ?? "01");
  return unitOf(quarter ? "quarter" : month ? "month" : "year", parseDay(`${year}-${monthInside}-01`));
}

const MOST_CHOICES = 20;

export const choices = (names: readonly string[]): string =>
  [...names.slice(0, MOST_CHOICES), ...(names.length > MOST_CHOICES ? ["…"] : [])].join(", ");
