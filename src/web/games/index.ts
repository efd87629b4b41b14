import type { FunctionComponent } from "react";
import type { ActionForm, FormHabits } from "../forms/useActionForm.js";
import { adventureScreens } from "../tools/adventures/screens.js";
import { bringYourOwn } from "../tools/bring-your-own.js";
import { pageScreens } from "../tools/pages/screens.js";
import { commonScreens } from "../tools.js";
import { ravenloftScreens } from "./adnd2e/screens.js";
import { breakScreens } from "./break/screens.js";
import { d20PlaceScreens } from "./d20/places/screens.js";
import { d20Screens } from "./d20/screens.js";
import { ownScreens } from "./own/screens.js";
import type { Screens } from "./screens.js";
import { builderScreens } from "./true20/builder/screens.js";
import { ritualScreens } from "./true20/rituals/screens.js";
import { sanityScreens } from "./true20/sanity/screens.js";

const ALL: readonly Screens[] = [
  // One line for each game or part of one.
  adventureScreens,
  pageScreens,
  commonScreens,
  ownScreens,
  bringYourOwn,
  d20Screens,
  d20PlaceScreens,
  ravenloftScreens,
  builderScreens,
  sanityScreens,
  ritualScreens,
  breakScreens,
];

function merged<Kind extends "places" | "panels" | "forms" | "remembers">(
  kind: Kind,
): NonNullable<Screens[Kind]> {
  return Object.assign({}, ...ALL.map((screens) => screens[kind]));
}

export const SCREENS = {
  places: merged("places"),
  panels: merged("panels"),
  tools: ALL.flatMap(({ tools = [] }) => tools),
  commands: (view) => ALL.flatMap(({ commands }) => commands?.(view) ?? []),
} satisfies Screens;

// The dock knows an action only at run time. `Screens` has paired each id with its own form.
const FORMS = merged("forms") as Partial<Record<string, FunctionComponent<{ form: ActionForm }>>>;
const REMEMBERED: Partial<Record<string, readonly string[]>> = merged("remembers");

export function handMadeForm(action: string): FunctionComponent<{ form: ActionForm }> | undefined {
  return FORMS[action];
}

export function habitsOf(action: string): FormHabits {
  return {
    isPersonal: ALL.some(({ personal }) => personal?.some((id) => id === action)),
    remembers: REMEMBERED[action] ?? [],
  };
}
