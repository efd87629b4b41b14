import type { Step } from "./actions.js";
import { BadInput, type Path, within } from "./errors.js";
import { loosely } from "./input/lookup.js";
import { listAt, recordAt, withKnownNames } from "./input/record.js";
import { type Condition, readCondition, readTest, type Test } from "./story/conditions.js";
import { idOf, quoted } from "./words.js";

const MOST_STEPS = 100_000;
const DEEPEST = 20;
const MOST_WAYS = 20;
const HEAVIEST = 500;

/** What a step may say besides what happens in it. See docs/scenarios.md. */
interface Directions {
  /** In a saved adventure, what a scene, a fork's way or a step with `uses` is known by, wherever it is moved. */
  readonly id?: string;
  /** Its title as a scene, and what the GM reads aloud. */
  readonly scene?: string;
  readonly readAloud?: string;
  /** The GM's notes on it. */
  readonly forGm?: string;
  /** The subjects in it that a table may have a line or a veil for. */
  readonly touches?: readonly string[];
  readonly weight?: number;
  readonly if?: Condition;
  readonly stopIf?: Condition;
  readonly only?: Test;
  readonly uses?: number;
}

/** One action, and where in the file it was written. */
export interface Beat extends Pick<Directions, "id" | "only" | "uses"> {
  readonly step: Step;
  readonly path: Path;
}

export interface ScriptStep extends Directions {
  readonly path: Path;
  readonly times: number;
  readonly body: Step | readonly ScriptStep[];
  /** Its body lists ways, of which one is taken. */
  readonly isFork?: boolean;
  readonly else?: readonly ScriptStep[];
  readonly dice?: readonly unknown[];
  readonly expect?: Readonly<Record<string, unknown>>;
  readonly refused?: boolean;
}

/** A step as a scenario has it: an action with its inputs, a group or a fork. */
export interface WrittenStep extends Directions {
  readonly times?: number;
  readonly do?: string;
  readonly steps?: readonly WrittenStep[];
  readonly oneOf?: readonly WrittenStep[];
  readonly else?: readonly WrittenStep[];
  readonly [input: string]: unknown;
}

const BODIES = ["do", "steps", "oneOf"];
const DIRECTIONS = [
  "id",
  "scene",
  "readAloud",
  "forGm",
  "touches",
  "weight",
  "if",
  "stopIf",
  "only",
  "uses",
] as const;
const FOR_TESTS = ["dice", "expect", "refused"];

/** No action may give an input one of these names. */
export const STEP_KEYS = [...BODIES, "times", "else", ...DIRECTIONS, ...FOR_TESTS];
const LOOSE_KEYS = new Set(STEP_KEYS.map(loosely));

/** Checks the outline of a list of steps, as a scenario or an adventure has them. */
export function readSteps(raw: unknown, root: Path = ["steps"]): ScriptStep[] {
  let written = 0;
  const readList = (list: unknown, path: Path): ScriptStep[] => {
    if (path.length > 2 * DEEPEST + 1)
      throw new BadInput(`Groups of steps go at most ${DEEPEST} deep.`, path);
    return listAt(path, list).map((step, index) => {
      // Counted as they are read, because YAML's aliases can make a short file a vast one.
      if (++written > MOST_STEPS) throw tooLong();
      return readStep(step, [...path, index], readList);
    });
  };
  const steps = readList(raw, root);
  lengthOf(steps);
  return steps;
}

function tooLong(): BadInput {
  return new BadInput(`A scenario has at most ${MOST_STEPS.toLocaleString("en")} steps, repeats included.`, [
    "steps",
  ]);
}

function readStep(
  raw: unknown,
  path: Path,
  readList: (list: unknown, path: Path) => ScriptStep[],
): ScriptStep {
  const entries = Object.entries(recordAt(path, raw));
  const isOwn = ([key]: [string, unknown]): boolean => LOOSE_KEYS.has(loosely(key));
  const isAction = entries.some(([key]) => loosely(key) === "do");
  const own = within(path, () =>
    withKnownNames(STEP_KEYS, Object.fromEntries(isAction ? entries.filter(isOwn) : entries)),
  );
  const given = <Value>(key: string, read: (path: Path, raw: unknown) => Value): Value | undefined =>
    own[key] === undefined ? undefined : read([...path, key], own[key]);
  const steps = (at: Path, list: unknown): ScriptStep[] => readList(list, at);
  assertInPlace(own, path);
  const ways = given("oneOf", steps);
  if (ways && ways.length > MOST_WAYS) throw new BadInput(`A fork has at most ${MOST_WAYS} ways.`, path);
  const inputs = Object.fromEntries(entries.filter((entry) => !isOwn(entry)));
  return {
    path,
    times: wholeNumber([...path, "times"], own.times ?? 1),
    body: ways ?? given("steps", steps) ?? { do: String(own.do), ...inputs },
    isFork: ways && true,
    else: given("else", (at, list) => steps(at, [list ?? []].flat())),
    id: own.id ? String(own.id) : undefined,
    scene: own.scene ? String(own.scene) : undefined,
    readAloud: own.readAloud ? String(own.readAloud) : undefined,
    forGm: own.forGm ? String(own.forGm) : undefined,
    touches: given("touches", (_, subjects) => [subjects ?? []].flat().map((each) => idOf(String(each)))),
    weight: given("weight", (at, weight) => wholeNumber(at, weight, 1, HEAVIEST)),
    if: given("if", readCondition),
    stopIf: given("stopIf", readCondition),
    only: given("only", readTest),
    uses: given("uses", wholeNumber),
    dice: given("dice", (_, faces) => [faces ?? []].flat()),
    expect: given("expect", recordAt),
    refused: given("refused", (_, said) => /^(true|yes)$/i.test(String(said))),
  };
}

