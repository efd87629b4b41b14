import {
  type Character,
  characterTimer,
  Hook,
  OWN_SHEET,
  ROUND,
  type StoredKind,
} from "../../../engine/index.js";
import { checkUpkeep } from "../../common/acting.js";
import { inflict, lift } from "../conditions/conditions.js";
import type { Condition } from "../conditions/table.js";
import { hasMet, LONGEST_ENCOUNTER, meet, met } from "./met.js";

export const encounterBegan = new Hook<[character: Character, surprised: boolean]>("d20.encounterBegan");

export const encounterEnded = new Hook<[character: Character]>("d20.encounterEnded");

/** A round is six seconds on the clock, so any way of passing time moves the encounter on. */
export const fighting = characterTimer<{ round: number; surprised: boolean }>({
  id: "d20.encounter.round",
  topic: OWN_SHEET,
  phase: "onset",
  fire(character, { round, surprised }) {
    if (round * ROUND >= LONGEST_ENCOUNTER) return endEncounter(character);
    character.start(fighting, { round: round + 1, surprised }, ROUND);
    checkUpkeep(character);
  },
});

/** 0 outside an encounter. */
export function roundOf(character: Character): number {
  return character.inPlay ? (character.timers(fighting)[0]?.data.round ?? 0) : 0;
}

/** Which of their own turns this round holds. Someone surprised has none in the first round, so it is 0. */
export function turnOf(character: Character): number {
  const round = roundOf(character);
  return round && round - Number(character.timers(fighting)[0]?.data.surprised);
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
