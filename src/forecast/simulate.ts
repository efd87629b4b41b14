import type { Campaign } from "../engine/campaign.js";
import { passTime } from "../engine/clock.js";
import { seededDice } from "../engine/dice/seeded.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import { eventKinds } from "../engine/events.js";
import { applyRule } from "../engine/perform.js";
import { ACTIVE } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import type { Plan } from "./plan.js";
import { type Findings, isLost, type Moment, Tally } from "./tally.js";

const MOST_RUNS = 10_000;
const FEWEST_RUNS = 10;
/** Steps and events, over all runs. A long scenario gets fewer runs, and wider error bars. */
const MOST_WORK = 1_000_000;

export interface Simulated extends Findings {
  /** Every figure in the findings is a sum over this many runs. */
  readonly runs: number;
}

/** Plays the plan over and over, with the very code that runs at the table. */
export function simulate(plan: Plan, seed: number, wanted?: number): Simulated {
  const dice = { ...seededDice(seed), choose: plan.choose };
  const tally = new Tally();
  const moments = plan.beats
    .filter(({ marked }) => marked)
    .map((): Moment => ({ seconds: 0, anyoneLost: 0, harms: 0, lost: new Map() }));
  let [runs, work, done] = [0, 0, 0];
  while (done < 1) {
    work += playOnce(plan, dice, tally, moments);
    runs++;
    done = wanted
      ? runs / wanted
      : Math.min(runs / FEWEST_RUNS, Math.max(runs / MOST_RUNS, work / MOST_WORK));
    plan.onProgress({ method: "simulated", done: Math.min(1, done) });
  }
  return { tally, moments, runs };
}

/** Returns how much work it was. */
function playOnce({ world, beats, ask }: Plan, dice: DiceSource, tally: Tally, moments: Moment[]): number {
  let campaign = campaignOf(world, dice);
  let [work, seconds, harms, mark] = [0, 0, 0, 0];
  for (const { step, path, marked } of beats) {
    const { houseRules } = campaign.state;
    within(path, () => {
      if (applyRule(campaign, step)) return;
      seconds += campaign.timeOwed;
      passTime(campaign);
    });
    for (const { kind } of campaign.events) if (eventKinds.get(kind).tone === "harm") harms++;
    work += 1 + campaign.events.length;
    campaign.events.length = 0;
    campaign.timeOwed = 0;
    if (campaign.state.houseRules !== houseRules) campaign = campaignOf(campaign.world, dice);
    if (marked) addTo(moments[mark++] as Moment, lostIn(campaign, world), seconds, harms);
  }
  for (const character of campaign.characters) {
    for (const field of ask) {
      tally.add(character.name, field, campaign.rulebook.sheetFields[field]?.(character) ?? null, 1);
    }
  }
  return work;
}

function lostIn({ characters }: Campaign, opening: Plan["world"]): string[] {
  return characters
    .filter(({ id, state }) => isLost(opening.characters[id]?.status ?? ACTIVE, state.status))
    .map(({ name }) => name);
}

function addTo(moment: Moment, lost: readonly string[], seconds: number, harms: number): void {
  moment.seconds += seconds;
  moment.harms += harms;
  if (lost.length) moment.anyoneLost++;
  for (const name of lost) moment.lost.set(name, (moment.lost.get(name) ?? 0) + 1);
}
