import type { Step } from "../engine/actions.js";
import { seededDice } from "../engine/dice/seeded.js";
import { type Path, within } from "../engine/errors.js";
import { loosely } from "../engine/input/lookup.js";
import { beatsOf, readSteps, type WrittenStep } from "../engine/steps.js";
import type { World } from "../engine/world.js";
import { Forecaster } from "../forecast/forecast.js";
import { isNotable, type Knob, knobAt, knobsOf } from "../forecast/knobs.js";
import type { Progress } from "../forecast/plan.js";
import type { Forecast } from "../forecast/result.js";
import { type Solution, solve } from "../forecast/solve.js";
import { placeEntries } from "../games/common/gazetteer.js";
import { campaignOf } from "../games/index.js";
import { Rehearsal } from "../scenario/rehearsal.js";

/** Two points either way are as much as a GM can use. */
const MARGIN = 0.02;

/** A glance is on the screen at once, while the full answer is worked out. */
const EFFORTS = {
  glance: { budget: 0.07, simulationBudget: 0.03, margin: MARGIN },
  full: { margin: MARGIN },
};
/** Solving takes a dozen forecasts, so each is given less. */
const EACH_TRY = { budget: 1, margin: MARGIN };

/** What would these scenes do to the campaign as it stands? */
export interface Inquiry {
  readonly steps: readonly WrittenStep[];
  /** Changes to suppose made before them, such as to a place's DC. */
  readonly first?: readonly Step[];
  readonly ask?: readonly string[];
  readonly take?: readonly string[];
  /** Asks instead how far one number can go, with the chance of losing anyone under `limit`. */
  readonly solve?: { readonly path: Path; readonly limit: number };
}

export interface Order {
  readonly world: World;
  readonly inquiry: Inquiry;
  readonly effort: keyof typeof EFFORTS;
}

export interface Solved extends Solution {
  /** The inquiry's steps, with the number at the value found. */
  readonly steps: readonly WrittenStep[] | null;
}

/** A line of the reply. The last is an answer that is not `rough`, or an error. */
export type Report<Answer = Forecast | Solved> =
  | { readonly progress: Progress }
  | { readonly answer: Answer; readonly rough?: true }
  | { readonly error: string; readonly path: Path };

/** One for each thread, so that an edit costs only what it changes. */
const forecaster = new Forecaster();

/** Takes as long as it takes. Throws `BadInput`. */
export function reportOn(
  { world, inquiry, effort }: Order,
  onProgress: (progress: Progress) => void,
): Report {
  const from = supposing(world, inquiry);
  const scenario = { game: from.game, steps: inquiry.steps, ask: inquiry.ask };
  const options = { from, take: inquiry.take, onProgress };
  if (inquiry.solve) {
    const { path, limit } = inquiry.solve;
    const solution = solve(scenario, path, limit, { ...EACH_TRY, ...options });
    const turned = solution.value === null ? null : knobAt(scenario, path, from).set(solution.value);
    return { answer: { ...solution, steps: turned?.steps ?? null } };
  }
  const answer = forecaster.forecast(scenario, { ...EFFORTS[effort], ...options });
  return effort === "glance" && answer.simulation ? { answer, rough: true } : { answer };
}

function supposing(world: World, { first = [] }: Inquiry): World {
  const rehearsal = new Rehearsal(world);
  for (const step of first) within(["first"], () => rehearsal.play(step, seededDice(1)));
  return rehearsal.world;
}

/** A number to solve for. A place's is in `edit`, a step that goes before the scenes. */
export interface ListedKnob extends Knob {
  readonly edit?: Step;
}

/** The numbers of the places where the scenes happen, and those in the scenes. */
export function knobsIn(asItStands: World, inquiry: Inquiry): ListedKnob[] {
  const [world, { steps }] = [supposing(asItStands, inquiry), inquiry];
  const campaign = campaignOf(world);
  const beats = readSteps(steps).flatMap(beatsOf);
  const named = new Set(beats.map(({ step }) => loosely(String(step.place))));
  const entries = placeEntries(campaign.rulebook.mechanics);
  const ofPlaces = campaign.places
    .filter(({ name, present }) => present.length || named.has(loosely(name)))
    .flatMap((place) =>
      Object.entries(entries.read(place)).flatMap(([field, value]) => {
        const edit = { do: "place.edit", place: place.name, [field]: value };
        return knobsOf({ game: world.game, steps: [edit] }, world)
          .filter(({ path }) => path[2] === field)
          .map((knob) => ({ ...knob, of: place.name, edit }));
      }),
    );
  const played = new Set(beats.map(({ path }) => path[1]));
  const ofScenes = knobsOf({ game: world.game, steps }, world).filter(({ path }) => played.has(path[1]));
  return [...ofPlaces, ...ofScenes].filter(isNotable);
}
