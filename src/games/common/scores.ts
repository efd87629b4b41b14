import { type Character, Hook } from "../../engine/index.js";
import { checkUpkeep } from "./acting.js";
import type { Entry } from "./entries.js";

/** For whatever rests on a score and is not worked out afresh each time: a threshold crossed, a death, a gift lost. */
export const scoresChanged = new Hook<[character: Character]>("scoresChanged");

/** Call after changing any of a character's scores, in any game and by any road. */
export function recheck(character: Character): void {
  character.campaign.announce(scoresChanged, character);
  checkUpkeep(character);
}

/** For an entry that bears on scores. The `recheck` waits for the whole form, or half a correction could kill. */
export function rechecking(entry: Entry<Character>): Entry<Character> {
  return { ...entry, afterwards: recheck };
}
