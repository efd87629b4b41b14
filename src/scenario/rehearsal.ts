import { refused, type Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import { type GameEvent, isEvent } from "../engine/events.js";
import { perform } from "../engine/perform.js";
import { newWorld, type World } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import type { Script } from "./scenario.js";

export interface Played {
  readonly events: readonly GameEvent[];
  /** Why the rules refused the step, or refused it for some of the party. */
  readonly refusals: readonly string[];
}

/** A campaign in memory, with undo and redo. */
export class Rehearsal {
  private readonly past: World[] = [];
  private future: World[] = [];

  constructor(public world: World) {}

  get campaign(): Campaign {
    return campaignOf(this.world);
  }

  play(step: Step, dice: DiceSource): Played {
    if (step.do === "undo") return this.shift(this.past, this.future, "There is nothing to undo.");
    if (step.do === "redo") return this.shift(this.future, this.past, "There is nothing to redo.");
    const campaign = campaignOf(this.world, dice);
    const refusal = perform(campaign, step);
    if (refusal) return { events: [], refusals: [refusal] };
    this.past.push(this.world);
    this.future = [];
    this.world = campaign.world;
    const { events } = campaign;
    return {
      events,
      refusals: events.filter((event) => isEvent(event, refused)).map(({ data }) => data.reason),
    };
  }

  private shift(from: World[], to: World[], ifEmpty: string): Played {
    const world = from.pop();
    if (!world) return { events: [], refusals: [ifEmpty] };
    to.push(this.world);
    this.world = world;
    return { events: [], refusals: [] };
  }
}

/** The world before a script's first step. */
export function openingOf(script: Script, dice: DiceSource): World {
  const rehearsal = new Rehearsal(newWorld(script.game));
  for (const { step, path } of script.setup) within(path, () => rehearsal.play(step, dice));
  return rehearsal.world;
}
