import { same } from "../../../engine/json.js";
import { STEP_KEYS, type WrittenStep } from "../../../engine/steps.js";
import type { PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { ActionView } from "../../../views/actions.js";
import { isBlank } from "../../forms/values.js";
import type { KnownStep } from "../../rules/steps.js";
import { tidied } from "./inputs.js";

type Actions = readonly ActionView[];

/** While it is edited, a scene is always a group. */
export interface Scene {
  /** Its id in the saved adventure. A new one's is made up, and saving replaces it. */
  readonly key: string;
  readonly step: WrittenStep & { readonly steps: readonly WrittenStep[] };
}

export interface AdventureDraft {
  readonly name: string;
  readonly description: string;
  readonly scenes: readonly Scene[];
  readonly ask: readonly string[];
}

const OF_THE_BODY = ["do", "steps", "oneOf", "only", "uses", "id"];
const OF_THE_FRAME = STEP_KEYS.filter((key) => !OF_THE_BODY.includes(key));
/** A forecast is sent none of these, so that typing does not start it again. */
const WORDS = ["scene", "readAloud", "forGm"];

export const UNCHOSEN: WrittenStep = { do: "" };

export const NEW_WAY: WrittenStep = { steps: [] };

export function newScene(others: readonly Scene[], step: Scene["step"] = { steps: [UNCHOSEN] }): Scene {
  let count = others.length;
  while (others.some(({ key }) => key === `new${count}`)) count++;
  return { key: `new${count}`, step };
}

export const BLANK_DRAFT: AdventureDraft = { name: "", description: "", scenes: [newScene([])], ask: [] };

export function draftOf(
  { name, description, steps, ask }: PreparedAdventure,
  actions: Actions,
): AdventureDraft {
  return {
    name,
    description,
    ask,
    scenes: steps.map((step) => ({ key: step.id, step: asGroup(tidy(step, actions)) })),
  };
}

function parted(step: WrittenStep, keys: readonly string[]): [named: WrittenStep, rest: WrittenStep] {
  const part = (isNamed: boolean): WrittenStep =>
    Object.fromEntries(Object.entries(step).filter(([key]) => keys.includes(key) === isNamed));
  return [part(true), part(false)];
}

/** A step's frame, which is its words, repeats and conditions, apart from what happens in it. */
export function frameAndBody(step: WrittenStep): [frame: WrittenStep, body: WrittenStep] {
  return parted(step, OF_THE_FRAME);
}

export function asGroup({ id: _, ...step }: WrittenStep): Scene["step"] {
  const [frame, body] = frameAndBody(step);
  return { ...frame, steps: body.steps ?? [body] };
}

/** A step, and every step inside it. */
export function stepsWithin(step: WrittenStep): WrittenStep[] {
  const { steps = [], oneOf = [], else: otherwise = [] } = step;
  return [step, ...[...steps, ...oneOf, ...otherwise].flatMap(stepsWithin)];
}

/** Keeps every step in its place, so that a complaint's path still leads to it. */
function tidy(step: WrittenStep, actions: Actions): WrittenStep {
  const { times, steps = [], oneOf, else: otherwise, do: id, happens, ...rest } = step;
  const each = (inner: readonly WrittenStep[]): WrittenStep[] => inner.map((one) => tidy(one, actions));
  const [directions, inputs] = parted(rest, STEP_KEYS);
  const fields = actions.find((action) => action.id === id)?.fields ?? [];
  const group = oneOf ? { oneOf: each(oneOf) } : { steps: each(steps) };
  return {
    ...Object.fromEntries(Object.entries(directions).filter(([, value]) => !isBlank(value))),
    ...(!isBlank(times) && Number(times) !== 1 && { times }),
    ...(id ? { do: id, ...tidied(fields, inputs) } : group),
    ...(Array.isArray(happens) && happens.length > 0 && { happens: each(happens) }),
    ...(otherwise && { else: each(otherwise) }),
  };
}

/** What to forecast. The scenes that are not `counted` keep their numbers, and happen no times. */
export function stepsAmong(
  scenes: readonly Scene[],
  counted: ReadonlySet<string>,
  actions: Actions,
): WrittenStep[] {
  return scenes.map(({ key, step }) =>
    counted.has(key) ? tidy(parted(step, WORDS)[1], actions) : { times: 0, steps: [] },
  );
}

/** A scene as a forecast has solved it, with its words put back. */
export function solvedAs({ key, step }: Scene, solved: WrittenStep): Scene {
  return { key, step: { ...asGroup(solved), ...parted(step, WORDS)[0] } };
}

/** Without empty groups, or a group around a single action. */
function compact(step: WrittenStep): WrittenStep {
  const isEmpty = (each: WrittenStep): boolean => same(each, { steps: [] });
  const { steps, ...own } = step.oneOf ? { ...step, oneOf: step.oneOf.map(compact) } : step;
  if (!steps) return own;
  const inner = steps.map(compact).filter((each) => !isEmpty(each));
  const [only] = inner;
  const isPlain = only && ![...OF_THE_FRAME, "steps", "id"].some((key) => key in only);
  return inner.length === 1 && isPlain ? { ...own, ...only } : { ...own, steps: inner };
}

/** A scene that has not changed is sent as its id alone. */
export function saving(
  draft: AdventureDraft,
  saved: PreparedAdventure | undefined,
  actions: Actions,
): KnownStep<"adventure.save"> {
  const { name, description, scenes, ask } = draft;
  const written = ({ key, step }: Scene): WrittenStep => ({ id: key, ...compact(tidy(step, actions)) });
  const before = new Map(saved && draftOf(saved, actions).scenes.map((scene) => [scene.key, written(scene)]));
  return {
    do: "adventure.save",
    name: name.trim() || "Untitled",
    description,
    ask,
    steps: scenes
      .map(written)
      .map((scene) => (same(scene, before.get(String(scene.id))) ? { id: scene.id } : scene)),
    replaces: saved?.id,
  };
}
