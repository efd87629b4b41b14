import { within } from "../../../engine/errors.js";
import {
  BadInput,
  type Campaign,
  defineAction,
  defineEvent,
  list,
  loosely,
  number,
  optional,
  text,
} from "../../../engine/index.js";
import { custom } from "../../../engine/input/record.js";
import { isGroup, readSteps, type ScriptStep, type WrittenStep, writtenOut } from "../../../engine/steps.js";
import { adventureField, adventuresOf, shelve } from "./shelf.js";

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
  if (isGroup(body)) return { ...step, body: body.map((inner) => checked(inner, campaign)) };
  return within([...path, "do"], () => {
    if (body.do === "undo" || body.do === "redo") throw new BadInput(`A scene takes no "${body.do}".`);
    const { id, label } = campaign.rulebook.action(body.do);
    if (!suitsScene(id)) throw new BadInput(`“${label}” cannot be part of a scene.`);
    return { ...step, body: { ...body, do: id } };
  });
}

function readScenes(raw: unknown, campaign: Campaign): WrittenStep[] {
  try {
    const scenes = readSteps(raw).map((step) => writtenOut(checked(step, campaign)));
    if (scenes.length > MOST_SCENES) throw new BadInput(`An adventure has at most ${MOST_SCENES} scenes.`);
    if (JSON.stringify(scenes).length > MOST_CHARACTERS)
      throw new BadInput("The adventure is too long to keep. Split it in two.");
    return scenes;
  } catch (error) {
    // Its path begins with "steps", which the field will add again.
    throw error instanceof BadInput ? new BadInput(error.message, error.path.slice(1)) : error;
  }
}

export const saveAdventure = defineAction({
  id: "adventure.save",
  label: "Save an adventure",
  help: "Keeps a list of scenes with the campaign, ready to forecast and to play.",
  unlisted: true,
  inputs: {
    name: text({ label: "Name" }),
    description: text({ label: "Description", long: true, initial: "" }),
    steps: custom({ label: "Scenes", help: "As a scenario's steps.", initial: [] }, readScenes),
    ask: list({ label: "Fields to forecast" }, text({ label: "Field" })),
    played: list({ label: "Scenes played", help: "Counted from 0." }, number({ label: "Scene", min: 0 })),
    replaces: optional(adventureField("Adventure to replace")),
  },
  rule(campaign, { replaces, ...adventure }) {
    const others = adventuresOf(campaign).filter((each) => each !== replaces);
    const taken = others.find(({ name }) => loosely(name) === loosely(adventure.name));
    if (taken) throw new BadInput(`There is already an adventure called "${taken.name}".`, ["name"]);
    if (others.length >= MOST_ADVENTURES)
      throw new BadInput(`A campaign holds at most ${MOST_ADVENTURES} adventures.`);
    shelve(campaign, [...others, adventure]);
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
    shelve(
      campaign,
      adventuresOf(campaign).filter((each) => each !== adventure),
    );
    campaign.record(saved, { adventure: adventure.name, removed: true });
  },
});
