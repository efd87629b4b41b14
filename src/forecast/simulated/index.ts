import type { Step } from "../../engine/actions.js";
import { within } from "../../engine/errors.js";
import type { Plan } from "../plan.js";
import { type Findings, type Moment, Tally } from "../tally.js";
import { Inexact, Needed } from "../traced/signals.js";
import { PlainPlayer } from "./plain.js";
import { TracedPlayer } from "./traced.js";

const MOST_RUNS = 10_000;
const FEWEST_RUNS = 10;
/** In the meter's units, over all runs. A long scenario gets fewer runs, and wider error bars. */
const MOST_WORK = 2e7;

export interface Simulated extends Findings {
  /** Every figure in the findings is a sum over this many runs. */
  readonly runs: number;
}

/** Plays a scenario with random dice, time after time. */
export interface Player {
  /** So far in this run. */
  readonly seconds: number;
  readonly harms: number;
  /** Over all runs. */
  readonly work: number;
  begin(): void;
  play(step: Step): void;
  /** The names of those who are lost. */
  lost(): readonly string[];
  answer(tally: Tally): void;
}

/** Plays the plan over and over: on traced rules if they can follow it, and otherwise as the table would. */
export function simulate(plan: Plan, seed: number, wanted?: number): Simulated {
  const needed = new Set<string>();
  for (;;) {
    try {
      return playAll(plan, new TracedPlayer(plan, seed, needed), wanted);
    } catch (signal) {
      if (signal instanceof Needed) needed.add(signal.cell);
      else if (signal instanceof Inexact) return playAll(plan, new PlainPlayer(plan, seed), wanted);
      else throw signal;
    }
  }
}

function playAll(plan: Plan, player: Player, wanted: number | undefined): Simulated {
  const tally = new Tally();
  const moments = plan.beats
    .filter(({ marked }) => marked)
    .map((): Moment => ({ seconds: 0, anyoneLost: 0, harms: 0, lost: new Map() }));
  let [runs, done] = [0, 0];
  while (done < 1) {
    playOnce(plan, player, moments);
    player.answer(tally);
    runs++;
    done = wanted
      ? runs / wanted
      : Math.min(runs / FEWEST_RUNS, Math.max(runs / MOST_RUNS, player.work / MOST_WORK));
    plan.onProgress({ method: "simulated", done: Math.min(1, done) });
  }
  return { tally, moments, runs };
}

function playOnce({ beats }: Plan, player: Player, moments: readonly Moment[]): void {
  player.begin();
  let mark = 0;
  for (const { step, path, marked } of beats) {
    within(path, () => player.play(step));
    if (!marked) continue;
    const moment = moments[mark++] as Moment;
    const lost = player.lost();
    moment.seconds += player.seconds;
    moment.harms += player.harms;
    if (lost.length) moment.anyoneLost++;
    for (const name of lost) moment.lost.set(name, (moment.lost.get(name) ?? 0) + 1);
  }
}
