import {
  type Ability,
  type Character,
  characterTimer,
  type Effect,
  Hook,
  keysOf,
  type Modifier,
} from "../../../../engine/index.js";
import { POWERS } from "../descent.js";
import { bears, changesOf, wordedDetails } from "./change.js";

/** Rolls a save against paralysis, in a game that has one. */
export const paralysisSave = new Hook<[character: Character], boolean>("paralysisSave");

/** Runs while a character with night eyes stands in daylight. */
export const daylight = characterTimer({ id: "powers.daylight", topic: POWERS, phase: "ends" });

export function isInDaylight(character: Character): boolean {
  return character.timer(daylight, null) !== undefined;
}

export function naturalArmour(character: Character): Modifier[] {
  return changesOf(character)
    .map((change) => wordedDetails(character, change))
    .flatMap(({ title, armour }) => (armour ? [{ source: title, value: armour }] : []));
}

/** Works through the changes in the order gained, because halving depends on what came before. */
function scoreEffects(character: Character): Effect[] {
  const { abilities } = character.campaign.rulebook.game;
  const running: Partial<Record<Ability, number>> = {};
  const effects: Effect[] = [];
  const adjust = (source: string, ability: Ability, change: (score: number) => number): void => {
    const before = running[ability] ?? abilities.written(character, ability);
    if (before === null) return;
    running[ability] = Math.max(1, change(before));
    effects.push({ source, on: [ability], value: running[ability] - before });
  };
  for (const { title, scores = {}, halves } of changesOf(character).map((change) =>
    wordedDetails(character, change),
  )) {
    for (const ability of keysOf(scores)) adjust(title, ability, (score) => score + (scores[ability] ?? 0));
    if (halves) adjust(title, halves, (score) => Math.floor(score / 2));
  }
  return effects;
}

/** The numbers of a character's changes, as far as the base game shares their scale. */
export function changeEffects(character: Character): Effect[] {
  const { scale } = character.campaign.rulebook.game.abilities;
  if (!changesOf(character).length || scale === "aptitude") return [];
  const effects = scale === "score" ? scoreEffects(character) : [];
  if (bears(character, "minor-1") && isInDaylight(character)) {
    effects.push({
      source: `${wordedDetails(character, { row: "minor-1" }).title} in daylight`,
      on: ["save"],
      value: -2,
    });
  }
  if (bears(character, "minor-4"))
    effects.push({ source: wordedDetails(character, { row: "minor-4" }).title, on: ["skill"], value: -2 });
  if (bears(character, "moderate-1")) {
    effects.push({
      source: wordedDetails(character, { row: "moderate-1" }).title,
      on: ["fine-work"],
      value: -2,
    });
  }
  return effects;
}
