import { seededDice } from "../engine/dice/seeded.js";
import type { Roll } from "../engine/dice/source.js";
import { BadInput } from "../engine/errors.js";
import { listed } from "../engine/words.js";
import type { World } from "../engine/world.js";
import { gameNamed, rulebookOf } from "../games/index.js";
import { openingOf } from "../scenario/rehearsal.js";
import { readScript, type Scenario, type Script } from "../scenario/scenario.js";
import { cached } from "./cached.js";
import { type ExactFindings, Reckoner } from "./exact/index.js";
import { Plan, type Progress } from "./plan.js";
import { Policy } from "./policy.js";
import { type Forecast, marginOf, type Simulation } from "./result.js";
import { type Sampling, type Simulated, simulate } from "./simulated/index.js";
import { type Summary, summaryOf } from "./summary.js";
import { Inexact } from "./traced/signals.js";

/** The meter's units in a second, on a modest laptop. */
const WORK_PER_SECOND = 1e7;
const MOST_RUNS = 1_000_000;

export interface ForecastOptions {
  /** About how many seconds of work to spend on an exact answer before simulating: 8 if left out. */
  readonly budget?: number;
  /** How many times to play it, if it is simulated. Left out, up to 10,000. */
  readonly runs?: number;
  /** Or to play it only until no chance has a wider margin than this, such as 0.02. */
  readonly margin?: number;
  /** About how many seconds of work to spend on simulating, unless `runs` is given: 2 if left out. */
  readonly simulationBudget?: number;
  /** The offers that players take up whenever they can, such as `conviction`. Left out, none. */
  readonly take?: readonly string[];
  /** For a simulation. Left out, the same question always gets the same answer. */
  readonly seed?: number;
  /** A campaign to start from, in place of the scenario's own party and places. */
  readonly from?: World;
  readonly onProgress?: (progress: Progress) => void;
}

/** The chances of each outcome of a scenario. Throws `BadInput` if it cannot be understood. */
export function forecast(scenario: Scenario, options: ForecastOptions = {}): Forecast {
  return new Forecaster().forecast(scenario, options);
}

/** Keeps what it has learnt of the rules in an opening, so that a changed story costs only what is new in it. */
export class Forecaster {
  private known: { readonly key: string; readonly policy: Policy; readonly reckoner: Reckoner }[] = [];

  forecast(scenario: Scenario, options: ForecastOptions): Forecast {
    const {
      budget = 8,
      simulationBudget = 2,
      seed = 1,
      runs,
      margin,
      take = [],
      onProgress = () => {},
    } = options;
    if (runs !== undefined && !(Number.isInteger(runs) && runs >= 1 && runs <= MOST_RUNS)) {
      throw new BadInput(`The number of runs must be from 1 to ${MOST_RUNS.toLocaleString("en")}.`);
    }
    const script = readScript(scenario);
    if (options.from && options.from.game !== script.game) {
      const [written, played] = [script, options.from].map(({ game }) => gameNamed(game).name);
      throw new BadInput(`The scenario is for ${written}, and the campaign is ${played}.`, ["game"]);
    }
    const { world, rolled } = options.from ? { world: options.from, rolled: [] } : opening(script, seed);
    const { policy, reckoner } = this.recall(world, script.ask, take);
    const plan = new Plan(script, world, policy, onProgress);
    const sampling = { seed, runs, margin, work: simulationBudget * WORK_PER_SECOND };
    const answer = answerTo(plan, () => reckoner.count(plan, budget * WORK_PER_SECOND), sampling);
    const overdue = plan.overdue.map(({ text }) => `“${text}” is due now, and is played first.`);
    return { ...answer, assumptions: [...policy.assumptions(), ...overdue, ...rolled] };
  }

  private recall(world: World, ask: readonly string[], take: readonly string[]): Forecaster["known"][number] {
    const key = JSON.stringify([world, ask, take]);
    const found = this.known.find((each) => each.key === key) ?? {
      key,
      policy: new Policy(rulebookOf(world), take),
      reckoner: new Reckoner(),
    };
    // Two, for two versions side by side.
    this.known = [found, ...this.known.filter((each) => each !== found)].slice(0, 2);
    return found;
  }
}

/** With a sentence for each roll that was made on the way to it. */
function opening(script: Script, seed: number): { world: World; rolled: string[] } {
  const dice = seededDice(seed);
  const rolls = new Map<string, { roll: Roll; faces: number[] }>();
  const world = openingOf(script, {
    ...dice,
    face(roll) {
      const face = dice.face(roll);
      cached(rolls, `${roll.who} ${roll.label}`, () => ({ roll, faces: [] })).faces.push(face);
      return face;
    },
  });
  const rolled = [...rolls.values()].map(({ roll: { who, label }, faces }) => {
    const name = who === null ? undefined : world.characters[who]?.name;
    const whose = name ? ` for ${name}` : "";
    return `In setting the scene, “${label}” rolls ${listed(faces.map(String))}${whose}. No other roll of it is counted.`;
  });
  return { world, rolled };
}

const ENTANGLED =
  "Each character's chances are exact, but they share many rolls, so the chance that anyone is lost is not.";

function answerTo(plan: Plan, count: () => ExactFindings, sampling: Sampling): Omit<Forecast, "assumptions"> {
  const simulation = (reason: string, { runs }: Simulated, { anyoneLost }: Summary): Simulation => ({
    reason,
    runs,
    seed: sampling.seed,
    margins: null,
    anyoneLostMargin: marginOf(anyoneLost, runs),
  });
  try {
    const { findings, isEntangled } = count();
    if (!isEntangled) return { method: "exact", ...summaryOf(plan, findings), simulation: null };
    const sample = simulate(plan, sampling);
    findings.adoptAnyoneLost(sample.findings);
    const summary = summaryOf(plan, findings);
    return { method: "exact", ...summary, simulation: simulation(ENTANGLED, sample, summary) };
  } catch (signal) {
    if (!(signal instanceof Inexact)) throw signal;
    const sample = simulate(plan, sampling);
    const { findings, runs } = sample;
    const summary = summaryOf(plan, findings, runs);
    const margins = findings.atEnd.odds(Object.keys(summary.party), plan.ask, (count) =>
      marginOf(count / runs, runs),
    );
    return {
      method: "simulated",
      ...summary,
      simulation: { ...simulation(signal.reason, sample, summary), margins },
    };
  }
}
