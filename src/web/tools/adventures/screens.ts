import type { Screens } from "../../games/screens.js";
import { NextScene } from "./NextScene.js";
import { adventuresIn, playing } from "./prepared.js";

export const adventureScreens: Screens = {
  panels: { adventures: NextScene },
  commands: (view) =>
    adventuresIn(view).adventures.flatMap((adventure) =>
      adventure.titles.map((title, index) => ({
        label: `Play scene ${index + 1}: ${title}`,
        step: playing(adventure, index),
      })),
    ),
};
