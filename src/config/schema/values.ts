// The kinds of value in a config. Each message follows the key's name: "top must be a number, not …".
import * as v from "valibot";
import { isDay, WEEKDAY_NAMES } from "../../support/calendar.js";
import { timezoneNamed } from "../../support/time-zones.js";
import { gitHubTeamIn, labelKey } from "../names.js";
import type { VoidPull } from "../rules.js";
import { likelyMeant } from "../text/suggestions.js";

export const MAX_POINTS = 1_000_000_000;
export const MAX_TEXT = 500;
export const MINUTES_A_DAY = 24 * 60;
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

export const text = v.pipe(
  v.string(mustBe("text", "Put it in quotes if it holds a colon or brackets.")),
  v.minLength(1, 'is empty. Remove it, or put it in quotes if it starts with "#".'),
  v.maxLength(MAX_TEXT, `is longer than ${MAX_TEXT} characters. Shorten it.`),
  v.metadata({ isName: true }),
);

/** A host that is plainly a GitHub. An address on another site says nothing about who has that login on GitHub. */
const PROFILE = /^(?:https?:\/\/)?(?:[\w-]+\.)*(?:git|github|ghes?)(?:\.[\w-]+)+\/@?([\w-]+)\/?(?:\?[^/]*)?$/i;

const TEAM_PAGE = /^https?:\/\/[^/]+\/orgs\/([\w-]+)\/teams\/([\w.-]+)\/?$/i;

/** The login or name in what someone typed or pasted. */
export const playerIn = (typed: string): string =>
  PROFILE.exec(typed.slice(0, MAX_TEXT))?.[1] ?? typed.replace(/^@(?=.)/, "").normalize();

const person = v.pipe(text, v.metadata({ isLogin: true }));

/** Any name will do, since an award needs no account. One that matches nobody is pointed out. */
export const player = v.pipe(person, v.transform(playerIn));

/** An entry in a list of people: a player, or `@org/team`. */
export const member = v.pipe(
  person,
  v.transform((typed) => typed.replace(TEAM_PAGE, "@$1/$2")),
  v.transform((typed) => (gitHubTeamIn(typed) ? typed : playerIn(typed))),
);

export const alias = v.pipe(
  person,
  v.check((typed) => !gitHubTeamIn(typed), "is a team. An alias is one person's login or name."),
  v.transform(playerIn),
);

export const bot = v.pipe(
  person,
  v.transform((typed) => typed.replace(/^@|^https?:\/\/[^/]+\/apps\/|^app\/|\[bot\]$/gi, "")),
  v.regex(/^[\w-]+$/, mustBe("a bot's login, such as anthropic-code-agent")),
);

/** A number such as 1,000 is left as text, since its comma may mark thousands or decimals. */
export const notANumber =
  (wanted: string) =>
  ({ input }: { input: unknown }): string => {
    if (typeof input !== "string" || !/^[+-]?\d+,\d{3}$/.test(input)) return mustBe(wanted)({ input });
    const [whole, fraction] = ["", "."].map((mark) => Number(input.replace(",", mark)));
    return `is ${quoted(input)}, which could be ${String(whole)} or ${String(fraction)}. Write the number that you mean.`;
  };

export const points = v.pipe(
  v.number(notANumber("a number such as 3 or 0.5")),
  v.minValue(-MAX_POINTS, mustBe(`-${MAX_POINTS} or more`)),
  v.maxValue(MAX_POINTS, mustBe(`${MAX_POINTS} or less`)),
);

const notACount = notANumber("a whole number, 1 or more");
export const count = v.pipe(v.number(notACount), v.integer(notACount), v.minValue(1, notACount));

export const flag = v.boolean(mustBe("true or false"));

/** One of `choices`, whatever its case and dashes. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]) {
  const wanted = `one of ${choices.join(", ")}`;
  const notOne = ({ input }: { input: unknown }) => {
    const near = typeof input === "string" ? likelyMeant(input, choices) : undefined;
    return mustBe(wanted, near ? `Did you mean "${near}"?` : "")({ input });
  };
  return v.pipe(
    v.string(notOne),
    v.transform((typed) => choices.find((choice) => labelKey(choice) === labelKey(typed)) ?? typed),
    v.picklist(choices, notOne),
  );
}

export const notADate = mustBe("a date written as YYYY-MM-DD");
const notARealDay = mustBe("a day that exists, written as YYYY-MM-DD");

/** The YAML reader has already turned other ways of writing a date into this one. */
export const date = v.pipe(
  v.string(notADate),
  v.check(isDay, (issue) => (YEAR_FIRST.test(issue.input) ? notARealDay : notADate)(issue)),
  v.metadata({ isDate: true }),
);

/** A time follows a whole date, so the last number of "3 Oct 26" or "25. 10. 26" is no hour. */
export const DAY_AND_TIME = /^(.{5,40}?\d)(?:T|,? (?:at )?)(\d\d?[:.]\d\d.*|\d\d? ?[ap]m)$/i;

/** A time of day such as 19:00 or 7pm, in minutes after midnight. */
export function minutesIn(typed: string): number | undefined {
  const [, hours, minutes = "0", half] = /^(\d\d?)(?:[:.]([0-5]\d))? ?([ap]m)?$/i.exec(typed.trim()) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return undefined;
  const total = (half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)) * 60 + Number(minutes);
  return total <= MINUTES_A_DAY ? total : undefined;
}

/** 0 is Monday, and -1 is no day. */
export const weekdayNamed = (typed: string): number =>
  WEEKDAY_NAMES.findIndex((name) => typed.length >= 2 && name.toLowerCase().startsWith(typed.toLowerCase()));

const notAWeekday = mustBe("a day such as monday or sun");
export const weekday = v.pipe(
  v.string(notAWeekday),
  v.check((typed) => weekdayNamed(typed) >= 0, notAWeekday),
  v.transform(weekdayNamed),
);

const zoneNamed = (name: string) =>
  name.length > MAX_TEXT || (/^[a-z]{3}$/i.test(name) && !SHORT_ZONES.test(name)) ? undefined : timezoneNamed(name);

function notAZone({ input }: { input: string }): string {
  const near = likelyMeant(input, Intl.supportedValuesOf("timeZone"));
  return mustBe("an IANA time zone such as Europe/Berlin", near ? `Did you mean "${near}"?` : "")({ input });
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

const notARepository = mustBe('OWNER/NAME, such as acme/api, acme/web-* or "!acme/sandbox"');
export const repository = v.pipe(v.string(notARepository), v.regex(/^!?[\w.-]+\/[\w.*-]+$/, notARepository));

export const path = v.pipe(
  text,
  v.transform((typed) => typed.replaceAll("\\", "/").replace(/^(\.?\/)+/, "")),
  v.check(
    (typed) => !typed.includes(":") && typed.split("/").every((part) => !["", ".", ".."].includes(part)),
    mustBe("a path inside the repository, such as .github/people.csv"),
  ),
);
