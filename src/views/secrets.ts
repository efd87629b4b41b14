import { applyChanges, type Change } from "../engine/changes.js";
import type { JournalEntry } from "../engine/journal.js";
import { isRecord } from "../engine/json.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Timer, World } from "../engine/world.js";
import { rulebookOf } from "../games/index.js";
import { lessTimers, takeBack } from "./take-back.js";

/** What one unrevealed action changed, and the clock when it began. */
export type Secret = Pick<JournalEntry, "at" | "changes">;

/** One part, list of timers or plain field, of a character, a place or the campaign. */
interface Slot {
  readonly path: readonly string[];
  /** Newest first, with paths from the slot. */
  readonly changes: (Change & { readonly at: number })[];
  /** The last answer. Most actions leave most slots alone, so old secrets cost a long campaign little. */
  last?: { readonly actual: unknown; readonly known: unknown };
}

/** All that has been done in secret and not revealed. */
export class Secrets {
  /** How far the journal has been read. */
  position = 0;
  private readonly slots = new Map<string, Slot>();
  private last?: { readonly actual: World; readonly known: World };

  catchUp(rulebook: Rulebook, position: number, oldestFirst: readonly Secret[]): void {
    this.position = position;
    this.last = undefined;
    for (const { at, changes } of oldestFirst) for (const change of changes) this.add(rulebook, change, at);
  }

  /** The world as it would stand without them. What has happened openly since is kept. */
  takenOutOf(actual: World): World {
    if (this.last?.actual !== actual) {
      const changes = [...this.slots.values()]
        .filter(({ path }) => isRecord(valueAt(actual, path.slice(0, -1))))
        .map((slot) => ({ path: slot.path, to: knownOf(slot, actual) }));
      this.last = { actual, known: applyChanges(actual, changes) };
    }
    return this.last.known;
  }

  private add(rulebook: Rulebook, { path, from, to }: Change, at: number): void {
    const depth = slotDepth(path);
    if (depth === undefined) return;
    const slot = path.slice(0, depth);
    const changes = this.slots.get(slot.join("/"))?.changes ?? [];
    const isNewPart = path.length === depth && slot.at(-2) === "parts" && from === undefined;
    const was = isNewPart ? rulebook.part(String(slot.at(-1))).initial : from;
    changes.unshift({ at, path: path.slice(depth), from: was, to });
    this.slots.set(slot.join("/"), { path: slot, changes });
  }
}

/** None for what everyone knows: the time, names, and who and what has been added or removed. */
function slotDepth(path: readonly string[]): number | undefined {
  const holder = path[0] === "characters" || path[0] === "places" ? 2 : 0;
  if (path[holder] === "name") return undefined;
  if (path[holder] === "parts") return holder + 2;
  return path[holder] === "timers" || (holder && path.length > holder) ? holder + 1 : undefined;
}

function valueAt(world: World, path: readonly string[]): unknown {
  return path.reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), world);
}

function knownOf(slot: Slot, world: World): unknown {
  const actual = valueAt(world, slot.path);
  if (slot.path.at(-1) === "timers" && slot.path.at(-2) !== "parts") {
    return slot.changes.reduce(
      (timers, { at, from, to }) =>
        lessTimers(timers, from as Timer[], to as Timer[], world.now - at).sort(
          rulebookOf(world).firingOrder,
        ),
      actual as Timer[],
    );
  }
  if (!slot.last || slot.last.actual !== actual) {
    slot.last = { actual, known: slot.changes.reduce(takeBack, actual) };
  }
  return slot.last.known;
}
