// What a digest tells of a week, or of the weeks of a pause.
import { milestonesOf } from "./statements/achievements.js";
import { oldestFirst } from "../credits/activity.js";
import { type Day, isWithin, parseDay, type DayRange, weekAfter, weekOf } from "../support/calendar.js";
import type { ScoringContext } from "./context.js";
import { Periods } from "./periods.js";
import type { Season } from "../config/rules.js";
import type { Player } from "../people/people.js";
import type { PeriodBoard, Row, TeamRow, Track } from "./standings.js";

export interface DigestBoard extends PeriodBoard {
  /** The highest that each player reached on each track, the highest first. */
  readonly milestones: readonly { readonly player: Player; readonly kind: Track; readonly count: number }[];
  /** The seasons whose last deadline fell in the period, with those who share first place. */
  readonly winners: readonly { readonly season: string; readonly rows: readonly (Row | TeamRow)[] }[];
}

const lastDayOf = ({ to, mergedBy, final }: Season) => parseDay(final ?? mergedBy ?? to);

/** Most runs have no digest to post, so nothing is worked out until it is asked for. */
export class Digester {
  #periods: Periods | undefined;

  constructor(private readonly context: ScoringContext) {}

  get lastWeek(): DayRange {
    return weekOf(this.context.today - 7, this.context.rules.weekStart);
  }

  /** The finished weeks with news, after the one that began on `earlier`. Oldest first. */
  weeksAfter(earlier: Day): DayRange[] {
    const { counted, rules, today } = this.context;
    const next = weekAfter(earlier, rules.weekStart);
    const decided = rules.seasons.filter(
      (season) => lastDayOf(season) >= next.from && this.#winnersOf(season).length > 0,
    );
    const days = new Set(
      [...counted.map(({ day }) => day), ...decided.map(lastDayOf)].filter((day) => day >= next.from),
    );
    const ends = new Set([...days].map((day) => Math.max(next.to, weekOf(day, rules.weekStart).to)));
    return [...ends]
      .filter((to) => to < today)
      .sort((a, b) => a - b)
      .map((to) => (to === next.to ? next : { from: to - 6, to }));
  }

  boardOf(period: DayRange): DigestBoard {
    const winners = this.context.rules.seasons
      .filter((season) => isWithin(lastDayOf(season), period))
      .map((season) => ({ season: season.name, rows: this.#winnersOf(season) }))
      .filter(({ rows }) => rows.length > 0);
    return { ...this.#boards.board("week", period), milestones: this.#milestonesIn(period), winners };
  }

  get #boards(): Periods {
    return (this.#periods ??= new Periods(this.context));
  }

  #winnersOf(season: Season): (Row | TeamRow)[] {
    const scoreboard = this.#boards.season(season);
    return this.context.rules.teamsOnly ? scoreboard.teamRows().filter(({ rank }) => rank === 1) : scoreboard.winners();
  }

  #milestonesIn(period: DayRange): DigestBoard["milestones"] {
    const { histories, rules } = this.context;
    const active = rules.teamsOnly
      ? []
      : [...histories.values()].filter(({ counted }) => counted.some(({ day }) => isWithin(day, period)));
    const milestones = active.flatMap(({ player, counted }) => {
      const reached = milestonesOf(counted.toSorted(oldestFirst)).reached.filter(({ activity }) =>
        isWithin(activity.day, period),
      );
      return [...new Map(reached.map(({ achievement: { kind, count } }) => [kind, { player, kind, count }])).values()];
    });
    return milestones.sort((a, b) => b.count - a.count || (a.player.login < b.player.login ? -1 : 1));
  }
}
