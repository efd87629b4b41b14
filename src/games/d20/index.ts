import { byId, type Character, type Game, keysOf } from "../../engine/index.js";
import { alignment } from "../common/alignment.js";
import { conditions } from "./conditions/index.js";
import { saves, savingThrow } from "./creature/checks.js";
import { SAVES } from "./creature/creature.js";
import { abilities, creatures } from "./creature/index.js";
import { crib } from "./crib.js";
import { encounters } from "./encounter/index.js";
import { dread } from "./fear/dread.js";
import { fear } from "./fear/fear.js";
import { phobias } from "./fear/phobias.js";
import { hauntings } from "./hauntings/index.js";
import { hitPoints } from "./health/index.js";
import { mortuaryTerrain } from "./mortuary/index.js";
import { spells } from "./spells.js";
import { symptoms } from "./symptoms/index.js";
import { absorbers } from "./taint/absorbers.js";
import { risingDead } from "./taint/corpses.js";
import { taintOfEvil } from "./taint/index.js";
import { taintedObjects } from "./taint/objects.js";
import { cleansing } from "./taint/penance.js";
import { taintedPlaces } from "./taint/places.js";
import { holyStanding } from "./taint/standing.js";
import { dreadTerrain } from "./terrain/index.js";

export const d20: Game = {
  id: "d20",
  name: "D&D 3.5",
  decoy: (character, terms) => character.check({ ...savingThrow(character, "will", 13), ...terms }),
  pitch: "Dread, taint and haunted places",
  outcomes: ["corruptionLevel", "depravityLevel"],
  mechanics: [
    creatures,
    hitPoints,
    alignment,
    conditions,
    taintOfEvil,
    symptoms,
    cleansing,
    absorbers,
    holyStanding,
    taintedPlaces,
    taintedObjects,
    risingDead,
    encounters,
    dread,
    fear,
    phobias,
    spells,
    ...dreadTerrain,
    ...hauntings,
    mortuaryTerrain,
  ],
  abilities,
  saves: byId(
    keysOf(SAVES),
    (save) => (character: Character, dc: number, against: string) => saves(character, save, dc, against),
  ),
  crib,
};
