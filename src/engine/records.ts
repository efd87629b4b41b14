/** The keys of a table that is written out in the source, with their own type. */
export function keysOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return Object.keys(table) as Id[];
}

/** A table with a value for each id. */
export function byId<Id extends string, Value>(ids: readonly Id[], of: (id: Id) => Value): Record<Id, Value> {
  return Object.fromEntries(ids.map((id) => [id, of(id)])) as Record<Id, Value>;
}
