import { within } from "../../../engine/errors.js";
import { isRetracing } from "../../../engine/history.js";
import {
  BadInput,
  type Campaign,
  defineAction,
  defineEvent,
  findNamed,
  list,
  loosely,
  number,
  optional,
  text,
  unlessLeftOut,
} from "../../../engine/index.js";
import { custom } from "../../../engine/input/record.js";
import { isRecord } from "../../../engine/json.js";
import { isGroup, mapSteps, readSteps, type ScriptStep, stepsIn, writtenOut } from "../../../engine/steps.js";
import { CONTENT_TAGS } from "../boundaries.js";
import { renamed } from "../renaming.js";
import {
  type Adventure,
  adventureField,
  adventuresOf,
  prepared,
  type Scene,
  shelve,
  unshelve,
} from "./shelf.js";

export const MOST_SCENES = 200;
const MOST_ADVENTURES = 100;
const MOST_CHARACTERS = 500_000;

export const saved = defineEvent<{ adventure: string; removed: boolean }>({
  id: "adventure.saved",
  tone: "quiet",
  say: ({ adventure, removed }) => `The adventure “${adventure}” is ${removed ? "removed" : "saved"}.`,
});

/** Whether an action can be part of a scene. One that played or rewrote scenes could go on for ever. */
function suitsScene(action: string): boolean {
  return !/^(adventure|scene)\./.test(action);
}

/** Inputs are left until the scene is forecast or played: they may name someone who has yet to arrive. */
function checked(step: ScriptStep, campaign: Campaign): ScriptStep {
  const { body, path } = step;
  for (const subject of step.touches ?? []) {
    within([...path, "touches"], () => findNamed(CONTENT_TAGS, subject, "subject", (tag) => [tag]));
  }
  if (isGroup(body)) return step;
  return within([...path, "do"], () => {
    if (isRetracing(body.do)) throw new BadInput(`A scene takes no "${body.do}".`);
    const { id, label } = campaign.rulebook.action(body.do);
    if (!suitsScene(id)) throw new BadInput(`“${label}” cannot be part of a scene.`);
    return { ...step, body: { ...body, do: id } };
  });
}

/** A cue's own steps are held to the same as a scene's. */
function withCheckedCue(step: ScriptStep, campaign: Campaign): ScriptStep {
  const { body, path } = step;
  if (isGroup(body) || body.do !== "timetable.add" || !body.happens) return step;
  const happens = within([...path, "happens"], () => readScenes(body.happens, campaign));
  return { ...step, body: { ...body, happens: happens.map(writtenOut) } };
}

function isOnlyId(scene: unknown): scene is { readonly id: unknown } {
  return isRecord(scene) && Object.keys(scene).join() === "id";
}

/** A scene that is only an id stands for the saved one, so that an edit need send and journal only what it changed. */
function withSavedScenes(raw: unknown, campaign: Campaign): unknown {
  if (!Array.isArray(raw)) return raw;
  const shelf = Object.values(campaign.get(prepared).adventures);
  return raw.map((scene, index) => {
    if (!isOnlyId(scene)) return scene;
    const id = String(scene.id);
    const kept = shelf.find(({ order }) => order.includes(id))?.scenes[id];
    if (!kept) throw new BadInput(`No saved scene has the id "${id}".`, [index]);
    return { id, ...kept };
  });
}

/** Those that are `unchanged` are not checked again: their actions may be switched off for now. */
export function readScenes(
  raw: unknown,
  campaign: Campaign,
  unchanged: readonly boolean[] = [],
): ScriptStep[] {
  try {
    const scenes = readSteps(raw).map((scene, index) =>
      unchanged[index] ? scene : mapSteps(scene, (step) => withCheckedCue(checked(step, campaign), campaign)),
    );
    if (scenes.length > MOST_SCENES) throw new BadInput(`An adventure has at most ${MOST_SCENES} scenes.`);
    if (JSON.stringify(scenes.map(writtenOut)).length > MOST_CHARACTERS)
      throw new BadInput("The adventure is too long to keep. Split it in two.");
    return scenes;
  } catch (error) {
    // Its path begins with "steps", which the field will add again.
    throw error instanceof BadInput ? new BadInput(error.message, error.path.slice(1)) : error;
  }
}

