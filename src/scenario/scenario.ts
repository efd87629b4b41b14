import type { Step } from "../engine/actions.js";
import { BadInput, type Path, within } from "../engine/errors.js";
import { loosely } from "../engine/input/lookup.js";
import { withKnownNames } from "../engine/input/record.js";
import { isRecord } from "../engine/json.js";
import { quoted } from "../engine/words.js";
import { gameNamed } from "../games/index.js";

export const MOST_STEPS = 100_000;
const DEEPEST = 20;

/** A scenario file, parsed. See docs/scenarios.md. */
export interface Scenario {
  readonly name?: string;
  readonly description?: string;
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly tables?: readonly Readonly<Record<string, unknown>>[];
  readonly party?: readonly Readonly<Record<string, unknown>>[];
  readonly places?: readonly Readonly<Record<string, unknown>>[];
  readonly steps?: readonly Readonly<Record<string, unknown>>[];
  readonly ask?: readonly string[];
}

/** A scenario whose outline has been checked. The inputs of its actions are checked as they are played. */
export interface Script {
  readonly name: string;
  readonly description: string;
  readonly game: string;
  /** The steps that set the house rules, and add the tables, the places and the party. */
  readonly setup: readonly Beat[];
  readonly steps: readonly ScriptStep[];
  readonly ask: readonly string[];
}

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

const TOP_LEVEL = [
  "name",
  "description",
  "game",
  "options",
  "tables",
  "party",
  "places",
  "steps",
  "ask",
  "$schema",
];
const STEP_KEYS = ["do", "steps", "times", "scene", "readAloud", "dice", "expect", "refused"];

export function readScript(scenario: unknown): Script {
  if (!isRecord(scenario))
    throw new BadInput('A scenario is a set of fields, such as "game", "party" and "steps".');
  const given = withKnownNames(TOP_LEVEL, scenario);
  if (!given.game) throw new BadInput('The scenario does not name its "game".');
  const adding = (key: string, id: string): Beat[] =>
    listAt([key], given[key]).map((entry, index) => beat(id, entry, [key, index]));
  return {
    name: String(given.name ?? "Untitled"),
    description: String(given.description ?? ""),
    game: within(["game"], () => gameNamed(given.game).id),
    setup: [
      ...(given.options ? [beat("rules.set", given.options, ["options"])] : []),
      ...adding("tables", "table.save"),
      ...adding("places", "place.add"),
      ...adding("party", "character.add"),
    ],
    steps: readSteps(given.steps),
    ask: [given.ask ?? []].flat().map(String),
  };
}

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
  const isOwn = ([key]: [string, unknown]): boolean => STEP_KEYS.some((own) => loosely(own) === loosely(key));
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

function beat(id: string, inputs: unknown, path: Path): Beat {
  return { step: { ...recordAt(path, inputs), do: id }, path };
}

function recordAt(path: Path, raw: unknown): Record<string, unknown> {
  if (isRecord(raw)) return raw;
  throw new BadInput(`Expected names with values here, not ${quoted(raw)}.`, path);
}

function listAt(path: Path, raw: unknown): unknown[] {
  if (Array.isArray(raw ?? [])) return (raw ?? []) as unknown[];
  throw new BadInput(`"${path.at(-1)}" must be a list.`, path);
}
