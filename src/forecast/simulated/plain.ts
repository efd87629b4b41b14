import type { Campaign } from "../../engine/campaign.js";
import type { Character } from "../../engine/character.js";
import { passTime } from "../../engine/clock.js";
import { seededDice } from "../../engine/dice/seeded.js";
import type { DiceSource } from "../../engine/dice/source.js";
import { readStep } from "../../engine/perform.js";
import type { Beat } from "../../engine/steps.js";
import { applyBeat } from "../../engine/story/beat.js";
import { ACTIVE } from "../../engine/world.js";
import { campaignOf } from "../../games/index.js";
import type { Plan } from "../plan.js";
import { isLost, type Tally } from "../tally.js";
import { Player } from "./player.js";

/** What a step or an event costs, in the meter's units. */
const PRICE = 100;

/** Plays on the engine just as the table runs it. It is slow, and can follow anything. */
export class PlainPlayer extends Player {
  work = 0;
  private readonly dice: DiceSource;
  private campaign: Campaign;

  constructor(
    private readonly plan: Plan,
    seed: number,
  ) {
    super();
    const { choose, heeds } = plan.policy;
    const seeded = seededDice(seed);
    const face: DiceSource["face"] = (roll) => {
      this.work += PRICE / 10;
      return seeded.face(roll);
    };
    this.dice = { ...seeded, face, choose, heeds };
    this.campaign = campaignOf(plan.world, this.dice);
  }

  answer(_: boolean, fields: readonly string[], tally: Tally): void {
    for (const character of this.campaign.characters) {
      for (const field of fields)
        tally.add(this.nameOf(character), field, this.plan.read(character, field), 1);
    }
  }

  protected reset(): void {
    this.campaign = campaignOf(this.plan.world, this.dice);
  }

  protected act(beat: Beat): void {
    const { campaign } = this;
    const before = campaign.now;
    if (!applyBeat(campaign, beat, readStep(campaign, beat.step))) passTime(campaign);
    // Setting the clock passes no time.
    if (beat.step.do !== "clock.set") this.seconds += campaign.now - before;
    const { events, rulebook } = campaign;
    this.harms += events.filter(({ kind }) => rulebook.eventKind(kind).tone === "harm").length;
    this.work += PRICE * (1 + events.length);
    this.campaign = campaignOf(campaign.world, this.dice);
  }

  protected answerTo<Answer>(_: unknown, work: (campaign: Campaign) => Answer): Answer {
    return work(this.campaign);
  }

  protected lost(): string[] {
    const { world, rulebook } = this.plan;
    return this.campaign.characters
      .filter(({ id, statusInForce }) =>
        isLost(rulebook.inForce(world.characters[id]?.status ?? ACTIVE), statusInForce),
      )
      .map((character) => this.nameOf(character));
  }

  /** A step may rename someone on one path and not on another, so their figures go by the name that they began with. */
  private nameOf({ id, name }: Character): string {
    return this.plan.world.characters[id]?.name ?? name;
  }
}
