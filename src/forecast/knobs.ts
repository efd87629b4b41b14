import { BadInput, type Path } from "../engine/errors.js";
import { describeFields, type FieldDescription } from "../engine/input/field.js";
import { loosely } from "../engine/input/lookup.js";
import { isRecord } from "../engine/json.js";
import { type Beat, isGroup, type ScriptStep } from "../engine/steps.js";
import { titleOfScene } from "../engine/story/titles.js";
import { listed } from "../engine/words.js";
import { newWorld, type World } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import { readScript, type Scenario } from "../scenario/scenario.js";

/** How far a search goes: for a number, either side of what is written; for repeats and time, from nothing. */
const REACH = 40;
const LONGEST = 365;

/** A number in a scenario that `solve` can turn. */
export interface Knob {
  readonly path: Path;
  /** The scene, place or character that it belongs to, and its own name. */
  readonly of: string;
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** It makes the adventure longer, which can only add to the risk. */
  readonly lengthens: boolean;
  /** The word that follows it, if it is a length of time. */
  readonly unit?: string;
}

export function knobsOf(scenario: Scenario, from?: World): Knob[] {
  const script = readScript(scenario);
  const campaign = campaignOf(from ?? newWorld(script.game));
  const inBeat = ({ step, path }: Beat, of: string): Knob[] => {
    const action = campaign.rulebook.actions.find(({ id }) => id === step.do);
    return action ? inFields(describeFields(action.inputs, campaign), step, path, of) : [];
  };
  const inStep = ({ times, body, path }: ScriptStep, of: string): Knob[] => {
    const range = { min: 0, max: Math.max(LONGEST, times), lengthens: true };
    const repeats = { path: [...path, "times"], of, label: "number of times", value: times, ...range };
    const inner = isGroup(body) ? body.flatMap((step) => inStep(step, of)) : inBeat({ step: body, path }, of);
    return times > 1 || path.length === 2 ? [...inner, repeats] : inner;
  };
  return [
    ...script.steps.flatMap((step) => inStep(step, titleOfScene(step, campaign.rulebook))),
    ...(from ? [] : script.setup.flatMap((beat) => inBeat(beat, String(beat.step.name ?? "House rules")))),
  ];
}

function inFields(fields: readonly FieldDescription[], given: object, around: Path, of: string): Knob[] {
  return Object.entries(given).flatMap(([key, raw]): Knob[] => {
    const field = fields.find(({ name }) => loosely(name) === loosely(key));
    if (!field) return [];
    if (field.kind === "group" && isRecord(raw)) return inFields(field.fields, raw, [...around, key], of);
    const [, digits, unit] = /^(-?\d+) ?([a-z]+)?$/i.exec(String(raw).trim()) ?? [];
    if (digits === undefined) return [];
    const [value, knob] = [
      Number(digits),
      { path: [...around, key], of, label: field.label, lengthens: false },
    ];
    if (field.kind === "dice") return [{ ...knob, value, min: 0, max: value + REACH }];
    if (field.kind === "number") {
      return [
        {
          ...knob,
          value,
          min: Math.max(field.min, Math.min(0, value - 10)),
          max: Math.min(field.max, value + REACH),
        },
      ];
    }
    if (field.kind !== "duration" || !unit) return [];
    const max = /^(y|mo|w)/i.test(unit) ? 10 : LONGEST;
    return [
      { ...knob, label: "length of time", value, min: 0, max: Math.max(max, value), lengthens: true, unit },
    ];
  });
}

interface Turnable extends Knob {
  shown(value: number): string;
  set(value: number): Scenario;
}

/** The knob at the end of `path`, which may be shortened to its last names if only one ends so. */
export function knobAt(scenario: Scenario, path: Path, from?: World): Turnable {
  const knobs = knobsOf(scenario, from);
  const wanted = path.join(".");
  const named = knobs.filter((each) => `.${each.path.join(".")}`.endsWith(`.${wanted}`));
  const [knob] = named;
  if (!knob || named.length > 1) {
    const paths = (knob ? named : knobs).slice(0, 12).map((each) => each.path.join("."));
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
