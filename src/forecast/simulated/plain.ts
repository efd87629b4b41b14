import type { Step } from "../../engine/actions.js";
import type { Campaign } from "../../engine/campaign.js";
import { passTime } from "../../engine/clock.js";
import { seededDice } from "../../engine/dice/seeded.js";
import type { DiceSource } from "../../engine/dice/source.js";
import { applyRule } from "../../engine/perform.js";
import { ACTIVE } from "../../engine/world.js";
import { campaignOf } from "../../games/index.js";
import type { Plan } from "../plan.js";
import { isLost, type Tally } from "../tally.js";
import type { Player } from "./index.js";

/** What a step or an event costs, in the meter's units. */
const PRICE = 100;

/** Plays on the engine just as the table runs it. It is slow, and can follow anything. */
export class PlainPlayer implements Player {
  seconds = 0;
  harms = 0;
  work = 0;
  private readonly dice: DiceSource;
  private campaign: Campaign;

  constructor(
    private readonly plan: Plan,
    seed: number,
  ) {
    this.dice = { ...seededDice(seed), choose: plan.choose };
    this.campaign = campaignOf(plan.world, this.dice);
  }

  begin(): void {
    this.campaign = campaignOf(this.plan.world, this.dice);
    this.seconds = 0;
    this.harms = 0;
  }

  play(step: Step): void {
    const { campaign } = this;
    if (!applyRule(campaign, step)) {
      this.seconds += campaign.timeOwed;
      passTime(campaign);
    }
    for (const { kind } of campaign.events)
      if (campaign.rulebook.eventKind(kind).tone === "harm") this.harms++;
    this.work += PRICE * (1 + campaign.events.length);
    this.campaign = campaignOf(campaign.world, this.dice);
  }

  lost(): string[] {
    const opening = this.plan.world.characters;
    return this.campaign.characters
      .filter(({ id, state }) => isLost(opening[id]?.status ?? ACTIVE, state.status))
      .map(({ name }) => name);
  }

  answer(tally: Tally): void {
    const { characters, rulebook } = this.campaign;
    for (const character of characters) {
      for (const field of this.plan.ask) {
        tally.add(character.name, field, rulebook.sheetFields[field]?.(character) ?? null, 1);
      }
    }
  }
}
