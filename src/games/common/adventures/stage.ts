import { refused } from "../../../engine/actions.js";
import { BadInput, type Campaign, type Character, defineEvent } from "../../../engine/index.js";
import { type Beat, lengthOf, type ScriptStep } from "../../../engine/steps.js";
import { performBeat, settled } from "../../../engine/story/beat.js";
import { playOut } from "../../../engine/story/live.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { unlinked } from "../pages/links.js";

/** A scene is one entry in the journal, and the table waits for it. */
const MOST_ACTIONS = 1_000;

export const began = defineEvent<{ title: string }>({
  id: "scene.began",
  say: ({ title }) => `Scene: ${title}.`,
});

export const readOut = defineEvent<{ text: string }>({
  id: "scene.read",
  tone: "aloud",
  say: ({ text }) => text,
});

interface Casting {
  /** Who it is for, where an action names nobody. */
  readonly who?: readonly Character[];
  /** It is announced even if it has no title. */
  readonly isScene?: boolean;
}

function mending<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadInput && !error.message.startsWith("This scene needs mending")
      ? new BadInput(`This scene needs mending. ${what}: ${error.message}`)
      : error;
  }
}

function cast(campaign: Campaign, beat: Beat, who: Casting["who"]): Beat {
  const takes = campaign.rulebook.action(beat.step.do).inputs.who;
  const shape = takes?.shape(campaign);
  const isOpen = takes?.optional && shape && "many" in shape && shape.many && beat.step.who === undefined;
  return who && isOpen ? { ...beat, step: { ...beat.step, who: who.map(({ name }) => name) } } : beat;
}

/** Plays steps in the campaign, and returns those that began. What the rules refuse is noted and passed over. */
export function enact(campaign: Campaign, whole: ScriptStep, { who, isScene }: Casting = {}): ScriptStep[] {
  if (lengthOf([whole]) > MOST_ACTIONS)
    throw new BadInput(`A scene that is played has at most ${MOST_ACTIONS} actions.`);
  const begun: ScriptStep[] = [];
  playOut(whole, {
    act(beat) {
      const { label } = campaign.rulebook.action(beat.step.do);
      const reason = mending(label, () => performBeat(campaign, cast(campaign, beat, who)));
      if (reason) campaign.record(refused, { reason });
    },
    decide: (work) => settled(campaign, () => mending("A condition", () => work(campaign))),
    begin(step) {
      begun.push(step);
      if (step.scene || (isScene && step === whole))
        campaign.record(began, { title: titleOfScene(step, campaign.rulebook) });
      if (step.readAloud) campaign.record(readOut, { text: unlinked(step.readAloud.trim()) });
    },
  });
  return begun;
}
