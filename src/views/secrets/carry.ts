import type { Change } from "../../engine/changes.js";
import { isRecord, same } from "../../engine/json.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Timer, World } from "../../engine/world.js";

/** Makes changes to a world that may differ from the one in which they were made. What differed still does. */
export function carried(rulebook: Rulebook, world: World, changes: readonly Change[]): World {
  const carry = (value: unknown, { path, from, to }: Change, depth: number): unknown => {
    const [key, parent, grandparent] = [path[depth], path[depth - 1], path[depth - 2]];
    const isOfHolder = (level: number): boolean => level === 0 || (level === 2 && path[0] !== "parts");
    if (key === undefined && parent === "timers" && isOfHolder(depth - 1)) {
      return mergedTimers(value as Timer[], from as Timer[], to as Timer[]).sort(rulebook.firingOrder);
    }
    const isPart = grandparent === "parts" && isOfHolder(depth - 2);
    const blank = isPart ? rulebook.parts.get(String(parent))?.initial : undefined;
    if (key === undefined) return same(value, from) ? to : merged(value ?? blank, from ?? blank, to);
    const record = value ?? blank;
    // What the change touched may not be there at all.
    if (!isRecord(record)) return value;
    const inner = carry(Object.hasOwn(record, key) ? record[key] : undefined, { path, from, to }, depth + 1);
    return withoutAbsent({ ...record, [key]: inner });
  };
  return changes.reduce<unknown>((value, change) => carry(value, change, 0), world) as World;
}

function withoutAbsent(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
}

/** `value`, after whatever turned `from` into `to`. */
function merged(value: unknown, from: unknown, to: unknown): unknown {
  if (same(from, to)) return value;
  if (typeof value === "number" && typeof from === "number" && typeof to === "number") {
    // A count that was never below zero is not shown below zero.
    return Math.max(Math.min(0, value, from, to), value + to - from);
  }
  if (Array.isArray(value) && Array.isArray(from) && Array.isArray(to)) {
    return [...without(value, without(from, to)), ...without(to, from)];
  }
  if (isRecord(value) && isRecord(from) && isRecord(to)) {
    const keys = Object.keys({ ...value, ...to });
    return withoutAbsent(
      Object.fromEntries(keys.map((key) => [key, merged(value[key], from[key], to[key])])),
    );
  }
  return to;
}

/** `items`, less one of each of `removed`. */
function without(items: readonly unknown[], removed: readonly unknown[]): unknown[] {
  const left = [...items];
  for (const item of removed) {
    const index = left.findLastIndex((other) => same(other, item));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function twinIn(timers: readonly Timer[], { kind, data }: Timer): Timer | undefined {
  return timers.find((other) => other.kind === kind && same(other.data, data));
}

/** A timer that `timers` lacked stays out, and so does the next of its kind, which it has started. */
function mergedTimers(timers: readonly Timer[], from: readonly Timer[], to: readonly Timer[]): Timer[] {
  const kept = timers.flatMap((timer) => {
    const [before, after] = [twinIn(from, timer), twinIn(to, timer)];
    return before?.left === after?.left ? timer : (after ?? []);
  });
  const endedUnseen = from.filter((timer) => !twinIn(timers, timer) && !twinIn(to, timer));
  const started = to.filter(
    (timer) =>
      !twinIn(from, timer) && !twinIn(kept, timer) && !endedUnseen.some(({ kind }) => kind === timer.kind),
  );
  return [...kept, ...started];
}
