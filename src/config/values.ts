// The kinds of value in a config. Each message follows the key's name: "top must be a number, not …".
import * as v from "valibot";
import { isDay, timezoneNamed } from "../scoring/calendar.js";
import { slipsBetween } from "../scoring/names.js";
import type { VoidPull } from "../scoring/rules.js";

const MAX_POINTS = 1_000_000_000;
const MAX_TEXT = 500;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
/** Intl takes other abbreviations too, but IST or CST could each be three places. */
const SHORT_ZONES = /^(UTC|UCT|GMT|CET|EET|WET|MET|EST|MST|HST|PRC|ROC|ROK)$/i;

export function quoted(value: unknown): string {
  if (value === undefined || value === "") return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a section";
  const text = JSON.stringify(value);
  return text.length > 80 ? `${text.slice(0, 78)}…"` : text;
}

export const mustBe =
  (wanted: string, advice = "") =>
  ({ input }: { input: unknown }): string =>
    `must be ${wanted}, not ${quoted(input)}.${advice && ` ${advice}`}`;

export function nearest(word: string, choices: readonly string[]): string {
  const slips = (choice: string) => {
    const typed = word.slice(0, 80).toLowerCase();
    const meant = choice.toLowerCase();
    return slipsBetween(typed, meant) / (typed.length > 3 && meant.includes(typed) ? 100 : 1);
  };
  return choices.reduce((best, choice) => (slips(choice) < slips(best) ? choice : best));
}

export const text = v.pipe(
  v.string(mustBe("text", "Put it in quotes if it holds a colon or brackets.")),
  v.minLength(1, 'is empty. Remove it, or put it in quotes if it starts with "#".'),
  v.maxLength(MAX_TEXT, `is longer than ${MAX_TEXT} characters. Shorten it.`),
  v.metadata({ isName: true }),
);

const withoutAt = v.transform((login: string) => login.replace(/^@(?=.)/, ""));

/** Any name will do, since an award needs no account. One that matches nobody is pointed out in the summary. */
export const player = v.pipe(text, v.metadata({ isLogin: true }), withoutAt);

export const login = v.pipe(
  v.string(mustBe("a GitHub login")),
  v.regex(/^@?[\w.-]+(\[bot\])?$/, mustBe("a GitHub login")),
  v.metadata({ isName: true, isLogin: true }),
  withoutAt,
);

export const points = v.pipe(
  v.number(mustBe("a number such as 3 or 0.5")),
  v.minValue(-MAX_POINTS, mustBe(`-${MAX_POINTS} or more`)),
  v.maxValue(MAX_POINTS, mustBe(`${MAX_POINTS} or less`)),
);

const notACount = mustBe("a whole number, 1 or more");
export const count = v.pipe(v.number(notACount), v.integer(notACount), v.minValue(1, notACount));

export const flag = v.boolean(mustBe("true or false"));

function isoDay(typed: string): string {
  const [, year = "", month = "", day = ""] = YEAR_FIRST.exec(typed) ?? [];
  return `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
}

const isRealDay = (typed: string) => !YEAR_FIRST.test(typed) || isDay(isoDay(typed));

const notADate = mustBe("a date written as YYYY-MM-DD");
export const date = v.pipe(
  v.string(notADate),
  v.regex(YEAR_FIRST, notADate),
  v.check(isRealDay, mustBe("a day that exists, written as YYYY-MM-DD")),
  v.transform(isoDay),
);

const zoneNamed = (name: string) =>
  /^[a-z]{3}$/i.test(name) && !SHORT_ZONES.test(name) ? undefined : timezoneNamed(name);

function notAZone({ input }: { input: string }): string {
  const near = nearest(input, Intl.supportedValuesOf("timeZone"));
  const isClose = slipsBetween(near, input) <= 3 || near.toLowerCase().endsWith(`/${input.toLowerCase()}`);
  return mustBe("an IANA time zone such as Europe/Berlin", isClose ? `Did you mean "${near}"?` : "")({ input });
}

export const timezone = v.pipe(
  v.string(mustBe("an IANA time zone such as Europe/Berlin")),
  v.check((name) => zoneNamed(name) !== undefined, notAZone),
  // Intl may answer with an old name, such as Calcutta for Kolkata, so it is trusted only for the capitals.
  v.transform((name) => [zoneNamed(name)].find((known) => known?.toLowerCase() === name.toLowerCase()) ?? name),
);

const PULL = /^(?:#?|([\w.-]+\/[\w.-]+)#|https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/pull\/)(\d{1,9})\/?$/;
const notAPull = mustBe('a pull request such as 123, "#123" or acme/api#45');
export const pull = v.pipe(
  v.string(notAPull),
  v.regex(PULL, notAPull),
  v.transform((typed): VoidPull => {
    const [, named, linked, number] = PULL.exec(typed) ?? [];
    return { repository: named ?? linked ?? null, number: Number(number) };
  }),
);

const notARepository = mustBe("OWNER/NAME, such as acme/api or acme/web-*");
export const repository = v.pipe(v.string(notARepository), v.regex(/^[\w.-]+\/[\w.*-]+$/, notARepository));
