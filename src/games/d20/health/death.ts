import { type Character, defineEvent, Hook } from "../../../engine/index.js";
import { checkUpkeep } from "../../common/acting.js";
import { DEAD } from "../../common/harm.js";

export const died = new Hook<[character: Character]>("d20.died");
export const raised = new Hook<[character: Character]>("d20.raised");

export const death = defineEvent<{ cause: string }>({
  id: "d20.death",
  tone: "harm",
  say: ({ cause }, name) => `${name} dies of ${cause}.`,
});

/** `cause` ends the sentence "Ada dies of …". Someone already out of play is left as they are. */
export function die(character: Character, cause: string): void {
  if (!character.inPlay) return;
  character.become(DEAD);
  character.record(death, { cause });
  character.campaign.announce(died, character);
  checkUpkeep(character);
}
