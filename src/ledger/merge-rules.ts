// The ways in which two versions of a field merge. fields.ts says which field takes which.
import { type Actor, type Body, type AsOf, isStandIn, SOMEONE, TYPED_VERDICTS, type Verdict } from "./records.js";

export const newerWins = <Value>(newer: Value): Value => newer;

export const notNullWins = <Value>(newer: Value | null, older: Value | null): Value | null => newer ?? older;

export const laterWins = <Value>(newer: AsOf<Value> | null, older: AsOf<Value> | null): AsOf<Value> | null =>
  older && older.at > (newer?.at ?? -1) ? older : newer;

export const union = (a: readonly number[], b: readonly number[]): number[] =>
  [...new Set([...a, ...b])].sort((x, y) => x - y);

/** An account can be erased or deleted later, so keep the version that says the most about who acted. */
export function betterKnown(a: Actor, b: Actor): Actor {
  if (a === null || b === null) return a ?? b;
  const rank = (id: number) => (id === SOMEONE ? 0 : isStandIn(id) ? 1 : 2);
  return (rank(a) - rank(b) || a - b) > 0 ? a : b;
}

/** A dismissal is final. The other verdicts only need a fixed order. */
const VERDICTS_BY_FINALITY: readonly Verdict[] = ["commented", "changes_requested", "approved", "dismissed"];

export const moreFinal = (a: Verdict, b: Verdict): Verdict =>
  VERDICTS_BY_FINALITY.indexOf(a) >= VERDICTS_BY_FINALITY.indexOf(b) ? a : b;

/** After an edit, the earlier verdict stays until the new text has been read. */
export function latestBody(a: Body, b: Body): Body {
  if (a === b) return a;
  const rank = ({ verdict }: Body) => (verdict === null ? -1 : TYPED_VERDICTS.indexOf(verdict));
  const { verdict, readAs } = ((a.readAs ?? -1) - (b.readAs ?? -1) || rank(a) - rank(b)) >= 0 ? a : b;
  return { verdict, readAs, editedAt: Math.max(a.editedAt, b.editedAt), nodeId: a.nodeId ?? b.nodeId };
}

/** Sorted by key. Items with the same key are merged. */
export function unite<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number,
  merge: (a: Item, b: Item) => Item,
): Item[] {
  const byKey = new Map<number, Item>();
  for (const item of items) {
    const known = byKey.get(keyOf(item));
    byKey.set(keyOf(item), known ? merge(known, item) : item);
  }
  return [...byKey.values()].sort((a, b) => keyOf(a) - keyOf(b));
}

export const latestCloser = (a: AsOf<Actor> | null, b: AsOf<Actor> | null): AsOf<Actor> | null =>
  a && a.at === b?.at ? { at: a.at, value: betterKnown(a.value, b.value) } : laterWins(a, b);
