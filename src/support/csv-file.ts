import Papa from "papaparse";
import { PodiumError } from "./errors.js";

export const MOST_CSV_BYTES = 50_000_000;
const MOST_ROWS = 500_000;
/** A ruled line, or the code fence around rows that were copied from chat. */
const DECORATION = /^([-=\s]*|```\w*\s*)$/;
const SAMPLE_LENGTH = 50_000;
const QUOTED_CELL = /(?<=^|[,;\t|])(?:"[^"]*")+/gm;

export interface CsvRow {
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

export const tooLarge = (name: string): PodiumError =>
  new PodiumError(`${name} is too large: it has over 500,000 rows or 50 MB. Split it into several files.`);

/** The rows that are not empty. `name` is for messages. */
export function readCsv(name: string, typed: string): { rows: CsvRow[]; separator: string } {
  if (typed.includes("\0")) throw new PodiumError(`${name} is not text. Save the sheet as CSV, in UTF-8.`);
  // Excel's "sep=;" line names the separator. It is left as an empty line, so that the others keep their numbers.
  const [declaration = "", declared] = /^"?sep=(.)"?(?=[\r\n])/i.exec(typed) ?? [];
  const text = typed.slice(declaration.length).replace(/\r\n?/g, "\n");
  const separator = declared ?? separatorOf(text);
  const rows: CsvRow[] = [];
  const lineAt = lineCounter(text);
  Papa.parse<string[]>(text, {
    delimiter: separator,
    skipEmptyLines: "greedy",
    step({ data, errors, meta }) {
      const line = lineAt(meta.cursor - 1) - data.join("").split("\n").length + 1;
      const badQuote = errors.find(({ type }) => type === "Quotes");
      if (badQuote)
        throw new PodiumError(
          `${name}, line ${lineCounter(text)(badQuote.index ?? 0)}: A quote is left open. Close it, and double any quote inside a cell.`,
        );
      if (rows.length > MOST_ROWS) throw tooLarge(name);
      if (data.every((cell) => DECORATION.test(cell))) return;
      rows.push({ line, cells: data.map((cell) => cell.trim()) });
    },
  });
  return { rows, separator };
}

/** Papa Parse guesses. It would count the marks inside quoted cells, and trip over titles, so it is shown neither. */
function separatorOf(text: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, "cell").split("\n");
  const sample = lines.filter((line) => /[,;\t|]/.test(line)).join("\n");
  return Papa.parse(sample, { preview: 1, skipEmptyLines: "greedy" }).meta.delimiter;
}

/** Returns the function that gives the line of an offset. The offsets must not go back. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line += 1) lineEnd = text.indexOf("\n", lineEnd + 1);
    return line;
  };
}
