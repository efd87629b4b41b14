import { refused } from "../actions.js";
import type { Campaign } from "../campaign.js";
import type { Character } from "../character.js";
import { passTime } from "../clock.js";
import { together } from "../dice/people.js";
import { within } from "../errors.js";
import { definePart } from "../parts.js";
import { applyReadStep, type ReadStep, readStep } from "../perform.js";
import type { Beat } from "../steps.js";
import { fits } from "./conditions.js";

/** How often each step that has `uses` has been done. */
export const used = definePart<{ times: Readonly<Record<string, number>> }>({
  id: "story.used",
  initial: { times: {} },
});

/** As `perform`, heeding `only` and `uses`. */
export function performBeat(campaign: Campaign, beat: Beat): string | undefined {
  const refusal = applyBeat(campaign, beat, readStep(campaign, beat.step));
  if (!refusal) passTime(campaign);
  return refusal;
}

/** The first half of `performBeat`: the time is left owing. */
export function applyBeat(campaign: Campaign, beat: Beat, read: ReadStep): string | undefined {
  if (!beat.only && beat.uses === undefined) return applyReadStep(campaign, read);
  const { action, input } = read;
  const chosen = [(input.who ?? campaign.party) as Character | Character[]].flat();
  const takes = action.inputs.who?.shape(campaign);
  if (!takes || !("many" in takes) || !takes.many) {
    const isDue = admitted(campaign, beat, chosen).length > 0 || (!beat.only && usesLeft(campaign, beat) > 0);
    return isDue ? counting(campaign, beat, read, 1) : undefined;
  }
  const applyTo = (candidates: Character[]): string | undefined => {
    const who = admitted(campaign, beat, candidates);
    return who.length
      ? counting(campaign, beat, { action, input: { ...input, who } }, who.length)
      : undefined;
  };
  if (!action.perCharacter) return applyTo(chosen);
  const turn = (character: Character): void => {
    const reason = applyTo([character]);
    if (reason) character.record(refused, { reason });
  };
  // Whether a use is left for one depends on how it went for the last.
  if (beat.uses === undefined) together(chosen, turn);
  else for (const character of chosen) turn(character);
  return undefined;
}

/** See `DiceSource.settle`. */
export function settled<Turn>({ dice }: Campaign, decide: () => Turn): Turn {
  return dice.settle ? dice.settle(decide) : decide();
}

function keyOf({ id, path }: Beat): string {
  return id ?? path.join(".");
}

function usesLeft(campaign: Campaign, beat: Beat): number {
  return beat.uses === undefined
    ? Infinity
    : Math.max(0, beat.uses - (campaign.get(used).times[keyOf(beat)] ?? 0));
}

function admitted(campaign: Campaign, beat: Beat, candidates: readonly Character[]): Character[] {
  const { only } = beat;
  const ids = settled(campaign, () => {
    const fitting = candidates.filter((each) => !only || within(["only"], () => each.consult(fits, only)));
    return fitting.length ? fitting.slice(0, usesLeft(campaign, beat)).map(({ id }) => id) : [];
  });
  return candidates.filter(({ id }) => ids.includes(id));
}

function counting(campaign: Campaign, beat: Beat, read: ReadStep, uses: number): string | undefined {
  const refusal = applyReadStep(campaign, read);
  if (!refusal && beat.uses !== undefined) {
    const { times } = campaign.get(used);
    campaign.set(used, { times: { ...times, [keyOf(beat)]: (times[keyOf(beat)] ?? 0) + uses } });
  }
  return refusal;
}
