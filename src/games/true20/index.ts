import { byId, type Character, type Game, keysOf } from "../../engine/index.js";
import { coreAbilities } from "./builder/core-abilities.js";
import { builder } from "./builder/index.js";
import { conviction } from "./conviction/index.js";
import { corruption } from "./corruption/index.js";
import { crib } from "./crib.js";
import { disorders } from "./disorders/index.js";
import { gear } from "./gear/index.js";
import { saveTrial, savingThrow } from "./hero/checks.js";
import { SAVES } from "./hero/hero.js";
import { abilities, heroes } from "./hero/index.js";
import { undergo } from "./hero/retries.js";
import { investigation } from "./investigation/index.js";
import { powers } from "./powers/index.js";
import { rituals } from "./rituals/index.js";
import { sanity } from "./sanity/index.js";
import { series } from "./series/index.js";

export const true20: Game = {
  id: "true20",
  name: "True20",
  decoy: (character, terms) =>
    undergo(character, { ...saveTrial(character, "will", { difficulty: 13 }), ...terms }),
  pitch: "Sanity, corruption and rituals",
  outcomes: ["marks", "disorders", "corruption"],
  mechanics: [
    series,
    heroes,
    conviction,
    builder,
    coreAbilities,
    sanity,
    disorders,
    corruption,
    rituals,
    investigation,
    powers,
    gear,
  ],
  abilities,
  saves: byId(
    keysOf(SAVES),
    (save) => (character: Character, difficulty: number, against: string) =>
      savingThrow(character, save, { difficulty, against }),
  ),
  crib,
};
