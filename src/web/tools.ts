import { Archive, ScrollText, SlidersHorizontal, Smartphone } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "./games/screens.js";
import { RestForm } from "./gm/RestForm.js";

/** What every campaign has. */
export const commonScreens: Screens = {
  personal: ["whisper"],
  remembers: { wait: ["for"] },
  forms: { rest: RestForm },
  tools: [
    {
      id: "players",
      label: "Players and secrets",
      help: "Invite phones and a shared screen, and choose what they see",
      icon: Smartphone,
      screen: lazy(() => import("./tools/players/Players.js")),
    },
    {
      id: "recap",
      label: "Recap",
      help: "What each game night did to the party",
      icon: ScrollText,
      size: "narrow",
      screen: lazy(() => import("./tools/Recap.js")),
    },
    {
      id: "house-rules",
      label: "House rules",
      help: "Optional rules, second readings and overlays",
      icon: SlidersHorizontal,
      size: "wide",
      screen: lazy(() => import("./tools/HouseRules.js")),
    },
    {
      id: "campaign",
      label: "Name and backups",
      help: "Rename the campaign, back it up, or restore a backup",
      icon: Archive,
      size: "narrow",
      screen: lazy(() => import("./tools/CampaignCare.js")),
    },
  ],
};
