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

export function asGroup(step: WrittenStep): Scene["step"] {
  const {
    id: _,
    weight: __,
    scene,
    readAloud,
    forGm,
    touches,
    times,
    if: condition,
    else: otherwise,
    stopIf,
    steps,
    ...inner
  } = step;
  return {
    scene,
    readAloud,
    forGm,
    touches,
    times,
    if: condition,
    else: otherwise,
    stopIf,
    steps: steps ?? [inner],
  };
}

/** Keeps every step in its place, so that a complaint's path still leads to it. */
function tidy(step: WrittenStep, actions: Actions): WrittenStep {
  const { times, steps = [], oneOf, else: otherwise, do: id, happens, ...rest } = step;
  const each = (inner: readonly WrittenStep[]): WrittenStep[] => inner.map((one) => tidy(one, actions));
  const [directions, inputs] = [true, false].map((wanted) =>
    Object.entries(rest).filter(([key]) => STEP_KEYS.includes(key) === wanted),
  );
  const fields = actions.find((action) => action.id === id)?.fields ?? [];
  const group = oneOf ? { oneOf: each(oneOf) } : { steps: each(steps) };
  return {
    ...Object.fromEntries(directions?.filter(([, value]) => !isBlank(value)) ?? []),
    ...(!isBlank(times) && Number(times) !== 1 && { times }),
    ...(id ? { do: id, ...tidied(fields, Object.fromEntries(inputs ?? [])) } : group),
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
    counted.has(key)
      ? tidy({ ...step, scene: undefined, readAloud: undefined, forGm: undefined }, actions)
      : { times: 0, steps: [] },
  );
}

/** Without empty groups, or a group around a single action. */
function compact(step: WrittenStep): WrittenStep {
  const isEmpty = (each: WrittenStep): boolean => same(each, { steps: [] });
  const { steps, ...own } = step.oneOf ? { ...step, oneOf: step.oneOf.map(compact) } : step;
  if (!steps) return own;
  const inner = steps.map(compact).filter((each) => !isEmpty(each));
  const [only] = inner;
  const isPlain =
    only &&
    !only.steps &&
    !["times", "if", "stopIf", "scene", "readAloud", "forGm", "touches", "id"].some((key) => key in only);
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
