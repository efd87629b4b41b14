import { type Character, definePart, type Topic } from "../../../engine/index.js";
import { FALLEN, FOOTINGS, type Footing, failuresAt, type StepName } from "./steps.js";

export const POWERS: Topic = { id: "powers", label: "The thirteen steps", byDefault: "open" };

/** Once a check has failed, `footing` is where the way back ends: Redeemed. */
export const descent = definePart<{ failed: number; footing: Footing }>({
  id: "powers.descent",
  topic: POWERS,
  initial: { failed: 0, footing: "clean" },
});

export function failedChecks(character: Character): number {
  return character.get(descent).failed;
}

export function stepOf(character: Character): StepName {
  const { failed, footing } = character.get(descent);
  return FALLEN[failed - 1] ?? footing;
}

export function standOn(character: Character, step: StepName): void {
  const footing = FOOTINGS.find((each) => each === step) ?? "redeemed";
  character.set(descent, { failed: failuresAt(step), footing });
}
