import { refused } from "../../../engine/actions.js";
import { interlude, timeStopped } from "../../../engine/clock.js";
import { hashOf } from "../../../engine/edition.js";
import {
  BadInput,
  type Campaign,
  campaignTimer,
  choice,
  DAY,
  defineAction,
  defineEvent,
  definePart,
  duration,
  type Field,
  findNamed,
  HOUR,
  loosely,
  type Mechanic,
  number,
  optional,
  refuse,
  secondsIntoDay,
  spelledOut,
  text,
  time,
  untilNext,
} from "../../../engine/index.js";
import { custom } from "../../../engine/input/record.js";
import { same } from "../../../engine/json.js";
import { readSteps, type ScriptStep, type WrittenStep, writtenOut } from "../../../engine/steps.js";
import { clockReading } from "../time.js";
import { playSceneOf, sceneIn } from "./play.js";
import { readScenes } from "./save.js";
import { type Adventure, adventureOnTable, adventuresOf, type Scene } from "./shelf.js";
import { enact } from "./stage.js";

const MOST_CUES = 200;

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

export interface TimetablePicture {
  /** The ids of the scenes that events will play. */
  readonly scenes: readonly string[];
  readonly due: readonly {
    readonly id: string;
    readonly text: string;
    readonly plays?: string;
    readonly repeats: boolean;
  }[];
}

