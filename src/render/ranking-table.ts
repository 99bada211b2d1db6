// The columns of a ranking, which Markdown, the terminal and the dashboard each draw in their own way.
import { sumBy } from "es-toolkit";
import type { ScoreType } from "../config/score-types.js";
import type { Participant, TeamRow } from "../report/board.js";
import { clip } from "../support/text.js";

export const MOST_COLUMNS = 6;
const TITLE_LENGTH = 24;

/** A row of a ranking, or someone who is listed below it. */
export type RankedOrNot = Participant | (Omit<TeamRow, "rank"> & { readonly rank: number | null });

export interface Column {
  readonly title: string;
  /** For a format in which a long heading would make the table too wide. */
  readonly shortTitle: string;
  /** The id of its score type, if it shows one. */
  readonly type?: string;
  readonly valueIn: (row: RankedOrNot) => number;
}

export interface RankingTable {
  readonly who: "Player" | "Team";
  /** The heading over each row's `standing`. */
  readonly standing: string;
  /** The figures that follow the standing. */
  readonly columns: readonly Column[];
}

export function rankingTable(
  rows: readonly RankedOrNot[],
  scoreTypes: readonly ScoreType[],
  mostScores: number,
): RankingTable {
  const ofAverage = averageColumns(rows);
  return {
    who: rows.some((row) => "team" in row) ? "Team" : "Player",
    standing: ofAverage.length > 0 ? "Average" : "Points",
    columns: [...ofAverage, ...scoreColumns(rows, scoreTypes, mostScores)],
  };
}

const column = (title: string, valueIn: Column["valueIn"]): Column => {
  return { title, shortTitle: clip(title, TITLE_LENGTH), valueIn };
};

/** The two figures that an average is made of. Empty unless the rows are ranked by their average. */
export const averageColumns = (rows: readonly RankedOrNot[]): Column[] =>
  rows.some((row) => "team" in row && row.isByAverage)
    ? [column("Points", ({ total }) => total), column("Members", (row) => ("team" in row ? row.members : 1))]
    : [];

/** If there are too many types, those that gave the rows the most points get a column, and the rest share one. */
function scoreColumns(rows: readonly RankedOrNot[], scoreTypes: readonly ScoreType[], most: number): Column[] {
  if (scoreTypes.length <= most) return scoreTypes.map(columnOf);
  const used = scoreTypes.filter(({ id }) => rows.some(({ scores }) => scores[id]));
  if (used.length <= most) return used.map(columnOf);
  const sizeOf = (type: ScoreType) => sumBy(rows, (row) => Math.abs(pointsFrom(type, row)));
  const others = used.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(most - 1);
  return [
    ...used.filter((type) => !others.includes(type)).map(columnOf),
    column("Other points", (row) => sumBy(others, (type) => pointsFrom(type, row))),
  ];
}

const columnOf = ({ id, title }: ScoreType): Column => ({
  ...column(title, ({ scores }) => scores[id] ?? 0),
  type: id,
});

const pointsFrom = ({ id, weight }: ScoreType, { scores }: RankedOrNot) => (scores[id] ?? 0) * weight;
