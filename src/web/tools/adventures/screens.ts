import { ScrollText } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../../games/screens.js";
import { NextScene } from "./NextScene.js";
import { adventuresIn, playing } from "./prepared.js";

export const adventureScreens: Screens = {
  panels: { adventures: NextScene },
  tools: [
    {
      id: "prepare",
      label: "Prepare and forecast",
      help: "Write an adventure's scenes, and see what it would do to the party",
      icon: ScrollText,
      screen: lazy(() => import("./Prepare.js")),
    },
  ],
  commands: (view) =>
    adventuresIn(view).adventures.flatMap((adventure) =>
      adventure.titles.map((title, index) => ({
        label: `Play scene ${index + 1}: ${title}`,
        step: playing(adventure, index),
      })),
    ),
};
