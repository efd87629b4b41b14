import { ABILITY_NAMES, type Abilities, type Game } from "../../engine/index.js";

/** It has no scores until a rule set names some, so a rule that is laid over it gets a plain d20. */
const abilities: Abilities = {
  scale: "none",
  written: () => null,
  current: () => null,
  check: (character, ability, difficulty, against) =>
    character.check({
      label: ABILITY_NAMES[ability],
      against,
      difficulty,
      modifiers: character.modifiers("ability-check"),
    }),
};

/** Whatever the table plays. All its rules are the GM's own sets. */
export const anyGame: Game = {
  id: "any",
  name: "Another game",
  pitch: "Sanity, stress, doom, or rules of your own",
  mechanics: [{ id: "any", title: "Play", statuses: [{ id: "lost", inPlay: false }], conditions: () => [] }],
  abilities,
  crib: [],
};
