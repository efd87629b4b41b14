import { applyChanges } from "../../engine/changes.js";
import type { JournalEntry } from "../../engine/journal.js";
import { same } from "../../engine/json.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Holdings, Timer, World } from "../../engine/world.js";
import { rulebookOf } from "../../games/index.js";
import { carried, twinIn } from "./carry.js";

/** The world as it is, and as it would be if no unrevealed secret had happened. With none, they are one object. */
export interface Worlds {
  readonly actual: World;
  readonly known: World;
}

/** Both worlds after an entry. It runs no rule. */
export function afterEntry(
  before: Worlds,
  { secret, changes, told }: Pick<JournalEntry, "secret" | "changes" | "told">,
): Worlds {
  const actual = applyChanges(before.actual, changes);
  if (before.known === before.actual && !secret && !told) return { actual, known: actual };
  const known = secret ? before.known : carried(rulebookOf(actual), before.known, told?.changes ?? changes);
  return withWhatAllKnow(known, before.actual, actual);
}

/** What cannot be hidden: the clock, the house rules, who and where there is, and what they are called. */
export function withWhatAllKnow(known: World, before: World, actual: World): Worlds {
  const rulebook = rulebookOf(actual);
  const isLate = known.now < actual.now && hasTicked(before, actual);
  const caughtUp = <Held extends Holdings>(held: Held, was: Holdings | undefined, is: Holdings): Held =>
    isLate
      ? { ...held, timers: aged(rulebook, held.timers, was?.timers ?? [], is.timers, actual.now - known.now) }
      : held;
  const each = <Key extends "characters" | "places">(key: Key): World[Key] =>
    Object.fromEntries(
      Object.values(actual[key]).map((is) => {
        const held = known[key][is.id];
        return [is.id, held ? { ...caughtUp(held, before[key][is.id], is), name: is.name } : is];
      }),
    ) as World[Key];
  const parts = (of: World, isShared: boolean): [string, unknown][] =>
    Object.entries(of.parts).filter(([id]) => Boolean(rulebook.parts.get(id)?.neverSecret) === isShared);
  const timers = (of: Holdings, isShared: boolean): Timer[] =>
    of.timers.filter(({ kind }) => Boolean(rulebook.timerKind(kind).interrupts) === isShared);
  const joined: World = {
    ...actual,
    parts: Object.fromEntries([...parts(known, false), ...parts(actual, true)]),
    timers: [...timers(caughtUp(known, before, actual), false), ...timers(actual, true)].sort(
      rulebook.firingOrder,
    ),
    characters: each("characters"),
    places: each("places"),
  };
  return { actual, known: same(joined, actual) ? actual : joined };
}

/** Setting the clock moves it, and no timer. */
function hasTicked(before: World, after: World): boolean {
  const timersOf = (world: World): unknown[] =>
    [world, ...Object.values(world.characters), ...Object.values(world.places)].map(({ timers }) => timers);
  return !same(timersOf(before), timersOf(after));
}

/** Time that passed in secret wears down the timers that players know of. None fires, but one that recurs goes on. */
function aged(
  rulebook: Rulebook,
  timers: readonly Timer[],
  before: readonly Timer[],
  after: readonly Timer[],
  seconds: number,
): Timer[] {
  const older = timers.flatMap((timer) => {
    if (timer.left === null || twinIn(after, timer)?.left === timer.left) return timer;
    if (timer.left > seconds) return { ...timer, left: timer.left - seconds };
    return (
      twinIn(after, timer) ?? after.find((next) => next.kind === timer.kind && !twinIn(before, next)) ?? []
    );
  });
  return older.filter((timer) => twinIn(older, timer) === timer).sort(rulebook.firingOrder);
}
