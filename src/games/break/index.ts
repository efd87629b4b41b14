import { byId, type Character, type Game } from "../../engine/index.js";
import { mortality } from "../common/mortality.js";
import { APTITUDES, adventurer } from "./adventurer.js";
import { abilities, aptitudeCheck, checks } from "./checks.js";
import { lentSiteEntry } from "./site/entry.js";
import { hauntedSites } from "./site/index.js";

export const breakRpg: Game = {
  id: "break",
  name: "BREAK!!",
  decoy: (character, terms) => character.check({ ...aptitudeCheck(character, "insight"), ...terms }),
  pitch: "Ghosts and their haunted sites",
  mechanics: [adventurer, hauntedSites, checks, mortality],
  abilities,
  saves: byId(
    APTITUDES,
    (aptitude) => (character: Character, _: number, against: string) =>
      character.check({ ...aptitudeCheck(character, aptitude), against }),
  ),
  outcomes: ["jinxed", "lightInjuries"],
  crib: [
    "When a haunting comes",
    "Haunting targets",
    "Haunting effects",
    "Jinxes",
    "The spatial wave",
    "The manifesting rite",
    "Placating a ghost",
    "Ghosts",
    "Checks",
    "Allegiance",
  ],
  overlay: { mechanics: [{ ...hauntedSites, title: "Haunted sites (BREAK!!)", placeEntry: lentSiteEntry }] },
};
