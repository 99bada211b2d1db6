// Between brackets YAML ends a value at any comma, also at those of "0,5" and "Oct 3, 2026". This rejoins them.
import { type Document, isMap, isPair, isScalar, type Scalar, visit } from "yaml";
import { DAY_AND_TIME } from "../schema/values.js";
import { isDateInWords } from "../text/dates.js";

/** As in "Saturday, October 3, 2026, 19:00". */
const MOST_PIECES = 4;
const NUMBER = /^[+-]?\d[\d.]*(,\d[\d.]*)+$/;

export function rejoinCommas(document: Document, text: string): void {
  visit(document, {
    Collection(_, node) {
      if (!node.flow) return;
      // In a list, [1,5] is two numbers.
      const isOneValue = (written: string) => (isMap(node) && NUMBER.test(written)) || isDate(written);
      for (let index = 0; index < node.items.length; index += 1) {
        const [item, ...next] = node.items.slice(index, index + MOST_PIECES);
        const first = plain(isPair(item) ? item.value : item);
        if (first) node.items.splice(index + 1, absorb(first, next.map(loosePiece), text, isOneValue));
      }
    },
  });
}

const isDate = (written: string) => isDateInWords(DAY_AND_TIME.exec(written)?.[1] ?? written);

const plain = (node: unknown) => (isScalar(node) && node.type === "PLAIN" ? node : undefined);

/** In a section, what follows the comma has become a key without a value. */
const loosePiece = (item: unknown) => plain(isPair(item) ? item.value === null && item.key : item);

/** Extends `first` over as many of `pieces` as make one value with it, and returns how many that is. */
function absorb(
  first: Scalar,
  pieces: readonly (Scalar | undefined)[],
  text: string,
  isOneValue: (written: string) => boolean,
): number {
  const upTo = (piece: Scalar | undefined) => text.slice(first.range?.[0], piece?.range?.[1]);
  const last = pieces.findLastIndex((piece) => piece && isOneValue(upTo(piece)));
  if (last >= 0) first.source = upTo(pieces[last]);
  return last + 1;
}
