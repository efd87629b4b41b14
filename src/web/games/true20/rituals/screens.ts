import { Flame, Ghost } from "lucide-react";
import { lazy } from "react";
import type { LiveView } from "../../../../views/live.js";
import type { Screens } from "../../screens.js";
import { EntityForm } from "./EntityForm.js";
import { HuntForm } from "./HuntForm.js";
import { RitualForm } from "./RitualForm.js";
import { RitualsUnderWay, UnderWayList } from "./UnderWayList.js";

const offered = ({ pictures }: LiveView): boolean => pictures["true20.rituals"] !== undefined;

export const ritualScreens: Screens = {
  panels: {
    "true20.rituals": RitualsUnderWay,
    "true20.investigation": UnderWayList,
    "true20.powers": UnderWayList,
  },
  forms: {
    "ritual.seance": RitualForm,
    "ritual.exorcism": RitualForm,
    "ritual.summon-demon": RitualForm,
    "ritual.zombie": RitualForm,
    "ritual.perform": RitualForm,
    "entity.describe": EntityForm,
    "hunt.start": HuntForm,
  },
  tools: [
    {
      id: "ritual-designer",
      label: "Ritual designer",
      help: "Turn a power into a ritual, and see its odds",
      icon: Flame,
      screen: lazy(() => import("./Designer.js")),
      offered,
    },
    {
      id: "entities",
      label: "Ghosts and fiends",
      help: "Every entity of the campaign, and what can be done about it",
      icon: Ghost,
      size: "wide",
      screen: lazy(() => import("./Entities.js")),
      offered,
    },
  ],
};
