import type { Change } from "../engine/changes.js";
import { isRecord, same } from "../engine/json.js";
import { parts } from "../engine/parts.js";
import { firingOrder, timerKinds } from "../engine/timers.js";
import type { Track } from "../engine/tracks.js";
import type { CharacterState, Holdings, PlaceState, Timer, World } from "../engine/world.js";

/** What one unrevealed action changed, and the clock when it began. */
export interface Secret {
  readonly at: number;
  readonly changes: readonly Change[];
}

/** The world as it would stand without these secrets, newest first. What has happened openly since is kept. */
export function withoutSecrets(world: World, secrets: readonly Secret[]): World {
  let known: unknown = world;
  for (const { at, changes } of secrets) {
    // Everyone knows the time, and who and what has been added or removed.
    const hidden = changes.filter(
      ({ path }) => path[0] === "parts" || path[0] === "timers" || path.length > 2,
    );
    for (const change of hidden) known = takeBack(known, change.path, change, world.now - at);
  }
  return known as World;
}

function takeBack(
  value: unknown,
  [key, ...rest]: readonly string[],
  change: Change,
  elapsed: number,
): unknown {
  const { path, from, to } = change;
  if (key === undefined) {
    if (path.at(-2) === "parts") return lessChange(value, from ?? parts.get(String(path.at(-1))).initial, to);
    const isTimers = path.at(-1) === "timers" && !path.includes("parts");
    return isTimers
      ? lessTimers(value as Timer[], from as Timer[], to as Timer[], elapsed)
      : lessChange(value, from, to);
  }
  // What the secret changed may since have been removed.
  if (!isRecord(value) || (rest.length && !Object.hasOwn(value, key))) return value;
  return withoutAbsent({ ...value, [key]: takeBack(value[key], rest, change, elapsed) });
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
function lessTimers(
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
  return [...now.filter((timer) => !touched(timer)), ...resumed].sort(firingOrder);
}

export type Knows = (track: Track | undefined) => boolean;

function knownHoldings(holdings: Holdings, knows: Knows): Holdings {
  return {
    parts: Object.fromEntries(Object.entries(holdings.parts).filter(([id]) => knows(parts.get(id).track))),
    timers: holdings.timers.filter(({ kind }) => knows(timerKinds.get(kind).track)),
  };
}

/** A world built up from nothing, with one character, the place they stand in, and only the tracks they know. */
export function worldKnownTo(
  world: World,
  { id, name, status, place, ...own }: CharacterState,
  knows: Knows,
): World {
  const here: PlaceState | undefined = place === null ? undefined : world.places[place];
  return {
    game: world.game,
    now: world.now,
    houseRules: world.houseRules,
    nextId: 0,
    ...knownHoldings(world, knows),
    characters: { [id]: { id, name, status, place, ...knownHoldings(own, knows) } },
    places: here ? { [here.id]: { id: here.id, name: here.name, ...knownHoldings(here, knows) } } : {},
  };
}
