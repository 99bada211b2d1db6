// Numbers as spreadsheets write them, with either decimal mark.
import { MAX_POINTS, quoted } from "../../config/schema/values.js";
import { readingsOfNumber, type DecimalMark } from "../../config/text/numbers.js";
import { RowMistake } from "./mistake.js";

/** Accountants write -2 as (2) or 2-. */
const readingsOf = (typed: string) => readingsOfNumber(typed.normalize("NFKC").replace(/^\((.*)\)$|^(.+)-$/, "-$1$2"));

/** The decimal mark that some of `cells` prove, unless others prove the opposite. */
export function decimalMarkIn(cells: readonly string[]): DecimalMark | undefined {
  const readings = cells.filter((cell) => /[.,]/.test(cell)).map(readingsOf);
  const isProved = (mark: DecimalMark, other: DecimalMark) =>
    readings.some((each) => each[mark] !== undefined && each[other] === undefined);
  const [isPoint, isComma] = [isProved(".", ","), isProved(",", ".")];
  return isPoint === isComma ? undefined : isPoint ? "." : ",";
}

/** `mark` settles a number such as 1,234. */
export function pointsIn(typed: string, mark: DecimalMark | undefined): number {
  const readings = readingsOf(typed);
  const [points, other] = new Set([readings["."], readings[","]].filter((each) => each !== undefined));
  if (points === undefined)
    throw new RowMistake(`The points are ${quoted(typed)}, which is no number. Write one such as 3 or 0.5.`);
  if (other !== undefined && mark === undefined)
    throw new RowMistake(
      `${quoted(typed)} could be ${points} or ${other}. Write it with no mark for thousands, or with another decimal.`,
    );
  const settled = (mark && readings[mark]) ?? points;
  if (Math.abs(settled) > MAX_POINTS)
    throw new RowMistake(`The points are ${quoted(typed)}. Keep them within ±1,000,000,000.`);
  // Adding 0 turns -0 into 0.
  return settled + 0;
}
