/** Splits `items`, in order, into batches that weigh at most `limit`. A heavier item gets a batch to itself. */
export function batches<Item>(items: Iterable<Item>, limit: number, weigh: (item: Item) => number = () => 1): Item[][] {
  const result: Item[][] = [];
  let weight = Infinity;
  for (const item of items) {
    const own = weigh(item);
    if (weight + own > limit) {
      result.push([]);
      weight = 0;
    }
    result.at(-1)?.push(item);
    weight += own;
  }
  return result;
}
