import type { Character } from "../../../engine/index.js";
import { canSpendConviction, spendConviction } from "../conviction/points.js";
import { assertInGrace, hasFallen } from "../corruption/grace.js";
import { hero } from "../hero/hero.js";
import { offerRetries } from "../hero/retries.js";
import { cleared, conditionsOf, setTrack } from "./recovery.js";
import { mind } from "./track.js";

const ERASED = ["startled", "spooked", "scared"];

export function isBrave(character: Character): boolean {
  return character.get(hero).coreAbility === "brave";
}

export function erasableByBravery(character: Character): string[] {
  return conditionsOf(character).filter((condition) => ERASED.includes(condition));
}

export function canBeBrave(character: Character): boolean {
  return (
    isBrave(character) &&
    !hasFallen(character) &&
    canSpendConviction(character) &&
    erasableByBravery(character).length > 0
  );
}

export function beBrave(character: Character): void {
  assertInGrace(character);
  spendConviction(character, "being Brave");
  character.record(cleared, { conditions: erasableByBravery(character) });
  const marks = character.get(mind).marks.filter((mark) => mark !== "spooked");
  setTrack(character, { startled: 0, scared: 0, marks });
}

export function offerBravery(character: Character): void {
  if (
    !character.heeds("brave") ||
    !canBeBrave(character) ||
    character.campaign.houseRule(offerRetries) === "none"
  )
    return;
  const answer = character.choose({
    label: "Be Brave?",
    options: [
      { id: "accept", label: "Not now" },
      { id: "brave", label: "Be Brave", help: "Spend Conviction to erase startled, spooked and scared." },
    ],
    fallback: "accept",
    askedOf: "player",
  });
  if (answer === "brave") beBrave(character);
}
