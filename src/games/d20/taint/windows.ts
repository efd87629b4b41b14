import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  listed,
  type StoredKind,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { manifest, shown } from "../symptoms/showing.js";
import { succumb } from "./fate.js";
import { isSusceptible, levelChanged, TAINT, taint, thresholdOf, thresholdScoreOf } from "./taint.js";
import {
  type Level,
  type LevelName,
  LOST,
  levelFor,
  MILD,
  MODERATE,
  NONE,
  nameOf,
  SEVERE,
  type TaintTrack,
  TRACKS,
} from "./thresholds.js";

/** The worst level that each spell can take a character out of, while that level's 24 hours last. */
export const TIMELY_CURES = { restoration: MILD, heal: MODERATE, "greater-restoration": SEVERE };

const crossed = defineEvent<{ track: TaintTrack; level: LevelName; rising: boolean }>({
  id: "d20.taint.crossed",
  topic: TAINT,
  say: ({ track, level, rising }, name) =>
    level === "none"
      ? `${name} is free of ${track}.`
      : `${name}'s ${track} is ${rising ? "now" : "back to"} ${level}.`,
});

const tookHold = defineEvent<{ track: TaintTrack; level: LevelName }>({
  id: "d20.taint.tookHold",
  topic: TAINT,
  tone: "harm",
  say: ({ track, level }, name) => `${name}'s ${level} ${track} takes hold again, with no new symptom.`,
});

/** The 24 hours between entering a level and being stuck with it. */
export const cureWindow = characterTimer<{ track: TaintTrack; level: Level }>({
  id: "d20.taint.window",
  topic: TAINT,
  phase: "onset",
  rank: ({ track, level }) => TRACKS.indexOf(track) * LOST + level,
  upcoming(character, { track, level }) {
    const spells = Object.entries(TIMELY_CURES).flatMap(([spell, worst]) =>
      worst >= level ? [spell.replace("-", " ")] : [],
    );
    return {
      text: `${character.name}: ${nameOf(level)} ${track} sets in`,
      unless: `${listed(spells, "or")} brings it down to ${thresholdOf(character, track, level) - 1}`,
    };
  },
  fire(character, { track, level }) {
    if (character.get(shown)[track].count >= level)
      character.record(tookHold, { track, level: nameOf(level) });
    else manifest(character, track, level);
    character.goOn(recheck);
  },
});

export function levelNow(character: Character, track: TaintTrack): Level {
  if (!isSusceptible(character, track)) return NONE;
  const { points } = character.get(taint)[track];
  return points ? levelFor(points, thresholdScoreOf(character, track)) : NONE;
}

function levelsOn(character: Character, track: TaintTrack): { was: Level; level: Level } {
  return { was: character.get(taint)[track].level, level: levelNow(character, track) };
}

/** Each level entered opens a window, and each level left shuts one. */
export function settle(character: Character): void {
  for (const track of TRACKS) {
    const { was, level } = character.consult(levelsOn, track);
    if (level !== was) {
      character.set(taint, { [track]: { ...character.get(taint)[track], level } });
      character.stop(cureWindow, (open) => open.track === track && open.level > level);
      if (level < LOST) {
        for (let entered = was + 1; entered <= level; entered++) {
          character.start(cureWindow, { track, level: entered }, DAY);
        }
        character.record(crossed, { track, level: nameOf(level), rising: level > was });
      }
      character.campaign.announce(levelChanged, character);
    }
    if (level === LOST && character.inPlay) succumb(character, track);
  }
}

/** Taint that killed opened no windows. If it was a slip, each level with no symptom yet has its 24 hours. */
export function reopenWindows(character: Character): void {
  for (const track of TRACKS) {
    const reached = levelNow(character, track);
    for (let level = character.get(shown)[track].count + 1; level <= reached && reached < LOST; level++) {
      if (!character.timer(cureWindow, { track, level })) character.start(cureWindow, { track, level }, DAY);
    }
  }
}

export const windowsKinds: readonly StoredKind[] = [crossed, tookHold, cureWindow];
