import type { Change } from "../engine/changes.js";
import { isRecord, same } from "../engine/json.js";
import type { Timer } from "../engine/world.js";

/** `value`, less a change made to it at `path`. What has happened to it since is kept. */
export function takeBack(value: unknown, { path: [key, ...rest], from, to }: Change): unknown {
  if (key === undefined) return lessChange(value, from, to);
  // What the change touched may since have been removed.
  if (!isRecord(value) || (rest.length && !Object.hasOwn(value, key))) return value;
  const taken = takeBack(value[key], { path: rest, from, to });
  return taken === undefined ? withoutAbsent({ ...value, [key]: taken }) : { ...value, [key]: taken };
}

function withoutAbsent(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
}

/** `now`, less whatever turned `from` into `to`. */
function lessChange(now: unknown, from: unknown, to: unknown): unknown {
  if (same(now, to)) return from;
  const was = from === undefined ? 0 : from;
  if (typeof now === "number" && typeof was === "number" && typeof to === "number") {
    // A count that was never below zero is not shown below zero.
    return Math.max(Math.min(0, now, was, to), now - (to - was));
  }
  if (Array.isArray(now) && Array.isArray(from) && Array.isArray(to)) {
    return [...without(now, without(to, from)), ...without(from, to)];
  }
  if (isRecord(now) && isRecord(from) && isRecord(to)) {
    const keys = Object.keys({ ...now, ...from });
    return withoutAbsent(
      Object.fromEntries(keys.map((key) => [key, lessChange(now[key], from[key], to[key])])),
    );
  }
  return now;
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

/** Timers that the secret started go. Those that it stopped or restarted run on as they were. */
export function lessTimers(
  now: readonly Timer[],
  from: readonly Timer[],
  to: readonly Timer[],
  elapsed: number,
): Timer[] {
  const twin = (timers: readonly Timer[], { kind, data }: Timer): Timer | undefined =>
    timers.find((other) => other.kind === kind && same(other.data, data));
  const touched = (timer: Timer): boolean => twin(from, timer)?.left !== twin(to, timer)?.left;
  const resumed = from
    .filter((timer) => touched(timer) && (twin(now, timer) || !twin(to, timer)))
    .map((timer) => ({ ...timer, left: timer.left === null ? null : timer.left - elapsed }))
    .filter(({ left }) => left === null || left > 0);
  return [...now.filter((timer) => !touched(timer)), ...resumed];
}
