import type { WrittenStep } from "../../../engine/steps.js";
import type { PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { ActionView } from "../../../views/actions.js";
import { isBlank } from "../../forms/values.js";
import type { KnownStep } from "../../rules/steps.js";
import { tidied } from "./inputs.js";

type Actions = readonly ActionView[];

/** While it is edited, a scene is always a group. */
export interface Scene {
  /** Its place in the saved adventure. Below zero for a new one. */
  readonly key: number;
  readonly step: WrittenStep & { readonly steps: readonly WrittenStep[] };
}

export interface Draft {
  readonly name: string;
  readonly description: string;
  readonly scenes: readonly Scene[];
  readonly ask: readonly string[];
}

export const UNCHOSEN: WrittenStep = { do: "" };

export function newScene(others: readonly Scene[], step: Scene["step"] = { steps: [UNCHOSEN] }): Scene {
  return { key: Math.min(0, ...others.map(({ key }) => key)) - 1, step };
}

export const BLANK_DRAFT: Draft = { name: "", description: "", scenes: [newScene([])], ask: [] };

export function draftOf({ name, description, steps, ask }: PreparedAdventure, actions: Actions): Draft {
  return {
    name,
    description,
    ask,
    scenes: steps.map((step, key) => ({ key, step: asGroup(tidy(step, actions)) })),
  };
}

export function asGroup({ scene, readAloud, times, steps, ...action }: WrittenStep): Scene["step"] {
  return { scene, readAloud, times, steps: steps ?? [action] };
}

/** Keeps every step in its place, so that a complaint's path still leads to it. */
function tidy(
  { scene, readAloud, times, steps, do: id, ...inputs }: WrittenStep,
  actions: Actions,
): WrittenStep {
  const fields = actions.find((action) => action.id === id)?.fields ?? [];
  return {
    ...(scene && { scene }),
    ...(readAloud && { readAloud }),
    ...(!isBlank(times) && Number(times) !== 1 && { times }),
    ...(id
      ? { do: id, ...tidied(fields, inputs) }
      : { steps: steps?.map((step) => tidy(step, actions)) ?? [] }),
  };
}

/** What to forecast. The scenes before `from` keep their numbers, and happen no times. */
export function stepsFrom({ scenes }: Draft, from: number, actions: Actions): WrittenStep[] {
  return scenes.map(({ step: { times, steps } }, index) =>
    index < from ? { times: 0, steps: [] } : tidy({ times, steps }, actions),
  );
}

/** Without empty groups, or a group around a single action. */
function compact(step: WrittenStep): WrittenStep {
  if (!step.steps) return step;
  const { steps, ...own } = step;
  const inner = steps.map(compact).filter((each) => each.steps?.length !== 0);
  const [only] = inner;
  return inner.length === 1 && only?.do && !("times" in only)
    ? { ...own, ...only, ...own }
    : { ...own, steps: inner };
}

export function saving(
  draft: Draft,
  saved: PreparedAdventure | undefined,
  actions: Actions,
): KnownStep<"adventure.save"> {
  const { name, description, scenes, ask } = draft;
  const places = (saved?.played ?? []).map((index) => scenes.findIndex(({ key }) => key === index));
  return {
    do: "adventure.save",
    name: name.trim() || "Untitled",
    description,
    ask,
    steps: scenes.map(({ step }) => compact(tidy(step, actions))),
    played: places.filter((place) => place >= 0),
    replaces: saved?.name,
  };
}
