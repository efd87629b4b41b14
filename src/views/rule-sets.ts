import { notes, stats } from "../engine/card.js";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput, within } from "../engine/errors.js";
import type { Campaign, Note, Stat, Step } from "../engine/index.js";
import { describeFields, type FieldDescription } from "../engine/input/field.js";
import { newWorld, type World } from "../engine/world.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf, rulesFor } from "../games/index.js";
import type { TrackPicture } from "../games/own/card.js";
import type { Compiled } from "../games/own/compile.js";
import type { RuleSet } from "../games/own/rule-set.js";
import { ruleSets, SHIPPED_SETS } from "../games/own/shelf.js";
import { Rehearsal } from "../scenario/rehearsal.js";

export const STAND_IN = "Ada";

export const OUT_OF_PLAY = "out of play";

export interface RuleSetsView {
  readonly own: readonly RuleSet[];
  readonly shipped: readonly RuleSet[];
}

export function ruleSetsView(campaign: Campaign): RuleSetsView {
  return { own: campaign.get(ruleSets).sets, shipped: SHIPPED_SETS };
}

/** A set that is being edited, and the stand-in's numbers. */
export interface Trial {
  readonly set: RuleSet;
  /** The name of the campaign's set that it is to take the place of. */
  readonly replaces?: string;
  readonly values: Readonly<Record<string, unknown>>;
}

/** How a set looks and plays, on a character who is in no campaign. */
export interface TrialView {
  readonly name: string;
  readonly status: string;
  readonly clock: string;
  readonly tracks: readonly TrackPicture[];
  readonly stats: readonly Stat[];
  readonly notes: readonly Note[];
  /** Of the last step. */
  readonly journal: readonly string[];
  readonly fields: readonly FieldDescription[];
  readonly actions: readonly {
    readonly id: string;
    readonly label: string;
    readonly fields: readonly FieldDescription[];
  }[];
  /** What can be called breaking, the worst first. */
  readonly breaks: readonly string[];
}

/** A new world with only this set and the stand-in. Throws `BadInput` if the campaign could not take the set. */
export function trialWorld(campaign: Campaign, { set, replaces, values }: Trial): World {
  const { game, houseRules } = campaign.state;
  const others = campaign.get(ruleSets).sets.filter(({ name }) => name !== replaces);
  try {
    rulesFor(campaign.rulebook.game, houseRules, [...others, set]);
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, ["set", ...error.path.slice(1)]) : error;
  }
  const rehearsal = new Rehearsal({ ...newWorld(game), houseRules });
  rehearsal.play({ do: "ruleset.save", set }, seededDice(1));
  const { fields } = compiledIn(rehearsal.campaign).mechanics[0]?.characterEntry ?? { fields: {} };
  const known = Object.entries(values).filter(([name]) => Object.hasOwn(fields, name));
  const joining = { ...Object.fromEntries(known), do: "character.add", name: STAND_IN };
  within(["values"], () => rehearsal.play(joining, seededDice(1)));
  return rehearsal.world;
}

function compiledIn(campaign: Campaign): Compiled {
  const { compiled } = rulesFor(
    campaign.rulebook.game,
    campaign.state.houseRules,
    campaign.get(ruleSets).sets,
  );
  return compiled[0] as Compiled;
}

/** Plays `steps` in a trial's world, and keeps nothing. */
export function trialView(world: World, steps: readonly Step[], seed: number): TrialView {
  const [rehearsal, dice] = [new Rehearsal(world), seededDice(seed)];
  const { mechanics, pieces } = compiledIn(campaignOf(world));
  const last = steps.map((step) => within(["steps"], () => rehearsal.play(step, dice))).at(-1);
  const { campaign } = rehearsal;
  const { rulebook } = campaign;
  const [character] = campaign.characters;
  const [main] = mechanics;
  if (!character || !main) throw new BadInput("A trial cannot take its character away.");
  const told = last?.events.length ? last.events.map(rulebook.sentenceOf) : last?.refusals;
  const offered = [...(main.actions ?? []).map(({ id }) => id), "own.give", "own.adjust", "rest", "wait"];
  const actions = offered.flatMap((id) => rulebook.actions.filter((action) => action.id === id));
  return {
    name: character.name,
    status: character.status,
    clock: clockReading(campaign),
    tracks: mechanics.flatMap(
      (each) =>
        (each.characterPicture?.(character) ?? each.campaignPicture?.(campaign) ?? []) as TrackPicture,
    ),
    stats: campaign.gather(stats, character),
    notes: campaign.gather(notes, character),
    journal: told ?? [],
    fields: describeFields(main.characterEntry?.fields ?? {}, campaign).filter(({ rare }) => !rare),
    actions: actions.map(({ id, label, inputs }) => ({
      id,
      label,
      fields: describeFields(inputs, campaign).filter(({ name }) => name !== "who"),
    })),
    breaks: [
      ...(pieces.statuses.size ? [OUT_OF_PLAY] : []),
      ...(main.plights ?? []).map(({ words }) => words).toReversed(),
    ],
  };
}

const MOST_TIMES = 64;

/** How the chance of breaking grows as something is done again and again. */
export interface Endurance {
  /** The fewest times after which half have broken, or null if that is more than the last point's. */
  readonly half: number | null;
  readonly points: readonly { readonly times: number; readonly chance: number }[];
}

/** Doubles the times until half have broken, then halves the gap. */
export async function enduranceOf(chanceAfter: (times: number) => Promise<number>): Promise<Endurance> {
  const points: { times: number; chance: number }[] = [];
  let [tooFew, enough] = [0, Number.POSITIVE_INFINITY];
  while (enough - tooFew > 1 && tooFew < MOST_TIMES) {
    const times = Number.isFinite(enough) ? Math.floor((tooFew + enough) / 2) : 2 * tooFew || 1;
    const chance = await chanceAfter(times);
    points.push({ times, chance });
    if (chance >= 0.5 - 1e-12) enough = times;
    else tooFew = times;
  }
  return { half: Number.isFinite(enough) ? enough : null, points: points.sort((a, b) => a.times - b.times) };
}
