import { Map as MapIcon } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../../screens.js";
import { HauntedSite } from "./HauntedSite.js";
import { PlaceMap } from "./PlaceMap.js";
import { Presences } from "./Presences.js";
import { SpellForm } from "./SpellForm.js";
import { Terrain } from "./Terrain.js";
import "./places.css";

export const d20PlaceScreens: Screens = {
  places: {
    "d20.terrain": Terrain,
    "d20.presences": Presences,
    "d20.haunting": HauntedSite,
    "d20.mortuary": PlaceMap,
  },
  forms: { "spell.cast": SpellForm },
  tools: [
    {
      id: "battle-map",
      label: "Graveyard and catacomb maps",
      help: "Draw a battle map, look up its features and export it",
      icon: MapIcon,
      screen: lazy(() => import("./map/MapTool.js")),
      offered: ({ game }) => game.id === "d20",
    },
  ],
};
