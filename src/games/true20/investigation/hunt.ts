import {
  type Character,
  chanceToPass,
  characterTimer,
  counted,
  DAY,
  defineEvent,
  definePart,
  HOUR,
  loosely,
  type Modifier,
  type Note,
  OWN_SHEET,
  spelledOut,
  totalOf,
} from "../../../engine/index.js";
import { isAsleep } from "../../common/time.js";
import { passes, skillTrial } from "../hero/checks.js";
import { hasFeat, hero } from "../hero/hero.js";
import type { Trial } from "../hero/retries.js";
import type { UnderWay } from "../rituals/under-way.js";
import { communityOf, type Trail, trailDifficulty } from "./tables.js";

export interface Hunt extends Trail {
  readonly quarry: string;
  readonly successes: number;
  readonly hurried: boolean;
}

export const hunting = definePart<{ hunt: Hunt | null }>({ id: "true20.hunt", initial: { hunt: null } });

const trailFollowed = defineEvent<{ quarry: string; passed: boolean; successes: number; needed: number }>({
  id: "true20.trailFollowed",
  say: ({ quarry, passed, successes, needed }, name) =>
    `${name} ${passed ? "is a step nearer to" : "loses an hour on the trail of"} ${quarry}: ${successes} of ${needed}.`,
});

const quarryFound = defineEvent<{ quarry: string }>({
  id: "true20.quarryFound",
  track: OWN_SHEET,
  tone: "relief",
  say: ({ quarry }, name) => `${name} tracks down ${quarry}.`,
});

/** A spell of asking around, which ends in a check. A paused hunt has none. */
export const asking = characterTimer<{ hurried: boolean }>({
  id: "true20.huntAsking",
  phase: "recurring",
  upcoming: (tracker) => ({
    text: `Gather Information, on the trail of ${tracker.get(hunting).hunt?.quarry}`,
  }),
  fire(tracker, { hurried }) {
    if (isAsleep(tracker)) askAround(tracker, hurried);
    else followTrail(tracker, hurried);
  },
});

export const trailCools = characterTimer({
  id: "true20.huntDay",
  phase: "onset",
  fire(tracker) {
    changeHunt(tracker, { days: (tracker.get(hunting).hunt?.days ?? 0) + 1 });
    tracker.start(trailCools, null, DAY);
  },
});

export function changeHunt(tracker: Character, changes: Partial<Hunt>): void {
  const { hunt } = tracker.get(hunting);
  if (hunt) tracker.set(hunting, { hunt: { ...hunt, ...changes } });
}

export function askAround(tracker: Character, hurried: boolean): void {
  tracker.stop(asking);
  tracker.start(asking, { hurried }, hurried ? HOUR / 2 : HOUR);
}

export function endHunt(tracker: Character): void {
  tracker.set(hunting, { hunt: null });
  tracker.stop(asking);
  tracker.stop(trailCools);
}

function hurriesWithEase(tracker: Character): boolean {
  return tracker
    .get(hero)
    .feats.some(({ id, of = "" }) => id === "challenge" && loosely(of).includes("tracking"));
}

function trailTrial(tracker: Character, hunt: Omit<Hunt, "successes">): Trial {
  return skillTrial(tracker, "gather-information", {
    difficulty: totalOf(trailDifficulty(hunt)),
    against: `the trail of ${hunt.quarry}`,
    modifiers: hunt.hurried && !hurriesWithEase(tracker) ? [{ source: "In half the time", value: -5 }] : [],
    routine: true,
  });
}

/** How a hunt looks today. */
export interface Prospect {
  readonly difficulty: number;
  readonly lines: readonly Modifier[];
  /** Of passing one check. */
  readonly chance: number;
  readonly needed: number;
}

export function prospectOf(tracker: Character, hunt: Omit<Hunt, "successes">): Prospect {
  const { label, difficulty, modifiers } = trailTrial(tracker, hunt);
  return {
    difficulty,
    lines: trailDifficulty(hunt),
    chance: chanceToPass({ label, difficulty, modifiers }),
    needed: communityOf(hunt.population).checks,
  };
}

export function followTrail(tracker: Character, hurried: boolean): void {
  const { hunt } = tracker.get(hunting);
  if (!hunt) return;
  const { quarry } = hunt;
  const passed = passes(tracker, trailTrial(tracker, { ...hunt, hurried }));
  const [successes, needed] = [hunt.successes + Number(passed), communityOf(hunt.population).checks];
  if (successes >= needed) {
    endHunt(tracker);
    tracker.record(quarryFound, { quarry });
    return;
  }
  changeHunt(tracker, { successes });
  tracker.record(trailFollowed, { quarry, passed, successes, needed });
  // A retry comes after a full hour, so it is not a hurried check.
  askAround(tracker, hunt.hurried && passed);
}

export function huntUnderWay(tracker: Character): UnderWay[] {
  const { hunt } = tracker.get(hunting);
  if (!hunt) return [];
  const [next] = tracker.timers(asking);
  const step = (id: string, inputs: object = {}) => ({ do: id, tracker: tracker.name, ...inputs });
  const { quarry, lyingLow, hurried, days } = hunt;
  const { difficulty, chance, needed } = prospectOf(tracker, {
    ...hunt,
    hurried: next?.data.hurried ?? hurried,
  });
  const whileAsking = next && [
    { label: "Ask on", step: { do: "wait", for: spelledOut(next.left ?? 0) } },
    { label: "The trail turns", step: step("hunt.check") },
    { label: hurried ? "Slow down" : "Hurry", step: step("hunt.adjust", { hurried: !hurried }) },
  ];
  return [
    {
      heading: "Urban Tracking",
      title: `${tracker.name} hunts ${quarry}`,
      text: `Difficulty ${difficulty}, with ${Math.round(100 * chance)}% to pass. Missing ${counted(days, "full day")}${lyingLow ? ", and lying low" : ""}.`,
      clock: next ? `Next check in ${spelledOut(next.left ?? 0)}` : "Paused",
      progress: { done: hunt.successes, of: needed },
      buttons: [
        ...(whileAsking ?? []),
        { label: lyingLow ? "Breaks cover" : "Lies low", step: step("hunt.adjust", { lyingLow: !lyingLow }) },
        { label: next ? "Pause" : "Resume", step: step("hunt.adjust", { paused: Boolean(next) }) },
        { label: "Give up", step: step("hunt.end") },
      ],
    },
  ];
}

export function trackerNotes(tracker: Character): Note[] {
  if (!hasFeat(tracker, "urban-tracking") || tracker.get(hunting).hunt) return [];
  return [
    {
      title: "Urban Tracking",
      text: "Can hunt someone through a town, with a Gather Information check each hour.",
      track: OWN_SHEET,
      buttons: [{ label: "Take up a trail", step: { do: "hunt.start", tracker: tracker.name } }],
    },
  ];
}
