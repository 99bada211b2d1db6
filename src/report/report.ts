// Everything that a summary, a page, a chat message, the terminal or the dashboard may show.
// It is a pure function of the ledger, the rules and the time. Each part is worked out when it is first read.
import type { Hint } from "../config/hint.js";
import type { Rules } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import { type Activity, pointsOf } from "../credits/activity.js";
import type { Filters } from "../credits/filters.js";
import { type Game, gameOf } from "../credits/game.js";
import type { Rulings } from "../credits/rulings.js";
import { withSuggestions } from "../flow/suggestions.js";
import type { ActivityKind } from "../ledger/kinds.js";
import { allPulls, type Ledger } from "../ledger/ledger.js";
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
import { startOfDay } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { auditOf } from "./audit/audit.js";
import type { Finding } from "./audit/finding.js";
import type { Board, Participant } from "./board.js";
import { boardMakers, type Boards, periodBoard } from "./boards.js";
import { type Digest, digestOf, weeksWithNews } from "./digests.js";
import { type Filter, isEverywhere, parseFilter, type TypedFilter } from "./filter.js";
import { countedGame, type FilteredGame, filterGame } from "./filtered-game.js";
import { type Flow, flowOf, WEEKS_CHARTED } from "./flow.js";
import { hintsOf } from "./hints/hints.js";
import { type News, newsOf } from "./news.js";
import { type Outreach, outreachOf } from "./outreach.js";
import { rangePeriod, type StandardPeriods } from "./period.js";
import { allCredits, type HeldCredit, teamsOf } from "./statements/lines.js";
import { type Statements, statementsOf } from "./statements/statement.js";

export type { Filters } from "../credits/filters.js";

/** GitHub gives its time in whole seconds, and not all its servers agree. */
const CLOCK_SLACK = 60;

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
  /** The days that have a credit, in order. */
  readonly activeDays: readonly Day[];
  /** The latest weeks, oldest first. The last is the running week. */
  readonly activity: readonly (ActivityTotals & { readonly from: IsoDay })[];
  /** Everyone's credits, oldest first. */
  readonly credits: readonly HeldCredit[];
  readonly statements: Statements;
  readonly flow: Flow;
  readonly outreach: Outreach;
  readonly news: readonly News[];
  readonly hints: readonly Hint[];
  readonly audit: readonly Finding[];
  /** The same report for the stored files, which the clock alone may change only once a day. */
  readonly forStoring: Report;

  /** Narrows the report further. Throws a PodiumError for a filter that names nothing. */
  readonly filtered: (filter: TypedFilter) => Report;
  readonly boardFor: (days: DayRange) => Board;
  /** The ranges must not overlap. */
  readonly activityIn: (ranges: readonly DayRange[]) => ActivityTotals[];
  readonly digestOf: (days: DayRange) => Digest;
  /** The finished weeks with news, after the week that began on this day. */
  readonly weeksWithNews: (earlier: Day) => DayRange[];
  readonly playerNamed: (login: string) => Player | null;
  readonly playerWithAccount: (id: number) => Player | null;
  /** Stores each suggested reviewer in a ledger, so that later runs keep the name. */
  readonly withSuggestions: (ledger: Ledger) => Ledger;
  readonly teamsOf: (player: Player) => string[];
  readonly chatIdsOf: (player: Player) => string[];
}

/** What a report needs that is in neither the ledger nor the rules. */
export interface Occasion {
  /** The event to give the news of. */
  readonly trigger?: Trigger | undefined;
  /** The keys of the outside points to give the news of. */
  readonly rowKeys?: readonly string[];
  /** Hints that were found before the scoring. */
  readonly hints?: readonly Hint[];
  /** The logins of the roster, which those hints have dealt with. */
  readonly rostered?: readonly string[] | undefined;
  /** Set if the ledger holds only one team's or one repository's part. */
  readonly rulings?: Rulings | undefined;
  /** Set for a dashboard's file, in which no further reviewer is suggested. */
  readonly isSnapshot?: boolean;
}

