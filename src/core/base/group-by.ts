/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item with each key. By default, items that are equal as JSON count once. */
export function unique<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown = (item) => JSON.stringify(item),
): Item[] {
  return Array.from(groupBy(items, keyOf).values(), ([first]) => first);
}

/** The last item with each key, in the place of the first. */
export function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
