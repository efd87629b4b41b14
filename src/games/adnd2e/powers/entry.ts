import {
  BadInput,
  type Character,
  characterEntry,
  choice,
  counted,
  flag,
  list,
  nullable,
  number,
  optional,
  text,
  titleOf,
} from "../../../engine/index.js";
import {
  type Change,
  changed,
  changeField,
  changesOf,
  idOfChange,
  type PlannedChange,
} from "./changes/change.js";
import { failedChecks, standOn, stepOf } from "./descent.js";
import { enterAsVillain, liveUpToStep, lowWater } from "./fall.js";
import { fate, RESPONSES, terrorTrackField } from "./fate.js";
import { amends, type Sin, sinField, sinned, UNTOLD_SIN } from "./sins.js";
import { CORRUPTED, changesDue, DARKLORD, DEMILORD, STEPS, TIERS, tierAt } from "./steps.js";

/** Sins that were typed in are the newest ones. Those that the step implies besides are untold. */
function fitSins(character: Character, given: readonly Sin[] | undefined): void {
  const failed = failedChecks(character);
  if (given && given.length > failed) {
    const allowed = counted(failed, "failed check");
    throw new BadInput(`${titleOf(stepOf(character))} means ${allowed}, not ${given.length}.`, ["sins"]);
  }
  const known = given ?? character.get(sinned).sins.slice(0, failed);
  const untold = Array.from({ length: failed - known.length }, () => UNTOLD_SIN);
  character.set(sinned, { sins: given ? [...untold, ...known] : [...known, ...untold] });
}

/** A character may have fewer changes than their step brings, but never more. */
function fitChanges(character: Character, given: readonly PlannedChange[] | undefined): void {
  const failed = failedChecks(character);
  const all =
    given?.map((each): Change => ({ ...each, tier: each.tier ?? tierAt(failed) })) ?? changesOf(character);
  if (new Set(all.map(idOfChange)).size < all.length && given) {
    throw new BadInput("A character cannot have the same change twice.", ["changes"]);
  }
  const changes = TIERS.flatMap((tier) => {
    const [held, due] = [all.filter((each) => each.tier === tier), changesDue(tier, failed)];
    if (given && held.length > due) {
      const allowed = counted(due, `${tier} change`);
      throw new BadInput(`${titleOf(stepOf(character))} brings ${allowed}, not ${held.length}.`, ["changes"]);
    }
    return held.slice(0, due);
  });
  character.set(changed, { changes });
}

export const powersEntry = characterEntry({
  fields: {
    step: choice({
      label: "Step of corruption",
      help: "A newcomer is Clean, a paladin Pure, and anyone evil Unclean. A villain may start anywhere.",
      options: STEPS,
      initial: "clean",
    }),
    sins: list(
      { label: "Failed checks", help: "Oldest first. Any left out count as 5%.", most: DARKLORD, rare: true },
      sinField,
    ),
    changes: list({ label: "Changes", most: DARKLORD, rare: true }, changeField),
    repentanceDeeds: optional(number({ label: "Deeds of repentance done", min: 0, max: 99, rare: true })),
    atonementFailed: flag({ label: "Atonement has failed for the newest sin", rare: true }),
    wasCorrupted: optional({
      ...flag({ label: "Has been Corrupted before", rare: true }),
      initial: undefined,
    }),
    becoming: optional(nullable(text({ label: "Creature they are becoming", rare: true }))),
    terrorTrack: { ...terrorTrackField, rare: true },
    domainLord: optional(nullable(choice({ label: "The domain lord", options: RESPONSES, rare: true }))),
    domain: optional(nullable(text({ label: "Domain ruled", rare: true }))),
    master: optional(nullable(text({ label: "Darklord served", rare: true }))),
  },
  read: (character) => ({
    step: stepOf(character),
    ...character.get(sinned),
    ...character.get(changed),
    repentanceDeeds: character.get(amends).deeds,
    atonementFailed: character.get(amends).atonementFailed,
    ...character.get(lowWater),
    ...character.get(fate),
  }),
  write(character, { step, sins, changes, repentanceDeeds, atonementFailed, wasCorrupted, ...plans }, isNew) {
    const failedBefore = failedChecks(character);
    if (step) {
      standOn(character, step);
      character.set(amends, amends.initial);
      if (failedChecks(character) >= CORRUPTED) character.set(lowWater, { wasCorrupted: true });
    }
    fitSins(character, sins);
    fitChanges(character, changes);
    if (repentanceDeeds !== undefined) character.set(amends, { deeds: repentanceDeeds });
    if (atonementFailed !== undefined) character.set(amends, { atonementFailed });
    if (wasCorrupted !== undefined) character.set(lowWater, { wasCorrupted });
    character.set(fate, plans);
    if (isNew && failedChecks(character) >= DEMILORD) enterAsVillain(character);
    if (!isNew && step) liveUpToStep(character, failedBefore);
  },
});
