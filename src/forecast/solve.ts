import { BadInput, type Path } from "../engine/errors.js";
import type { Scenario } from "../scenario/scenario.js";
import { cached } from "./cached.js";
import { Forecaster, type ForecastOptions } from "./forecast.js";
import { knobAt } from "./knobs.js";
import { percent } from "./result.js";

/** A sum of chances can fall short of the limit that it equals by this part of it. */
const ROUNDING = 1e-9;

interface Try {
  readonly value: number;
  readonly anyoneLost: number;
  /** 0 if it is exact. A value is within the limit only if the whole of its margin is. */
  readonly margin: number;
}

export interface Solution {
  /** The furthest that the number can go within the limit. Null if no value keeps within it. */
  readonly value: number | null;
  /** Whether that is the highest safe value, as for a DC, or the lowest, as for a save. */
  readonly bound: "highest" | "lowest";
  /** Each value that was forecast on the way, in order of size. */
  readonly tried: readonly Try[];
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
  const forecaster = new Forecaster();
  const tries = new Map<number, Try>();
  const tryAt = (value: number): Try =>
    cached(tries, value, () => {
      const { anyoneLost, simulation } = forecaster.forecast(
        { ...knob.set(value), ask: ["status"] },
        options,
      );
      return { value, anyoneLost, margin: simulation?.anyoneLostMargin ?? 0 };
    });
  const isSafe = (value: number): boolean =>
    tryAt(value).anyoneLost + tryAt(value).margin < limit * (1 - ROUNDING);
  const riskAt = (value: number): string => {
    const { anyoneLost, margin } = tryAt(value);
    return `${percentBeside(anyoneLost, limit)}${margin ? ` ±${(margin * 100).toFixed(1)}` : ""}`;
  };
  const rises = knob.lengthens || tryAt(knob.max).anyoneLost >= tryAt(knob.min).anyoneLost;
  const [safest, boldest] = rises ? [knob.min, knob.max] : [knob.max, knob.min];
  const value = lastWhere(isSafe, safest, boldest);
  const bound = rises ? "highest" : "lowest";
  const tried = [...tries.values()].sort((a, b) => a.value - b.value);
  const isSimulated = tried.some(({ margin }) => margin > 0);
  const keeps = `${isSimulated ? "surely keeps" : "keeps"} the chance of losing anyone under ${Number((limit * 100).toPrecision(6))}%`;
  const text =
    value === null
      ? `No value of ${knob.label} ${keeps}: it is ${riskAt(safest)} even at ${knob.shown(safest)}.`
      : value === boldest
        ? `Even at ${knob.shown(value)}, ${knob.label} ${keeps}: it is ${riskAt(value)}.`
        : `The ${knob.lengthens ? "greatest" : bound} ${knob.label} that ${keeps} is ${knob.shown(value)}, at ${riskAt(value)}.`;
  return { value, bound, tried, method: isSimulated ? "simulated" : "exact", text };
}

/** With digits enough that 19.8% does not read as the 20% that it is under. */
function percentBeside(chance: number, limit: number): string {
  const isMistakable = percent(chance) === percent(limit) && chance >= 0.001;
  return isMistakable ? `${Number((chance * 100).toFixed(3))}%` : percent(chance);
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
