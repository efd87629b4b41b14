import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  HOUR,
  keysOf,
  listed,
  MINUTE,
  type Modifier,
  ROUND,
  type StoredKind,
  WEEK,
} from "../../../engine/index.js";
import type { Effort } from "../../common/acting.js";
import { abilityTrial, aid } from "../hero/checks.js";
import { type Trial, undergo } from "../hero/retries.js";
import { MARKS, type Mark } from "./boxes.js";
import { disorderOnOne } from "./house-rules.js";
import { companionsOf } from "./situations.js";
import { isMarked, isUnhingedOrWorse, type Mind, mind, rolledOne, SANITY, trauma } from "./track.js";

/** How often each box allows a recovery check. Spooked fades unrolled, and insanity does not pass. */
const RECOVERS_EVERY = {
  frightened: MINUTE,
  terrified: MINUTE,
  confused: HOUR,
  unhinged: DAY,
  psychotic: WEEK,
};

type Lasting = keyof typeof RECOVERS_EVERY;

const LASTING = keysOf(RECOVERS_EVERY);

export const cleared = defineEvent<{ conditions: readonly string[] }>({
  id: "true20.sanityCleared",
  topic: SANITY,
  tone: "relief",
  say: ({ conditions }, name) => `${name} is no longer ${listed(conditions, "or")}.`,
  felt: (_, name) => `${name} feels steadier.`,
});

const eased = defineEvent<{ condition: string; left: number }>({
  id: "true20.sanityEased",
  topic: SANITY,
  tone: "quiet",
  say: ({ condition, left }, name) => `${name} is less ${condition}: ${left} left.`,
});

/** The first round of a condition, in which it takes the character's turn. */
export const reeling = characterTimer<Mark>({ id: "true20.reeling", topic: SANITY, phase: "ends" });

/** Someone who helps with each recovery check, until there is nothing left to recover from. */
export const tended = characterTimer<{ helper: number; skill: string }>({
  id: "true20.tended",
  topic: SANITY,
  phase: "ends",
});

const fading = characterTimer<"startled" | "scared">({
  id: "true20.fading",
  topic: SANITY,
  phase: "ends",
  upcoming: (character, count) => ({ text: `${character.name} grows less ${nextToFade(character, count)}` }),
  fire(character, count) {
    const condition = nextToFade(character, count);
    if (condition === "spooked") return clearBox(character, condition);
    const left = character.get(mind)[count] - 1;
    if (left) character.record(eased, { condition, left });
    else character.record(cleared, { conditions: [condition] });
    setTrack(character, { [count]: left });
  },
});

const recovering = characterTimer<Lasting>({
  id: "true20.recovering",
  topic: SANITY,
  phase: "recovery",
  rank: (mark) => LASTING.indexOf(mark),
  upcoming: ({ name }, mark) => ({ text: `${name} rolls to stop being ${mark}` }),
  fire(character, mark) {
    character.start(recovering, mark, RECOVERS_EVERY[mark]);
    recoveryCheck(character, mark, { routine: RECOVERS_EVERY[mark] === MINUTE });
  },
});

/** Startled and spooked share one fade, and spooked goes first. */
function nextToFade(character: Character, count: "startled" | "scared"): "spooked" | "startled" | "scared" {
  return count === "startled" && isMarked(character, "spooked") ? "spooked" : count;
}

/** Changes the track. A clock starts for whatever is new on it, and stops for whatever is gone. */
export function setTrack(character: Character, changes: Partial<Mind>): void {
  const was = character.get(mind);
  const {
    startled = was.startled,
    scared = was.scared,
    marks = was.marks,
    failures = was.failures,
  } = changes;
  const isClear = !startled && !scared && !marks.length;
  const inOrder = MARKS.filter((mark) => marks.includes(mark));
  character.set(mind, { startled, scared, marks: inOrder, failures: isClear ? 0 : failures });

  const fades = { startled: startled > 0 || marks.includes("spooked"), scared: scared > 0 };
  character.stop(fading, (count) => !fades[count]);
  if (fades.startled && !character.timer(fading, "startled")) character.start(fading, "startled", MINUTE);
  if (fades.scared && !character.timer(fading, "scared")) character.start(fading, "scared", HOUR);

  const lasting = LASTING.filter((mark) => marks.includes(mark));
  character.stop(recovering, (mark) => !marks.includes(mark));
  character.stop(reeling, (mark) => !marks.includes(mark));
  for (const mark of lasting) {
    if (!character.timer(recovering, mark)) character.start(recovering, mark, RECOVERS_EVERY[mark]);
  }
  if (!lasting.length) character.stop(tended);
  if (character.get(trauma).event && !isUnhingedOrWorse(character)) character.set(trauma, trauma.initial);
}

const LOST_TURN: Partial<Record<Mark, string>> = {
  spooked: "fleeing",
  frightened: "frozen",
  confused: "stunned",
};

export function trackHindrances(character: Character, effort: Effort): string[] {
  if (isMarked(character, "terrified")) return ["catatonic"];
  const lostTurns = character.timers(reeling).map(({ data }) => `${LOST_TURN[data]} this round`);
  if (effort !== "full-round") return lostTurns;
  return [
    ...lostTurns,
    ...(["frightened", "psychotic"] as const).filter((mark) => isMarked(character, mark)),
  ];
}

export function tickBox(character: Character, mark: Mark): void {
  setTrack(character, { marks: [...character.get(mind).marks, mark] });
  if (LOST_TURN[mark]) character.start(reeling, mark, ROUND);
}

export function clearBox(character: Character, mark: Mark): void {
  setTrack(character, { marks: character.get(mind).marks.filter((other) => other !== mark) });
  character.record(cleared, { conditions: [mark] });
}

export function conditionsOf(character: Character): string[] {
  const { startled, scared, marks } = character.get(mind);
  return [...(startled ? ["startled"] : []), ...(scared ? ["scared"] : []), ...marks];
}

export function clearTrack(character: Character): void {
  const conditions = conditionsOf(character);
  setTrack(character, mind.initial);
  if (conditions.length) character.record(cleared, { conditions });
}

export function hasRecoveryAhead(character: Character): boolean {
  return character.timers(recovering).length > 0;
}

function helpFor(character: Character): Modifier[] {
  const [care] = character.timers(tended);
  const helper = care && companionsOf(character).find(({ id }) => id === care.data.helper);
  if (!helper) return [];
  return aid(helper, care.data.skill, `${character.name}'s distress`);
}

export function recoveryCheck(
  character: Character,
  mark: Lasting,
  how: Pick<Trial, "routine" | "ifFailed">,
): void {
  const { event } = character.get(trauma);
  const trial = abilityTrial(character, "wis", {
    ...how,
    difficulty: 10,
    against: `being ${mark}`,
    hazard: "recovery",
    modifiers: helpFor(character),
    heedsOnes: character.campaign.houseRule(disorderOnOne),
  });
  const { degree, naturalOne } = undergo(character, trial);
  if (degree <= 0) clearBox(character, mark);
  if (naturalOne) character.campaign.announce(rolledOne, character, event);
}

export const recoveryKinds: readonly StoredKind[] = [cleared, eased, reeling, tended, fading, recovering];
