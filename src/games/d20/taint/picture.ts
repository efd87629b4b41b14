import type { Character } from "../../../engine/index.js";
import { innateTaintOf, isSusceptible, pointsOf, taintLevelOf, thresholdScoreOf } from "./taint.js";
import { type Level, type TaintTrack, TRACKS, thresholdsFor } from "./thresholds.js";
import { cureWindow } from "./windows.js";

export interface Meter {
  readonly track: TaintTrack;
  readonly points: number;
  readonly level: Level;
  /** The Constitution or Wisdom that sets the thresholds. */
  readonly score: number;
  /** The fewest points at each level. */
  readonly thresholds: readonly number[];
  /** The levels whose 24 hours are still running, with the seconds left. */
  readonly windows: readonly { readonly level: Level; readonly left: number }[];
}

export interface TaintPicture {
  readonly meters: readonly Meter[];
  /** The scores are a fixed part of the creature, and do it no harm. */
  readonly innate: boolean;
}

export function taintPicture(character: Character): TaintPicture {
  const innate = innateTaintOf(character) !== undefined;
  const open = character.inPlay ? character.timers(cureWindow) : [];
  const meters = TRACKS.filter((track) => innate || isSusceptible(character, track)).map((track) => ({
    track,
    points: pointsOf(character, track),
    level: taintLevelOf(character, track),
    score: thresholdScoreOf(character, track),
    thresholds: thresholdsFor(thresholdScoreOf(character, track)),
    windows: open.flatMap(({ data, left }) =>
      data.track === track && left ? [{ level: data.level, left }] : [],
    ),
  }));
  return { meters, innate };
}
