// Calendar days as people and spreadsheets write them. The config and the sheets share this reader.
import { UTCDateMini } from "@date-fns/utc/date/mini";
import { parse } from "date-fns/parse";
import { type IsoDay, WEEKDAY_NAMES } from "../../support/calendar.js";

export type DateOrder = "day-first" | "month-first" | "year-first";

/** The day that a date is in each order that fits it. */
export type Readings = ReadonlyMap<DateOrder, IsoDay>;

const LONGEST_DATE = 80;
/** Two digits are a year within 50 of this one: 1970 to 2069. Its class keeps the machine's time zone out. */
const REFERENCE = new UTCDateMini(2020, 0, 1);
const FILLER = new RegExp(`^(the|of|st|nd|rd|th|weds|${WEEKDAY_NAMES.map(abbreviations).join("|")})$`);

/** date-fns takes any number of digits for a year, and one letter for a month, so the shape is checked first. */
const FORMATS: readonly (readonly [shape: RegExp, order: DateOrder, format: string])[] = [
  [/^\d{8}$/, "year-first", "yyyyMMdd"],
  [/^\d{4} \d+ \d+$/, "year-first", "yyyy M d"],
  [/^\d{4} [a-z]{3,} \d+$/, "year-first", "yyyy MMMM d"],
  [/^\d+ \d+ \d{4}$/, "day-first", "d M yyyy"],
  [/^\d+ \d+ \d\d$/, "day-first", "d M yy"],
  [/^\d+ [a-z]{3,} \d{4}$/, "day-first", "d MMMM yyyy"],
  [/^\d+ [a-z]{3,} \d\d$/, "day-first", "d MMMM yy"],
  [/^\d+ \d+ \d{4}$/, "month-first", "M d yyyy"],
  [/^\d+ \d+ \d\d$/, "month-first", "M d yy"],
  [/^[a-z]{3,} \d+ \d{4}$/, "month-first", "MMMM d yyyy"],
  [/^[a-z]{3,} \d+ \d\d$/, "month-first", "MMMM d yy"],
];

export function readingsOfDay(typed: string): Readings {
  const text = typed.length > LONGEST_DATE ? "" : partsOf(typed).join(" ");
  const formats = FORMATS.filter(([shape]) => shape.test(text));
  // With dashes, 26-09-23 may be an ISO date that has lost its century.
  if (/^\d\d-\d\d-\d\d$/.test(typed.trim())) formats.push([/./, "year-first", "yy M d"]);
  return new Map(
    formats.flatMap(([, order, format]) => {
      const date = parse(text, format, REFERENCE);
      return Number.isNaN(date.getTime()) ? [] : [[order, date.toISOString().slice(0, 10)] as const];
    }),
  );
}

/** Each different day once. More than one makes the date ambiguous. */
export const daysIn = (readings: Readings): IsoDay[] => [...new Set(readings.values())];

/** Whether the commas in a text belong to one date, as in "Oct 3, 2026", and do not part a list such as "10, 3, 2026". */
export const isDateInWords = (typed: string): boolean => /[a-z]{3}/i.test(typed) && readingsOfDay(typed).size > 0;

/** "Wed, 23rd Sept. 2026" gives 23, sep and 2026. */
function partsOf(typed: string): string[] {
  const text = typed.normalize("NFKC").toLowerCase();
  const parts = text.match(/\d+|[a-z]+|[^\s\p{Pd}/.,'’()年月日년월일]/gu) ?? [];
  return parts.filter((part) => !FILLER.test(part)).map((part) => (part === "sept" ? "sep" : part));
}

/** "Tuesday" gives tue|tues|tuesd and so on. */
function abbreviations(name: string): string {
  return Array.from({ length: name.length - 2 }, (_, index) => name.slice(0, index + 3).toLowerCase()).join("|");
}
