// The `flow` section of the config.
import * as v from "valibot";
import { loginKey } from "../../ledger/logins.js";
import { COMMENT_MODES, DEFAULT_FLOW, type FlowRules } from "../flow-rules.js";
import { key, list, mapOf, section } from "./builders.js";
import * as value from "./values.js";

const LONGEST_TARGET = 366 * 24;
const RANGE_MARK = /[-–—]| to /i;

/** "tue", or a range such as "sun-thu". Empty if it is neither. */
function daysIn(typed: string): number[] {
  const days = typed.split(RANGE_MARK).map((part) => value.weekdayNamed(part.trim()));
  const [first = -1, last = first] = days;
  if (days.length > 2 || days.includes(-1)) return [];
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => (first + index) % 7);
}

const notADay = value.mustBe("a day such as mon, or a range such as mon-fri");
const workday = v.pipe(
  v.string(notADay),
  v.check((typed) => daysIn(typed).length > 0, notADay),
  v.transform(daysIn),
);

function hoursIn(typed: string): FlowRules["hours"] | undefined {
  const parts = typed.split(RANGE_MARK);
  const [from, to] = parts.map(value.minutesIn);
  if (parts.length !== 2 || from === undefined || to === undefined || from === to || from === value.MINUTES_A_DAY)
    return undefined;
  // "9-5" and "9:00-5:00" are far more likely to mean an afternoon than a working day of 20 hours.
  const isAmbiguous = to < from && from < 13 * 60 && /^[1-9](\D\d\d)?$/.test(parts[1]?.trim() ?? "");
  return isAmbiguous ? undefined : { from, to: to || value.MINUTES_A_DAY };
}

const notHours = value.mustBe("two different times of the 24-hour clock, such as 09:00-17:00");
const hours = v.pipe(
  v.string(notHours),
  v.check((typed) => hoursIn(typed) !== undefined, notHours),
  v.transform((typed) => hoursIn(typed) ?? DEFAULT_FLOW.hours),
);

const notATarget = value.notANumber(`a number of hours above 0 and up to ${LONGEST_TARGET}, such as 24`);
const target = v.pipe(v.number(notATarget), v.gtValue(0, notATarget), v.maxValue(LONGEST_TARGET, notATarget));

const CHAT_ID = /^(?:<@|@)?([UW][A-Z0-9]{2,20}|\d{5,22})>?$/;
const notAnId = value.mustBe("a Slack member id such as U024BE7LH, or a Discord user id, which is all digits");
const chatId = v.pipe(
  v.string(notAnId),
  v.regex(CHAT_ID, notAnId),
  v.transform((typed) => typed.replace(CHAT_ID, "$1")),
);
const chatIds = v.pipe(list(chatId), v.minLength(1, "is empty. Give a Slack or Discord id, or remove it."));

const loginIn = (typed: string) => typed.replace(/^@/, "");

const awayUntil = mapOf(v.optional(value.date), "{ dee: 2027-01-10 }", loginKey, value.alias);
const absence = v.pipe(
  v.lazy((input) => (typeof input === "object" && !Array.isArray(input) ? awayUntil : value.alias)),
  v.metadata({ isLogin: true }),
);

export const FlowSchema = section({
  show: key(value.flag, DEFAULT_FLOW.show, "False keeps the review flow off the summary, the page and the digests."),
  "target-hours": key(target, DEFAULT_FLOW.targetHours, "How long a first review may take, in working time."),
  workdays: v.optional(
    v.pipe(
      list(workday),
      v.minLength(1, "is empty. List the working days, or remove it."),
      v.description("The days that count as working time. Without it, all seven count, but reminders skip weekends."),
    ),
  ),
  hours: key(hours, "00:00-24:00", "The hours that count as working time, in the time zone. They may pass midnight."),
  holidays: key(list(value.date), [], "Days that are no working time."),
  titles: key(value.flag, DEFAULT_FLOW.titles, "Stores and shows the titles of open pull requests."),
  "hold-labels": key(
    list(value.text),
    [...DEFAULT_FLOW.holdLabels],
    "A pull request with one of these labels waits for nobody, like a draft. * is any text, and a leading ! exempts.",
  ),
  "stale-days": key(
    value.count,
    DEFAULT_FLOW.staleDays,
    "A pull request that nobody has touched for this many days is stale.",
  ),
  away: key(
    list(absence),
    [],
    "People who are never suggested as reviewers: dee, or up to a day, { dee: 2027-01-10 }.",
  ),
  "request-reviews": key(
    value.flag,
    false,
    "Asks the suggested person for a first review. It needs pull-requests: write.",
  ),
  comment: key(
    value.oneOf(COMMENT_MODES),
    "none",
    "Whose pull requests get one comment from Podium: none, newcomers or all. It needs pull-requests: write.",
  ),
  mentions: key(
    mapOf(chatIds, "{ ada: U024BE7LH }", (login) => loginIn(login).toLowerCase()),
    new Map(),
    "The Slack or Discord id of each person whom a reminder may ping.",
  ),
});

export function flowRulesFrom(parsed: v.InferOutput<typeof FlowSchema>): FlowRules {
  const { show, "target-hours": targetHours, workdays, hours, holidays, titles, mentions } = parsed;
  return {
    show,
    targetHours,
    workdays: [...new Set(workdays?.flat() ?? DEFAULT_FLOW.workdays)].sort((a, b) => a - b),
    ...(new Set(workdays?.flat()).size === 7 && { listsEveryDay: true }),
    hours,
    holidays: [...new Set(holidays)].sort(),
    titles,
    holdLabels: parsed["hold-labels"],
    staleDays: parsed["stale-days"],
    away: parsed.away
      .flatMap((entry) => [...(typeof entry === "string" ? new Map([[entry, undefined]]) : entry)])
      .map(([login, until = null]) => ({ login, until })),
    requestsReviews: parsed["request-reviews"],
    comment: parsed.comment,
    mentions: [...mentions].map(([login, ids]) => ({ login: loginIn(login), ids })),
  };
}
