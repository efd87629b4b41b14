import {
  type Character,
  characterTimer,
  Hook,
  loosely,
  MINUTE,
  OWN_SHEET,
  ROUND,
  type StoredKind,
} from "../../../engine/index.js";
import { inflict, lift } from "../conditions/conditions.js";
import type { Condition } from "../conditions/table.js";

/** An encounter that the GM forgot to end does not run through the night. */
const LONGEST_ENCOUNTER = 10 * MINUTE;

export const encounterBegan = new Hook<[character: Character, surprised: boolean]>("d20.encounterBegan");
/** A round after the first has begun, and the conditions that go by the round have changed with it. */
export const roundTurned = new Hook<[character: Character]>("d20.roundTurned");
export const encounterEnded = new Hook<[character: Character]>("d20.encounterEnded");

/** A round is six seconds on the clock, so any way of passing time moves the encounter on. */
export const fighting = characterTimer<{ round: number; surprised: boolean }>({
  id: "d20.encounter.round",
  topic: OWN_SHEET,
  phase: "onset",
  fire(character, { round }) {
    if (round * ROUND >= LONGEST_ENCOUNTER) return endEncounter(character);
    character.start(fighting, { round: round + 1, surprised: false }, ROUND);
    character.campaign.announce(roundTurned, character);
  },
});

/** Something met in this encounter. Outside one, it is remembered for as long as an encounter may last. */
const met = characterTimer<{ source: string }>({ id: "d20.encounter.met", phase: "ends" });

/** 0 outside an encounter. */
export function roundOf(character: Character): number {
  return character.inPlay ? (character.timers(fighting)[0]?.data.round ?? 0) : 0;
}

export function hasMet(character: Character, source: string): boolean {
  return character.timer(met, { source: loosely(source) }) !== undefined;
}

/** Whatever conditions this source gives will end with the encounter. */
export function meet(character: Character, source: string): void {
  character.start(met, { source: loosely(source) }, LONGEST_ENCOUNTER);
}

export function inflictForEncounter(character: Character, condition: Condition, source: string): void {
  meet(character, source);
  inflict(character, condition, LONGEST_ENCOUNTER, source);
}

export function endEncounter(character: Character): void {
  if (character.inPlay) lift(character, ({ source }) => hasMet(character, source));
  character.stop(met);
  character.stop(fighting);
  character.campaign.announce(encounterEnded, character);
}

export const encounterKinds: readonly StoredKind[] = [fighting, met];
