/** Returns the function that numbers keys from 1, in the order in which it first sees them. */
export function counter<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => {
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    return numbers.get(key) ?? 0;
  };
}
