import {
  type Character,
  character,
  DAY,
  defineAction,
  defineEvent,
  flag,
  number,
  OWN_SHEET,
  refuse,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { Entries, forCorrecting } from "../../common/entries.js";
import { hasFeat } from "../hero/hero.js";
import {
  askAround,
  asking,
  changeHunt,
  endHunt,
  followTrail,
  type Hunt,
  hunting,
  prospectOf,
  trailCools,
} from "./hunt.js";

export const huntMarked = defineEvent<{ quarry: string; begins: boolean }>({
  id: "true20.huntMarked",
  topic: OWN_SHEET,
  say: ({ quarry, begins }, name) => `${name} ${begins ? "takes up" : "gives up"} the trail of ${quarry}.`,
});

const tracker = character({ label: "Tracker" });

const CONDITIONS = {
  population: number({ label: "Population", initial: 10_000, min: 1, max: 999_999_999 }),
  sought: number({
    label: "How many are sought",
    initial: 1,
    min: 1,
  }),
  lyingLow: flag({ label: "The quarry lies low" }),
  hurried: flag({ label: "Hurry", help: "A check every 30 minutes, at −5." }),
};

function huntOf(who: Character): Hunt {
  return who.get(hunting).hunt ?? refuse(`${who.name} is not hunting anyone.`);
}

const huntEntry = new Entries<Character>([
  {
    fields: {
      ...CONDITIONS,
      days: number({ label: "Full days missing", min: 0, max: 9999 }),
      successes: number({ label: "Checks passed", min: 0, max: 7 }),
      paused: flag({ label: "Paused" }),
    },
    read: (who) => ({ ...huntOf(who), paused: !who.timers(asking).length }),
    write(who, { paused, ...changes }) {
      changeHunt(who, changes);
      const isAsking = paused === undefined ? who.timers(asking).length > 0 : !paused;
      if (!isAsking) who.stop(asking);
      else if (paused === false || "hurried" in changes) askAround(who, huntOf(who).hurried);
    },
  },
]);

export const huntActions = [
  defineAction({
    id: "hunt.start",
    label: "Track someone through a town",
    help: "Starts a hunt with Urban Tracking. Its checks are rolled as the clock moves.",
    group: "Investigate",
    inputs: {
      tracker,
      quarry: text({ label: "Quarry" }),
      days: number({ label: "Days already missing", initial: 0, min: 0, max: 9999, fractions: true }),
      ...CONDITIONS,
    },
    picture: (_, { tracker, days, ...hunt }) => prospectOf(tracker, { ...hunt, days: Math.floor(days) }),
    rule(_, { tracker, days, ...conditions }) {
      if (!tracker.inPlay) refuse(`${tracker.name} is out of play.`);
      assertCanAct(tracker, "take up a trail");
      if (!hasFeat(tracker, "urban-tracking"))
        refuse(`${tracker.name} does not have the feat Urban Tracking.`);
      const { hunt } = tracker.get(hunting);
      if (hunt) refuse(`${tracker.name} is already hunting ${hunt.quarry}.`);
      const seconds = Math.round(days * DAY);
      tracker.set(hunting, { hunt: { ...conditions, days: Math.floor(seconds / DAY), successes: 0 } });
      tracker.start(trailCools, null, DAY - (seconds % DAY));
      askAround(tracker, conditions.hurried);
      tracker.record(huntMarked, { quarry: conditions.quarry, begins: true });
    },
  }),
  defineAction({
    id: "hunt.check",
    label: "Follow a turn in the trail",
    help: "One more check, now, because the trail has become hard to follow.",
    inputs: { tracker },
    rule(_, { tracker }) {
      assertCanAct(tracker, "follow a trail");
      followTrail(tracker, huntOf(tracker), false);
    },
  }),
  defineAction({
    id: "hunt.adjust",
    label: "Adjust a hunt",
    help: "Pauses it, changes its pace, or corrects its numbers.",
    inputs: { tracker, ...forCorrecting(huntEntry.fields) },
    rule: (_, input) => huntEntry.correct(input.tracker, input),
  }),
  defineAction({
    id: "hunt.end",
    label: "Give up a hunt",
    help: "Ends a hunt, and loses its progress.",
    inputs: { tracker },
    rule(_, { tracker }) {
      tracker.record(huntMarked, { quarry: huntOf(tracker).quarry, begins: false });
      endHunt(tracker);
    },
  }),
];
