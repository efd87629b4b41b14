import {
  ACTIVE,
  characterAction,
  defineEvent,
  type Mechanic,
  OWN_SHEET,
  refuse,
  text,
} from "../../engine/index.js";
import { DEAD } from "./harm.js";

const died = defineEvent<{ cause: string }>({
  id: "mortality.died",
  tone: "harm",
  say: ({ cause }, name) => `${name} dies of ${cause}.`,
});

const revived = defineEvent({
  id: "mortality.revived",
  topic: OWN_SHEET,
  tone: "relief",
  say: (_, name) => `${name} is brought back to life.`,
});

/** For a game whose deaths are settled at the table. */
export const mortality: Mechanic = {
  id: "mortality",
  title: "Death",
  kinds: [died, revived],
  statuses: [DEAD],
  actions: [
    characterAction({
      id: "health.kill",
      label: "Record a death",
      help: "Takes the character out of play. Their card and their journal stay.",
      inputs: { cause: text({ label: "Dies of", initial: "wounds" }) },
      rule(character, { cause }) {
        character.become(DEAD);
        character.record(died, { cause });
      },
    }),
    characterAction({
      id: "health.raise",
      label: "Raise from the dead",
      help: "Returns a dead character to play.",
      evenOutOfPlay: true,
      inputs: {},
      rule(character) {
        if (character.status !== DEAD.id) refuse(`${character.name} is not lying dead.`);
        character.become(ACTIVE);
        character.record(revived, null);
      },
    }),
  ],
};
