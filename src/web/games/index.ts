import { adventureScreens } from "../tools/adventures/screens.js";
import { bringYourOwn } from "../tools/bring-your-own.js";
import { commonScreens } from "../tools.js";
import { ravenloftScreens } from "./adnd2e/screens.js";
import { breakScreens } from "./break/screens.js";
import { d20PlaceScreens } from "./d20/places/screens.js";
import { d20Screens } from "./d20/screens.js";
import type { Screens } from "./screens.js";
import { builderScreens } from "./true20/builder/screens.js";
import { ritualScreens } from "./true20/rituals/screens.js";
import { sanityScreens } from "./true20/sanity/screens.js";

const ALL: readonly Screens[] = [
  // One line for each game or part of one.
  adventureScreens,
  commonScreens,
  bringYourOwn,
  d20Screens,
  d20PlaceScreens,
  ravenloftScreens,
  builderScreens,
  sanityScreens,
  ritualScreens,
  breakScreens,
];

function merged<Kind extends "places" | "panels" | "forms">(kind: Kind): NonNullable<Screens[Kind]> {
  return Object.assign({}, ...ALL.map((screens) => screens[kind]));
}

export const SCREENS = {
  places: merged("places"),
  panels: merged("panels"),
  forms: merged("forms"),
  personal: ALL.flatMap(({ personal = [] }) => personal),
  tools: ALL.flatMap(({ tools = [] }) => tools),
  commands: (view) => ALL.flatMap(({ commands }) => commands?.(view) ?? []),
} satisfies Screens;
