import { type Character, characterTimer, loosely, MINUTE } from "../../../engine/index.js";

/** An encounter that the GM forgot to end does not run through the night. */
export const LONGEST_ENCOUNTER = 10 * MINUTE;

/** Something met in this encounter. Outside one, it is remembered for as long as an encounter may last. */
export const met = characterTimer<{ source: string }>({ id: "d20.encounter.met", phase: "ends" });

export function hasMet(character: Character, source: string): boolean {
  return character.timer(met, { source: loosely(source) }) !== undefined;
}

/** Whether something else has been met whose name begins and ends with these words. */
export function hasMetItsLike(character: Character, first: string, last: string): boolean {
  return character
    .timers(met)
    .some(({ data: { source } }) => source.startsWith(loosely(first)) && source.endsWith(loosely(last)));
}

/** Whatever conditions this source gives will end with the encounter. */
export function meet(character: Character, source: string): void {
  character.start(met, { source: loosely(source) }, LONGEST_ENCOUNTER);
}
