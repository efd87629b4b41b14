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
