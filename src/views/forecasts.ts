import type { Step } from "../engine/actions.js";
import type { Path } from "../engine/errors.js";
import { loosely } from "../engine/input/lookup.js";
import { beatsOf, readSteps, type WrittenStep } from "../engine/steps.js";
import type { World } from "../engine/world.js";
import { forecast } from "../forecast/forecast.js";
import { type Knob, knobAt, knobsOf } from "../forecast/knobs.js";
import type { Progress } from "../forecast/plan.js";
import type { Forecast } from "../forecast/result.js";
import { type Solution, solve } from "../forecast/solve.js";
import { placeEntries } from "../games/common/gazetteer.js";
import { campaignOf } from "../games/index.js";

/** A first look is on the screen within a second or so, while the full answer is worked out. */
const GLANCE = { budget: 0.3, runs: 200, steps: 20_000 };
/** Solving takes a dozen forecasts, so each is given less. */
const EACH_TRY = { budget: 1, runs: 1000 };

/** What would these scenes do to the campaign as it stands? */
export interface Question {
  readonly steps: readonly WrittenStep[];
  readonly ask?: readonly string[];
  /** Asks instead how far one number can go, with the chance of losing anyone under `limit`. */
  readonly solve?: { readonly path: Path; readonly limit: number };
}

export interface Solved extends Solution {
  /** The question's steps, with the number at the value found. */
  readonly steps: readonly WrittenStep[] | null;
}

/** A line of the reply. The last is an answer that is not `rough`, or an error. */
export type Report<Answer = Forecast | Solved> =
  | { readonly progress: Progress }
  | { readonly answer: Answer; readonly rough?: true }
  | { readonly error: string; readonly path: Path };

/** Takes as long as it takes. Throws `BadInput`. */
export function answer(from: World, question: Question, report: (line: Report) => void): Forecast | Solved {
  const scenario = { game: from.game, steps: question.steps, ask: question.ask };
  const onProgress = (progress: Progress): void => report({ progress });
  if (question.solve) {
    const { path, limit } = question.solve;
    const solution = solve(scenario, path, limit, { ...EACH_TRY, from, onProgress });
    const turned = solution.value === null ? null : knobAt(scenario, path, from).set(solution.value);
    return { ...solution, steps: turned?.steps ?? null };
  }
  const length = readSteps(question.steps).flatMap(beatsOf).length;
  const runs = Math.min(GLANCE.runs, Math.ceil(GLANCE.steps / length));
  const glance = forecast(scenario, { budget: GLANCE.budget, runs, from, onProgress });
  if (!glance.simulation) return glance;
  report({ answer: glance, rough: true });
  return forecast(scenario, { from, onProgress });
}

/** A number to solve for. A place's is in `edit`, a step that goes before the scenes. */
export interface Dial extends Knob {
  readonly edit?: Step;
}

/** The numbers of the places where the scenes happen, and those in the scenes. */
export function dialsOf(world: World, steps: readonly WrittenStep[]): Dial[] {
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
  return [
    ...ofPlaces,
    ...knobsOf({ game: world.game, steps }, world).filter(({ path }) => played.has(path[1])),
  ];
}
