// The boards as one list, for the formats that offer a choice of them.
import type { Board, PeriodBoard, Row, Scores, Standings, TeamRow } from "../scoring/standings.js";
import { monthName, periodName } from "./wording.js";

export interface ListedBoard {
  readonly id: string;
  readonly title: string;
  readonly from?: string;
  readonly to?: string;
  readonly rows: readonly (Row | TeamRow)[];
  /** For a period or a mix, when the config has teams. */
  readonly teams?: readonly TeamRow[];
  /** For a mix. */
  readonly weights?: Scores;
}

export const nameIn = (row: Row | TeamRow): string => ("team" in row ? row.team : row.login);

/** The players, or where the config shows teams only, the teams. */
export function contendersOn(board: Board & { teams?: readonly TeamRow[] }): readonly (Row | TeamRow)[] {
  return board.rows.length > 0 ? board.rows : (board.teams ?? []);
}

export const leadersOn = (rows: readonly (Row | TeamRow)[]): (Row | TeamRow)[] => rows.filter(({ rank }) => rank === 1);

export function listBoards(standings: Standings): ListedBoard[] {
  const { allTime, month, lastMonth, week, lastWeek, seasons, byType, mixes, rules } = standings;
  const period = ({ id, from, to, rows, teams }: PeriodBoard, title: string) => {
    return { id, title, from, to, rows, ...(rules.teams.length > 0 && { teams }) };
  };
  return [
    { id: allTime.id, title: "All time", rows: allTime.rows },
    period(month, monthName(month.from)),
    period(lastMonth, monthName(lastMonth.from)),
    period(week, `This week, ${periodName(week)}`),
    period(lastWeek, `Last week, ${periodName(lastWeek)}`),
    ...seasons.map((season) => period(season, `${season.name}, ${periodName(season)}`)),
    ...byType,
    ...mixes.map(({ name, weights, allTime: { id, rows, teams } }) => {
      return { id, title: name, weights, rows, ...(rules.teams.length > 0 && { teams }) };
    }),
    { id: "teams", title: "Teams", rows: allTime.teams },
  ];
}
