import type { Step } from "../engine/actions.js";
import type { Character } from "../engine/character.js";
import type { Chooser } from "../engine/dice/source.js";
import { DAY, longestOf, parseDuration } from "../engine/duration.js";
import { BadInput, within } from "../engine/errors.js";
import { isRetracing } from "../engine/history.js";
import { findNamed, loosely } from "../engine/input/lookup.js";
import type { Plight, SheetValue } from "../engine/mechanic.js";
import type { Rulebook } from "../engine/rulebook.js";
import { type Beat, beatOf, isGroup, lengthOf, type ScriptStep, stepsIn } from "../engine/steps.js";
import type { World } from "../engine/world.js";
import { type Cue, fallenDue } from "../games/common/adventures/cues.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import type { Script } from "../scenario/scenario.js";
import { cached } from "./cached.js";

/** About this many points are enough for a chart. */
const MARKS = 100;
const MOST_SLICES = 30;

const SETTLING = ["timetable.play", "timetable.put-off", "timetable.drop"].map(loosely);

/** Stands among the fields of a sheet for the list of plights that a character is in. */
export const PLIGHTS = "plights that hold";

export interface Progress {
  readonly method: "exact" | "simulated";
  /** From 0 to 1. It starts again if the method changes. */
  readonly done: number;
}

export interface PlannedScene {
  readonly step: ScriptStep;
  /** The most actions that it can play, and that those before it can. */
  readonly beats: number;
  readonly earlier: number;
  /** It has no condition and no fork, so the risk can be measured in the middle of it. */
  readonly isStraight: boolean;
}

/** What a forecast is to find out, ready for either method. */
export class Plan {
  readonly rulebook: Rulebook;
  readonly scenes: readonly PlannedScene[];
  readonly beats: number;
  /** The risk is measured once in so many beats. */
  readonly stride: number;
  /** A guess at the most seconds that it can last. Nothing but speed depends on it. */
  readonly horizon: number;
  /** By action, the most times that it can be done. */
  readonly timesDone = new Map<string, number>();
  /** The fork whose ways are the story's endings. */
  readonly lastFork: ScriptStep | undefined;
  /** The GM's own events that are already due. They are played first, unless the first step settles one. */
  readonly overdue: readonly Cue[];
  /** The sheet fields that were asked for, and the ways of ending badly that those show. */
  readonly ask: readonly string[];
  readonly plights: readonly Plight[];
  private readonly slices = new Map<Step, readonly Beat[]>();

  constructor(
    { steps, ask }: Script,
    readonly world: World,
    readonly policy: Chooser,
    readonly onProgress: (progress: Progress) => void,
  ) {
    const listed = steps.find(({ dice }) => dice);
    if (listed)
      throw new BadInput('A forecast tries every roll, so it takes no "dice".', [...listed.path, "dice"]);
    this.rulebook = rulebookOf(world);
    const { round } = this.rulebook.game;
    const isShort = lengthOf(steps) <= MARKS;
    let [beats, horizon] = [0, 0];
    this.scenes = steps.map((step) => {
      const earlier = beats;
      for (const [beat, times] of actionsIn(step, 1)) {
        if (isRetracing(beat.step.do))
          throw new BadInput(`A forecast takes no "${beat.step.do}".`, [...beat.path, "do"]);
        beats +=
          times * cached(this.slices, beat.step, () => (isShort ? sliced(beat, round) : [beat])).length;
        horizon += times * longest(beat, round);
        this.timesDone.set(beat.step.do, (this.timesDone.get(beat.step.do) ?? 0) + times);
      }
      return { step, beats: beats - earlier, earlier, isStraight: isStraight(step) };
    });
    this.beats = beats;
    this.horizon = horizon;
    this.stride = Math.ceil(beats / MARKS);
    this.lastFork = steps.flatMap(forksIn).at(-1);
    const [first] = this.timesDone.keys();
    this.overdue = SETTLING.includes(loosely(first ?? "")) ? [] : campaignOf(world).get(fallenDue).cues;
    this.ask = fieldsAsked(ask, this.rulebook);
    const plights = this.rulebook.mechanics.flatMap((mechanic) => mechanic.plights ?? []);
    this.plights = plights.filter(({ field }) => this.ask.includes(field));
  }

  /** A field of a sheet, or `PLIGHTS`. */
  read(character: Character, field: string): SheetValue {
    if (field !== PLIGHTS) return character.campaign.rulebook.sheetFields[field]?.(character) ?? null;
    return this.plights.filter(({ holds }) => holds(character)).map(({ words }) => words);
  }

  /** A long wait as several of whole days, which comes to the same and shows the risk growing. */
  slicesOf(beat: Beat): readonly Beat[] {
    return this.slices.get(beat.step) ?? [beat];
  }
}

function fieldsAsked(ask: readonly string[], { sheetFields, outcomes }: Rulebook): string[] {
  if (!ask.length) return outcomes;
  const known = Object.keys(sheetFields);
  const fields = ask.map((raw, index) =>
    within(["ask", index], () => findNamed(known, raw, "sheet field", (name) => [name])),
  );
  return [...new Set(fields)];
}

/** Each action that is written in a step, with the most times that it can be reached. */
function actionsIn(step: ScriptStep, around: number): [Beat, number][] {
  const { body, else: otherwise = [] } = step;
  const times = around * step.times;
  const own: [Beat, number][] = !times
    ? []
    : isGroup(body)
      ? body.flatMap((inner) => actionsIn(inner, times))
      : [[beatOf(step, body), times]];
  return [...own, ...otherwise.flatMap((inner) => actionsIn(inner, around))];
}

function isStraight(step: ScriptStep): boolean {
  return !step.if && !step.stopIf && !step.isFork && stepsIn(step).every(isStraight);
}

/** The outermost. */
function forksIn(step: ScriptStep): ScriptStep[] {
  return !step.times ? [] : step.isFork ? [step] : stepsIn(step).flatMap(forksIn);
}

function longest({ step, path }: Beat, round?: number): number {
  if (step.do === "rest") return DAY;
  const written = step.do === "wait" && step.for;
  return typeof written === "string"
    ? within([...path, "for"], () => longestOf(parseDuration(written, round)))
    : 0;
}

function sliced(beat: Beat, round?: number): Beat[] {
  const { step, path } = beat;
  if (step.do !== "wait" || typeof step.for !== "string" || beat.only || beat.uses !== undefined)
    return [beat];
  const written = step.for;
  const spans = within([...path, "for"], () => parseDuration(written, round));
  const seconds = Math.round(spans.reduce((sum, { count, unit }) => sum + Number(count) * unit, 0));
  // Dice make that NaN.
  if (!(seconds >= 2 * DAY)) return [beat];
  const slice = Math.ceil(seconds / DAY / MOST_SLICES) * DAY;
  return Array.from({ length: Math.ceil(seconds / slice) }, (_, index) => ({
    step: { ...step, for: `${Math.min(slice, seconds - index * slice)}s` },
    path,
  }));
}
