import type { Remedy } from "../spells.js";

/** Each spell's usual caster level. */
export const SPELLS = {
  "remove-curse": 5,
  "remove-disease": 5,
  restoration: 7,
  heal: 11,
  "greater-restoration": 13,
  atonement: 9,
  wish: 17,
  miracle: 17,
};

export type CleansingSpell = keyof typeof SPELLS;

export const CASTER_LEVELS_A_POINT = { restoration: 4, heal: 3, "greater-restoration": 1 };

/** Its level for a cleric, which the least caster level gives away, and whether it is of the healing subschool. */
export function remedyOf(spell: CleansingSpell): Remedy {
  const healing = ["remove-disease", "restoration", "heal", "greater-restoration"].includes(spell);
  return { name: spell.replace("-", " "), level: (SPELLS[spell] + 1) / 2, healing, divine: spell !== "wish" };
}
