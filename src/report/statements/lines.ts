// An activity, as a statement, the news and the list of all credits show it.
import { memoize } from "es-toolkit";
import type { ScoreType } from "../../config/score-types.js";
import { type Activity, oldestFirst, type UncountedReason } from "../../credits/activity.js";
import { type Game, pullRefOf } from "../../credits/game.js";
import type { ActivityKind, Limit } from "../../ledger/kinds.js";
import type { PullRef } from "../../ledger/records.js";
import type { PlayerKey } from "../../people/people.js";
import { formatDay, type IsoDay } from "../../support/calendar.js";
import type { FilteredGame } from "../filtered-game.js";
import type { Miss, Prospect } from "./misses.js";

export type { UncountedReason } from "../../credits/activity.js";

export interface StatementLine {
  readonly kind: ActivityKind;
  /** The title of its score type, if that is one of the config's own. */
  readonly title: string | null;
  readonly day: IsoDay;
  /** Set for a review that was typed into a comment. */
  readonly isTyped?: boolean | undefined;
  /** Its pull request or issue. Null for an award or outside points. */
  readonly pull: PullRef | null;
  /** The scoring or ignored label, the branch that does not count, the season, or the reason for given points or a void. */
  readonly note: string | null;
}

export interface Credit extends StatementLine {
  /** The id of a score type. */
  readonly type: string;
  /** What it adds to that score, before the weight. */
  readonly count: number;
  readonly points: number;
}

export interface UncountedActivity extends StatementLine {
  readonly reason: UncountedReason;
  /** The limit that it is over. */
  readonly limit?: Limit | undefined;
  readonly prospect?: Prospect;
}

export interface HeldCredit extends Credit {
  /** Null under `teams-only`. */
  readonly login: string | null;
  readonly teams: readonly string[];
}

function lineFor(
  { kind, day, pull, issue, note, isTyped }: Activity,
  type: ScoreType | undefined,
  game: Game,
): StatementLine {
  return {
    kind,
    title: type?.isOwn ? type.title : null,
    day: formatDay(day),
    isTyped,
    pull: issue ? { ...pullRefOf(issue, game), isIssue: true } : pull && pullRefOf(pull, game),
    note,
  };
}

/** One for each score type that the activity adds to. */
export const creditsFor = (activity: Activity, game: Game): Credit[] =>
  activity.types.map((type) =>
    Object.assign(lineFor(activity, type, game), {
      type: type.id,
      count: activity.amount,
      points: activity.amount * type.weight,
    }),
  );

export function uncountedFor(activity: Miss, game: Game): UncountedActivity[] {
  const {
    uncountedReason: reason,
    prospect,
    types: [type],
  } = activity;
  const limit = reason === "over-limit" ? game.limits.find((each) => each.type === type?.id) : undefined;
  return reason === null
    ? []
    : [{ reason, ...(limit && { limit }), ...(prospect && { prospect }), ...lineFor(activity, type, game) }];
}

export const teamsOf = (player: PlayerKey, { teams }: Game): string[] =>
  teams.filter(({ members }) => members.has(player)).map(({ name }) => name);

export function allCredits(game: FilteredGame): HeldCredit[] {
  const holder = memoize((key: PlayerKey) => ({
    login: game.people.shown(key)?.login ?? null,
    teams: teamsOf(key, game),
  }));
  return game.counted
    .toSorted((a, b) => a.day - b.day || oldestFirst(a, b))
    .flatMap((activity) => creditsFor(activity, game).map((credit) => ({ ...credit, ...holder(activity.player) })));
}
