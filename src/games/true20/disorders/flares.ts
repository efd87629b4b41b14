import { type Character, defineEvent } from "../../../engine/index.js";
import { DISORDER_TOPIC, flaring, isFlaring, isSame, type Turn, type Which, whichOf } from "./afflictions.js";

export const flared = defineEvent<{ state: string; ends: boolean }>({
  id: "true20.disorderFlared",
  depicts: true,
  topic: DISORDER_TOPIC,
  say: ({ state, ends }, name) => `${name} is ${ends ? "no longer " : ""}${state}.`,
  felt: ({ ends }, name) => (ends ? `${name} is calmer.` : `${name} is badly out of sorts.`),
});

/** `state` ends the sentence "Ada is". */
export function flare(character: Character, which: Which, state: string): void {
  character.start(flaring, whichOf(which), null);
  character.record(flared, { state, ends: false });
}

export function calm(character: Character, which: Which, state: string): void {
  if (!isFlaring(character, which)) return;
  character.stop(flaring, (each) => isSame(each, which));
  character.record(flared, { state, ends: true });
}

/** The two turns of a disorder that flares up and is relieved. It flares for certain, unless it `resists`. */
export function comesAndGoes(
  state: string,
  labels: { trigger: string; relief: string },
  resists?: (...args: Parameters<Turn["rule"]>) => boolean,
): { trigger: Turn; relief: Turn } {
  return {
    trigger: {
      label: labels.trigger,
      barred: (character, which) => isFlaring(character, which) && `${character.name} is already ${state}.`,
      rule(character, affliction) {
        if (!resists?.(character, affliction)) flare(character, affliction, state);
      },
    },
    relief: {
      label: labels.relief,
      barred: (character, which) => !isFlaring(character, which) && `${character.name} is not ${state}.`,
      rule: (character, which) => calm(character, which, state),
    },
  };
}
