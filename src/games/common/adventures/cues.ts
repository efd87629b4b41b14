import { refused } from "../../../engine/actions.js";
import { hashOf } from "../../../engine/edition.js";
import {
  type Campaign,
  campaignTimer,
  defineEvent,
  definePart,
  HOUR,
  spelledOut,
} from "../../../engine/index.js";
import { same } from "../../../engine/json.js";
import { readSteps, type ScriptStep, type WrittenStep } from "../../../engine/steps.js";
import { clockReading } from "../time.js";
import { playSceneOf, sceneIn } from "./play.js";
import { type Adventure, adventureOnTable, adventuresOf, type Scene } from "./shelf.js";
import { enact } from "./stage.js";

/** One of the GM's own events. */
export interface Cue {
  readonly text: string;
  /** When it was first due, which tells it from another of the same words. */
  readonly first: number;
  /** In seconds. */
  readonly every?: number;
  /** The id of a prepared scene. */
  readonly plays?: string;
  readonly happens?: readonly WrittenStep[];
}

/** The cues whose time has come, oldest first. While one is played, others that fall due wait their turn. */
export const fallenDue = definePart<{ cues: readonly Cue[]; isPlaying: boolean }>({
  id: "timetable.due",
  neverSecret: true,
  initial: { cues: [], isPlaying: false },
});

/** When time last stopped for one, and how many seconds early. */
export const lastStop = definePart<{ at: number | null; early: number }>({
  id: "timetable.stop",
  neverSecret: true,
  initial: { at: null, early: 0 },
});

export const cueTimer = campaignTimer<Cue>({
  id: "timetable.cue",
  phase: "place",
  interrupts: true,
  rank: ({ first }) => first,
  upcoming: (_, { text, every }) => ({ text: every ? `${text} (every ${spelledOut(every)})` : text }),
  fire(campaign, cue) {
    if (cue.every) campaign.start(cueTimer, cue, cue.every);
    const { cues } = campaign.get(fallenDue);
    if (!cues.some((each) => same(each, cue))) campaign.set(fallenDue, { cues: [...cues, cue] });
    campaign.record(cueMoved, { text: cue.text, how: "is due" });
  },
});

export const cueMoved = defineEvent<{ text: string; how: string }>({
  id: "timetable.moved",
  tone: "quiet",
  say: ({ text, how }) => `“${text}” ${how}.`,
});

export const cuePlayed = defineEvent<{ text: string }>({ id: "timetable.played", say: ({ text }) => text });

export const cutShort = defineEvent<{ seconds: number }>({
  id: "timetable.stopped",
  tone: "quiet",
  say: ({ seconds }) => `Time stops here, ${spelledOut(seconds)} early.`,
});

export function idOf(cue: Cue): string {
  return hashOf(`${cue.first} ${cue.every} ${cue.plays} ${cue.text}`).toString(36);
}

/** Those that are due, then those to come, soonest first. */
export function cuesOf(campaign: Campaign): Cue[] {
  const timers = campaign.timers(cueTimer).toSorted((a, b) => Number(a.left) - Number(b.left));
  const all = [...campaign.get(fallenDue).cues, ...timers.map(({ data }) => data)];
  return [...new Map(all.map((cue) => [idOf(cue), cue])).values()];
}

export function sceneWhere(
  campaign: Campaign,
  isIt: (scene: Scene) => boolean,
): [Adventure, Scene] | undefined {
  for (const adventure of [adventureOnTable(campaign) ?? [], adventuresOf(campaign)].flat()) {
    const scene = adventure.steps.find(isIt);
    if (scene) return [adventure, scene];
  }
  return undefined;
}

/** Takes it out of those that are due. One that is not yet due is taken off the clock, unless it repeats. */
function take(campaign: Campaign, cue: Cue): void {
  const { cues } = campaign.get(fallenDue);
  if (cues.length) campaign.set(fallenDue, { cues: cues.filter((each) => !same(each, cue)) });
  if (!cue.every) campaign.stop(cueTimer, (each) => same(each, cue));
}

export function play(campaign: Campaign, cue: Cue): void {
  take(campaign, cue);
  campaign.record(cuePlayed, { text: cue.text });
  if (cue.plays) {
    const [adventure] = sceneWhere(campaign, ({ id }) => id === cue.plays) ?? [];
    if (adventure) playSceneOf(campaign, adventure, sceneIn(adventure, cue.plays));
    else campaign.record(refused, { reason: "Its scene has been removed." });
  }
  if (cue.happens) enact(campaign, stepOf(cue));
}

/** What a cue does of its own, as one step. Its `uses` are counted apart from any scene's. */
function stepOf(cue: Cue): ScriptStep {
  return readSteps([{ steps: cue.happens ?? [] }], [`timetable.${idOf(cue)}`])[0] as ScriptStep;
}

/** A cue that is due, with the scene that it plays. */
export interface DueCue {
  readonly cue: Cue;
  readonly scene: Scene | undefined;
}

/** For a forecast, which plays every cue, and follows its steps itself: takes the first that is due. */
export function takeDue(campaign: Campaign): DueCue | undefined {
  const [cue] = campaign.get(fallenDue).cues;
  if (!cue) return undefined;
  take(campaign, cue);
  return { cue, scene: cue.plays ? sceneWhere(campaign, ({ id }) => id === cue.plays)?.[1] : undefined };
}

export function stepsOf({ cue, scene }: DueCue): ScriptStep[] {
  return [...readSteps(scene ? [scene] : []), stepOf(cue)];
}

export function putOff(campaign: Campaign, cue: Cue, seconds: number): void {
  take(campaign, cue);
  const { every: _, ...once } = cue;
  campaign.start(cueTimer, once, seconds);
  campaign.record(cueMoved, { text: cue.text, how: `is put off for ${spelledOut(seconds)}` });
}

export function drop(campaign: Campaign, cue: Cue): void {
  take(campaign, cue);
  campaign.stop(cueTimer, (each) => same(each, cue));
  campaign.record(cueMoved, { text: cue.text, how: "is dropped" });
}

/** In a scene, a run or a forecast the story goes on, so what is due is settled there and then. */
export function settleDue(campaign: Campaign): void {
  if (campaign.get(fallenDue).isPlaying) return;
  campaign.set(fallenDue, { isPlaying: true });
  for (let [cue] = campaign.get(fallenDue).cues; cue; [cue] = campaign.get(fallenDue).cues) {
    const answer = campaign.choose({
      label: `${clockReading(campaign)}: ${cue.text}`,
      options: [
        { id: "play", label: "Play it" },
        { id: "later", label: "Put it off an hour" },
        { id: "drop", label: "Drop it" },
      ],
      fallback: "play",
    });
    if (answer === "play") play(campaign, cue);
    else if (answer === "later") putOff(campaign, cue, HOUR);
    else drop(campaign, cue);
  }
  campaign.set(fallenDue, { isPlaying: false });
}
