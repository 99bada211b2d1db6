// The boards as one list, for the formats that offer a choice of them.
import { formatDay } from "../support/calendar.js";
import type { ScoreType } from "../config/score-types.js";
import type { Player } from "../people/people.js";
import type { Phase } from "../credits/seasons.js";
import type {
  Board,
  Participant,
  PeriodBoard,
  PointsBoard,
  Row,
  Scores,
  SeasonBoard,
  Standings,
  TeamRow,
} from "../report/standings.js";
import { monthName, periodName } from "../support/date-names.js";
import { points } from "./words/points.js";

export interface ListedBoard {
  readonly id: string;
  readonly title: string;
  readonly from?: string;
  readonly to?: string;
  readonly rows: readonly (Row | TeamRow)[];
  /** For a period or a mix, when the config has teams. */
  readonly teams?: readonly TeamRow[];
  /** For a period. */
  readonly newcomers?: readonly string[];
  /** For a season. */
  readonly phase?: Phase | undefined;
  readonly scoreTypes?: readonly ScoreType[];
  /** For a mix. */
  readonly weights?: Scores;
}

export const loginsOf = (players: readonly Player[]): string[] => players.map(({ login }) => login);

export const nameIn = (row: Row | TeamRow): string => ("team" in row ? row.team : row.login);

const isByAverage = (row: Participant | TeamRow): row is TeamRow => "team" in row && row.isByAverage;

/** The figure that a row's rank goes by. */
export const standingOf = (row: Participant | TeamRow): number =>
  isByAverage(row) ? Number(row.average.toFixed(2)) : row.total;

/** "12 points", or for a team that is ranked by its average, "1.5 points each". */
export const pointsIn = (row: Row | TeamRow): string => `${points(standingOf(row))}${isByAverage(row) ? " each" : ""}`;

/** The heading over `standingOf`, and the figures that an average is made of. */
export function standingColumns(rows: readonly (Participant | TeamRow)[]) {
  return {
    title: rows.some(isByAverage) ? "Average" : "Points",
    moreTitles: rows.some(isByAverage) ? ["Points", "Members"] : [],
    moreIn: (row: Participant | TeamRow) => (isByAverage(row) ? [row.total, row.members] : []),
  };
}

/** The players, or where the config shows teams only, the teams. */
export function contendersOn(board: Board & { teams?: readonly TeamRow[] }): readonly (Row | TeamRow)[] {
  return board.rows.length > 0 ? board.rows : (board.teams ?? []);
}

export const seasonTitle = (board: SeasonBoard): string => `${board.season.name}, ${periodName(board)}`;

export const featuredIn = ({ seasons, rules }: Standings): SeasonBoard | undefined =>
  seasons.find(({ season }) => season.name === rules.featured);

export const leadersOn = (rows: readonly (Row | TeamRow)[]): (Row | TeamRow)[] => rows.filter(({ rank }) => rank === 1);

/** A slice with a period has one board for it, in place of those for the usual periods. */
export function listBoards(standings: Standings): ListedBoard[] {
  const { allTime, month, lastMonth, week, lastWeek, seasons, byType, mixes, rules, slice } = standings;
  const withTeams = ({ id, rows, teams }: PointsBoard, title: string) => ({
    id,
    title,
    rows,
    ...(rules.teams.length + teams.length > 0 && { teams }),
  });
  const period = (board: PeriodBoard, title: string) => ({
    ...withTeams(board, title),
    from: board.from,
    to: board.to,
    newcomers: loginsOf(board.newcomers),
  });
  const others = [
    ...byType,
    ...mixes.map(({ name, weights, allTime: board }) => ({ ...withTeams(board, name), weights })),
    { id: "teams", title: "Teams", rows: allTime.teams },
  ];
  if (slice.period) {
    const { id, from, to, season } = slice.period;
    const phase = seasons.find((board) => board.season === season)?.phase;
    const days = Number.isFinite(from) ? { from: formatDay(from), to: formatDay(to) } : undefined;
    const title = days ? periodName(days) : "All time";
    return [
      { ...withTeams(allTime, title), id, ...days, phase, ...(days && { newcomers: loginsOf(standings.newcomers) }) },
      ...others.map((board) => ({ ...board, title: `${board.title}, ${days ? title : "all time"}`, ...days })),
    ];
  }
  return [
    { id: allTime.id, title: "All time", rows: allTime.rows },
    period(month, monthName(month.from)),
    period(lastMonth, monthName(lastMonth.from)),
    period(week, `This week, ${periodName(week)}`),
    period(lastWeek, `Last week, ${periodName(lastWeek)}`),
    ...seasons.map((board) => ({
      ...period(board, seasonTitle(board)),
      phase: board.phase,
      scoreTypes: board.scoreTypes,
    })),
    ...others,
  ];
}
