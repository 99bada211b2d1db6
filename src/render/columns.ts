// Which scores a ranking shows beside the points, so that many score types leave it readable.
import type { ScoreType } from "../config/score-types.js";
import type { Scores, Tally } from "../report/standings.js";
import { clip } from "../support/text.js";

export const MOST_COLUMNS = 6;
const TITLE_LENGTH = 24;

export interface Column {
  readonly title: string;
  readonly valueIn: (scores: Scores) => number;
}

/** If there are too many types, those that gave `rows` the most points get a column, and the rest share one. */
export function columnsFor(scoreTypes: readonly ScoreType[], rows: readonly Tally[], most = MOST_COLUMNS): Column[] {
  if (scoreTypes.length <= most) return scoreTypes.map(columnOf);
  const used = scoreTypes.filter(({ id }) => rows.some(({ scores }) => scores[id]));
  if (used.length <= most) return used.map(columnOf);
  const sizeOf = (type: ScoreType) => rows.reduce((sum, { scores }) => sum + Math.abs(pointsOf(type, scores)), 0);
  const others = used.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(most - 1);
  return [
    ...used.filter((type) => !others.includes(type)).map(columnOf),
    { title: "Other points", valueIn: (scores) => others.reduce((sum, type) => sum + pointsOf(type, scores), 0) },
  ];
}

const columnOf = ({ id, title }: ScoreType): Column => ({
  title: clip(title, TITLE_LENGTH),
  valueIn: (scores) => scores[id] ?? 0,
});

const pointsOf = ({ id, weight }: ScoreType, scores: Scores) => (scores[id] ?? 0) * weight;

/** The types that a board of the config's own ranks by, with its weights. */
export const typesInMix = (weights: Scores, scoreTypes: readonly ScoreType[]): ScoreType[] =>
  scoreTypes.filter(({ id }) => Object.hasOwn(weights, id)).map((type) => ({ ...type, weight: weights[type.id] ?? 0 }));
