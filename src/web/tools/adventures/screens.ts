import { ScrollText } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../../games/screens.js";
import { CueForm, DueCues } from "./Cues.js";
import { NextScene } from "./NextScene.js";

export const adventureScreens: Screens = {
  panels: { adventures: NextScene, timetable: DueCues },
  forms: { "timetable.add": CueForm },
  tools: [
    {
      id: "prepare",
      label: "Prepare and forecast",
      help: "Write an adventure's scenes, and see what it would do to the party",
      icon: ScrollText,
      screen: lazy(() => import("./Prepare.js")),
    },
  ],
};
