import type { Action } from "./actions.js";
import { type Change, reversed } from "./changes.js";
import type { JournalEntry } from "./journal.js";

export type Retracing = "undo" | "redo";

export type Retraceable = Pick<JournalEntry, "position" | "changes">;

/** A list of what has been done, on disk or in memory. */
export interface History<Entry extends Retraceable> {
  /** The latest that is `done`. */
  nextToUndo(): Entry | undefined;
  /** The earliest that is `undone`. */
  nextToRedo(): Entry | undefined;
  setStanding(position: number, standing: JournalEntry["standing"]): void;
  dropUndone(): void;
}

export function isRetracing(id: string): id is Retracing {
  return id === "undo" || id === "redo";
}

/** Readies the history for an action that has just been done, and says how that will stand in it. */
export function makeWayFor(
  history: History<Retraceable>,
  { aside, lasting }: Pick<Action, "aside" | "lasting">,
  changes: readonly Change[],
): JournalEntry["standing"] {
  if (lasting) return "fixed";
  // A note or a whisper changes nothing, so what was undone can still be redone after it.
  if (!aside || changes.length) history.dropUndone();
  return "done";
}

/** Marks the entry that is undone or redone, and gives it with the changes to apply. Nothing, if there is none. */
export function retrace<Entry extends Retraceable>(
  history: History<Entry>,
  way: Retracing,
  entry = way === "undo" ? history.nextToUndo() : history.nextToRedo(),
): { readonly entry: Entry; readonly changes: readonly Change[] } | undefined {
  const undoing = way === "undo";
  if (!entry) return undefined;
  history.setStanding(entry.position, undoing ? "undone" : "done");
  return { entry, changes: undoing ? reversed(entry.changes) : entry.changes };
}
