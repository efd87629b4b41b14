import { BadInput, type Path } from "../engine/errors.js";
import type { Scenario } from "../scenario/scenario.js";
import { type ForecastOptions, forecast } from "./forecast.js";
import { knobAt } from "./knobs.js";
import { percent } from "./result.js";

export interface Solution {
  /** The furthest that the number can go within the limit. Null if no value keeps within it. */
  readonly value: number | null;
  /** Whether that is the highest safe value, as for a DC, or the lowest, as for a save. */
  readonly bound: "highest" | "lowest";
  /** Each value that was forecast on the way, in order of size. */
  readonly tried: readonly { readonly value: number; readonly anyoneLost: number }[];
  readonly method: "exact" | "simulated";
  /** The answer as a sentence. */
  readonly text: string;
}

/**
 * How far one number of a scenario can go while the chance of losing anyone stays under `limit`.
 * It searches by doubling and halving, so it takes the risk to move one way as the number does.
 */
export function solve(
  scenario: Scenario,
  path: Path,
  limit: number,
  options: ForecastOptions = {},
): Solution {
  if (!(limit > 0 && limit < 1)) throw new BadInput("The limit must be a chance above 0% and below 100%.");
  const knob = knobAt(scenario, path, options.from);
  const risks = new Map<number, number>();
  let method: Solution["method"] = "exact";
  const riskAt = (value: number): number => {
    if (!risks.has(value)) {
      const found = forecast({ ...knob.set(value), ask: ["status"] }, options);
      if (found.simulation) method = "simulated";
      risks.set(value, found.anyoneLost);
    }
    return risks.get(value) as number;
  };
  const rises = knob.lengthens || riskAt(knob.max) >= riskAt(knob.min);
  const [safest, boldest] = rises ? [knob.min, knob.max] : [knob.max, knob.min];
  const value = lastWhere((each) => riskAt(each) < limit, safest, boldest);
  const bound = rises ? "highest" : "lowest";
  const goal = `the chance of losing anyone under ${Number((limit * 100).toPrecision(6))}%`;
  const text =
    value === null
      ? `No value of ${knob.label} keeps ${goal}: it is ${percent(riskAt(safest))} even at ${knob.shown(safest)}.`
      : value === boldest
        ? `Even at ${knob.shown(value)}, ${knob.label} keeps ${goal}: it is ${percent(riskAt(value))}.`
        : `The ${knob.lengthens ? "greatest" : bound} ${knob.label} that keeps ${goal} is ${knob.shown(value)}, at ${percent(riskAt(value))}.`;
  const tried = [...risks]
    .map(([each, anyoneLost]) => ({ value: each, anyoneLost }))
    .sort((a, b) => a.value - b.value);
  return { value, bound, tried, method, text };
}

/** The last whole number on the way from `from` to `to` that `holds`. Near ones are tried first, being cheaper. */
function lastWhere(holds: (value: number) => boolean, from: number, to: number): number | null {
  if (!holds(from)) return null;
  const at = (distance: number): number => from + Math.sign(to - from) * distance;
  const span = Math.abs(to - from);
  let [good, bad] = [0, span + 1];
  while (bad - good > 1) {
    const next = bad > span ? Math.min(span, good * 2 + 1) : Math.floor((good + bad) / 2);
    if (holds(at(next))) good = next;
    else bad = next;
  }
  return at(good);
}
