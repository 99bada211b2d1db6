// The rows in which a spreadsheet sums up the others. They are nobody's points.
import type { Entry } from "./entry.js";

const WORD = "(grand |sub[- ]?)?totals?|sum|summe|gesamt(ergebnis)?|totale|totaal|somme|suma|razem|итого|合計|合计";
const IS_LABEL = new RegExp(`^(${WORD})( points)? ?:?$`, "i");
const HAS_LABEL = new RegExp(`(^|[\\s(])(${WORD})($|[\\s:)])`, "i");

/** "Total,,3" and "ada Total,,3" have a label and no type. A closing ",,3" has not even a player. */
export function isUntypedTotal(player: string, type: string, cells: readonly string[], isLast: boolean): boolean {
  if (/\p{L}/u.test(type) && !IS_LABEL.test(type) && !/^all$/i.test(type)) return false;
  if (player !== "") return HAS_LABEL.test(player);
  return cells.some((cell) => HAS_LABEL.test(cell)) || (isLast && cells.filter(Boolean).length === 1);
}

/** "Total,deploys,3" could be a player called Total, unless it holds the sum of that type's rows above it. */
export function typedTotals(entries: readonly Entry[]): Set<Entry> {
  const sums = new Map<string, number>();
  const totals = new Set<Entry>();
  for (const entry of entries) {
    const sum = sums.get(entry.type);
    if (sum !== undefined && Math.abs(sum - entry.points) < 0.005 && IS_LABEL.test(entry.player)) totals.add(entry);
    else sums.set(entry.type, (sum ?? 0) + entry.points);
  }
  return totals;
}
