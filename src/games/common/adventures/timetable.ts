import { interlude, timeStopped } from "../../../engine/clock.js";
import {
  BadInput,
  type Campaign,
  choice,
  DAY,
  defineAction,
  duration,
  type Field,
  findNamed,
  loosely,
  type Mechanic,
  number,
  optional,
  refuse,
  secondsIntoDay,
  text,
  time,
  untilNext,
} from "../../../engine/index.js";
import { custom } from "../../../engine/input/record.js";
import { writtenOut } from "../../../engine/steps.js";
import { clockReading } from "../time.js";
import {
  type Cue,
  cueMoved,
  cuePlayed,
  cuesOf,
  cueTimer,
  cutShort,
  drop,
  fallenDue,
  idOf,
  lastStop,
  play,
  putOff,
  sceneWhere,
  settleDue,
} from "./cues.js";
import { readScenes } from "./save.js";
import { adventureOnTable } from "./shelf.js";

const MOST_CUES = 200;

export interface TimetablePicture {
  /** The seconds that were still to pass, while the clock stands where it stopped. */
  readonly early: number;
  readonly due: readonly {
    readonly id: string;
    readonly text: string;
    readonly plays?: string;
    readonly repeats: boolean;
  }[];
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
  kinds: [fallenDue, lastStop, cueTimer, cueMoved, cuePlayed, cutShort],
  listeners: [
    interlude.listen(settleDue),
    timeStopped.listen((campaign, seconds) => {
      campaign.set(lastStop, { at: campaign.now, early: seconds });
      campaign.record(cutShort, { seconds });
    }),
  ],
  campaignPicture: (campaign): TimetablePicture => ({
    early: campaign.get(lastStop).at === campaign.now ? campaign.get(lastStop).early : 0,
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
