import { isRecord } from "../../engine/json.js";

/** Whether a form would show the two alike: `4` and `"4"`, or nothing and an empty box. */
export function alike(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => alike(item, b[index]));
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => alike(a[key], b[key]));
  return [a, b].every((each) => !each || typeof each !== "object") && String(a ?? "") === String(b ?? "");
}

export interface Merged<Value> {
  readonly value: Value;
  /** Both sides changed one thing, in different ways. It is as `mine` has it. */
  readonly clashes: boolean;
}

/** `mine` was edited from `base`, which has since become `theirs`. Keeps the changes of both. */
export function merge<Value>(base: Value, mine: Value, theirs: Value): Merged<Value> {
  let clashes = false;
  const any = (base: unknown, mine: unknown, theirs: unknown): unknown => {
    if (alike(base, theirs) || alike(mine, theirs)) return mine;
    if (alike(base, mine)) return theirs;
    if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) return list(base, mine, theirs);
    if (isRecord(base) && isRecord(mine) && isRecord(theirs)) {
      const names = Object.keys({ ...mine, ...theirs });
      return Object.fromEntries(names.map((name) => [name, any(base[name], mine[name], theirs[name])]));
    }
    clashes = true;
    return mine;
  };
  const list = (base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] => {
    const [myOrigins, theirOrigins] = [originsIn(base, mine), originsIn(base, theirs)];
    const kept = mine.flatMap((item, index) => {
      const origin = myOrigins[index] ?? -1;
      if (origin < 0) return [item];
      const their = theirs[theirOrigins.indexOf(origin)];
      // What they removed goes, unless I have worked on it.
      return their === undefined && alike(base[origin], item) ? [] : [any(base[origin], item, their)];
    });
    for (const [index, item] of theirs.entries()) {
      const isNew = theirOrigins[index] === -1 && !mine.some((own) => alike(own, item));
      if (isNew) kept.splice(index === theirs.length - 1 ? kept.length : index, 0, item);
    }
    return kept;
  };
  return { value: any(base, mine, theirs) as Value, clashes };
}

/** For each item, its index in `base`, or -1 if it is new. It is known by its `key`, else its content, else its place. */
function originsIn(base: readonly unknown[], edited: readonly unknown[]): number[] {
  const hasKey = (item: unknown): item is { key: unknown } => isRecord(item) && "key" in item;
  const unclaimed = new Set(base.keys());
  const claim = (index = -1): number => (unclaimed.delete(index) ? index : -1);
  const identity = (item: unknown): unknown => (hasKey(item) ? item.key : item);
  return edited
    .map((item) => claim([...unclaimed].find((index) => alike(identity(base[index]), identity(item)))))
    .map((origin, index) =>
      origin < 0 && isRecord(edited[index]) && !hasKey(edited[index]) ? claim(index) : origin,
    );
}
