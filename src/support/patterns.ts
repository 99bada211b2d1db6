// The config's lists of names, in which `*` stands for any text and a leading `!` leaves out.
import { memoize } from "es-toolkit";

export interface Entries {
  readonly wanted: readonly string[];
  /** Without their "!". */
  readonly unwanted: readonly string[];
}

export interface NameList extends Entries {
  readonly isWanted: (name: string) => boolean;
  readonly isUnwanted: (name: string) => boolean;
  /** Whether `name` fits one entry of `wanted` or `unwanted`. */
  readonly fits: (name: string, entry: string) => boolean;
}

/** Whether `name` fits `pattern`, in which `*` stands for any text. */
export function fitsPattern(name: string, pattern: string): boolean {
  const [head = "", ...middle] = pattern.split("*");
  const tail = middle.pop();
  if (tail === undefined) return name === pattern;
  let position = head.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.startsWith(head) && name.endsWith(tail) && position <= name.length - tail.length;
}

export function splitEntries(entries: readonly string[], isName: (entry: string) => boolean = () => false): Entries {
  const isExclusion = (entry: string) => /^!./.test(entry) && !isName(entry);
  return {
    wanted: entries.filter((entry) => !isExclusion(entry)),
    unwanted: entries.filter(isExclusion).map((entry) => entry.slice(1)),
  };
}

/** Whether none of `names` fits an exclusion, and one fits another entry, if there is any. */
export const fitsList = (names: readonly string[], { wanted, isWanted, isUnwanted }: NameList): boolean =>
  !names.some(isUnwanted) && (wanted.length === 0 || names.some(isWanted));

/** An entry that is one of `names` means only that one, so a label such as "!urgent" or "*new*" needs no escaping. */
export function nameList(
  entries: readonly string[],
  names: Iterable<string>,
  toKey: (name: string) => string,
): NameList {
  const keyOf = memoize(toKey);
  const known = new Set([...names].map(keyOf));
  const isName = (entry: string) => known.has(keyOf(entry));
  const { wanted, unwanted } = splitEntries(entries, isName);
  const fits = (name: string, entry: string) =>
    isName(entry) ? keyOf(name) === keyOf(entry) : fitsPattern(keyOf(name), keyOf(entry));
  const fitsAny = (some: readonly string[]) => memoize((name: string) => some.some((entry) => fits(name, entry)));
  return { wanted, unwanted, fits, isWanted: fitsAny(wanted), isUnwanted: fitsAny(unwanted) };
}