function idsIn(steps: readonly ScriptStep[]): string[] {
  return steps.flatMap((step) => [...(step.id ? [step.id] : []), ...idsIn(stepsIn(step))]);
}

/** A step keeps the id that it had in this adventure. A new one, or a copy, gets its own. */
function identified(
  campaign: Campaign,
  scenes: readonly ScriptStep[],
  former: Adventure | undefined,
): Scene[] {
  const unclaimed = new Set(idsIn(readSteps(former?.steps)));
  const identify = (step: ScriptStep): ScriptStep => {
    const needsId = step.path.length === 2 || step.path.at(-2) === "oneOf" || step.uses !== undefined;
    if (!needsId) return { ...step, id: undefined };
    return step.id && unclaimed.delete(step.id) ? step : { ...step, id: `s${campaign.takeId()}` };
  };
  return scenes.map((scene) => writtenOut(mapSteps(scene, identify)) as Scene);
}

export const saveAdventure = defineAction({
  id: "adventure.save",
  label: "Save an adventure",
  help: "Keeps a list of scenes with the campaign, ready to forecast and to play.",
  unlisted: true,
  neverSecret: true,
  inputs: {
    name: text({ label: "Name" }),
    description: text({ label: "Description", long: true, initial: "" }),
    steps: custom(
      { label: "Scenes", help: "As a scenario's steps. One that is only an id stays as it is.", initial: [] },
      (raw, campaign) => readScenes(withSavedScenes(raw, campaign), campaign, [raw].flat().map(isOnlyId)),
    ),
    ask: list({ label: "Fields to forecast" }, text({ label: "Field" })),
    played: unlessLeftOut(
      list(
        { label: "Scenes played", help: "Counted from 0. If left out, scenes keep their marks." },
        number({ label: "Scene", min: 0 }),
      ),
    ),
    replaces: optional(adventureField("Adventure to replace")),
  },
  rule(campaign, { replaces, played: indexes, ...adventure }) {
    const others = adventuresOf(campaign).filter(({ id }) => id !== replaces?.id);
    const taken = others.find(({ name }) => loosely(name) === loosely(adventure.name));
    if (taken) throw new BadInput(`There is already an adventure called "${taken.name}".`, ["name"]);
    if (others.length >= MOST_ADVENTURES)
      throw new BadInput(`A campaign holds at most ${MOST_ADVENTURES} adventures.`);
    const id = replaces?.id ?? `a${campaign.takeId()}`;
    const steps = identified(campaign, adventure.steps, replaces);
    const marked = indexes?.map((index) => steps[index]?.id) ?? replaces?.played ?? [];
    const played = marked.flatMap((mark) => steps.find((scene) => scene.id === mark)?.id ?? []);
    const skipped = replaces?.skipped.filter((mark) => steps.some((scene) => scene.id === mark)) ?? [];
    shelve(campaign, { ...adventure, id, steps, played, skipped, taken: replaces?.taken ?? {} });
    for (const { id: scene, scene: from } of replaces?.steps ?? []) {
      const to = steps.find((each) => each.id === scene)?.scene;
      if (from && to && from !== to) campaign.announce(renamed, campaign, "scene", from, to);
    }
    campaign.record(saved, { adventure: adventure.name, removed: false });
  },
});

export const removeAdventure = defineAction({
  id: "adventure.remove",
  label: "Remove an adventure",
  help: "Takes a prepared adventure out of the campaign.",
  unlisted: true,
  inputs: { adventure: adventureField("Adventure") },
  rule(campaign, { adventure }) {
    unshelve(campaign, adventure);
    campaign.record(saved, { adventure: adventure.name, removed: true });
  },
});
