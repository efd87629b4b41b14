import type { Game } from "../../engine/index.js";
import { alignment } from "../common/alignment.js";
import { conditions } from "./conditions/index.js";
import { abilities, creatures } from "./creature/index.js";
import { hitPoints } from "./health/index.js";
import { mortuaryTerrain } from "./mortuary/index.js";
import { spells } from "./spells.js";

export const d20: Game = {
  id: "d20",
  name: "D&D 3.5",
  pitch: "Dread, taint and haunted places",
  mechanics: [creatures, hitPoints, alignment, conditions, spells, mortuaryTerrain],
  abilities,
};
