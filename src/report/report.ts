// Everything that a summary, a page, a chat message, the terminal or the dashboard may show.
// It is a pure function of the ledger, the rules and the time. Each part is worked out when it is first read.
import type { Rules } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import { type Activity, pointsOf } from "../credits/activity.js";
import type { Filters } from "../credits/filters.js";
import { gameOf } from "../credits/game.js";
import type { Rulings } from "../credits/rulings.js";
import type { ActivityKind } from "../ledger/kinds.js";
import type { Trigger } from "../ledger/records.js";
import { byLogin, keyOf, type Player, type Visible } from "../people/people.js";
import {
  type Day,
  type DayRange,
  formatDay,
  isAllTime,
  type IsoDay,
  sortInto,
  weeksUpTo,
} from "../support/calendar.js";
import { withLazy } from "../support/lazy.js";
import type { Seconds } from "../support/time.js";
import type { Board, Participant } from "./board.js";
import { boardMakers, type Boards, periodBoard } from "./boards.js";
import { type Member, membersIn } from "./community.js";
import { type Comparison, comparisonOf, figureReader, type GroupFigures } from "./comparison.js";
import { type Filter, isEverywhere, parseFilter, type TypedFilter } from "./filter.js";
import { countedGame, type FilteredGame, filterGame } from "./filtered-game.js";
import { type Flow, flowOf, WEEKS_CHARTED } from "./flow.js";
import { rangePeriod, type StandardPeriods } from "./period.js";
import { allCredits, type HeldCredit, teamsOf } from "./statements/lines.js";
import { type Statements, statementsOf } from "./statements/statement.js";

export type { Filters } from "../credits/filters.js";

export interface ActivityTotals {
  readonly merges: number;
  readonly reviews: number;
  readonly points: number;
}

export interface Report extends Boards {
  readonly rules: Rules;
  /** Only the types that are in play. */
  readonly scoreTypes: readonly ScoreType[];
  /** The config's lists of labels and branches. */
  readonly filters: Filters;
  /** The names of the repositories that count. */
  readonly repositories: readonly string[];
  readonly filter: Filter;
  readonly periods: StandardPeriods;
  readonly now: Seconds;
  readonly today: Day;
  /** False while some history is still unread. */
  readonly complete: boolean;
  /** False for a game of outside points alone. */
  readonly isAboutPulls: boolean;
  readonly showsFlow: boolean;
  /** False under `teams-only`. Every list of people is then empty, but `rules` still holds logins. */
  readonly showsPeople: boolean;

  /** Everyone with a credit, highest total first. */
  readonly players: readonly Participant[];
  /** Everyone who did anything, even if none of it counted. */
  readonly everyoneSeen: readonly Player[];
  /** From the first thing that anyone did, whatever the filter, to today or to a later credit. */
  readonly daysPlayed: DayRange;
  /** The days that have a credit, in order. */
  readonly activeDays: readonly Day[];
  /** The latest weeks, oldest first. The last is the running week. */
  readonly activity: readonly (ActivityTotals & { readonly from: IsoDay })[];
  /** Everyone's credits, oldest first. */
  readonly credits: readonly HeldCredit[];
  readonly statements: Statements;
  readonly flow: Flow;
  /** The filter's period, or else last month, beside the one before it. */
  readonly comparison: Comparison;
  /** Narrows the report further. Throws a PodiumError for a filter that names nothing. */
  readonly filtered: (filter: TypedFilter) => this;
  /** Everyone who has ever done anything in the filter's repository and team, with their standing in these days. */
  readonly membersIn: (days: DayRange) => Member[];
  /** The report's figures for any days, in the filter's repository and team. */
  readonly figuresOver: (days: DayRange) => GroupFigures;
  readonly boardFor: (days: DayRange) => Board;
  /** The ranges must not overlap. */
  readonly activityIn: (ranges: readonly DayRange[]) => ActivityTotals[];
  readonly playerNamed: (login: string) => Player | null;
  readonly playerWithAccount: (id: number) => Player | null;
  readonly teamsOf: (player: Player) => string[];
}

/** What a report needs that is in neither the ledger nor the rules. */
export interface Occasion {
  /** The event to give the news of. */
  readonly trigger?: Trigger | undefined;
  /** Set if the ledger holds only one team's or one repository's part. */
  readonly rulings?: Rulings | undefined;
  /** The time of each tag that a period may name. */
  readonly tags?: ReadonlyMap<string, Seconds>;
  /** Set for a dashboard's file, in which no further reviewer is suggested. */
  readonly isSnapshot?: boolean;
}

