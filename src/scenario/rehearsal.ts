import { refused, type Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { applyChanges, type Change, changesBetween } from "../engine/changes.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import { type GameEvent, isEvent } from "../engine/events.js";
import { type History, isRetracing, makeWayFor, retrace } from "../engine/history.js";
import type { JournalEntry } from "../engine/journal.js";
import type { Beat } from "../engine/steps.js";
import { performBeat } from "../engine/story/beat.js";
import { newWorld, type World } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import type { Script } from "./scenario.js";

export interface Played {
  readonly events: readonly GameEvent[];
  /** Why the rules refused the step, or refused it for some of the party. */
  readonly refusals: readonly string[];
}

type Remembered = Pick<JournalEntry, "position" | "changes" | "standing">;

class Memory implements History<Remembered> {
  private readonly entries: Remembered[] = [];
  private readonly undone = new Set<number>();

  add(standing: Remembered["standing"], changes: readonly Change[]): void {
    this.entries.push({ position: this.entries.length, standing, changes });
  }

  nextToUndo(): Remembered | undefined {
    return this.entries.findLast(({ standing }) => standing === "done");
  }

  nextToRedo(): Remembered | undefined {
    return this.entries[Math.min(...this.undone)];
  }

  setStanding(position: number, standing: Remembered["standing"]): void {
    this.entries[position] = { ...(this.entries[position] as Remembered), standing };
    if (standing === "undone") this.undone.add(position);
    else this.undone.delete(position);
  }

  dropUndone(): void {
    for (const position of this.undone) this.setStanding(position, "dropped");
  }
}

/** A campaign in memory, with undo and redo. */
export class Rehearsal {
  private readonly history = new Memory();

  constructor(public world: World) {}

  get campaign(): Campaign {
    return campaignOf(this.world);
  }

  play(step: Step, dice: DiceSource): Played {
    return this.playBeat({ step, path: [] }, dice);
  }

  playBeat(beat: Beat, dice: DiceSource): Played {
    const id = beat.step.do;
    if (isRetracing(id)) {
      const retraced = retrace(this.history, id);
      if (retraced) this.world = applyChanges(this.world, retraced.changes);
      return { events: [], refusals: retraced ? [] : [`There is nothing to ${id}.`] };
    }
    const campaign = campaignOf(this.world, dice);
    const refusal = performBeat(campaign, beat);
    if (refusal) return { events: [], refusals: [refusal] };
    const { events, world, rulebook } = campaign;
    const changes = changesBetween(this.world, world);
    this.history.add(makeWayFor(this.history, rulebook.action(id), changes), changes);
    this.world = world;
    return {
      events,
      refusals: events.filter((event) => isEvent(event, refused)).map(({ data }) => data.reason),
    };
  }
}

/** The world before a script's first step. */
export function openingOf(script: Script, dice: DiceSource): World {
  const rehearsal = new Rehearsal(newWorld(script.game));
  for (const { step, path } of script.setup) within(path, () => rehearsal.play(step, dice));
  return rehearsal.world;
}
