import { stepsIn } from "../engine/steps.js";
import { titleOfScene } from "../engine/story/titles.js";
import { cached } from "./cached.js";
import { broughtBy, fatesOf, type Prospect, weightOf } from "./fates.js";
import { PLIGHTS, type Plan } from "./plan.js";
import { type Ending, type Forecast, LOST, type SceneRisk, type TimelinePoint } from "./result.js";
import type { Findings, Risk, Tally } from "./tally.js";

export type Summary = Omit<Forecast, "method" | "simulation" | "assumptions">;

const LOSS = { words: LOST, gravity: 4 };

/** Turns sums into chances. `runs` is what they are out of, if they were simulated. */
export function summaryOf(plan: Plan, findings: Findings, runs?: number): Summary {
  const whole = runs ?? 1;
  const party = findings.atEnd.odds(namesIn(plan), plan.ask, (sum) => Math.min(1, sum / whole));
  const names = Object.keys(party);
  const timeline: TimelinePoint[] = [
    { scene: -1, seconds: 0, ...lossesOf(undefined, names, 1), harms: 0 },
    ...findings.moments.map(({ scene, seconds, harms, risk }) => ({
      scene,
      seconds: Math.round(seconds / whole),
      ...lossesOf(risk, names, whole),
      harms: harms / whole,
    })),
  ];
  // The last point of each scene, after that of the opening.
  const ends = [...new Map(timeline.map((point) => [point.scene, point])).values()];
  const tallies = [findings.atOpening, ...findings.afterScenes].map((tally) => [tally, whole] as const);
  const prospects = prospectsOf(plan, names, tallies, ends);
  const { lost, anyoneLost } = timeline.at(-1) as TimelinePoint;
  return {
    party,
    lost,
    anyoneLost,
    ...outcomesOf(prospects),
    endings: endingsOf(plan, findings, names, runs),
    ...scenesOf(plan, ends, prospects),
    timeline,
  };
}

function namesIn({ world }: Plan): string[] {
  return Object.values(world.characters).map(({ name }) => name);
}

function lossesOf(
  risk: Risk | undefined,
  names: readonly string[],
  whole: number,
): Pick<Forecast, "lost" | "anyoneLost"> {
  const chance = (sum = 0): number => sum && Math.min(1, sum / whole);
  return {
    lost: Object.fromEntries(names.map((name) => [name, chance(risk?.lost.get(name))])),
    anyoneLost: chance(risk?.anyoneLost),
  };
}

function prospectsOf(
  { plights }: Plan,
  names: readonly string[],
  tallies: readonly (readonly [Tally, whole: number])[],
  losses: readonly Pick<Forecast, "lost">[],
): Prospect[] {
  return names.flatMap((name) => [
    ...plights.map(({ words, gravity }) => ({
      name,
      words,
      gravity,
      chances: tallies.map(([tally, whole]) => Math.min(1, tally.of(name, PLIGHTS, words) / whole)),
    })),
    { name, ...LOSS, chances: losses.map(({ lost }) => lost[name] ?? 0) },
  ]);
}

function outcomesOf(prospects: readonly Prospect[]): Pick<Forecast, "plights" | "fates"> {
  const byName = new Map<string, Record<string, number>>();
  for (const { name, words, chances } of prospects) {
    const own = cached(byName, name, (): Record<string, number> => ({}));
    if (words !== LOST && chances.at(-1)) own[words] = chances.at(-1) as number;
  }
  return { plights: Object.fromEntries(byName), fates: fatesOf(prospects) };
}

function scenesOf(
  { scenes: planned, rulebook }: Plan,
  ends: readonly TimelinePoint[],
  prospects: readonly Prospect[],
): Pick<Forecast, "scenes" | "worstScene"> {
  // Sums of many chances differ in their last digits, even across a scene that changes nothing.
  const rise = (from: number, to: number): number => (Math.abs(to - from) < 1e-12 * to ? 0 : to - from);
  const brought = planned.map((_, index) => broughtBy(index, prospects));
  const scenes = planned.map(({ step }, index): SceneRisk => {
    const [from, to, worst] = [
      ends[index] as TimelinePoint,
      ends[index + 1] as TimelinePoint,
      brought[index],
    ];
    return {
      title: titleOfScene(step, rulebook),
      addedRisk: rise(from.anyoneLost, to.anyoneLost),
      harms: rise(from.harms, to.harms),
      brings: worst ? { name: worst.name, words: worst.words, chance: worst.chance } : null,
    };
  });
  // By the chance of costing a character or, where that is remote in all of them, by whatever else tells them apart.
  const measures = [
    scenes.map(({ addedRisk }) => (addedRisk >= 0.001 ? addedRisk : 0)),
    brought.map((worst) => (worst ? weightOf(worst) : 0)),
    scenes.map(({ harms }) => harms),
  ];
  const measure = measures.find((all) => all.some((each) => each > 0));
  return { scenes, worstScene: measure ? measure.indexOf(measure.reduce((a, b) => Math.max(a, b))) : null };
}

function endingsOf(plan: Plan, findings: Findings, names: readonly string[], runs?: number): Ending[] {
  const ways = plan.lastFork ? stepsIn(plan.lastFork) : [];
  return findings.endings.map(({ risk, tally }, index) => {
    const whole = risk.weight || 1;
    const losses = lossesOf(risk, names, whole);
    const tallies = [
      [findings.atOpening, runs ?? 1],
      [tally, whole],
    ] as const;
    return {
      title: titleOfScene(ways[index] as (typeof ways)[number], plan.rulebook),
      chance: Math.min(1, risk.weight / (runs ?? 1)),
      ...(runs && { runs: risk.weight }),
      party: tally.odds(names, plan.ask, (sum) => Math.min(1, sum / whole)),
      ...losses,
      ...outcomesOf(prospectsOf(plan, names, tallies, [{ lost: {} }, losses])),
    };
  });
}
