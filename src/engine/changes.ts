import { isRecord, same } from "./json.js";
import type { World } from "./world.js";

/** One value that an action changed. `from` or `to` is absent where the value was. */
export interface Change {
  readonly path: readonly string[];
  readonly from?: unknown;
  readonly to?: unknown;
}

/** What an action did to the world. Replaying it needs no rule, so a corrected rule never rewrites the past. */
export function changesBetween(from: unknown, to: unknown, path: readonly string[] = []): Change[] {
  if (from === to) return [];
  if (!isRecord(from) || !isRecord(to)) return same(from, to) ? [] : [{ path, from, to }];
  const keys = Object.keys({ ...from, ...to });
  return keys.flatMap((key) => changesBetween(own(from, key), own(to, key), [...path, key]));
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ path, from, to }) => ({ path, from: to, to: from }));
}

export function applyChanges(world: World, changes: readonly Change[]): World {
  return changes.reduce<unknown>((value, { path, to }) => put(value, path, to), world) as World;
}

function put(target: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const record = target as Record<string, unknown>;
  const next = { ...record, [key]: put(own(record, key), rest, value) };
  if (next[key] === undefined) delete next[key];
  return next;
}

/** A key may be a name that the GM typed, such as "constructor". */
function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
