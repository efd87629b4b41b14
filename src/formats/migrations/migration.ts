import { applyChanges, changesBetween } from "../../engine/changes.js";
import type { GameEvent } from "../../engine/events.js";
import type { JournalEntry, Pending } from "../../engine/journal.js";
import type { World } from "../../engine/world.js";
import type { Settings } from "../../views/settings.js";
import { TO_FORMAT_2 } from "./format-2/index.js";
import { type Around, type Reshaping, reshapingWorlds } from "./reshaping.js";

const TO_NEXT_FORMAT = [TO_FORMAT_2];

export const FORMAT_VERSION = TO_NEXT_FORMAT.length + 1;

/** What leads from a format to the present one. */
export function reshapingsSince(format: number): Reshaping[] {
  return TO_NEXT_FORMAT.slice(format - 1).flat();
}

type Happening = Pick<JournalEntry, "step" | "events">;

/**
 * Carries a campaign to the present format, an entry at a time. Undo and unrevealed secrets replay an entry's
 * changes, so these are never edited: the old worlds are replayed, and each is reshaped and compared with the last.
 */
export class Migration {
  private readonly stages: readonly ((old: World) => World)[];
  /** The latest world as it was stored, and then as each reshaping leaves it. */
  private worlds: readonly World[];

  constructor(
    opening: World,
    private readonly reshapings: readonly Reshaping[],
  ) {
    this.stages = reshapings.map(reshapingWorlds);
    this.worlds = this.reshaped(opening);
  }

  /** The opening, and then the world after the entries so far. */
  get world(): World {
    return this.worlds.at(-1) as World;
  }

  /** That world in its old shape. */
  get stored(): World {
    return this.worlds[0] as World;
  }

  /** Takes every entry, in order. */
  entry(old: JournalEntry): JournalEntry {
    const before = this.worlds;
    if (old.changes.length) this.worlds = this.reshaped(applyChanges(this.stored, old.changes));
    const entry = this.through(old, (each, reshaping, stage) =>
      reshapedHappening(each, reshaping, {
        before: before[stage] as World,
        after: this.worlds[stage] as World,
      }),
    );
    return { ...entry, changes: changesBetween(before.at(-1), this.world) };
  }

  /** After the last entry. */
  pending(old: Pending | null): Pending | null {
    return (
      old &&
      this.through(old, (each, reshaping, stage) => {
        const world = this.worlds[stage] as World;
        const pending = reshapedHappening(each, reshaping, { before: world, after: world });
        return reshaping.pending?.(pending, world) ?? pending;
      })
    );
  }

  /** After the last entry. */
  settings(old: Settings): Settings {
    return this.through(
      old,
      (each, { settings }, stage) => settings?.(each, this.worlds[stage] as World) ?? each,
    );
  }

  private through<Value>(old: Value, reshape: (value: Value, by: Reshaping, stage: number) => Value): Value {
    return this.reshapings.reduce(reshape, old);
  }

  private reshaped(stored: World): World[] {
    const worlds = [stored];
    for (const stage of this.stages) worlds.push(stage(worlds.at(-1) as World));
    return worlds;
  }
}

function reshapedHappening<Old extends Happening>(
  old: Old,
  { steps, events }: Reshaping,
  around: Around,
): Old {
  if (!steps && !events) return old;
  return {
    ...old,
    step: steps?.[old.step.do]?.(old.step, around) ?? old.step,
    events: old.events.flatMap((event) => events?.[event.kind]?.(event as GameEvent<never>, around) ?? event),
  };
}
