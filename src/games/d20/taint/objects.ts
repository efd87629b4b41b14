import {
  type Character,
  characterAction,
  characterTimer,
  DAY,
  defineEvent,
  flag,
  loosely,
  type Mechanic,
  type Note,
  notes,
  refuse,
  text,
} from "../../../engine/index.js";
import { dailyDc, EXPOSURE_FIELDS, exposeToTaint, riskAPoint } from "./exposure.js";
import type { TaintTrack } from "./thresholds.js";

const handled = defineEvent<{ object: string; how: "touches" | "takes up" | "is rid of" }>({
  id: "d20.taint.object",
  say: ({ object, how }, name) => `${name} ${how} ${object}.`,
});

const carrying = characterTimer<{ object: string; track: TaintTrack; day: number }>({
  id: "d20.taint.carrying",
  phase: "place",
  upcoming: ({ name, campaign }, { object, track, day }) => ({
    text: `${name} saves against ${track}, DC ${dailyDc(campaign, day)}`,
    unless: `they put down ${object}`,
  }),
  fire(character, { object, track, day }) {
    character.start(carrying, { object, track, day: day + 1 }, DAY);
    riskAPoint(character, track, dailyDc(character.campaign, day), object);
  },
});

function carries(character: Character, object: string): boolean {
  return character.timers(carrying).some(({ data }) => loosely(data.object) === loosely(object));
}

const object = text({ label: "Object", initial: "a tainted object" });

const touch = characterAction({
  id: "taint.touch",
  label: "Touch or carry a tainted object",
  help: "It taints at a touch, and again for every day that it is carried.",
  group: "Taint",
  inputs: { object, ...EXPOSURE_FIELDS, carried: flag({ label: "Carried from now on" }) },
  rule(character, { object, carried, ...exposure }) {
    if (carries(character, object)) refuse(`${character.name} already carries ${object}.`);
    character.record(handled, { object, how: carried ? "takes up" : "touches" });
    if (carried) character.start(carrying, { object, track: exposure.track, day: 1 }, DAY);
    exposeToTaint(character, exposure, object);
  },
});

const drop = characterAction({
  id: "taint.drop",
  label: "Put down a tainted object",
  help: "Ends its daily saves.",
  evenOutOfPlay: true,
  inputs: { object },
  rule(character, { object }) {
    if (!carries(character, object)) refuse(`${character.name} does not carry ${object}.`);
    character.stop(carrying, (data) => loosely(data.object) === loosely(object));
    character.record(handled, { object, how: "is rid of" });
  },
});

function objectNotes(character: Character): Note[] {
  return character.timers(carrying).map(({ data: { object, track } }) => ({
    title: `Carries ${object}`,
    gist: `daily ${track}`,
    text: `Each day brings a harder save against 1 ${track}.`,
    buttons: [{ label: "Put it down", step: { do: drop.id, who: character.name, object } }],
  }));
}

export const taintedObjects: Mechanic = {
  id: "d20.taintedObjects",
  title: "Tainted objects",
  kinds: [handled, carrying],
  actions: [touch, drop],
  listeners: [notes.listen(objectNotes)],
  reference: [
    {
      title: "Tainted objects",
      home: "applied",
      text: "Contact with a deeply evil thing taints, and keeping it risks 1 more point every 24 hours.",
      ruling: "The daily save rises as it does in a tainted place.",
    },
  ],
};
