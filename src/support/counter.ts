import { memoize } from "es-toolkit";

/** Returns the function that numbers keys from 1, in the order in which it first sees them. */
export function counter(): (key: number | string) => number {
  let count = 0;
  return memoize(() => (count += 1));
}
