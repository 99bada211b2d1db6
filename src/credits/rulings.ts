// What the whole game decided about one slice of it. A file that holds the slice alone cannot work that out again:
// limits count across repositories, and whoever accepted a pull request may be outside the team.
import { pick } from "es-toolkit";
import { findPull } from "../ledger/ledger.js";
import type { Activity } from "./activity.js";
import type { Day } from "../support/calendar.js";
import type { Game } from "./game.js";
import type { PlayerKey } from "../people/people.js";
import type { ScoreType } from "../config/score-types.js";

/** An activity as plain JSON. */
export interface Ruling extends Omit<Activity, "types" | "pull" | "rowKey"> {
  readonly types: readonly string[];
  readonly pull: readonly [repository: number, number: number] | null;
}

export interface Rulings {
  readonly activities: readonly Ruling[];
  /** For those that are past their `final` day. */
  readonly seasons: readonly { readonly name: string; readonly activities: readonly Ruling[] }[];
  readonly firstDays: readonly (readonly [PlayerKey, Day])[];
  /** The keys of the pull requests that are their authors' first. */
  readonly firstPulls: readonly string[];
}

export const rulingOf = ({ types, pull, ...rest }: Activity): Ruling => ({
  ...pick(rest, ["player", "kind", "amount", "at", "day", "reviewId", "isTyped", "note", "uncountedReason"]),
  types: types.map(({ id }) => id),
  pull: pull && [pull.repository, pull.number],
});

export const activitiesFrom = (
  rulings: readonly Ruling[],
  scoreTypes: readonly ScoreType[],
  { ledger }: Game,
): Activity[] =>
  rulings.map((ruling) => ({
    ...ruling,
    types: scoreTypes.filter(({ id }) => ruling.types.includes(id)),
    pull: (ruling.pull && findPull(ledger, ...ruling.pull)) ?? null,
  }));
