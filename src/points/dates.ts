// Dates as spreadsheets and scripts write them. One that could be read two ways is refused.
import { quoted } from "../config/values.js";
import { dayReader, formatDay, isDay, type IsoDay, MONTH_NAMES } from "../scoring/calendar.js";
import { RowMistake } from "./mistake.js";

const TIME = /(?:T|,? )(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?)(?: ?([ap]m))? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
const YEARS = /^(19[7-9]|2\d\d)\d-/;

/** The day in `timezone`, if the cell has a time with a zone of its own. Otherwise, the day as it is written. */
export function dateIn(typed: string, timezone: string): IsoDay {
  const text = typed.replace(/\s+/g, " ");
  const [time = "", clock = "", half = "", zone] = TIME.exec(text) ?? [];
  const [day, other] = new Set(
    readingsOf(text.slice(0, text.length - time.length)).filter((each) => YEARS.test(each) && isDay(each)),
  );
  if (other !== undefined)
    throw new RowMistake(`The date ${quoted(typed)} could be ${day ?? ""} or ${other}. Write it as YYYY-MM-DD.`);
  if (day !== undefined && zone === undefined) return day;
  const moment = Date.parse(`${day ?? ""} ${clock.replace(/[.,].*/, "")} ${half} ${zone ?? ""}`);
  if (day === undefined || Number.isNaN(moment))
    throw new RowMistake(`The date ${quoted(typed)} cannot be read, or does not exist. Write it as YYYY-MM-DD.`);
  return formatDay(dayReader(timezone)(moment / 1000));
}

/** Every order of its parts that people use, whether or not that day exists. */
function readingsOf(text: string): string[] {
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3").split(/[-/., ]+/);
  const [first = "", second = "", third = ""] = parts;
  const iso = (year: string, month: string, day: string) =>
    `${year}-${monthIn(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  if (parts.length !== 3) return [];
  return first.length === 4 && /^\d/.test(first)
    ? [iso(first, second, third)]
    : [iso(third, second, first), iso(third, first, second)];
}

function monthIn(part: string): string {
  const index = MONTH_NAMES.findIndex((name) => part.length >= 3 && name.toLowerCase().startsWith(part.toLowerCase()));
  return index < 0 ? part : String(index + 1);
}
