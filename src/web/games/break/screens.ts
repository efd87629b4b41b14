import { Ghost, Route, WandSparkles } from "lucide-react";
import { lazy } from "react";
import type { LiveView } from "../../../views/live.js";
import type { Screens } from "../screens.js";
import { NoSiteYet } from "./site/NoSiteYet.js";
import { Site } from "./site/Site.js";

function hasSite({ places }: LiveView): boolean {
  return places.some(({ pictures }) => pictures.site);
}

export const breakScreens: Screens = {
  places: { site: Site },
  panels: { site: NoSiteYet },
  tools: [
    {
      id: "site-invent",
      label: "Invent a haunted site",
      help: "By the rules of BREAK!!: a ghost with its omens and rite, and a map to haunt",
      icon: WandSparkles,
      screen: lazy(() => import("./editor/Inventor.js")),
    },
    {
      id: "site-map",
      label: "Draw the site's map",
      help: "Add, move, link and annotate the points of a haunted site",
      icon: Route,
      screen: lazy(() => import("./editor/MapEditor.js")),
      offered: hasSite,
    },
    {
      id: "site-ghost",
      label: "Edit the ghost",
      help: "Its tether, rite, omens, temperament and tables",
      icon: Ghost,
      size: "wide",
      screen: lazy(() => import("./editor/GhostEditor.js")),
      offered: hasSite,
    },
  ],
};
