import {
  ABILITY_NAMES,
  type Ability,
  type Character,
  type Effect,
  idOf,
  type Modifier,
} from "../../../engine/index.js";
import { changeInLuck, keyedModifiers, luckOf, saveLines, standInFor } from "../hero/bonuses.js";
import { featOf, hasFeat, hero } from "../hero/hero.js";
import { sanityAbility, sanityBasis } from "./house-rules.js";

function baseSanity(level: number, heroic: boolean): number {
  return heroic ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

function keyAbility(character: Character): Ability {
  const approach = featOf(character, "alternate-approach");
  if (!approach) {
    const { campaign } = character;
    return campaign.houseRule(sanityBasis) === "will" ? "wis" : campaign.houseRule(sanityAbility);
  }
  const named = idOf(approach.of ?? "").slice(0, 3);
  if (named === "int" || named === "con") return named;
  const { int, con } = character.get(hero);
  return (con ?? 0) > (int ?? 0) ? "con" : "int";
}

/** The Sanity bonus, before the track and the situation. `standIn` takes the key ability's place. */
export function sanityLines(character: Character, standIn?: Modifier): Modifier[] {
  const sheet = character.get(hero);
  const basis = character.campaign.houseRule(sanityBasis);
  const key = keyAbility(character);
  const ability = standIn ?? { source: ABILITY_NAMES[key], value: sheet[key] ?? 0 };
  const tags = basis === "will" ? ["sanity", "save", "will"] : ["sanity", "save"];
  const today = standIn ? character.modifiers(...tags) : keyedModifiers(character, key, ...tags);
  if (basis === "will") {
    if (standInFor(character, "will")) return saveLines(character, "will");
    const swapped =
      standIn || key !== "wis" ? [{ source: "Less Wisdom", value: 0 - (sheet.wis ?? 0) }, ability] : [];
    return [{ source: "Will", value: sheet.will }, ...swapped, ...today, ...changeInLuck(character)];
  }
  const base = { source: "Base Sanity", value: baseSanity(sheet.level, !sheet.minion && !sheet.ordinary) };
  const luck = key === "cha" ? 0 : luckOf(character);
  return [
    ...(basis === "save" ? [base] : []),
    ability,
    ...(luck ? [{ source: "Lucky", value: luck }] : []),
    ...today,
  ];
}

const JADED: readonly Effect[] = [{ source: "Jaded", value: 2, on: ["sanity"] }];

const COLD_BLOODED: readonly Effect[] = [
  { source: "Cold-Blooded", value: 1, on: ["sanity", "skill:intimidate"] },
  { source: "Cold-Blooded", value: 2, on: ["mind-touch"], except: ["ability-check"] },
];

export function featEffects(character: Character): Effect[] {
  return [
    ...(hasFeat(character, "jaded") ? JADED : []),
    ...(hasFeat(character, "cold-blooded") ? COLD_BLOODED : []),
  ];
}
