import type { Ability, Option } from "../../engine/index.js";
import { ABILITY_NAMES } from "../../engine/index.js";

export const PHYSICAL: readonly Ability[] = ["str", "dex", "con"];
export const MENTAL: readonly Ability[] = ["int", "wis", "cha"];

export function abilityOptions(among: readonly Ability[]): Option<Ability>[] {
  return among.map((id) => ({ id, label: ABILITY_NAMES[id] }));
}
