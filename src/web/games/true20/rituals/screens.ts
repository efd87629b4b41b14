import { Flame } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../../screens.js";
import { RitualForm } from "./RitualForm.js";
import { RitualsUnderWay, UnderWayList } from "./UnderWayList.js";

const RITUALS = ["seance", "exorcism", "summon-demon", "zombie", "perform"];

export const ritualScreens: Screens = {
  panels: {
    "true20.rituals": RitualsUnderWay,
    "true20.investigation": UnderWayList,
    "true20.powers": UnderWayList,
  },
  forms: Object.fromEntries(RITUALS.map((id) => [`ritual.${id}`, RitualForm])),
  tools: [
    {
      id: "ritual-designer",
      label: "Ritual designer",
      help: "Turn a power into a ritual, and see its odds",
      icon: Flame,
      screen: lazy(() => import("./Designer.js")),
      offered: ({ pictures }) => "true20.rituals" in pictures,
    },
  ],
};
