import { Gauge } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../screens.js";
import { NoRulesYet } from "./NoRulesYet.js";
import { PartyTrack } from "./PartyTrack.js";

export const ownScreens: Screens = {
  panels: { "own.*": PartyTrack, ruleSets: NoRulesYet },
  personal: ["quick.condition"],
  tools: [
    {
      id: "rule-sets",
      label: "Your own rules",
      help: "Add sanity, stress or a doom clock, or write a rule of your own",
      icon: Gauge,
      screen: lazy(() => import("./editor/RuleSets.js")),
    },
  ],
};
