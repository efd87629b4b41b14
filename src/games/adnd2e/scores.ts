import type { Ability, Option } from "../../engine/index.js";

export const SCORES: Readonly<Record<Ability, string>> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

export const PHYSICAL: readonly Ability[] = ["str", "dex", "con"];
export const MENTAL: readonly Ability[] = ["int", "wis", "cha"];
export const ABILITIES = [...PHYSICAL, ...MENTAL];

export function abilityOptions(among: readonly Ability[]): Option<Ability>[] {
  return among.map((id) => ({ id, label: SCORES[id] }));
}

export function byAbility<Value>(valueFor: (ability: Ability) => Value): Record<Ability, Value> {
  return Object.fromEntries(ABILITIES.map((each) => [each, valueFor(each)])) as Record<Ability, Value>;
}
