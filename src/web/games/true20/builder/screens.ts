import { Printer, UserRoundPen } from "lucide-react";
import { lazy } from "react";
import type { LiveView } from "../../../../views/live.js";
import type { Screens } from "../../screens.js";

const offered = ({ pictures }: LiveView): boolean => pictures["true20.builder"] !== undefined;

export const builderScreens: Screens = {
  tools: [
    {
      id: "hero-builder",
      label: "Hero builder",
      help: "Start a hero from a path, revise one, level up, or define a role of your own",
      icon: UserRoundPen,
      screen: lazy(() => import("./Builder.js")),
      addsCharacters: true,
      formFor: ["hero.build", "hero.revise"],
      offered,
    },
    {
      id: "hero-sheets",
      label: "Hero sheets",
      help: "Each hero's sheet, ready to print",
      icon: Printer,
      size: "wide",
      screen: lazy(() => import("./Sheets.js")),
      offered,
    },
  ],
};
