import { type Character, definePart, type Modifier, OWN_SHEET } from "../../../engine/index.js";
import { isWounded } from "../hero/harm.js";
import { hasFeat } from "../hero/hero.js";
import { SITUATIONS, type Situation } from "./charts.js";
import { menaceOf } from "./threats.js";

export const LIGHTS = ["lit", "dim", "dark"] as const;

export const lighting = definePart<{ light: (typeof LIGHTS)[number] }>({
  id: "true20.lighting",
  topic: OWN_SHEET,
  initial: { light: "lit" },
});

/** Those on the same side who are where this character is. A monster is no company. */
export function companionsOf(character: Character): Character[] {
  return character.campaign.inPlay.filter(
    (other) =>
      other !== character &&
      other.inParty === character.inParty &&
      other.place === character.place &&
      !menaceOf(other),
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
