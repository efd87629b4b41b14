import { seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { titleOfScene } from "../engine/story/titles.js";
import type { World } from "../engine/world.js";
import { gameNamed, rulebookOf } from "../games/index.js";
import { openingOf } from "../scenario/rehearsal.js";
import { readScript, type Scenario, type Script } from "../scenario/scenario.js";
import { Assumptions } from "./assumptions.js";
import { exactly } from "./exact/index.js";
import { fieldsAsked, horizonOf, type Plan, type Progress, plannedBeats } from "./plan.js";
import { type Forecast, marginOf, type SceneRisk, type Simulation, type TimelinePoint } from "./result.js";
import { simulate } from "./simulated/index.js";
import type { Moment } from "./tally.js";
import { Inexact } from "./traced/signals.js";

/** The meter's units in a second, on a modest laptop. */
const WORK_PER_SECOND = 1e7;
const MOST_RUNS = 1_000_000;

export interface ForecastOptions {
  /** About how many seconds of work to spend on an exact answer before simulating: 8 if left out. */
  readonly budget?: number;
  /** How many times to play it, if it is simulated. Left out, up to 10,000. */
  readonly runs?: number;
  /** For a simulation. Left out, the same question always gets the same answer. */
  readonly seed?: number;
  /** A campaign to start from, in place of the scenario's own party and places. */
  readonly from?: World;
  readonly onProgress?: (progress: Progress) => void;
}

/** The chances of each outcome of a scenario. Throws `BadInput` if it cannot be understood. */
export function forecast(scenario: Scenario, options: ForecastOptions = {}): Forecast {
  const { budget = 8, seed = 1, runs, onProgress = () => {} } = options;
  if (runs !== undefined && !(Number.isInteger(runs) && runs >= 1 && runs <= MOST_RUNS)) {
    throw new BadInput(`The number of runs must be from 1 to ${MOST_RUNS.toLocaleString("en")}.`);
  }
  const script = readScript(scenario);
  if (options.from && options.from.game !== script.game) {
    const [written, played] = [script, options.from].map(({ game }) => gameNamed(game).name);
    throw new BadInput(`The scenario is for ${written}, and the campaign is ${played}.`, ["game"]);
  }
  const assumptions = new Assumptions();
  const world = options.from ?? opening(script, seed, assumptions);
  const beats = plannedBeats(script);
  const plan: Plan = {
    world,
    beats,
    horizon: horizonOf(beats),
    ask: fieldsAsked(script, world),
    choose: assumptions.choose,
    onProgress,
  };
  const { moments, weight, ...answer } = answerTo(plan, budget * WORK_PER_SECOND, seed, runs);
  const timeline = timelineOf(plan, Object.keys(answer.party), moments, weight);
  const { lost, anyoneLost } = timeline.at(-1) as TimelinePoint;
  const scenes = scenesOf(script, world, timeline);
  return {
    ...answer,
    lost,
    anyoneLost,
    scenes,
    worstScene: worstOf(scenes),
    assumptions: assumptions.all(),
    timeline,
  };
}

function opening(script: Script, seed: number, assumptions: Assumptions): World {
  const dice = seededDice(seed);
  return openingOf(script, {
    ...dice,
    face(roll) {
      const face = dice.face(roll);
      assumptions.add(`In setting the scene, “${roll.label}” rolls ${face}.`);
      return face;
    },
  });
}

interface Answer extends Pick<Forecast, "method" | "party" | "simulation"> {
  readonly moments: readonly Moment[];
  /** What each figure of a moment is out of. */
  readonly weight: number;
}

function answerTo(plan: Plan, budget: number, seed: number, wanted: number | undefined): Answer {
  const names = Object.values(plan.world.characters).map(({ name }) => name);
  const simulated = (reason: string): Answer & { simulation: Simulation } => {
    const { tally, moments, runs } = simulate(plan, seed, wanted);
    const margins = tally.odds(names, (count) => marginOf(count / runs, runs));
    const anyoneLostMargin = marginOf((moments.at(-1)?.anyoneLost ?? 0) / runs, runs);
    const simulation = { reason, runs, seed, margins, anyoneLostMargin };
    return {
      method: "simulated",
      party: tally.odds(names, (count) => count / runs),
      simulation,
      moments,
      weight: runs,
    };
  };
  try {
    const { tally, moments, entangled } = exactly(plan, budget);
    const party = tally.odds(names, (chance) => Math.min(1, chance));
    if (!entangled) return { method: "exact", party, simulation: null, moments, weight: 1 };
    const sample = simulated(
      "Each character's chances are exact, but they share a roll, so the chance that anyone is lost is not.",
    );
    moments.forEach((moment, index) => {
      moment.anyoneLost = (sample.moments[index]?.anyoneLost ?? 0) / sample.weight;
    });
    return {
      method: "exact",
      party,
      simulation: { ...sample.simulation, margins: null },
      moments,
      weight: 1,
    };
  } catch (signal) {
    if (signal instanceof Inexact) return simulated(signal.reason);
    throw signal;
  }
}

function timelineOf(
  plan: Plan,
  names: readonly string[],
  moments: readonly Moment[],
  weight: number,
): TimelinePoint[] {
  const scenes = plan.beats.filter(({ marked }) => marked).map(({ scene }) => scene);
  const chance = (count = 0): number => Math.min(1, count / weight);
  const start: Moment = { seconds: 0, anyoneLost: 0, harms: 0, lost: new Map() };
  return [start, ...moments].map(({ seconds, anyoneLost, harms, lost }, index) => ({
    scene: scenes[index - 1] ?? -1,
    seconds: Math.round(seconds / weight),
    lost: Object.fromEntries(names.map((name) => [name, chance(lost.get(name))])),
    anyoneLost: chance(anyoneLost),
    harms: harms / weight,
  }));
}

function scenesOf(script: Script, world: World, timeline: readonly TimelinePoint[]): SceneRisk[] {
  const ends = new Map(timeline.map((point) => [point.scene, point]));
  const rulebook = rulebookOf(world);
  // Sums of many chances differ in their last digits, even across a scene that changes nothing.
  const rise = (from: number, to: number): number => (Math.abs(to - from) < 1e-12 * to ? 0 : to - from);
  let before = timeline[0] as TimelinePoint;
  return script.steps.map((step, index) => {
    const [from, to] = [before, ends.get(index) ?? before];
    before = to;
    return {
      title: titleOfScene(step, rulebook),
      addedRisk: rise(from.anyoneLost, to.anyoneLost),
      harms: rise(from.harms, to.harms),
    };
  });
}

/** The scene likeliest to cost a character or, where that is remote in all of them, the one with most harms. */
function worstOf(scenes: readonly SceneRisk[]): number | null {
  const measure = scenes.some(({ addedRisk }) => addedRisk >= 0.001) ? "addedRisk" : "harms";
  const most = scenes.reduce((highest, scene) => Math.max(highest, scene[measure]), 0);
  return most > 0 ? scenes.findIndex((scene) => scene[measure] === most) : null;
}
