import {
  ACTIVE,
  type Character,
  defineEvent,
  definePart,
  type Status,
  type StoredKind,
  type Topic,
  titleOf,
} from "../../../engine/index.js";
import { statusesIn } from "../../../engine/mechanic.js";
import { ALIGNMENTS, type Alignment, aligned } from "../../common/alignment.js";
import { recheck } from "../../common/scores.js";
import { gainChange } from "./changes/gain.js";
import { descent, failedChecks, POWERS, stepOf } from "./descent.js";
import { fate } from "./fate.js";
import { amends, type Sin, sinned } from "./sins.js";
import { BEAST, CORRUPTED, chanceOfLoss, DARKLORD, DEMILORD, MONSTER, type StepName } from "./steps.js";

/** Lost to the player, but still walking the stair. */
export const NPC: Status = { id: "npc", inPlay: true };

/** The roll for losing a Corrupted character is made only the first time that they sink so far. */
export const lowWater = definePart({
  id: "powers.low-water",
  topic: POWERS,
  initial: { wasCorrupted: false },
});

const fell = defineEvent<{ step: StepName; further: boolean }>({
  id: "powers.fell",
  topic: POWERS,
  tone: "harm",
  say: ({ step, further }, name) =>
    further
      ? `${name} falls a step: ${titleOf(step)}.`
      : `${name} is a Darklord, and has no further to fall.`,
  felt: (_, name) => `Something in the mist has taken notice of ${name}.`,
});

const realigned = defineEvent<{ to: string }>({
  id: "powers.realigned",
  topic: POWERS,
  tone: "harm",
  say: ({ to }, name) => `${name} is now ${to}. The penalties for an unwilling change of alignment apply.`,
  felt: ({ to }, name) => `${name} is now ${to}.`,
});

const lost = defineEvent({
  id: "powers.lost",
  topic: POWERS,
  tone: "harm",
  say: (_, name) => `${name} is given over to the darkness, and becomes a nonplayer character.`,
  felt: (_, name) => `${name} now belongs to the darkness, and to the GM.`,
});

const noticed = defineEvent<{ contact: boolean }>({
  id: "powers.noticed",
  say: ({ contact }, name) =>
    contact
      ? `${name} is wholly transformed. The lord of the domain will almost surely make contact.`
      : `The lord of the domain is now aware of ${name}.`,
});

const NOT_GOOD: Partial<Record<Alignment, Alignment>> = { LG: "LN", NG: "N", CG: "CN" };
const EVIL: Partial<Record<Alignment, Alignment>> = {
  LG: "LE",
  LN: "LE",
  NG: "NE",
  N: "NE",
  CG: "CE",
  CN: "CE",
};

function shift(character: Character, toward: Partial<Record<Alignment, Alignment>>): void {
  const alignment = toward[character.get(aligned).alignment];
  if (!alignment) return;
  character.set(aligned, { alignment });
  const { label = alignment } = ALIGNMENTS.find(({ id }) => id === alignment) ?? {};
  character.record(realigned, { to: label.toLowerCase() });
}

/** A base game's own villains have no player to be taken from. */
function belongsToGm(character: Character): boolean {
  return character.status === NPC.id || character.statusInForce.apart === true;
}

function becomeNpc(character: Character): void {
  // A base game with its own idea of a nonplayer character comes first in the rulebook, and has its way.
  const statuses = statusesIn(character.campaign.rulebook.mechanics);
  character.become(statuses.find(({ id }) => id === NPC.id) ?? NPC);
}

function lose(character: Character): void {
  if (belongsToGm(character) || !character.inPlay) return;
  becomeNpc(character);
  character.record(lost, null);
}

/** One who enters as a Demilord or worse was lost long ago, so nothing is journalled and no penalty is due. */
export function enterAsVillain(character: Character): void {
  const { alignment } = character.get(aligned);
  character.set(aligned, { alignment: EVIL[alignment] ?? alignment });
  if (!belongsToGm(character)) becomeNpc(character);
}

/** What the last step that was set by hand took from a character, so that correcting it can give that back. */
const pencilled = definePart<{
  took: { failed: number; from: Alignment; to: Alignment; lost: boolean } | null;
}>({
  id: "powers.pencilled",
  initial: { took: null },
});

/** Sets a step by hand, with what it brings for certain. What it would leave to the dice is the GM's to say. */
export function liveUpToStep(character: Character, failedBefore: number): void {
  const { took } = character.get(pencilled);
  if (took?.failed === failedBefore) {
    if (character.get(aligned).alignment === took.to) character.set(aligned, { alignment: took.from });
    if (took.lost && character.status === NPC.id) character.become(ACTIVE);
  }
  const [failed, from, wasLost] = [
    failedChecks(character),
    character.get(aligned).alignment,
    belongsToGm(character),
  ];
  if (failed >= DEMILORD) shedHumanity(character);
  else if (failed >= BEAST) shift(character, NOT_GOOD);
  const [to, lost] = [character.get(aligned).alignment, belongsToGm(character) && !wasLost];
  if (took || to !== from || lost)
    character.set(pencilled, { took: to !== from || lost ? { failed, from, to, lost } : null });
}

/** From Demilord down there is no roll. */
function shedHumanity(character: Character): void {
  shift(character, EVIL);
  lose(character);
}

/** The percentage chance that falling to this many failures takes the character from their player. */
export function riskAt(character: Character, failed: number): number {
  const spared = belongsToGm(character) || (failed === CORRUPTED && character.get(lowWater).wasCorrupted);
  return spared ? 0 : chanceOfLoss(failed);
}

/** Percentile dice that must beat `chance`. */
export function rollsOver(
  character: Character,
  chance: number,
  label: string,
  against?: string,
  topic?: Topic,
): boolean {
  return character.check({
    topic,
    label,
    against,
    sides: 100,
    difficulty: chance + 1,
    needs: `needs over ${chance}`,
  });
}

function struggleForControl(character: Character, failed: number): void {
  const risk = riskAt(character, failed);
  if (failed === CORRUPTED) character.set(lowWater, { wasCorrupted: true });
  const holds = !risk || rollsOver(character, risk, "Control", "losing the character", POWERS);
  if (failed === BEAST) shift(character, holds ? NOT_GOOD : EVIL);
  if (!holds) lose(character);
}

/** One step down, with all that it brings. */
export function fall(character: Character, sin: Sin, { changes = true } = {}): void {
  const failed = failedChecks(character) + 1;
  if (failed > DARKLORD) {
    character.record(fell, { step: "darklord", further: false });
    return;
  }
  character.set(descent, { failed, footing: "redeemed" });
  character.revise(sinned, ({ sins }) => ({ sins: [...sins, sin] }));
  character.set(amends, amends.initial);
  character.record(fell, { step: stepOf(character), further: true });
  if (changes) gainChange(character);
  if (failed < DEMILORD) struggleForControl(character, failed);
  else shedHumanity(character);
  if (failed === BEAST || failed === MONSTER) {
    character.set(fate, { domainLord: null });
    character.record(noticed, { contact: failed === MONSTER });
  }
  recheck(character);
}

export const fallKinds: readonly StoredKind[] = [pencilled, lowWater, fell, realigned, lost, noticed];
