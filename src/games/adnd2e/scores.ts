import type { Ability, Option } from "../../engine/index.js";
import { ABILITIES, ABILITY_NAMES, byId } from "../../engine/index.js";

export const PHYSICAL: readonly Ability[] = ["str", "dex", "con"];
export const MENTAL: readonly Ability[] = ["int", "wis", "cha"];

export function abilityOptions(among: readonly Ability[]): Option<Ability>[] {
  return among.map((id) => ({ id, label: ABILITY_NAMES[id] }));
}

export function byAbility<Value>(valueFor: (ability: Ability) => Value): Record<Ability, Value> {
  return byId(ABILITIES, valueFor);
}
