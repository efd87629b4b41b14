import { type Character, definePart, type Modifier, OWN_SHEET } from "../../../engine/index.js";
import { isWounded } from "../hero/harm.js";
import { hasFeat } from "../hero/hero.js";
import { menaceOf } from "./threats.js";

/** Of the rows in a group only one counts: the first here, which is the strongest. */
export const SITUATIONS = [
  { id: "loved-one-endangered", label: "A loved one in danger", value: 4, group: "endangered" },
  { id: "ally-endangered", label: "A friend in danger", value: 2, group: "endangered" },
  { id: "proven-object", label: "A proven defence", value: 4, group: "object" },
  { id: "believed-object", label: "A trusted defence", value: 2, group: "object" },
  { id: "warned", label: "Forewarned", value: 2, group: "warned" },
  { id: "won-before", label: "Has beaten its like", value: 1, group: "won" },
  { id: "lost-before", label: "Has lost to its like", value: -1, group: "lost" },
  { id: "close-quarters", label: "Nowhere to run", value: -1, group: "quarters" },
  { id: "innocent-involved", label: "An innocent takes part", value: -1, group: "innocent" },
  { id: "ally-involved", label: "A friend takes part", value: -2, group: "ally" },
  { id: "alone", label: "Alone", value: -4, group: "company" },
  { id: "one-companion", label: "One companion", value: -2, group: "company" },
  { id: "many-allies", label: "Four or more allies", value: 2, group: "company" },
  { id: "darkness", label: "Total darkness", value: -4, group: "light" },
  { id: "dim-light", label: "Dim light", value: -2, group: "light" },
  { id: "wounded", label: "Wounded", value: -4, group: "wounded" },
] as const;

export type Situation = (typeof SITUATIONS)[number]["id"];

export const LIGHTS = ["lit", "dim", "dark"] as const;

export const lighting = definePart<{ light: (typeof LIGHTS)[number] }>({
  id: "true20.lighting",
  track: OWN_SHEET,
  initial: { light: "lit" },
});

/** The others in play who are where this character is. A monster is no company. */
export function companionsOf(character: Character): Character[] {
  return character.campaign.party.filter(
    (other) => other !== character && other.state.place === character.state.place && !menaceOf(other),
  );
}

/** The rows that the app can see for itself: company, light and wounds. */
export function situationSeen(character: Character): Situation[] {
  const company = companionsOf(character).length;
  const light = character.place?.get(lighting).light;
  const holds: Partial<Record<Situation, boolean>> = {
    alone: company === 0,
    "one-companion": company === 1,
    "many-allies": company >= 4,
    darkness: light === "dark",
    "dim-light": light === "dim",
    wounded: isWounded(character),
  };
  return SITUATIONS.filter(({ id }) => holds[id]).map(({ id }) => id);
}

/** What the GM has `listed` beats what is `seen`, group by group. */
export function situationModifiers(
  character: Character,
  listed: readonly Situation[],
  seen: readonly Situation[],
): Modifier[] {
  const rows = [listed, seen].flatMap((ids) => SITUATIONS.filter(({ id }) => ids.includes(id)));
  return rows
    .filter((row, index) => index === rows.findIndex(({ group }) => group === row.group))
    .filter(({ group, value }) => !(group === "company" && value < 0 && hasFeat(character, "loner")))
    .map(({ label, value }) => ({ source: label, value }));
}
