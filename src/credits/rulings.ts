// What the whole game decided about one slice of it. A file that holds the slice alone cannot work that out again:
// limits count across repositories, and whoever accepted a pull request may be outside the team.
import { pick } from "es-toolkit";
import type { ScoreType } from "../config/score-types.js";
import type { PlayerKey } from "../people/people.js";
import type { Day } from "../support/calendar.js";
import type { Seconds } from "../support/time.js";
import { type Activity, placeOf } from "./activity.js";
import type { Start } from "./count.js";
import { type Game, subjectNamed } from "./game.js";

/** An activity as plain JSON. */
export interface Ruling extends Omit<Activity, "types" | "pull" | "issue" | "rowKey"> {
  readonly types: readonly string[];
  readonly pull: readonly [repository: number, number: number] | null;
}

/** A review credit, without its reviewer. */
export interface ReceivedReview {
  /** Its pull request's key. */
  readonly pull: string;
  readonly day: Day;
  readonly at: Seconds;
  /** Whether any review of that person's on the pull request commented on a line or asked for changes. */
  readonly hasFeedback: boolean;
}

export interface Rulings {
  readonly activities: readonly Ruling[];
  /** For those that are past their `final` day. */
  readonly seasons: readonly { readonly name: string; readonly activities: readonly Ruling[] }[];
  readonly starts: readonly (readonly [PlayerKey, Start])[];
  /** The review credits on the slice's pull requests, whoever earned them. */
  readonly reviewsReceived: readonly ReceivedReview[];
  /** The keys of the pull requests that are their authors' first. */
  readonly firstPulls: readonly string[];
}

export const rulingOf = (activity: Activity): Ruling => ({
  ...pick(activity, ["player", "kind", "amount", "at", "day", "reviewId", "isTyped", "note", "uncountedReason"]),
  types: activity.types.map(({ id }) => id),
  pull: placeOf(activity),
});

export const activitiesFrom = (rulings: readonly Ruling[], scoreTypes: readonly ScoreType[], game: Game): Activity[] =>
  rulings.map((ruling) => ({
    ...ruling,
    types: scoreTypes.filter(({ id }) => ruling.types.includes(id)),
    ...subjectNamed(ruling.kind, ruling.pull, game),
  }));
