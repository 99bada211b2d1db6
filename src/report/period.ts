// The periods that boards and figures cover, and the period that a person means by what they typed.
import { memoize } from "es-toolkit";
import { daysOf, type Rules, type Season } from "../config/rules.js";
import {
  ALL_TIME,
  type Day,
  type DayRange,
  formatDay,
  isDay,
  type IsoDay,
  type IsoMonth,
  isoMonthOf,
  isWithin,
  monthOf,
  parseDay,
  unitOf,
  weekOf,
} from "../support/calendar.js";
import { monthName, rangeName } from "../support/date-names.js";
import { PodiumError } from "../support/errors.js";
import { capitalized } from "../support/text.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";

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

export function rangePeriod({ from, to, after, until }: DayRange, id = `${formatDay(from)}..${formatDay(to)}`): Period {
  return { from, to, after, until, id, name: id, title: rangeName({ from, to }) };
}

/** What a typed period is read against. */
export interface PeriodContext {
  readonly today: Day;
  readonly rules: Rules;
  /** What an end that is left out stands for. */
  readonly daysPlayed: DayRange;
  /** The time of each tag's commit. */
  readonly tags?: ReadonlyMap<string, Seconds> | undefined;
}

export function periodNamed(typed: string, context: PeriodContext): Period {
  const { today, rules } = context;
  const { allTime, month, lastMonth, week, lastWeek } = standardPeriods(today, rules);
  const named = [allTime, month, lastMonth, week, lastWeek, ...rules.seasons.map(seasonPeriod)];
  const found = named.find(({ id }) => id.toLowerCase() === typed.trim().toLowerCase());
  if (found) return { ...found, id: typed };
  const range = rangeIn(endsOf(typed), context);
  if (!range) {
    const examples = [
      "2026",
      "2026-Q1",
      "2026-03",
      "2026-01-10..2026-02-09",
      "2026-01-10..",
      ...named.map(({ id }) => id),
    ];
    throw new PodiumError(
      `${JSON.stringify(typed)} is no period. Write one such as ${choices(examples)}. The command also takes two tags, as in v1.0.0..v1.1.0.`,
    );
  }
  if (range.to < range.from || (range.until ?? Infinity) < (range.after ?? 0))
    throw new PodiumError(`The period ${typed} ends before it starts. Swap its ends.`);
  return rangePeriod(range, typed);
}

/** Git writes a range with two dots or three, and an open end as HEAD. */
const endsOf = (typed: string) =>
  typed
    .replace(/(?<=\.\.)HEAD$/, "")
    .split(/\.{2,3}/)
    .map((end) => end.trim());

/** The ends of a range that are not dates, and so may be tags. */
export function tagsIn(typed: string): string[] {
  const ends = /^season:/i.test(typed) ? [] : endsOf(typed);
  return ends.length === 2 ? ends.filter((end) => end !== "" && !/^\d{4}(-\d\d){2}$/.test(end) && !spanIn(end)) : [];
}

/** A date outside these years, such as 9999-12-31, is a way to leave that end open. */
const PLAUSIBLE = { from: parseDay("1990-01-01"), to: parseDay("2099-12-31") };
export const isPlausible = (day: IsoDay): boolean => isWithin(parseDay(day), PLAUSIBLE);

/** GitHub dates a merge up to this long after its commit, and a release holds the merge that it is tagged on. */
const MERGE_LAG = 2;

/** One day, month, quarter or year, or a range between two of those or two tags. */
function rangeIn(ends: readonly string[], { tags, daysPlayed, rules }: PeriodContext): DayRange | undefined {
  const spans = ends.map((end): DayRange | undefined => {
    const tagged = tags?.get(end);
    if (tagged === undefined) return end === "" && ends.length > 1 ? ALL_TIME : spanIn(end);
    const [at, day] = [tagged + MERGE_LAG, dayReader(rules.timezone)(tagged + MERGE_LAG)];
    return { from: day, to: day, after: at, until: at };
  });
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last || ends.length > 2) return undefined;
  if (first.from > PLAUSIBLE.to || last.to < PLAUSIBLE.from) return undefined;
  return {
    from: first.from < PLAUSIBLE.from ? Math.min(daysPlayed.from, last.to) : first.from,
    to: last.to > PLAUSIBLE.to ? Math.max(daysPlayed.to, first.from) : last.to,
    after: first.after,
    until: last.until,
  };
}

function spanIn(text: string): DayRange | undefined {
  if (isDay(text)) return { from: parseDay(text), to: parseDay(text) };
  const [, year, quarter, month] = /^(\d{4})(?:-?q([1-4])|-(0[1-9]|1[0-2]))?$/i.exec(text) ?? [];
  if (year === undefined) return undefined;
  const monthInside = quarter ? String(3 * Number(quarter)).padStart(2, "0") : (month ?? "01");
  return unitOf(quarter ? "quarter" : month ? "month" : "year", parseDay(`${year}-${monthInside}-01`));
}

const MOST_CHOICES = 20;

export const choices = (names: readonly string[]): string =>
  [...names.slice(0, MOST_CHOICES), ...(names.length > MOST_CHOICES ? ["…"] : [])].join(", ");
