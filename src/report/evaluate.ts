import type { Trigger } from "../ledger/records.js";
import { formatDay, type IsoDay, isoMonthOf, monthOf, weekOf } from "../support/calendar.js";
import { contextOf, type ScoringContext } from "./context.js";
import type { Game } from "../credits/game.js";
import { hintsOf } from "./hints/hints.js";
import { newsOf, newsOfPoints } from "./news.js";
import type { Entries } from "../support/patterns.js";
import { Periods, pointsBoard } from "./periods.js";
import { keyOf } from "../people/people.js";
import { namesOf } from "../config/rules.js";
import type { Scoreboard } from "./scoreboard.js";
import type { Hint } from "../config/hint.js";
import type { Participant, RulesInPlay, Standings } from "./standings.js";
import { hasAllPages, pageStatements } from "./statements/statement.js";

export interface Extras {
  /** The event to give the news of. */
  readonly trigger?: Trigger | undefined;
  /** The keys of the outside points to give the news of. */
  readonly givenKeys?: readonly string[];
  /** Those that were found before the scoring. */
  readonly hints?: readonly Hint[];
  /** The logins of the roster, which those hints have dealt with. */
  readonly rostered?: readonly string[] | undefined;
}

/** A pure function of the ledger, the rules and the time, whose result is plain data. */
export const evaluate = (game: Game, extras?: Extras): Standings => standingsOf(contextOf(game), extras);

export function standingsOf(
  context: ScoringContext,
  { trigger, givenKeys, hints = [], rostered = [] }: Extras = {},
): Standings {
  const { rules, scoreTypes, today } = context;
  const periods = new Periods(context);
  const { allTime } = periods;
  const monthBoard = (id: string, day: number) => periods.board(id, monthOf(day), periods.month(isoMonthOf(day)));
  const monthWinners = periods.monthWinners();
  return {
    ...rulesInPlay(context),
    repositories: context.repositories.map(({ name }) => name),
    slice: context.slice,
    complete: context.complete,
    today: formatDay(today),
    lastActive: lastActiveDay(context),
    players: rules.teamsOnly ? [] : playersOf(allTime),
    aliases: rules.teamsOnly ? [] : aliasesOf(context),
    allTime: pointsBoard("all-time", allTime),
    month: monthBoard("month", today),
    lastMonth: monthBoard("last-month", monthOf(today).from - 1),
    week: periods.board("week", weekOf(today, rules.weekStart)),
    lastWeek: periods.board("last-week", weekOf(today - 7, rules.weekStart)),
    seasons: rules.seasons.map((season) => periods.seasonBoard(season)),
    byType: scoreTypes.map(({ id, boardTitle }) => ({ id, title: boardTitle, rows: allTime.rows({ by: id }) })),
    mixes: rules.boards.map((mix) => periods.mixBoards(mix)),
    monthWinners,
    activity: periods.activity(),
    statements: rules.teamsOnly ? [] : pageStatements(context, periods, monthWinners),
    hasAllPages: hasAllPages(context),
    newcomers: context.slice.period ? periods.newcomers(context.slice.period) : [],
    news: rules.teamsOnly
      ? []
      : [...(trigger ? newsOf(context, periods, trigger) : []), ...newsOfPoints(context, periods, new Set(givenKeys))],
    hints: [...hints, ...hintsOf(context, rostered)],
  };
}

export function rulesInPlay({ rules, scoreTypes, filters, isAboutPulls }: Game): RulesInPlay {
  const { ignoreLabels, onlyLabels, onlyBranches, scoreLabels } = filters;
  return {
    rules,
    scoreTypes,
    filters: {
      ignoreLabels: entriesOf(ignoreLabels),
      onlyLabels: entriesOf(onlyLabels),
      onlyBranches: entriesOf(onlyBranches),
    },
    scoreLabels: [...scoreLabels].map(([type, list]) => ({ type, ...entriesOf(list) })),
    isAboutPulls,
  };
}

const entriesOf = ({ wanted, unwanted }: Entries): Entries => ({ wanted, unwanted });

function lastActiveDay({ counted, today }: ScoringContext): IsoDay | null {
  const days = counted.map(({ day }) => day).filter((day) => day <= today);
  return days.length > 0 ? formatDay(days.reduce((a, b) => Math.max(a, b))) : null;
}

function playersOf(scoreboard: Scoreboard): Participant[] {
  const ranks = new Map(scoreboard.rows({ top: Infinity }).map((row) => [keyOf(row), row.rank]));
  return scoreboard
    .participants()
    .map(({ key, player }) => ({ ...player, ...scoreboard.tallyOf(key), rank: ranks.get(key) ?? null }))
    .sort((a, b) => b.total - a.total);
}

const aliasesOf = ({ rules, players, accountOf }: ScoringContext): Standings["aliases"] =>
  rules.aliases.flatMap(namesOf).flatMap((name) => {
    const [account, player] = [accountOf(name), players.all.get(players.named(name))];
    return account && player ? [[account, player] as const] : [];
  });