export function reportOn(visible: Visible, now: Seconds, occasion: Occasion = {}): Report {
  const { rulings, isSnapshot } = occasion;
  return reportFor(filterGame(countedGame({ ...gameOf(visible, now), rulings, isSnapshot }), {}), now, occasion);
}

/** `original` is an earlier report on the same activities. It lends its statements and past months, which are costly. */
function reportFor(game: FilteredGame, now: Seconds, occasion: Occasion, original?: Report): Report {
  const { rules, people, scoreTypes, filters, filter, periods, today, complete, isAboutPulls } = game;
  const { trigger, rowKeys = [], hints = [], rostered = [] } = occasion;
  const report: Report = withLazy(
    {
      ...{ rules, scoreTypes, filters, filter, periods, now, today, complete, isAboutPulls },
      repositories: game.repositories.map(({ name }) => name),
      showsFlow: rules.flow.show && isAboutPulls,
      showsPeople: people.areShown,
      filtered: (typed: TypedFilter) => {
        const added = parseFilter(typed, game);
        const keepsAll = isEverywhere(added) && [added.period, filter.period].every((each) => !each || isAllTime(each));
        return reportFor(filterGame(game.whole, { ...filter, ...added }), now, occasion, keepsAll ? report : undefined);
      },
      boardFor: (days: DayRange) => periodBoard(game, rangePeriod(days)),
      activityIn: (ranges: readonly DayRange[]) => sortInto(ranges, game.counted, ({ day }) => day).map(totalsOf),
      digestOf: (days: DayRange) => digestOf(days, game),
      weeksWithNews: (earlier: Day) => weeksWithNews(earlier, game),
      playerNamed: (login: string) => people.shown(people.meantBy(login)),
      playerWithAccount: (id: number) => people.shown(people.withAccount(id)),
      withSuggestions: (ledger: Ledger) => withSuggestions(ledger, game.whole.suggestions()),
      outreach: outreachOf(game, () => report.flow),
      teamsOf: (player: Player) => teamsOf(keyOf(player), game),
      chatIdsOf: (player: Player) => people.chatIdsOf(player),
    },
    {
      ...boardMakers(game, now, () => report),
      ...(original && { pastMonths: () => original.pastMonths }),
      players: () => report.overall.everyone.toSorted((a, b) => b.total - a.total || byLogin(a, b)),
      activeDays: () => [...new Set(game.counted.map(({ day }) => day))].sort((a, b) => a - b),
      activity: () =>
        weeksUpTo(today, WEEKS_CHARTED, rules.weekStart).map((week) => {
          return { from: formatDay(week.from), ...totalsOf(game.countedIn(week)) };
        }),
      credits: () => allCredits(game),
      statements: () => original?.statements ?? statementsOf(game, () => report.pastMonths),
      flow: () => flowOf(game, now, trigger),
      news: () => newsOf(trigger, rowKeys, report.month, game),
      hints: () => [...hints, ...hintsOf(game, rostered)],
      audit: () => auditOf(game),
      forStoring: () => reportFor(game, lastChange(game), occasion, report),
    },
  );
  return report;
}

function totalsOf(activities: readonly Activity[]): ActivityTotals {
  const countOf = (wanted: ActivityKind) => activities.filter(({ kind }) => kind === wanted).length;
  return { merges: countOf("merged"), reviews: countOf("reviewed"), points: pointsOf(activities) };
}

/** The start of today, or the ledger's latest event if that is later. */
function lastChange({ ledger, today, rules, now }: Game): Seconds {
  let latest = startOfDay(today, rules.timezone);
  for (const { updatedAt, reviews, comments, timeline } of allPulls(ledger)) {
    let changedAt = Math.max(updatedAt, timeline.events.at(-1)?.at ?? 0, comments.list.at(-1)?.createdAt ?? 0);
    for (const { submittedAt } of reviews) changedAt = Math.max(changedAt, submittedAt);
    if (changedAt <= now + CLOCK_SLACK) latest = Math.max(latest, changedAt);
  }
  return latest;
}
