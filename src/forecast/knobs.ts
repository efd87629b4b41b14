import { BadInput, type Path } from "../engine/errors.js";
import { describeFields, type FieldDescription } from "../engine/input/field.js";
import { loosely } from "../engine/input/lookup.js";
import { isRecord } from "../engine/json.js";
import { type Beat, isGroup, type ScriptStep, stepsIn } from "../engine/steps.js";
import { titleOfScene } from "../engine/story/titles.js";
import { listed } from "../engine/words.js";
import { newWorld, type World } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import { readScript, type Scenario } from "../scenario/scenario.js";

/** How far a search goes: for a number, either side of what is written; for repeats and time, from nothing. */
const REACH = 40;
const LONGEST = 365;

/** What a GM is likeliest to solve for, even where it is left to its default. */
const DIFFICULTIES = ["dc", "difficulty", "chance"];

/** A number in a scenario that `solve` can turn. */
export interface Knob {
  readonly path: Path;
  /** The scene, place or character that it belongs to, and its own name. */
  readonly of: string;
  readonly label: string;
  /** As written, or else its default. Null if it is blank. */
  readonly value: number | null;
  readonly isWritten: boolean;
  readonly isDifficulty?: boolean;
  readonly min: number;
  readonly max: number;
  /** It makes the adventure longer, which can only add to the risk. */
  readonly lengthens: boolean;
  /** The word that follows it, if it is a length of time. */
  readonly unit?: string;
}

/** Those worth listing. A blank Difficulty or chance is one that the step gives in another way. */
export function isNotable(knob: Knob): boolean {
  return knob.isWritten || (knob.isDifficulty === true && (knob.value !== null || knob.path.at(-1) === "dc"));
}

export function knobsOf(scenario: Scenario, from?: World): Knob[] {
  const script = readScript(scenario);
  const campaign = campaignOf(from ?? newWorld(script.game));
  const inBeat = ({ step, path }: Beat, of: string): Knob[] => {
    const action = campaign.rulebook.actions.find(({ id }) => id === step.do);
    return action ? inFields(describeFields(action.inputs, campaign), step, path, of) : [];
  };
  const inStep = (step: ScriptStep, of: string): Knob[] => {
    const { times, body, path } = step;
    const range = { min: 0, max: Math.max(LONGEST, times), lengthens: true, isWritten: true };
    const repeats = { path: [...path, "times"], of, label: "number of times", value: times, ...range };
    return [
      ...(isGroup(body) ? [] : inBeat({ step: body, path }, of)),
      ...stepsIn(step).flatMap((inner) => inStep(inner, of)),
      ...(times > 1 || path.length === 2 ? [repeats] : []),
    ];
  };
  return [
    ...script.steps.flatMap((step) => inStep(step, titleOfScene(step, campaign.rulebook))),
    ...(from ? [] : script.setup.flatMap((beat) => inBeat(beat, String(beat.step.name ?? "House rules")))),
  ];
}

function inFields(fields: readonly FieldDescription[], given: object, around: Path, of: string): Knob[] {
  const written = Object.entries(given).flatMap(([key, raw]) => {
    const field = fields.find(({ name }) => loosely(name) === loosely(key));
    return field && raw !== undefined && raw !== null ? [{ field, key, raw }] : [];
  });
  const unwritten = fields.filter(
    (field) => field.kind === "number" && !written.some((each) => each.field === field),
  );
  return [
    ...written.flatMap(({ field, key, raw }) =>
      field.kind === "group" && isRecord(raw)
        ? inFields(field.fields, raw, [...around, key], of)
        : knobFor(field, raw, { path: [...around, key], of, isWritten: true }),
    ),
    ...unwritten.flatMap((field) =>
      knobFor(field, field.initial, { path: [...around, field.name], of, isWritten: false }),
    ),
  ];
}

function knobFor(field: FieldDescription, raw: unknown, at: Pick<Knob, "path" | "of" | "isWritten">): Knob[] {
  const [, digits, unit] = /^(-?\d+) ?([a-z]+)?$/i.exec(String(raw).trim()) ?? [];
  if (digits === undefined && at.isWritten) return [];
  const around = Number(digits ?? 10);
  const knob = { ...at, label: field.label, value: digits === undefined ? null : around, lengthens: false };
  if (field.kind === "dice") return [{ ...knob, min: 0, max: around + REACH }];
  if (field.kind === "number") {
    const isDifficulty = DIFFICULTIES.includes(field.name);
    return [
      {
        ...knob,
        isDifficulty,
        min: Math.max(field.min, Math.min(0, around - 10)),
        max: Math.min(field.max, around + REACH),
      },
    ];
  }
  if (field.kind !== "duration" || !unit) return [];
  const max = /^(y|mo|w)/i.test(unit) ? 10 : LONGEST;
  return [{ ...knob, label: "length of time", min: 0, max: Math.max(max, around), lengthens: true, unit }];
}

interface Turnable extends Knob {
  shown(value: number): string;
  set(value: number): Scenario;
}

/** The knob at the end of `path`, which may be shortened to its last names if only one ends so. */
export function knobAt(scenario: Scenario, path: Path, from?: World): Turnable {
  const knobs = knobsOf(scenario, from);
  const wanted = path.join(".");
  const fitting = knobs.filter((each) => `.${each.path.join(".")}`.endsWith(`.${wanted}`));
  const named = fitting.some(({ isWritten }) => isWritten)
    ? fitting.filter(({ isWritten }) => isWritten)
    : fitting;
  const [knob] = named;
  if (!knob || named.length > 1) {
    const paths = (knob ? named : knobs.filter(isNotable)).slice(0, 12).map((each) => each.path.join("."));
    const fault = knob ? `Several numbers are called "${wanted}".` : `There is no number at "${wanted}".`;
    throw new BadInput(paths.length ? `${fault} Try ${listed(paths, "or")}.` : fault);
  }
  const shown = (value: number): string => {
    if (!knob.unit) return String(value);
    const isWord = knob.unit.length > 2;
    return isWord ? `${value} ${knob.unit.replace(/s?$/, value === 1 ? "" : "s")}` : `${value}${knob.unit}`;
  };
  return { ...knob, shown, set: (value) => withValue(scenario, knob.path, knob.unit ? shown(value) : value) };
}

/** A copy of `whole` with one value changed. */
function withValue<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  if (Array.isArray(whole))
    return whole.with(Number(key), withValue(whole[Number(key)], rest, value)) as Whole;
  const record = whole as Record<string, unknown>;
  const written = Object.keys(record).find((each) => loosely(each) === loosely(String(key))) ?? key;
  return { ...record, [written]: withValue(record[written], rest, value) } as Whole;
}
