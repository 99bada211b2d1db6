// How the names in a config are matched with GitHub's.
import { distance } from "fastest-levenshtein";

export const labelKey = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "") || label;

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

/** How many typing slips turn one word into the other. Two swapped letters are one slip. */
export function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const sorted = (word: string) => word.split("").sort().join("");
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}
