import { Course } from "../course.js";
import type { Plan } from "../plan.js";
import { marginOf } from "../result.js";
import type { Findings } from "../tally.js";
import { Dashed, Inexact } from "../traced/signals.js";
import { PlainPlayer } from "./plain.js";
import type { Player } from "./player.js";
import { TracedPlayer } from "./traced.js";

const MOST_RUNS = 10_000;
const FEWEST_RUNS = 10;

export interface Sampling {
  readonly seed: number;
  /** Exactly so many. Left out, as many as `margin` and `work` allow. */
  readonly runs?: number;
  /** It stops once no chance can have a wider margin than this. */
  readonly margin?: number;
  /** In the meter's units, over all runs. A long scenario gets fewer runs, and wider error bars. */
  readonly work: number;
}

export interface Simulated {
  /** Every figure is a sum over the runs. */
  readonly findings: Findings;
  readonly runs: number;
}

/** Plays the plan over and over: on traced rules if they can follow it, and otherwise as the table would. */
export function simulate(plan: Plan, sampling: Sampling): Simulated {
  const dashed = new Set<string>();
  for (;;) {
    try {
      return playAll(plan, new TracedPlayer(plan, sampling.seed, dashed), sampling);
    } catch (signal) {
      if (signal instanceof Dashed && !dashed.has(signal.hope)) dashed.add(signal.hope);
      else if (signal instanceof Dashed || signal instanceof Inexact) {
        return playAll(plan, new PlainPlayer(plan, sampling.seed), sampling);
      } else throw signal;
    }
  }
}

function playAll(plan: Plan, player: Player, { runs: wanted, margin = 0, work }: Sampling): Simulated {
  const course = new Course(plan, player);
  // An even chance has the widest margin. Stopping by that, and not by what has come up, biases nothing.
  const enough = Math.min(MOST_RUNS, Math.ceil((marginOf(0.5, MOST_RUNS) / margin) ** 2 * MOST_RUNS));
  let [runs, done] = [0, 0];
  while (done < 1) {
    course.follow(player.opening());
    runs++;
    done = wanted ? runs / wanted : Math.min(runs / FEWEST_RUNS, Math.max(runs / enough, player.work / work));
    plan.onProgress({ method: "simulated", done: Math.min(1, done) });
  }
  return { findings: course.findings, runs };
}
