// The keys that a contest adds: `seasons` with their deadlines, `accepted-by` and `void`.
import * as v from "valibot";
import * as value from "./values.js";
import type { Rules, Season, VoidPull } from "../rules.js";
import { list, section, uniqueNames } from "./builders.js";
import { DAY_AND_TIME } from "./values.js";

interface DayAndTime {
  readonly day: string;
  readonly time: number | null;
}

function dayAndTimeIn(typed: string) {
  const [, day = typed, time] = DAY_AND_TIME.exec(typed) ?? [];
  return {
    day: v.safeParse(value.date, day),
    time: time === undefined ? null : value.minutesIn(time.replace(/^(\d\d?:\d\d):00/, "$1")),
  };
}

const notAMoment = value.mustBe(
  "a date written as YYYY-MM-DD, perhaps with a time such as 2026-12-31 19:00",
  'The time is that of "timezone".',
);
const moment = v.pipe(
  v.string(notAMoment),
  v.rawTransform(({ dataset: { value: typed }, addIssue, NEVER }): DayAndTime => {
    const { day, time } = dayAndTimeIn(typed);
    if (day.success && time !== undefined) return { day: day.output, time };
    // A bare "7" after the date could be morning or evening.
    const isTimeAtFault = day.success || time === undefined || /^\S{8,} \d\d?$/.test(typed);
    addIssue({ message: isTimeAtFault ? notAMoment({ input: typed }) : day.issues[0].message });
    return NEVER;
  }),
  v.metadata({ isDate: true }),
);

function disorderIn({ from, to, fromTime, toTime, mergedBy, final }: Season): string | undefined {
  if (to < from || (to === from && (toTime ?? value.MINUTES_A_DAY) <= (fromTime ?? 0)))
    return `ends on ${to}, before it starts on ${from}. Swap or correct the dates.`;
  if (mergedBy !== null && mergedBy < to)
    return `has merged-by on ${mergedBy}, before its end on ${to}. Correct the dates.`;
  if (final === null || final >= (mergedBy ?? to)) return undefined;
  return `is final on ${final}, before ${mergedBy === null ? "its end" : "merged-by"} on ${mergedBy ?? to}. Correct the dates.`;
}

const SeasonSchema = v.pipe(
  section({
    name: value.text,
    from: v.pipe(moment, v.description("The first day, perhaps with the time at which it starts.")),
    to: v.pipe(moment, v.description("The last day, perhaps with the time at which it ends.")),
    "merged-by": v.optional(
      v.pipe(value.date, v.description("What was opened in the season counts if it is merged by this day.")),
    ),
    final: v.optional(
      v.pipe(value.date, v.description("What happens to a pull request after this day changes nothing.")),
    ),
  }),
  v.transform(({ name, from, to, "merged-by": mergedBy = null, final = null }): Season => {
    return { name, from: from.day, to: to.day, fromTime: from.time, toTime: to.time, mergedBy, final };
  }),
  v.check(
    (season) => !disorderIn(season),
    ({ input }) => disorderIn(input) ?? "",
  ),
);

const seasonNames = (input: unknown) =>
  Array.isArray(input) ? input.map((season: { name?: unknown } | undefined) => season?.name) : [];

export const SeasonsSchema = v.pipe(
  list(SeasonSchema),
  uniqueNames<Season[]>(seasonNames, (name) => name.toLowerCase()),
);

const VoidWithReason = v.pipe(
  section({ pull: value.pull, reason: v.optional(value.text) }),
  v.transform(({ pull, reason }): VoidPull => ({ ...pull, reason })),
);

export const VoidSchema = list(
  v.lazy((input) => (typeof input === "object" && !Array.isArray(input) ? VoidWithReason : value.pull)),
);

const isAnyone = (entry: string) => entry.toLowerCase() === "anyone";

export const AcceptedBySchema = v.pipe(
  list(value.member),
  v.check(
    (entries) => entries.length <= 1 || !entries.some(isAnyone),
    'has "anyone" beside names. Keep one or the other.',
  ),
  v.transform((entries): Rules["acceptedBy"] => (entries.some(isAnyone) ? "anyone" : entries)),
);
