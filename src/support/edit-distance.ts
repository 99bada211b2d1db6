import { distance } from "fastest-levenshtein";

/** How many typing slips turn one word into the other. Two swapped letters are one slip. */
export function editDistance(a: string, b: string): number {
  const edits = distance(a, b);
  const sorted = (word: string) => word.split("").sort().join("");
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}
