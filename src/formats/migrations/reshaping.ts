import type { Step } from "../../engine/actions.js";
import type { GameEvent } from "../../engine/events.js";
import type { Pending } from "../../engine/journal.js";
import { same } from "../../engine/json.js";
import type { Holdings, Timer, World } from "../../engine/world.js";
import type { Settings } from "../../views/settings.js";

/** The world on either side of an action, as it was before this reshaping. */
export interface Around {
  readonly before: World;
  readonly after: World;
}

/**
 * One change to the shape of what is stored. It is pure, and imports no rule: rules move on, and it must not.
 * Each function declares the old shape as the type of its parameter.
 */
export interface Reshaping {
  /** By id, a part's new state. Nothing drops the part. */
  readonly parts?: Readonly<Record<string, (state: never) => object | undefined>>;
  /** By kind, the timers that take the place of one. */
  readonly timers?: Readonly<Record<string, (timer: Timer<never>) => Timer | readonly Timer[]>>;
  /** For what needs more than its own part. It runs once for each action, so see `remembering`. */
  world?(world: World): World;
  /** By kind, the events that take the place of one, in the journal or in a waiting action. */
  readonly events?: Readonly<
    Record<string, (event: GameEvent<never>, around: Around) => GameEvent | readonly GameEvent[]>
  >;
  /** By action, the step of an entry or of a waiting action. */
  readonly steps?: Readonly<Record<string, (step: Step, around: Around) => Step>>;
  pending?(pending: Pending, world: World): Pending;
  settings?(settings: Settings, world: World): Settings;
}

/** `work`, which gives its last result again for as long as its arguments hold the same. */
export function remembering<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    last = { args, result: last && same(last.args, args) ? last.result : work(...args) };
    return last.result;
  };
}

/** What an action left alone is the same object in the next world, and must stay so for the diff to be quick. */
function once<Old extends object, New>(work: (old: Old) => New): (old: Old) => New {
  const done = new WeakMap<Old, New>();
  return (old) => {
    if (!done.has(old)) done.set(old, work(old));
    return done.get(old) as New;
  };
}

function mapValues<Old, New>(
  record: Readonly<Record<string, Old>>,
  change: (value: Old, key: string) => New | undefined,
): Record<string, New> {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value, key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A reshaping's `parts`, `timers` and `world`, in that order, as one function. */
export function reshapingWorlds({ parts, timers, world = (each) => each }: Reshaping): (old: World) => World {
  if (!parts && !timers) return world;
  const byPart = new Map(
    Object.entries(parts ?? {}).map(([id, reshape]) => [id, once((state) => reshape(state as never))]),
  );
  const newParts = once((old: Holdings["parts"]) =>
    mapValues(old, (state, id) => (byPart.has(id) ? byPart.get(id)?.(state as object) : state)),
  );
  const newTimers = once((old: Holdings["timers"]) =>
    old.flatMap((timer) => timers?.[timer.kind]?.(timer as Timer<never>) ?? timer),
  );
  const newHolder = once(
    (old: Holdings): Holdings => ({
      ...old,
      parts: newParts(old.parts),
      timers: newTimers(old.timers),
    }),
  );
  const newHolders = once((old: Readonly<Record<string, Holdings>>): object => mapValues(old, newHolder));
  return (old) =>
    world({
      ...old,
      ...newHolder(old),
      characters: newHolders(old.characters) as World["characters"],
      places: newHolders(old.places) as World["places"],
    });
}
