// Why a pull request has earned its author nothing, and whether it still can.
import { memoize } from "es-toolkit";
import type { Season } from "../../config/rules.js";
import { isCounted, type Activity, type UncountedReason } from "../../credits/activity.js";
import { deadlinesOf, hasDeadlines, type Deadlines } from "../../credits/seasons.js";
import { KINDS } from "../../ledger/kinds.js";
import { pullKey, type PullRecord } from "../../ledger/records.js";
import { parseDay, type IsoDay } from "../../support/calendar.js";
import { groupBy } from "../../support/group-by.js";
import { WEEK } from "../../support/time.js";
import type { FilteredGame, PlayerHistory } from "../filtered-game.js";

/** What an author or a maintainer can still put right. */
const CURABLE: readonly (UncountedReason | null)[] = [
  "closed-unmerged",
  "ignored-label",
  "missing-label",
  "not-accepted",
  "not-merged",
  "no-scoring-label",
];
/** A merged pull request cannot change its base, or be merged again. */
const CURABLE_WHILE_UNMERGED: readonly (UncountedReason | null)[] = ["other-branch", "before-since"];

/** Whether a pull request that earned its author nothing still can. */
export interface Prospect {
  readonly isOpen: boolean;
  /** The contest that it is a part of, and the last day for what it lacks. */
  readonly season?: string;
  readonly deadline?: { readonly day: IsoDay; readonly time: number | null } | undefined;
}

export type Miss = Activity & { readonly prospect?: Prospect };

interface Contest extends Deadlines {
  readonly season: Season;
}

const idOf = (pull: PullRecord | null) => (pull ? pullKey(pull) : "");
const isAuthors = ({ kind }: Activity) => KINDS[kind].role === "author";
const earns = (activity: Activity) =>
  isCounted(activity) && activity.types.some(({ weight }) => weight * activity.amount !== 0);

/** Returns the function that gives all that did not count for a player, with each pull request that earned them nothing. */
export function missFinder(game: FilteredGame): (history: PlayerHistory) => readonly Miss[] {
  const { rules } = game;
  const seasons = rules.seasons.filter((season) =>
    rules.featured === null ? hasDeadlines(season) : season.name === rules.featured,
  );
  const contests = seasons.map((season): Contest => ({ season, ...deadlinesOf(season, game) }));
  const earnersIn = memoize(
    ({ season }: Contest) =>
      new Set(
        game
          .inSeason(season)
          .activities.filter((each) => isAuthors(each) && earns(each))
          .map(({ pull }) => idOf(pull)),
      ),
  );
  const missesOn = (pull: PullRecord, own: readonly Activity[]): Miss[] => {
    const uncounted = own.filter((activity) => !isCounted(activity));
    const entered = contests.filter((contest) => isNear(pull, contest));
    const hasEarned = own.some(earns);
    if (entered.some((contest) => earnersIn(contest).has(idOf(pull))) || (hasEarned && entered.length === 0))
      return uncounted;
    const contest = entered.find((each) => !lateness(pull, each)) ?? entered[0];
    const latest = own.findLast(({ kind }) => kind === "merged") ?? own[0];
    const missed =
      contest && (lateness(pull, contest) ?? (hasEarned && pull.mergedAt !== null ? "after-final" : undefined));
    const reason = missed ?? (uncounted.length === 0 ? lack(pull, game) : undefined);
    const added =
      latest && reason ? [{ ...latest, types: [], uncountedReason: reason, note: contest?.season.name ?? null }] : [];
    return [...uncounted, ...added].map((miss) => ({ ...miss, prospect: prospectOf(miss, pull, contest, game) }));
  };
  // Where opening pays, only a pull request with something uncounted can have earned nothing.
  const paysEach =
    contests.length === 0 && game.scoreTypes.some(({ on, weight, isOwn }) => on === "opened" && weight !== 0 && !isOwn);
  return ({ counted: all, uncounted }) => {
    const suspects = new Set(uncounted.filter(isAuthors).map(({ pull }) => pull));
    if (paysEach && suspects.size === 0) return uncounted;
    const counted = paysEach ? all.filter(({ pull }) => suspects.has(pull)) : all;
    const byPull = groupBy([...counted, ...uncounted].filter(isAuthors), ({ pull }) => pull);
    return [
      ...uncounted.filter((activity) => !isAuthors(activity)),
      ...[...byPull].flatMap(([pull, own]) => (pull ? missesOn(pull, own) : [])),
    ];
  };
}

/** Whether its author may well have meant it for this contest. */
const isNear = ({ createdAt, closedAt }: PullRecord, { start, merges }: Contest) =>
  createdAt < merges + WEEK && (closedAt ?? Infinity) >= start;

function lateness(
  { createdAt, mergedAt }: PullRecord,
  { season, start, end, merges }: Contest,
): UncountedReason | undefined {
  if (season.mergedBy !== null && createdAt < start) return "opened-early";
  if (createdAt >= end) return "opened-late";
  return mergedAt !== null && mergedAt >= merges ? "merged-late" : undefined;
}

/** What a pull request lacks that counts, and yet is worth nothing. */
function lack({ mergedAt }: PullRecord, { rules, scoreTypes }: FilteredGame): UncountedReason {
  const paying = scoreTypes.filter(({ on, weight }) => weight > 0 && (on === "opened" || on === "merged"));
  const needsLabel = rules.labels.some(({ points }) => points > 0) || paying.some(({ labels }) => labels?.length);
  if (mergedAt === null && (needsLabel || paying.some(({ on }) => on === "merged"))) return "not-merged";
  return needsLabel ? "no-scoring-label" : "worth-nothing";
}

/** It goes by the day, so that the clock changes a player's page at most daily. */
function prospectOf(
  { uncountedReason: reason }: Activity,
  pull: PullRecord,
  contest: Contest | undefined,
  { today }: FilteredGame,
): Prospect {
  const isMerged = pull.mergedAt !== null;
  const isCurable = CURABLE.includes(reason) || (!isMerged && CURABLE_WHILE_UNMERGED.includes(reason));
  if (!contest) return { isOpen: isCurable };
  const { name, to, toTime, mergedBy, final } = contest.season;
  const day = isMerged ? final : (mergedBy ?? to);
  const deadline = day === null ? undefined : { day, time: isMerged || mergedBy !== null ? null : toTime };
  const isInTime = !lateness(pull, contest) && (day === null || today <= parseDay(day));
  return { isOpen: isCurable && isInTime, season: name, deadline };
}
