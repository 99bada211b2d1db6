// When a season starts and ends, what belongs to it, and which phase it is in.
import { datesOf, daysOf, type Season } from "../config/rules.js";
import type { FinalResult } from "../ledger/finals.js";
import { isPaidAtMerge } from "../ledger/kinds.js";
import { isWithin, parseDay, type IsoDay } from "../support/calendar.js";
import { momentOf, startOfDay } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import type { Activity } from "./activity.js";
import type { Game } from "./game.js";

/** Each but `start` is the first moment that is too late. */
export interface Deadlines {
  readonly start: Seconds;
  readonly end: Seconds;
  readonly merges: Seconds;
  /** Infinity if the result never becomes final. */
  readonly changes: Seconds;
}

export const hasDeadlines = ({ fromTime, toTime, mergedBy, final }: Season): boolean =>
  [fromTime, toTime, mergedBy, final].some((each) => each !== null);

/** Undefined until a run has read the whole season after its `final` day. */
export const finalResultOf = (season: Season, { finals }: Game): FinalResult | undefined =>
  finals.find(({ dates }) => dates === datesOf(season));

export function deadlinesOf(
  { from, to, fromTime, toTime, mergedBy, final }: Season,
  { rules: { timezone } }: Pick<Game, "rules">,
): Deadlines {
  const endOf = (day: IsoDay) => startOfDay(parseDay(day) + 1, timezone);
  const start = fromTime === null ? startOfDay(parseDay(from), timezone) : momentOf(parseDay(from), fromTime, timezone);
  const end = toTime === null ? endOf(to) : momentOf(parseDay(to), toTime, timezone);
  return {
    start,
    end,
    merges: mergedBy === null ? end : endOf(mergedBy),
    changes: final === null ? Infinity : endOf(final),
  };
}

/** Returns the function that says whether an activity belongs to the season. */
export function seasonFilter(season: Season, game: Game): (activity: Activity) => boolean {
  const { start, end, merges } = deadlinesOf(season, game);
  const days = daysOf(season);
  return ({ kind, pull, issue, at, day }) => {
    // An award has a day and no time.
    if (!pull && !issue) return isWithin(day, days);
    if (!pull || season.mergedBy === null || !isPaidAtMerge(kind)) return start <= at && at < end;
    return start <= pull.createdAt && pull.createdAt < end && at < merges;
  };
}

/** A season with neither `merged-by` nor `final` goes from running to "ended". */
export type Phase = "not-begun" | "running" | "awaiting-merges" | "provisional" | "final" | "ended";

export function phaseOf(season: Season, game: Game, now: Seconds): Phase {
  const { start, end, merges } = deadlinesOf(season, game);
  if (now < start) return "not-begun";
  if (now < end) return "running";
  if (now < merges) return "awaiting-merges";
  if (season.mergedBy === null && season.final === null) return "ended";
  return finalResultOf(season, game) ? "final" : "provisional";
}
