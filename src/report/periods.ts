import { firstDayOf, type Mix, periodOf, type Season } from "../config/rules.js";
import { type Activity, isCounted, pointsOf } from "../credits/activity.js";
import { phaseOf } from "../credits/seasons.js";
import type { ActivityKind } from "../ledger/kinds.js";
import { keyOf, type Player } from "../people/people.js";
import { type DayRange, formatDay, type IsoMonth, isoMonthOf, isWithin, weeksUpTo } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { memoize } from "../support/memoize.js";
import { byLogin, type PlayerHistory, type ScoringContext } from "./context.js";
import { Scoreboard } from "./scoreboard.js";
import type { MixBoards, MonthWinners, PeriodBoard, PointsBoard, SeasonBoard, WeekActivity } from "./standings.js";

const ACTIVITY_WEEKS = 26;

export function pointsBoard(id: string, scoreboard: Scoreboard): PointsBoard {
  const participants = scoreboard.participants().length;
  return { id, rows: scoreboard.rows(), teams: scoreboard.teamRows(), sums: scoreboard.sums(), participants };
}

/** The scoreboards of one game, for all time and for any period. Those that many statements share are made once. */
export class Periods {
  readonly allTime: Scoreboard;
  readonly month = memoize((month: IsoMonth) => new Scoreboard(this.context, this.#byMonth.get(month) ?? []));
  readonly season = memoize((season: Season) => {
    const { terms, activities } = this.context.inSeason(season);
    return new Scoreboard({ ...this.context, ...terms }, activities.filter(isCounted));
  });
  readonly #byMonth: ReadonlyMap<IsoMonth, Activity[]>;

  constructor(private readonly context: ScoringContext) {
    this.allTime = new Scoreboard(context, context.counted);
    this.#byMonth = groupBy(context.counted, ({ day }) => isoMonthOf(day));
  }

  board(id: string, period: DayRange, scoreboard = this.#scoreboard(period)): PeriodBoard {
    const board = pointsBoard(id, scoreboard);
    const everyone = this.context.rules.teamsOnly ? [] : scoreboard.participants();
    const ranked = new Set(board.rows.map(keyOf));
    const others = everyone.filter(({ key }) => !ranked.has(key)).map(({ player }) => player);
    return {
      ...board,
      from: formatDay(period.from),
      to: formatDay(period.to),
      others,
      newcomers: this.newcomers(period),
    };
  }

  newcomers(period: DayRange): Player[] {
    const { histories, rules } = this.context;
    const hasTakenPart = ({ counted, uncounted }: PlayerHistory) => counted.length + uncounted.length > 0;
    // Those who began before the game did are new to no period of it.
    const days = { from: Math.max(period.from, firstDayOf(rules)), to: Math.min(period.to, Number.MAX_VALUE) };
    const newcomers = rules.teamsOnly
      ? []
      : [...histories.values()].filter((each) => isWithin(each.firstDay, days) && hasTakenPart(each));
    return newcomers.sort(byLogin).map(({ player }) => player);
  }

  mixBoards(mix: Mix): MixBoards {
    const boardOf = ({ activities }: Scoreboard) =>
      pointsBoard(`board:${mix.name}`, new Scoreboard(this.context, activities, mix));
    return { ...mix, allTime: boardOf(this.allTime), month: boardOf(this.month(isoMonthOf(this.context.today))) };
  }

  seasonBoard(season: Season): SeasonBoard {
    const board = this.board(`season:${season.name}`, periodOf(season), this.season(season));
    const { scoreTypes } = this.context.inSeason(season).terms;
    return { ...board, season, scoreTypes, phase: phaseOf(season, this.context, this.context.now) };
  }

  monthWinners(): MonthWinners[] {
    const finished = [...this.#byMonth.keys()].filter((month) => month < isoMonthOf(this.context.today));
    return finished
      .sort()
      .reverse()
      .map((month) => {
        const scoreboard = this.month(month);
        return { month, rows: scoreboard.winners(), teams: scoreboard.teamRows().filter(({ rank }) => rank === 1) };
      })
      .filter(({ rows, teams }) => rows.length + teams.length > 0);
  }

  activity(): WeekActivity[] {
    return weeksUpTo(this.context.today, ACTIVITY_WEEKS, this.context.rules.weekStart).map((week) => {
      const activities = this.#within(week);
      const countOf = (wanted: ActivityKind) => activities.filter(({ kind }) => kind === wanted).length;
      return {
        from: formatDay(week.from),
        merges: countOf("merged"),
        reviews: countOf("reviewed"),
        points: pointsOf(activities),
      };
    });
  }

  #scoreboard(period: DayRange): Scoreboard {
    return new Scoreboard(this.context, this.#within(period));
  }

  #within(period: DayRange): Activity[] {
    return [...this.#byMonth]
      .filter(([month]) => isoMonthOf(period.from) <= month && month <= isoMonthOf(period.to))
      .flatMap(([, activities]) => activities.filter(({ day }) => isWithin(day, period)));
  }
}
