import type { ParsedFormula } from "../../engine/dice/notation.js";
import type { Die } from "../../engine/dice/source.js";
import { type Meter, PRICES } from "./meter.js";
import type { Outcome } from "./nodes.js";
import { Inexact } from "./signals.js";

const MOST_TOTALS = 20_000;

/** One face for each thing that a die can read as. Faces that are rolled again share out their chance. */
export function facesOf({ sides, read }: Die): Outcome<number>[] {
  const classes = new Map<unknown, { key: number; chance: number; result: number }>();
  let valid = 0;
  for (let face = 1; face <= sides; face++) {
    const reading = read(face);
    if (reading === undefined) continue;
    valid++;
    const known = classes.get(reading);
    if (known) known.chance++;
    else classes.set(reading, { key: classes.size, chance: 1, result: face });
  }
  return [...classes.values()].map(({ key, chance, result }) => ({ key, chance: chance / valid, result }));
}

/** Each total of a handful of dice, so that 6d6 is 31 outcomes and not 46,656. */
export function totalsOf({ dice, least, most }: ParsedFormula, meter: Meter): Outcome<number>[] {
  if (most - least > MOST_TOTALS) throw new Inexact("One roll has too many totals to follow them all.");
  meter.charge(PRICES.fork, most - least);
  let chances = [1];
  for (const { sides } of dice) {
    meter.charge(PRICES.flow, chances.length * sides);
    const next: number[] = Array(chances.length + sides - 1).fill(0);
    chances.forEach((chance, above) => {
      for (let total = above; total < above + sides; total++)
        next[total] = (next[total] ?? 0) + chance / sides;
    });
    chances = next;
  }
  return chances.map((chance, key) => ({ key, chance, result: least + key }));
}
