/** Pairs each item with a React key made from its text, numbered where a text repeats. */
export function keyed<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
): [key: string, item: Item][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const text = textOf(item);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return [`${seen.get(text)} ${text}`, item];
  });
}
