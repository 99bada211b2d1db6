// Numbers with either decimal mark, and with marks for thousands. The config and the sheets share this reader.

export type DecimalMark = "." | ",";

const SHAPES: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?([1-9]\d{0,2}([, '’]\d{3})+|\d+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?([1-9]\d{0,2}([. '’]\d{3})+|\d+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

/** The number under each decimal mark, or undefined where it would be none. */
export function readingsOfNumber(typed: string): Record<DecimalMark, number | undefined> {
  const text = typed.normalize("NFKC").replace(/^[−–]/, "-").replace(/\s/g, " ");
  return {
    ".": SHAPES["."].test(text) ? Number(text.replace(/[, '’]/g, "")) : undefined,
    ",": SHAPES[","].test(text) ? Number(text.replace(/[. '’]/g, "").replace(",", ".")) : undefined,
  };
}
