import { byId, type Character, flag, type Game, keysOf, MINUTE } from "../../engine/index.js";
import { alignment } from "../common/alignment.js";
import { mortality } from "../common/mortality.js";
import { crib } from "./crib.js";
import { powers } from "./powers/index.js";
import { abilities, rolls, save } from "./rolls.js";
import { SAVES, sheet } from "./sheet.js";

export const adnd2e: Game = {
  id: "adnd2e",
  name: "Ravenloft",
  pitch: "Powers checks and the thirteen steps, for AD&D 2e",
  mechanics: [sheet, alignment, powers, rolls, mortality],
  abilities,
  saves: byId(keysOf(SAVES), (kind) => (character: Character) => save(character, kind)),
  decoy: (character, terms) => save(character, "spell", 0, terms),
  round: MINUTE,
  crib,
  outcomes: ["step"],
  overlay: {
    mechanics: [alignment, { ...powers, title: `${powers.title} (Ravenloft)` }],
    when: {
      id: "powersChecks",
      field: flag({
        label: "Ravenloft's powers checks",
        help: "Evil acts may draw the dark powers' notice, and lead down the thirteen steps.",
      }),
    },
  },
};