/** The cues whose time has come, oldest first. While one is played, others that fall due wait their turn. */
export const fallenDue = definePart<{ cues: readonly Cue[]; isPlaying: boolean }>({
  id: "timetable.due",
  neverSecret: true,
  initial: { cues: [], isPlaying: false },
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

const cueMoved = defineEvent<{ text: string; how: string }>({
  id: "timetable.moved",
  tone: "quiet",
  say: ({ text, how }) => `“${text}” ${how}.`,
});

const cuePlayed = defineEvent<{ text: string }>({ id: "timetable.played", say: ({ text }) => text });

const cutShort = defineEvent<{ seconds: number }>({
  id: "timetable.stopped",
  tone: "quiet",
  say: ({ seconds }) => `Time stops here, ${spelledOut(seconds)} early.`,
});

function idOf(cue: Cue): string {
  return hashOf(`${cue.first} ${cue.every} ${cue.plays} ${cue.text}`).toString(36);
}

/** Those that are due, then those to come, soonest first. */
export function cuesOf(campaign: Campaign): Cue[] {
  const timers = campaign.timers(cueTimer).toSorted((a, b) => Number(a.left) - Number(b.left));
  const all = [...campaign.get(fallenDue).cues, ...timers.map(({ data }) => data)];
  return [...new Map(all.map((cue) => [idOf(cue), cue])).values()];
}

function sceneWhere(campaign: Campaign, isIt: (scene: Scene) => boolean): [Adventure, Scene] | undefined {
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

function play(campaign: Campaign, cue: Cue): void {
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
export function stepOf(cue: Cue): ScriptStep {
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

function putOff(campaign: Campaign, cue: Cue, seconds: number): void {
  take(campaign, cue);
  const { every: _, ...once } = cue;
  campaign.start(cueTimer, once, seconds);
  campaign.record(cueMoved, { text: cue.text, how: `is put off for ${spelledOut(seconds)}` });
}

function drop(campaign: Campaign, cue: Cue): void {
  take(campaign, cue);
  campaign.stop(cueTimer, (each) => same(each, cue));
  campaign.record(cueMoved, { text: cue.text, how: "is dropped" });
}

/** In a scene, a run or a forecast the story goes on, so what is due is settled there and then. */
function settleDue(campaign: Campaign): void {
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

const cueChoice = choice({
  label: "Event",
  options: (campaign) => cuesOf(campaign).map((cue) => ({ id: cue.text, label: cue.text })),
});

/** By its words, which find the soonest that has them, or by its id. */
const cueField: Field<Cue> = {
  ...cueChoice,
  read: (raw, campaign) => findNamed(cuesOf(campaign), raw, "event", (cue) => [cue.text, idOf(cue)]),
};

const sceneTitle: Field<string> = {
  label: "Plays the scene",
  shape(campaign) {
    const titles = adventureOnTable(campaign)?.steps.flatMap(({ scene }) => scene ?? []) ?? [];
    const options = [...new Set(titles)].map((id) => ({ id, label: id }));
    return { kind: "choice", options, many: false, varies: true, names: "scene" };
  },
  read(raw, campaign) {
    const wanted = loosely(String(raw));
    const [, scene] =
      sceneWhere(campaign, ({ id, scene = "" }) => id === raw || loosely(scene) === wanted) ?? [];
    if (scene) return scene.id;
    throw new BadInput(`No prepared adventure has a scene called "${raw}".`);
  },
};

function secondsUntil(campaign: Campaign, when: { in?: string; at?: string; day?: number }): number {
  const { in: delay, at, day } = when;
  if (delay && day) throw new BadInput("Give a delay or a day, and not both.", ["day"]);
  if (day) {
    const seconds = (day - 1) * DAY + secondsIntoDay(at ?? "00:00") - campaign.now;
    if (seconds < 0) throw new BadInput(`That has passed: it is ${clockReading(campaign)}.`, ["day"]);
    return seconds;
  }
  if (!delay && !at) throw new BadInput("Say when: after a delay, or at a time.", ["in"]);
  const seconds = delay ? campaign.rollDuration(delay, "Time") : 0;
  return seconds + (at ? untilNext(at, campaign.timeOfDay + seconds) : 0);
}

const unavailable = (campaign: Campaign): string | undefined =>
  cuesOf(campaign).length ? undefined : "None of your own events is on the clock.";

export const timetable: Mechanic = {
  id: "timetable",
  title: "The GM's own events",
  kinds: [fallenDue, cueTimer, cueMoved, cuePlayed, cutShort],
  listeners: [
    interlude.listen(settleDue),
    timeStopped.listen((campaign, seconds) => campaign.record(cutShort, { seconds })),
  ],
  campaignPicture: (campaign): TimetablePicture => ({
    scenes: cuesOf(campaign).flatMap(({ plays }) => plays ?? []),
    due: campaign.get(fallenDue).cues.map((cue) => ({
      id: idOf(cue),
      text: cue.text,
      plays: cue.plays && sceneWhere(campaign, ({ id }) => id === cue.plays)?.[1].scene,
      repeats: Boolean(cue.every),
    })),
  }),
  actions: [
    defineAction({
      id: "timetable.add",
      label: "Put an event on the clock",
      help: "Time will stop there, and you will be asked whether to play it. Players see nothing of it.",
      neverSecret: true,
      inputs: {
        text: text({ label: "What happens" }),
        in: optional(duration({ label: "In" })),
        at: optional(time({ label: "At", help: "The next such hour, after any delay." })),
        every: optional(duration({ label: "Then every" })),
        plays: optional(sceneTitle),
        day: optional(number({ label: "On day", min: 1, max: 999_999, rare: true })),
        happens: optional(
          custom({ label: "Its steps", help: "As a scenario's steps.", rare: true }, readScenes),
        ),
      },
      rule(campaign, input) {
        if (campaign.timers(cueTimer).length >= MOST_CUES)
          throw new BadInput(`The clock holds at most ${MOST_CUES} of your own events.`);
        const seconds = secondsUntil(campaign, input);
        const every = input.every && campaign.rollDuration(input.every, "Time");
        if (every === 0) throw new BadInput("It cannot repeat with no time between.", ["every"]);
        const cue: Cue = {
          text: input.text,
          first: campaign.now + seconds,
          ...(every && { every }),
          ...(input.plays && { plays: input.plays }),
          ...(input.happens?.length && { happens: input.happens.map(writtenOut) }),
        };
        campaign.start(cueTimer, cue, seconds);
        campaign.record(cueMoved, { text: cue.text, how: `is set for ${clockReading(campaign, cue.first)}` });
      },
    }),
    defineAction({
      id: "timetable.play",
      label: "Play one of your events",
      help: "Plays an event that is due, or brings one forward to now.",
      inputs: { event: cueField },
      unavailable,
      rule(campaign, { event }) {
        if (campaign.get(fallenDue).isPlaying) refuse("One event cannot bring another forward.");
        campaign.set(fallenDue, { isPlaying: true });
        play(campaign, event);
        campaign.set(fallenDue, { isPlaying: false });
      },
    }),
    defineAction({
      id: "timetable.put-off",
      label: "Put off one of your events",
      help: "Has it fall due later. One that repeats keeps its other times.",
      neverSecret: true,
      inputs: { event: cueField, for: duration({ label: "Due again in", initial: "1 hour" }) },
      unavailable,
      rule: (campaign, input) => putOff(campaign, input.event, campaign.rollDuration(input.for, "Time")),
    }),
    defineAction({
      id: "timetable.drop",
      label: "Drop one of your events",
      help: "Takes it off the clock, with all its repeats.",
      neverSecret: true,
      inputs: { event: cueField },
      unavailable,
      rule: (campaign, { event }) => drop(campaign, event),
    }),
  ],
};
