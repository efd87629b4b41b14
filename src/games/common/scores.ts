import { type Character, Hook, type Particulars } from "../../engine/index.js";
import { checkUpkeep } from "./acting.js";

/** For whatever rests on a score and is not worked out afresh each time: a threshold crossed, a death, a gift lost. */
export const scoresChanged = new Hook<[character: Character]>("scoresChanged");

/** Call after changing any of a character's scores, in any game and by any road. */
export function recheck(character: Character): void {
  character.campaign.announce(scoresChanged, character);
  checkUpkeep(character);
}

/** The same entry, with a `recheck` after each correction. */
export function rechecking(entry: Particulars<Character>): Particulars<Character> {
  return {
    ...entry,
    write(character, given, isNew) {
      entry.write(character, given, isNew);
      if (!isNew) recheck(character);
    },
  };
}
