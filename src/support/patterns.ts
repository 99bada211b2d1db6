// The config's lists of names. A `*` stands for any text, a leading `!` leaves out, and a backslash escapes either.
import { memoize, partition } from "es-toolkit";
import { isMatch } from "matcher";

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

/** A leading `!` is plain text here, since `splitEntries` has dealt with exclusions. */
export const fitsPattern = (name: string, pattern: string): boolean =>
  isMatch(name, pattern.replace(/^!/, "\\!"), { caseSensitive: true });

/** An entry as the name that it stands for, to show to people. */
export const unescaped = (entry: string): string => entry.replace(/\\(.)/g, "$1");

export function splitEntries(entries: readonly string[]): Entries {
  const [exclusions, wanted] = partition(entries, (entry) => /^!./.test(entry));
  return { wanted, unwanted: exclusions.map((entry) => entry.slice(1)) };
}

/** True if no name fits an exclusion, and some name fits a wanted entry. A list of exclusions alone wants every name. */
export const fitsList = (names: readonly string[], { wanted, isWanted, isUnwanted }: NameList): boolean =>
  !names.some(isUnwanted) && (wanted.length === 0 || names.some(isWanted));

/** `keyOf` gives the form in which names and entries are compared. */
export function nameList(entries: readonly string[], keyOf = (name: string) => name): NameList {
  const { wanted, unwanted } = splitEntries(entries);
  const fits = (name: string, entry: string) => fitsPattern(keyOf(name), keyOf(entry));
  const fitsAny = (some: readonly string[]) => memoize((name: string) => some.some((entry) => fits(name, entry)));
  return { wanted, unwanted, fits, isWanted: fitsAny(wanted), isUnwanted: fitsAny(unwanted) };
}
