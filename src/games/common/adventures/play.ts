import { refused } from "../../../engine/actions.js";
import {
  BadInput,
  type Campaign,
  counted,
  defineAction,
  defineEvent,
  number,
  type StoredKind,
} from "../../../engine/index.js";
import { perform } from "../../../engine/perform.js";
import { type Beat, beatsOf, readSteps, type ScriptStep } from "../../../engine/steps.js";
import { MOST_SCENES } from "./save.js";
import { type Adventure, adventureField, adventuresOf, shelve } from "./shelf.js";
import { titleOfScene } from "./titles.js";

/** A scene is one entry in the journal, and the table waits for it. */
const MOST_ACTIONS = 1_000;

const began = defineEvent<{ title: string }>({ id: "scene.began", say: ({ title }) => `Scene: ${title}.` });

const readOut = defineEvent<{ text: string }>({ id: "scene.read", tone: "aloud", say: ({ text }) => text });

function sceneAt({ name, steps }: Adventure, number: number): ScriptStep {
  const [scene] = readSteps(steps.slice(number - 1, number));
  if (!scene) throw new BadInput(`“${name}” has ${counted(steps.length, "scene")}.`, ["scene"]);
  return scene;
}

function playBeat(campaign: Campaign, { step }: Beat): void {
  try {
    const reason = perform(campaign, step);
    if (reason) campaign.record(refused, { reason });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(
      `This scene needs mending. ${campaign.rulebook.action(step.do).label}: ${error.message}`,
    );
  }
}

export const playScene = defineAction({
  id: "scene.play",
  label: "Play a scene",
  help: "Does everything in a prepared scene, as one action.",
  unlisted: true,
  inputs: {
    adventure: adventureField("Adventure"),
    scene: number({ label: "Scene", help: "Counted from 1.", min: 1, max: MOST_SCENES }),
  },
  keepsSecret: ({ rulebook }, { adventure, scene }) =>
    beatsOf(sceneAt(adventure, scene)).some(({ step }) => rulebook.action(step.do).secret),
  rule(campaign, { adventure, scene: number }) {
    const scene = sceneAt(adventure, number);
    const beats = beatsOf(scene);
    if (beats.length > MOST_ACTIONS)
      throw new BadInput(`A scene that is played has at most ${MOST_ACTIONS} actions.`);
    const played = [...adventure.played.filter((index) => index !== number - 1), number - 1];
    shelve(
      campaign,
      adventuresOf(campaign).map((each) => (each === adventure ? { ...each, played } : each)),
    );
    campaign.record(began, { title: titleOfScene(scene, campaign.rulebook) });
    if (scene.readAloud) campaign.record(readOut, { text: scene.readAloud.trim() });
    for (const beat of beats) playBeat(campaign, beat);
  },
});

export const playKinds: readonly StoredKind[] = [began, readOut];
