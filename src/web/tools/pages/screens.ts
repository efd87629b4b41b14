import { BookOpen, History } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../../games/screens.js";
import { StoryBar } from "./StoryBar.js";

export const pageScreens: Screens = {
  panels: { pages: StoryBar },
  tools: [
    {
      id: "pages",
      label: "Pages",
      help: "People, clues, handouts and notes",
      icon: BookOpen,
      screen: lazy(() => import("./Pages.js")),
    },
    {
      id: "previously",
      label: "Previously…",
      help: "Where the story stands, for you and to read to the players",
      icon: History,
      size: "wide",
      screen: lazy(() => import("../Previously.js")),
    },
  ],
};
