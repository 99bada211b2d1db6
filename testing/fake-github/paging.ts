// GraphQL connections.

export interface Paging {
  readonly first: number;
  readonly after?: string | null;
}

export function page<Item>(
  items: readonly Item[],
  start: number,
  first: number,
  cursorOf: (item: Item, index: number) => string,
  node: (item: Item) => object,
) {
  const shown = items.slice(start, start + first);
  const last = shown.at(-1);
  const endCursor = last === undefined ? null : cursorOf(last, start + shown.length);
  return {
    totalCount: items.length,
    nodes: shown.map(node),
    pageInfo: { hasNextPage: start + first < items.length, endCursor },
  };
}

export const byPosition = <Item>(items: readonly Item[], { first, after }: Paging, node: (item: Item) => object) =>
  page(items, Number(after ?? 0), first, (_, index) => String(index), node);