function assertInPlace(own: Record<string, unknown>, path: Path): void {
  const has = (key: string): boolean => own[key] !== undefined;
  if (BODIES.filter(has).length !== 1) {
    throw new BadInput(
      'A step has either "do", naming an action, or "steps", listing a group, or "oneOf", listing the ways of a fork.',
      path,
    );
  }
  const isWay = path.at(-2) === "oneOf";
  const homes: [keys: string[], isHome: boolean, home: string][] = [
    [FOR_TESTS, path.length === 2, "on the top-level step"],
    [["only", "uses"], has("do"), 'on an action, beside "do"'],
    [["weight"], isWay, 'on one of the ways of a "oneOf"'],
    [["else"], has("if") && !isWay, 'beside an "if", and not on a way of a fork'],
  ];
  for (const [keys, isHome, home] of homes) {
    const stray = !isHome && keys.find(has);
    if (stray) throw new BadInput(`"${stray}" belongs ${home}.`, [...path, stray]);
  }
}

function wholeNumber(path: Path, raw: unknown, least = 0, most = Infinity): number {
  const value = Number(raw);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most < Infinity ? ` from ${least} to ${most}` : "";
  throw new BadInput(`"${path.at(-1)}" must be a whole number${range}, not ${quoted(raw)}.`, path);
}

export function isGroup(body: ScriptStep["body"]): body is readonly ScriptStep[] {
  return Array.isArray(body);
}

/** The steps written directly inside one. */
export function stepsIn({ body, else: otherwise = [] }: ScriptStep): readonly ScriptStep[] {
  return [...(isGroup(body) ? body : []), ...otherwise];
}

/** Repeats and every branch included. Each level is held to the limit, so that no product can overflow. */
export function lengthOf(steps: readonly ScriptStep[]): number {
  const length = steps.reduce(
    (sum, { times, body, else: otherwise = [] }) =>
      sum + (times && times * Math.max(1, isGroup(body) ? lengthOf(body) : 1)) + lengthOf(otherwise),
    0,
  );
  if (length > MOST_STEPS) throw tooLong();
  return length;
}

/** Every action that a step could do, in order, with repeats written out. To play it, see story/follow.ts. */
export function beatsOf(step: ScriptStep): Beat[] {
  const { times, body, else: otherwise = [] } = step;
  const once = times === 0 ? [] : isGroup(body) ? body.flatMap(beatsOf) : [beatOf(step, body)];
  return [...Array.from({ length: times }, () => once).flat(), ...otherwise.flatMap(beatsOf)];
}

export function beatOf({ path, id, only, uses }: ScriptStep, step: Step): Beat {
  return { step, path, id, only, uses };
}

/** The step written out again, without its `dice` or what it expects. */
export function writtenOut(step: ScriptStep): WrittenStep {
  const { times, body, isFork } = step;
  return {
    ...Object.fromEntries(DIRECTIONS.flatMap((key) => (step[key] === undefined ? [] : [[key, step[key]]]))),
    ...(times !== 1 && { times }),
    ...(isGroup(body) ? { [isFork ? "oneOf" : "steps"]: body.map(writtenOut) } : body),
    ...(step.else && { else: step.else.map(writtenOut) }),
  };
}

/** A copy of a step, with `change` made to it and to every step inside it. */
export function mapSteps(step: ScriptStep, change: (step: ScriptStep) => ScriptStep): ScriptStep {
  const changed = change(step);
  const each = (steps: readonly ScriptStep[]): ScriptStep[] => steps.map((inner) => mapSteps(inner, change));
  const { body, else: otherwise } = changed;
  return { ...changed, body: isGroup(body) ? each(body) : body, else: otherwise && each(otherwise) };
}
