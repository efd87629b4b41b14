import {
  type Character,
  chanceToPass,
  characterTimer,
  DAY,
  defineEvent,
  definePart,
  HOUR,
  loosely,
  type Modifier,
  OWN_SHEET,
  type StoredKind,
  totalOf,
} from "../../../engine/index.js";
import { canAct } from "../../common/acting.js";
import { isAsleep } from "../../common/rest.js";
import { passes, skillTrial } from "../hero/checks.js";
import { subjectsOf } from "../hero/hero.js";
import type { Trial } from "../hero/retries.js";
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
  topic: OWN_SHEET,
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
    const { hunt } = tracker.get(hunting);
    if (!hunt) return;
    if (isAsleep(tracker) || !canAct(tracker)) return askAround(tracker, hurried);
    const passed = followTrail(tracker, hunt, hurried);
    // A retry comes after a full hour, so it is not a hurried check.
    if (tracker.get(hunting).hunt) askAround(tracker, hunt.hurried && passed);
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
  return subjectsOf(tracker, "challenge").some((subject) => loosely(subject).includes("tracking"));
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

/** One check. It may be unhurried even in a hurried hunt: a retry, or a turn in the trail. */
export function followTrail(tracker: Character, hunt: Hunt, hurried: boolean): boolean {
  const { quarry } = hunt;
  const passed = passes(tracker, trailTrial(tracker, { ...hunt, hurried }));
  const [successes, needed] = [hunt.successes + Number(passed), communityOf(hunt.population).checks];
  if (successes >= needed) {
    endHunt(tracker);
    tracker.record(quarryFound, { quarry });
  } else {
    changeHunt(tracker, { successes });
    tracker.record(trailFollowed, { quarry, passed, successes, needed });
  }
  return passed;
}

export const huntKinds: readonly StoredKind[] = [hunting, trailFollowed, quarryFound, asking, trailCools];
