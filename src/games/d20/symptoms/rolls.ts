import {
  type Character,
  type Check,
  counted,
  defineEvent,
  definePart,
  type StoredKind,
  together,
  totalOf,
} from "../../../engine/index.js";
import { casterLevelCheck } from "../creature/checks.js";
import { levelOf } from "../creature/creature.js";
import { beginCasting } from "../spells.js";
import { hasCalling } from "../taint/standing.js";
import { SYMPTOMS, type Trigger, tell } from "./symptom.js";

export function clumsyCasting(casterLevel: number, against: string): Check {
  return casterLevelCheck(casterLevel, 20, against);
}

export function castsClumsily(label: string, against: string): Trigger {
  return {
    label,
    rule(character) {
      beginCasting(character, { divine: hasCalling(character) });
      const casterLevel = levelOf(character) + totalOf(character.modifiers("caster-level"));
      const passed = character.check(clumsyCasting(casterLevel, against));
      tell(character, passed ? "gets the spell out" : "loses the spell");
    },
  };
}

export function missChanceTwice(percent: number): Trigger {
  return {
    label: `${percent}% concealment`,
    rule(character) {
      const misses = together([1, 2], () =>
        character.rollOn({ label: "Miss chance", sides: 100, read: (face) => face <= percent }),
      );
      tell(character, misses.includes(true) ? "misses in the murk" : "sees well enough to hit");
    },
  };
}

const prophesied = defineEvent<{ accurate: boolean }>({
  id: "d20.symptom.prophecy",
  say: ({ accurate }, name) =>
    `${name} has a new prophecy to proclaim. Make it ${accurate ? "a true one" : "a false one"}.`,
});

export function prophesy(character: Character): void {
  const accurate = character.rollOn({ label: "Prophecy", sides: 100, read: (face) => face <= 10 });
  character.record(prophesied, { accurate });
}

/** The misses that a paranoid character has seen allies make since their own last turn. */
export const suspicion = definePart({ id: "d20.suspicion", topic: SYMPTOMS, initial: { misses: 0 } });

export function suspect(character: Character): void {
  const misses = character.get(suspicion).misses + 1;
  character.set(suspicion, { misses });
  tell(
    character,
    `has seen ${counted(misses, "suspicious miss", "suspicious misses")}, and takes −${misses} on all rolls`,
  );
}

export function dropSuspicion(character: Character): void {
  if (!character.get(suspicion).misses) return;
  character.set(suspicion, { misses: 0 });
  tell(character, "stops watching for traitors, for now");
}

export const rollsKinds: readonly StoredKind[] = [prophesied, suspicion];
