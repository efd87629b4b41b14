import type { Step } from "./actions.js";
import { BadInput, type Path, within } from "./errors.js";
import { loosely } from "./input/lookup.js";
import { withKnownNames } from "./input/record.js";
import { isRecord } from "./json.js";
import { quoted } from "./words.js";

const MOST_STEPS = 100_000;
const DEEPEST = 20;

/** One action, and where in the file it was written. */
export interface Beat {
  readonly step: Step;
  readonly path: Path;
}

export interface ScriptStep {
  readonly path: Path;
  readonly times: number;
  readonly body: Step | readonly ScriptStep[];
  /** Its title as a scene of an adventure, and what the GM reads aloud. */
  readonly scene?: string;
  readonly readAloud?: string;
  readonly dice?: readonly unknown[];
  readonly expect?: Readonly<Record<string, unknown>>;
  readonly refused?: boolean;
}

export const STEP_KEYS = ["do", "steps", "times", "scene", "readAloud", "dice", "expect", "refused"];
const LOOSE_KEYS = new Set(STEP_KEYS.map(loosely));

/** Checks the outline of a list of steps, as a scenario or an adventure has them. */
export function readSteps(raw: unknown): ScriptStep[] {
  let written = 0;
  const readList = (list: unknown, path: Path): ScriptStep[] => {
    if (path.length > 2 * DEEPEST) throw new BadInput(`Groups of steps go at most ${DEEPEST} deep.`, path);
    return listAt(path, list).map((step, index) => {
      // Counted as they are read, because YAML's aliases can make a short file a vast one.
      if (++written > MOST_STEPS) throw tooLong();
      return readStep(step, [...path, index], readList);
    });
  };
  const steps = readList(raw, ["steps"]);
  if (lengthOf(steps) > MOST_STEPS) throw tooLong();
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
  const times = Number(own.times ?? 1);
  if (!Number.isInteger(times) || times < 0) {
    throw new BadInput(`"times" must be a whole number, not ${quoted(own.times)}.`, [...path, "times"]);
  }
  if (isAction === (own.steps !== undefined)) {
    throw new BadInput('A step has either "do", naming an action, or "steps", listing a group.', path);
  }
  const misplaced = path.length > 2 && ["dice", "expect", "refused"].find((key) => key in own);
  if (misplaced) throw new BadInput(`"${misplaced}" belongs on the top-level step.`, [...path, misplaced]);
  const inputs = Object.fromEntries(entries.filter((entry) => !isOwn(entry)));
  return {
    path,
    times,
    body: isAction ? { do: String(own.do), ...inputs } : readList(own.steps, [...path, "steps"]),
    scene: own.scene ? String(own.scene) : undefined,
    readAloud: own.readAloud ? String(own.readAloud) : undefined,
    dice: own.dice === undefined ? undefined : [own.dice ?? []].flat(),
    expect: own.expect === undefined ? undefined : recordAt([...path, "expect"], own.expect),
    refused: own.refused === undefined ? undefined : /^(true|yes)$/i.test(String(own.refused)),
  };
}

export function isGroup(body: ScriptStep["body"]): body is readonly ScriptStep[] {
  return Array.isArray(body);
}

function lengthOf(steps: readonly ScriptStep[]): number {
  return steps.reduce(
    (sum, { times, body }) => sum + times * Math.max(1, isGroup(body) ? lengthOf(body) : 1),
    0,
  );
}

/** The actions of a step in order, with repeats written out. */
export function beatsOf({ times, body, path }: ScriptStep): Beat[] {
  const once = times === 0 ? [] : isGroup(body) ? body.flatMap(beatsOf) : [{ step: body, path }];
  return Array.from({ length: times }, () => once).flat();
}

/** A step as a scenario has it: an action with its inputs, or a group. */
export interface WrittenStep {
  readonly scene?: string;
  readonly readAloud?: string;
  readonly times?: number;
  readonly do?: string;
  readonly steps?: readonly WrittenStep[];
  readonly [input: string]: unknown;
}

/** The step written out again, without its `dice` or what it expects. */
export function writtenOut({ scene, readAloud, times, body }: ScriptStep): WrittenStep {
  return {
    ...(scene && { scene }),
    ...(readAloud && { readAloud }),
    ...(times !== 1 && { times }),
    ...(isGroup(body) ? { steps: body.map(writtenOut) } : body),
  };
}

export function recordAt(path: Path, raw: unknown): Record<string, unknown> {
  if (isRecord(raw)) return raw;
  throw new BadInput(`Expected names with values here, not ${quoted(raw)}.`, path);
}

export function listAt(path: Path, raw: unknown): unknown[] {
  if (Array.isArray(raw ?? [])) return (raw ?? []) as unknown[];
  throw new BadInput(`"${path.at(-1)}" must be a list.`, path);
}
