import {
  characterAction,
  choice,
  duration,
  flag,
  type Mechanic,
  number,
  OWN_SHEET,
  optional,
  ROUND,
  text,
} from "../../../engine/index.js";
import { escalated, inflict } from "../conditions/conditions.js";
import { type Condition, FEAR } from "../conditions/table.js";
import { saves } from "../creature/checks.js";

/** Those whom the fear would leave worse than it says, because they are afraid already. */
export type FearPicture = readonly { readonly name: string; readonly condition: Condition }[];

const inflictFear = characterAction({
  id: "fear.inflict",
  label: "Inflict fear",
  help: "From a spell or a monster. Fear from a second source makes the first worse.",
  group: "Dread",
  inputs: {
    source: text({
      label: "Spell or ability",
      help: "The same one never makes its own fear worse, whoever uses it.",
      suggestions: () => ["cause fear", "doom", "fear", "fear aura", "frightful presence", "scare"],
    }),
    level: choice({ label: "Leaves them", options: FEAR, initial: "shaken" }),
    for: duration({ label: "For", initial: "1d4 rounds" }),
    dc: optional(number({ label: "Will DC", help: "Blank for no save.", min: 0, max: 99 })),
    shakenOnSave: flag({ label: "Shaken for a round even on a save", help: "As with cause fear." }),
  },
  picture(character, { source, level }): FearPicture {
    const condition = escalated(character, { condition: level, source });
    return condition === level ? [] : [{ name: character.name, condition }];
  },
  rule(character, { source, level, dc, shakenOnSave, ...input }) {
    if (dc === undefined || !saves(character, "will", dc, source)) {
      inflict(character, level, character.rollDuration(input.for, "Duration"), source);
    } else if (shakenOnSave) inflict(character, "shaken", ROUND, source);
  },
});

export const fear: Mechanic = {
  id: "d20.fear",
  title: "Fear",
  topic: OWN_SHEET,
  actions: [inflictFear],
  reference: [
    {
      title: "Fear upon fear",
      home: "applied",
      text: "Shaken twice over is frightened. Any other two fears make panic. A spell or ability that already affects a character does not count again, even from another creature.",
      ruling:
        "The worse state lasts for the whole of the newer effect, even if the older one ends first. Then whatever is still running applies. The penalty is one −2, never a sum. Immunity to fear, such as a paladin's, stays on paper: leave that character out.",
    },
    {
      title: "Frightened, but standing",
      home: "applied",
      text: "With this house rule, the frightened need not flee, and take −4 on attacks, saves and checks. A second fear still panics them.",
      ruling: "That is a worse penalty than panic's −2, and we keep it so.",
    },
    {
      title: "Using fear well",
      home: "reference",
      text: "A fleeing character leaves a player with nothing to do, so use these conditions rarely. A foe plainly too strong to fight scares players more. Tell them beforehand that such foes exist, and that running is allowed. For terror that roots someone to the spot, use cowering or paralyzed.",
    },
  ],
};
