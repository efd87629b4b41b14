import type { ParsedFormula } from "../../engine/dice/notation.js";
import type { Die } from "../../engine/dice/source.js";
import type { Fork } from "./nodes.js";
import type { Meter } from "./signals.js";

/** One face for each thing that a die can read as. Faces that are rolled again share out their chance. */
export function facesOf({ sides, read }: Die): Fork<number>[] {
  const classes = new Map<unknown, { face: number; count: number }>();
  let valid = 0;
  for (let face = 1; face <= sides; face++) {
    const outcome = read(face);
    if (outcome === undefined) continue;
    valid++;
    const known = classes.get(outcome);
    if (known) known.count++;
    else classes.set(outcome, { face, count: 1 });
  }
  return [...classes.values()].map(({ face, count }, key) => ({ key, chance: count / valid, result: face }));
}

/** Each total of a handful of dice, so that 6d6 is 31 outcomes and not 46,656. */
export function totalsOf({ dice, least }: ParsedFormula, meter: Meter): Fork<number>[] {
  let chances = [1];
  for (const { sides } of dice) {
    meter.charge("flow", chances.length * sides);
    const next: number[] = Array(chances.length + sides - 1).fill(0);
    chances.forEach((chance, above) => {
      for (let total = above; total < above + sides; total++)
        next[total] = (next[total] ?? 0) + chance / sides;
    });
    chances = next;
  }
  return chances.map((chance, key) => ({ key, chance, result: least + key }));
}
