import { type Character, together } from "../../../engine/index.js";
import { sanitySave } from "../sanity/save.js";
import { difficultyOfLevel } from "../sanity/threats.js";
import { dreadOf } from "../sanity/track.js";
import { type EntityKind, FEARED_AS } from "./entities.js";

/** An entity, or a ritual that is dreadful in itself. */
interface Horror {
  readonly name: string;
  readonly level: number;
  readonly kind?: EntityKind;
}

export function terrify(witnesses: readonly Character[], { name, level, kind }: Horror): void {
  together(witnesses, (witness) => {
    const dread = Math.max(dreadOf(witness, kind && FEARED_AS[kind]), dreadOf(witness, name));
    sanitySave(witness, {
      kind: "terror",
      difficulty: difficultyOfLevel(level) + dread,
      cause: name,
      seen: true,
    });
  });
}
