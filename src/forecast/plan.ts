import type { Step } from "../engine/actions.js";
import type { DiceSource } from "../engine/dice/source.js";
import { DAY, longestOf, parseDuration } from "../engine/duration.js";
import { BadInput, within } from "../engine/errors.js";
import { findNamed } from "../engine/input/lookup.js";
import { type Beat, beatsOf } from "../engine/steps.js";
import type { World } from "../engine/world.js";
import { rulebookOf } from "../games/index.js";
import type { Script } from "../scenario/scenario.js";
import { cached } from "./traced/cells.js";

/** About this many points are enough for a chart. */
const MARKS = 100;
const MOST_SLICES = 30;

export interface Progress {
  readonly method: "exact" | "simulated";
  /** From 0 to 1. It starts again if the method changes. */
  readonly done: number;
}

export interface PlannedBeat extends Beat {
  readonly scene: number;
  /** The risk is measured after it. */
  readonly marked: boolean;
}

/** A forecast's question, ready for either method. */
export interface Plan {
  readonly world: World;
  readonly beats: readonly PlannedBeat[];
  /** A guess at the most seconds that it can last. Nothing but speed depends on it. */
  readonly horizon: number;
  readonly ask: readonly string[];
  readonly choose: DiceSource["choose"];
  readonly onProgress: (progress: Progress) => void;
}

export function fieldsAsked({ ask }: Script, world: World): string[] {
  const { sheetFields, outcomes } = rulebookOf(world);
  if (!ask.length) return outcomes;
  const known = Object.keys(sheetFields);
  const fields = ask.map((raw, index) =>
    within(["ask", index], () => findNamed(known, raw, "sheet field", (name) => [name])),
  );
  return [...new Set(fields)];
}

export function plannedBeats({ steps }: Script): PlannedBeat[] {
  const listed = steps.find(({ dice }) => dice);
  if (listed)
    throw new BadInput('A forecast tries every roll, so it takes no "dice".', [...listed.path, "dice"]);
  const written = steps.map(beatsOf);
  const scenes = written.flat().length > MARKS ? written : written.map((beats) => beats.flatMap(sliced));
  const stride = Math.ceil(scenes.flat().length / MARKS);
  // Equal steps become one object, so that what is learnt about one serves them all.
  const distinct = new Map<string, Step>();
  return scenes.flatMap((beats, scene) =>
    beats.map(({ step, path }, index) => {
      if (step.do === "undo" || step.do === "redo") {
        throw new BadInput(`A forecast takes no "${step.do}".`, [...path, "do"]);
      }
      const marked = (beats.length - 1 - index) % stride === 0;
      return { step: cached(distinct, JSON.stringify(step), () => step), path, scene, marked };
    }),
  );
}

export function horizonOf(beats: readonly Beat[]): number {
  const lengths = new Map<Step, number>();
  const lengthOf = ({ step, path }: Beat): number => {
    if (step.do === "rest") return DAY;
    const written = step.do === "wait" && step.for;
    return typeof written === "string"
      ? within([...path, "for"], () => longestOf(parseDuration(written)))
      : 0;
  };
  return beats.reduce((sum, beat) => sum + cached(lengths, beat.step, () => lengthOf(beat)), 0);
}

/** A long wait as several of whole days, which comes to the same and shows the risk growing. */
function sliced(beat: Beat): Beat[] {
  const { step, path } = beat;
  if (step.do !== "wait" || typeof step.for !== "string") return [beat];
  const written = step.for;
  const spans = within([...path, "for"], () => parseDuration(written));
  const seconds = Math.round(spans.reduce((sum, { count, unit }) => sum + Number(count) * unit, 0));
  // Dice make that NaN.
  if (!(seconds >= 2 * DAY)) return [beat];
  const slice = Math.ceil(seconds / DAY / MOST_SLICES) * DAY;
  return Array.from({ length: Math.ceil(seconds / slice) }, (_, index) => ({
    step: { ...step, for: `${Math.min(slice, seconds - index * slice)}s` },
    path,
  }));
}