/** Adds what only some surfaces need, so that the dashboard's script can do without it. */
type Extender<Extended extends Report> = (
  report: Report,
  game: FilteredGame,
  asOf: (time: Seconds) => Extended,
) => Extended;

export function reportWith<Extended extends Report>(
  extend: Extender<Extended>,
  visible: Visible,
  now: Seconds,
  occasion: Occasion,
): Extended {
  const { rulings, isSnapshot } = occasion;
  const reportFor = (game: FilteredGame, time: Seconds, original?: Report): Extended => {
    const filtered = (narrower: FilteredGame, keepsAll: boolean) =>
      reportFor(narrower, time, keepsAll ? report : undefined);
    const report: Report = baseReport(game, time, occasion, filtered, original);
    return extend(report, game, (other) => reportFor(game, other, report));
  };
  return reportFor(filterGame(countedGame({ ...gameOf(visible, now), rulings, isSnapshot }), {}), now);
}

/** `original` is an earlier report on the same activities. It lends its statements and past months, which are costly. */
function baseReport(
  game: FilteredGame,
  now: Seconds,
  occasion: Occasion,
  reportFor: (narrower: FilteredGame, keepsAll: boolean) => Report,
  original?: Report,
): Report {
  const { rules, people, scoreTypes, filters, filter, periods, today, complete, isAboutPulls } = game;
  const report: Report = withLazy(
    {
      ...{ rules, scoreTypes, filters, filter, periods, now, today, complete, isAboutPulls },
      repositories: game.repositories.map(({ name }) => name),
      showsFlow: rules.flow.show && isAboutPulls,
      showsPeople: people.areShown,
      filtered: (typed: TypedFilter) => {
        const added = parseFilter(typed, game, {
          today,
          rules,
          daysPlayed: game.whole.daysPlayed(),
          tags: occasion.tags,
        });
        const keepsAll = isEverywhere(added) && [added.period, filter.period].every((each) => !each || isAllTime(each));
        return reportFor(filterGame(game.whole, { ...filter, ...added }), keepsAll);
      },
      membersIn: (days: DayRange) => membersIn(days, game.without("period")),
      figuresOver: (days: DayRange) => figureReader(game)(game.flowSample().sample, days),
      boardFor: (days: DayRange) => periodBoard(game, rangePeriod(days)),
      activityIn: (ranges: readonly DayRange[]) => sortInto(ranges, game.counted, ({ day }) => day).map(totalsOf),
      playerNamed: (login: string) => people.shown(people.meantBy(login)),
      playerWithAccount: (id: number) => people.shown(people.withAccount(id)),
      teamsOf: (player: Player) => teamsOf(keyOf(player), game),
    },
    {
      ...boardMakers(game, now, () => report),
      ...(original && { pastMonths: () => original.pastMonths }),
      players: () => report.overall.everyone.toSorted((a, b) => b.total - a.total || byLogin(a, b)),
      everyoneSeen: () => [...game.histories().values()].map(({ player }) => player).sort(byLogin),
      daysPlayed: game.whole.daysPlayed,
      activeDays: () => [...new Set(game.counted.map(({ day }) => day))].sort((a, b) => a - b),
      activity: () =>
        weeksUpTo(today, WEEKS_CHARTED, rules.weekStart).map((week) => {
          return { from: formatDay(week.from), ...totalsOf(game.countedIn(week)) };
        }),
      credits: () => allCredits(game),
      statements: () => original?.statements ?? statementsOf(game, () => report.pastMonths),
      flow: () => flowOf(game, now, occasion.trigger),
      comparison: () => {
        const period = filter.period ?? periods.lastMonth;
        return comparisonOf(
          isAllTime(period) ? rangePeriod(game.whole.daysPlayed(), period.id) : period,
          game.without("period"),
        );
      },
    },
  );
  return report;
}

function totalsOf(activities: readonly Activity[]): ActivityTotals {
  const countOf = (wanted: ActivityKind) => activities.filter(({ kind }) => kind === wanted).length;
  return { merges: countOf("merged"), reviews: countOf("reviewed"), points: pointsOf(activities) };
}
