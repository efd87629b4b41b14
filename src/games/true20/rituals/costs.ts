import { type Character, together } from "../../../engine/index.js";
import { gainCorruption } from "../corruption/corruption.js";
import { sanitySave } from "../sanity/save.js";
import { difficultyOfLevel } from "../sanity/threats.js";

export function terrify(witnesses: readonly Character[], level: number, cause: string): void {
  const terms = { kind: "terror", difficulty: difficultyOfLevel(level), cause, seen: true } as const;
  together(witnesses, (witness) => sanitySave(witness, terms));
}

export function corrupt(participants: readonly Character[], points: number, cause: string): void {
  for (const participant of participants) gainCorruption(participant, points, cause);
}
