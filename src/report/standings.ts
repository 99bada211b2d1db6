// The one value that every format is rendered from.
import type { Hint } from "../config/hint.js";
import type { Mix, Rules, Season } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import type { UncountedReason } from "../credits/activity.js";
import type { Phase } from "../credits/seasons.js";
import type { ActivityKind, Limit } from "../ledger/kinds.js";
import type { PullRef } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import type { IsoDay, IsoMonth } from "../support/calendar.js";
import type { Entries } from "../support/patterns.js";
import type { Slice } from "./slice.js";

/** By the id of each score type that is in play. */
export type Scores = Readonly<Record<string, number>>;

export interface Tally {
  readonly total: number;
  readonly scores: Scores;
}

export interface Row extends Player, Tally {
  readonly rank: number;
}

export interface Participant extends Player, Tally {
  /** Null for the unranked, and for 0 points or less. */
  readonly rank: number | null;
}

export interface TeamRow extends Tally {
  readonly rank: number;
  readonly team: string;
  /** How many people it has, active or not. */
  readonly members: number;
  readonly average: number;
  /** Whether `rank` goes by `average`, and not by `total`. */
  readonly isByAverage: boolean;
}

export interface Board {
  readonly id: string;
  /** At most `top` rows, each with more than 0 of what the board ranks. */
  readonly rows: readonly Row[];
}

export interface TypeBoard extends Board {
  readonly title: string;
}

export interface PointsBoard extends Board {
  readonly teams: readonly TeamRow[];
  /** Everyone's scores added up, on the board or not. */
  readonly sums: Scores;
  /** How many people earned a credit. */
  readonly participants: number;
}

export interface PeriodBoard extends PointsBoard {
  readonly from: IsoDay;
  /** The last day, which is part of the period. */
  readonly to: IsoDay;
  /** Those who took part but have no row, by login. */
  readonly others: readonly Player[];
  /** Everyone whose first pull request or other credit falls in this period, with a row or not. */
  readonly newcomers: readonly Player[];
}

export interface SeasonBoard extends PeriodBoard {
  readonly season: Season;
  readonly phase: Phase;
  /** A final season keeps those that it had. */
  readonly scoreTypes: readonly ScoreType[];
}

export interface MixBoards extends Mix {
  readonly allTime: PointsBoard;
  readonly month: PointsBoard;
}

export interface MonthWinners {
  readonly month: IsoMonth;
  /** Those who share first place. */
  readonly rows: readonly Row[];
  readonly teams: readonly TeamRow[];
}

export interface WeekActivity {
  readonly from: IsoDay;
  readonly merges: number;
  readonly reviews: number;
  readonly points: number;
}

/** An activity, as a statement shows it. */
export interface StatementLine {
  readonly kind: ActivityKind;
  /** The title of its score type, if that is one of the config's own. */
  readonly title: string | null;
  readonly day: IsoDay;
  /** Null for an award or outside points. */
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

/** Whether a pull request that earned its author nothing still can. */
export interface Prospect {
  readonly isOpen: boolean;
  /** The contest that it is a part of, and the last day for what it lacks. */
  readonly season?: string;
  readonly deadline?: { readonly day: IsoDay; readonly time: number | null } | undefined;
}

export interface UncountedActivity extends StatementLine {
  readonly reason: UncountedReason;
  /** The limit that it is over. */
  readonly limit?: Limit | undefined;
  readonly prospect?: Prospect;
}

/** What a milestone counts: merged pull requests, reviewed ones, or different authors reviewed. */
export type Track = "merges" | "reviews" | "authors";

export type Achievement =
  /** A count of 1 is the first merge or the first review. */
  | { readonly kind: Track; readonly count: number; readonly day: IsoDay }
  | { readonly kind: "month-won"; readonly month: IsoMonth }
  /** The player's best month, once it has beaten an earlier one. */
  | { readonly kind: "best-month"; readonly month: IsoMonth; readonly points: number };

export interface Goal {
  readonly track: Track;
  readonly count: number;
  readonly needed: number;
}

export interface Statement extends Player, Tally {
  /** The latest month so far with a credit, and each season with one. A month's name is its `YYYY-MM`. */
  readonly periods: readonly (Tally & { readonly kind: "month" | "season"; readonly name: string })[];
  /** Both lists are newest first, with routine reasons last. */
  readonly credits: readonly Credit[];
  readonly uncounted: readonly UncountedActivity[];
  /** Whether a list leaves out something that paid, or that did not count. */
  readonly isCut: { readonly credits: boolean; readonly uncounted: boolean };
  readonly achievements: readonly Achievement[];
  /** The next milestone on each track. */
  readonly goals: readonly Goal[];
}

/** What the event that started the run meant for one player. It is the same on a re-run. */
export interface News {
  readonly player: Player;
  readonly points: number;
  readonly credits: readonly Credit[];
  readonly uncounted: readonly UncountedActivity[];
  readonly achievements: readonly Achievement[];
  /** The new rank on this month's board, if the event improved it. */
  readonly climbedTo: number | null;
}

export interface RulesInPlay {
  readonly rules: Rules;
  /** Only the types that this config uses. */
  readonly scoreTypes: readonly ScoreType[];
  /** The lists of `rules`, with their exclusions told apart from names that start with "!". */
  readonly filters: Readonly<Record<"ignoreLabels" | "onlyLabels" | "onlyBranches", Entries>>;
  /** The same for each score type that has labels, by its id. */
  readonly scoreLabels: readonly (Entries & { readonly type: string })[];
  /** False for a game of outside points alone. */
  readonly isAboutPulls: boolean;
}

/** Under `rules.teamsOnly`, every list of players, rows, statements and news is empty. */
export interface Standings extends RulesInPlay {
  /** The names of the repositories that count. */
  readonly repositories: readonly string[];
  /** Every figure is of this part alone. */
  readonly slice: Slice;
  /** False while some history is still unread. */
  readonly complete: boolean;
  readonly today: IsoDay;
  /** The day of the latest credit, up to today. */
  readonly lastActive: IsoDay | null;
  /** Everyone with a credit, highest total first. */
  readonly players: readonly Participant[];
  /** Whom each account under `aliases` stands for. */
  readonly aliases: readonly (readonly [account: number, player: Player])[];
  readonly allTime: PointsBoard;
  readonly month: PeriodBoard;
  readonly lastMonth: PeriodBoard;
  readonly week: PeriodBoard;
  readonly lastWeek: PeriodBoard;
  /** In the config's order. */
  readonly seasons: readonly SeasonBoard[];
  /** All time, one for each score type in play, ranked by that score. */
  readonly byType: readonly TypeBoard[];
  /** One for each of the config's `boards`. */
  readonly mixes: readonly MixBoards[];
  /** Finished months that had a winner, newest first. */
  readonly monthWinners: readonly MonthWinners[];
  /** The last 26 weeks, oldest first. The last is the running week. */
  readonly activity: readonly WeekActivity[];
  /** For those who get a page and a badge. */
  readonly statements: readonly Statement[];
  /** False if there are too many people for each to get one. */
  readonly hasAllPages: boolean;
  /** Those of the slice's period, if it has one. */
  readonly newcomers: readonly Player[];
  readonly news: readonly News[];
  readonly hints: readonly Hint[];
}
