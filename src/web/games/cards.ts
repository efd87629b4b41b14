import type { CharacterPictures, ExploredPictures } from "../../views/pictures.js";
import { Stair } from "./adnd2e/card/Stair.js";
import { Adventurer } from "./break/card/Adventurer.js";
import { Intruder } from "./break/card/Intruder.js";
import { Explored } from "./break/map/PointMap.js";
import { TaintMeters } from "./d20/card/TaintMeters.js";
import { ShownMap } from "./d20/places/map/ShownMap.js";
import { Track } from "./own/Track.js";
import type { ByMechanic, CardProps } from "./screens.js";
import { Conviction } from "./true20/card/Conviction.js";
import { Corruption } from "./true20/card/Corruption.js";
import { MentalHealth } from "./true20/card/MentalHealth.js";

// These two lists are in the phones' bundle. Import each component from its own file, not from a game's index.

export const CARDS: ByMechanic<CharacterPictures, Omit<CardProps<unknown>, "picture">> = {
  "d20.taint": TaintMeters,
  powers: Stair,
  "true20.conviction": Conviction,
  "true20.sanity": MentalHealth,
  "true20.corruption": Corruption,
  "break.adventurer": Adventurer,
  site: Intruder,
  "own.*": Track,
};

export const EXPLORED: ByMechanic<ExploredPictures> = { "d20.mortuary": ShownMap, site: Explored };
