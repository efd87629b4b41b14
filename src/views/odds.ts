import { passTime, untilNextTimer } from "../engine/clock.js";
import { generator } from "../engine/dice/seeded.js";
import type { DiceSource } from "../engine/dice/source.js";
import type { Step } from "../engine/index.js";
import { applyReadStep, readStep } from "../engine/perform.js";
import type { World } from "../engine/world.js";
import { facesOf } from "../forecast/traced/outcomes.js";
import { campaignOf } from "../games/index.js";

/** A form is asked again at each keystroke, so past this many ways for the dice to fall it makes do with a sample. */
const MOST_RUNS = 1500;

/** The chance of each outcome that an action names, before any reroll. */
export interface Odds {
  readonly chances: Readonly<Record<string, number>>;
  /** Otherwise they are from a sample, and good to about three points in a hundred. */
  readonly exact: boolean;
}

/** Ends a run at the first die that can no longer matter. */
class Settled {}

/** Plays the step with these dice until its outcome is known, however much time that takes. */
function verdictOf(world: World, step: Step, face: DiceSource["face"]): string {
  const campaign = campaignOf(world, {
    face(roll) {
      if (verdict()) throw new Settled();
      return face(roll);
    },
    choose: ({ fallback }) => fallback,
    flavour: () => 0,
  });
  const read = readStep(campaign, step);
  const verdict = (): string | undefined =>
    campaign.events.map((event) => read.action.verdictIn?.(event, read.input)).find(Boolean);
  try {
    applyReadStep(campaign, read);
    while (!verdict() && Number.isFinite(untilNextTimer(campaign))) {
      campaign.timeOwed = untilNextTimer(campaign);
      passTime(campaign);
    }
  } catch (signal) {
    if (!(signal instanceof Settled)) throw signal;
  }
  return verdict() ?? "none";
}

type Weighed = readonly [verdict: string, chance: number];

/** One run for each way in which the dice can differ to the rule. Nothing, if that is too many. */
function everyWay(world: World, step: Step): Weighed[] | undefined {
  const found: Weighed[] = [];
  const untried = [{ faces: [] as number[], chance: 1 }];
  for (let way = untried.pop(); way; way = untried.pop()) {
    if (found.length + untried.length > MOST_RUNS) return undefined;
    const { faces } = way;
    let [rolled, chance] = [0, way.chance];
    const verdict = verdictOf(world, step, (roll) => {
      if (rolled === faces.length) {
        const [first, ...others] = facesOf(roll);
        for (const other of others)
          untried.push({ faces: [...faces, other.result], chance: chance * other.chance });
        faces.push(first?.result ?? 1);
        chance *= first?.chance ?? 1;
      }
      return faces[rolled++] ?? 1;
    });
    found.push([verdict, chance]);
  }
  return found;
}

function sample(world: World, step: Step): Weighed[] {
  const between = generator(1);
  const face: DiceSource["face"] = ({ sides }) => between(1, sides);
  return Array.from({ length: MOST_RUNS }, () => [verdictOf(world, step, face), 1 / MOST_RUNS]);
}

/** Counted by playing the step itself, so that it cannot disagree with the rule. The step must not be refused. */
export function oddsOf(world: World, step: Step): Odds {
  const counted = everyWay(world, step);
  const chances: Record<string, number> = {};
  for (const [verdict, chance] of counted ?? sample(world, step))
    chances[verdict] = (chances[verdict] ?? 0) + chance;
  return { chances, exact: counted !== undefined };
}
