import { refused } from "../../../engine/actions.js";
import {
  BadInput,
  type Campaign,
  counted,
  defineAction,
  defineEvent,
  type Field,
  number,
  type StoredKind,
} from "../../../engine/index.js";
import { lengthOf, readSteps, type ScriptStep } from "../../../engine/steps.js";
import { performBeat, settled } from "../../../engine/story/beat.js";
import { playOut, type Stage } from "../../../engine/story/live.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { hasBoundaries, isAllowed } from "../boundaries.js";
import { clearScreen } from "../players.js";
import { contentOfScene } from "./content.js";
import { MOST_SCENES } from "./save.js";
import { type Adventure, adventureField, shelve } from "./shelf.js";

/** A scene is one entry in the journal, and the table waits for it. */
const MOST_ACTIONS = 1_000;

const began = defineEvent<{ title: string }>({ id: "scene.began", say: ({ title }) => `Scene: ${title}.` });

const readOut = defineEvent<{ text: string }>({ id: "scene.read", tone: "aloud", say: ({ text }) => text });

const sceneNumber = number({ label: "Scene", help: "Counted from 1, or its id.", min: 1, max: MOST_SCENES });

const sceneField: Field<number | string> = {
  ...sceneNumber,
  read: (raw, campaign) => (/^s\d/.test(String(raw)) ? String(raw) : sceneNumber.read(raw, campaign)),
};

function sceneIn({ name, steps }: Adventure, which: number | string): ScriptStep {
  const scene = typeof which === "number" ? steps[which - 1] : steps.find(({ id }) => id === which);
  if (scene) return readSteps([scene])[0] as ScriptStep;
  const fault = typeof which === "number" ? counted(steps.length, "scene") : "that scene no longer";
  throw new BadInput(`“${name}” has ${fault}.`, ["scene"]);
}

function mending<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadInput
      ? new BadInput(`This scene needs mending. ${what}: ${error.message}`)
      : error;
  }
}

function stageFor(campaign: Campaign, scene: ScriptStep): Stage {
  return {
    act(beat) {
      const reason = mending(campaign.rulebook.action(beat.step.do).label, () => performBeat(campaign, beat));
      if (reason) campaign.record(refused, { reason });
    },
    decide: (work) => settled(campaign, () => mending("A condition", () => work(campaign))),
    begin(step) {
      if (step === scene || step.scene)
        campaign.record(began, { title: titleOfScene(step, campaign.rulebook) });
      if (step.readAloud) campaign.record(readOut, { text: step.readAloud.trim() });
    },
  };
}

export const playScene = defineAction({
  id: "scene.play",
  label: "Play a scene",
  help: "Does everything in a prepared scene, as one action.",
  unlisted: true,
  inputs: { adventure: adventureField("Adventure"), scene: sceneField },
  rule(campaign, { adventure, scene: which }) {
    const scene = sceneIn(adventure, which);
    if (lengthOf([scene]) > MOST_ACTIONS)
      throw new BadInput(`A scene that is played has at most ${MOST_ACTIONS} actions.`);
    const words = { keep: "Play it anyway", another: "Leave it" };
    if (hasBoundaries(campaign) && !isAllowed(campaign, contentOfScene(scene, campaign.rulebook), words)) {
      campaign.record(refused, { reason: `“${titleOfScene(scene, campaign.rulebook)}” is left unplayed.` });
      return;
    }
    clearScreen(campaign, scene.readAloud);
    const played = [...adventure.played.filter((id) => id !== scene.id), String(scene.id)];
    shelve(campaign, { ...adventure, played });
    const recorded = campaign.events.length;
    playOut(scene, stageFor(campaign, scene));
    if (campaign.events.length === recorded) {
      campaign.record(refused, {
        reason: `“${titleOfScene(scene, campaign.rulebook)}” is passed over: its condition does not hold.`,
      });
    }
  },
});

export const playKinds: readonly StoredKind[] = [began, readOut];
