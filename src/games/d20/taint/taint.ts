import { type Character, definePart, Hook, type StoredKind, type Topic } from "../../../engine/index.js";
import { creature } from "../creature/creature.js";
import { permanentScoreOf } from "../creature/scores.js";
import { type Level, levelFor, NONE, SEVERE, type TaintTrack, TRACKS, thresholdsFor } from "./thresholds.js";

export const TAINT: Topic = {
  id: "d20.taint",
  label: "Taint scores",
  byDefault: "felt",
  outsideTotals: true,
};

/** What stands against each track, and how a character reels from too much at once. */
export const RESISTED_BY = {
  corruption: { ability: "con", save: "fort", reelsMildly: "sickened", reelsBadly: "nauseated" },
  depravity: { ability: "wis", save: "will", reelsMildly: "dazed", reelsBadly: "stunned" },
} as const;

/** `level` is kept so that a change of score, as much as of points, can be seen to cross a threshold. */
export const taint = definePart<Record<TaintTrack, { points: number; level: Level }>>({
  id: "d20.taint",
  topic: TAINT,
  initial: { corruption: { points: 0, level: NONE }, depravity: { points: 0, level: NONE } },
});

/** A level has risen or fallen on either track. */
export const levelChanged = new Hook<[character: Character]>("d20.taintLevelChanged");

const INNATE_BONUS = { undead: 1, "evil-outsider": 2, "evil-subtype": 0 } as const;

/** The fixed score of the undead and of creatures with the Evil subtype. Undefined for anyone else. */
export function innateTaintOf(character: Character): number | undefined {
  const { kind } = character.get(creature);
  if (kind === "living") return undefined;
  return Math.floor((permanentScoreOf(character, "cha") ?? 0) / 2) + INNATE_BONUS[kind];
}

export function isSusceptible(character: Character, track: TaintTrack): boolean {
  const sheet = character.get(creature);
  return sheet.kind === "living" && sheet[RESISTED_BY[track].ability] !== null;
}

/** The score that sets a track's thresholds. The undead, having no Constitution, go by Charisma. */
export function thresholdScoreOf(character: Character, track: TaintTrack): number {
  return permanentScoreOf(character, RESISTED_BY[track].ability) ?? permanentScoreOf(character, "cha") ?? 0;
}

/** The fewest points that put this character at a level. */
export function thresholdOf(character: Character, track: TaintTrack, level: Level): number {
  return thresholdsFor(thresholdScoreOf(character, track))[level] ?? 0;
}

export function pointsOf(character: Character, track: TaintTrack): number {
  return innateTaintOf(character) ?? character.get(taint)[track].points;
}

export function setPoints(character: Character, track: TaintTrack, points: number): void {
  character.set(taint, { [track]: { ...character.get(taint)[track], points } });
}

export function taintLevelOf(character: Character, track: TaintTrack): Level {
  const innate = innateTaintOf(character);
  if (innate === undefined) return character.get(taint)[track].level;
  return Math.min(SEVERE, levelFor(innate, thresholdScoreOf(character, track)));
}

/** The worse of the two tracks. Innate taint does no harm, so it does not count. */
export function worstLevelOf(character: Character): Level {
  return Math.max(...TRACKS.map((track) => character.get(taint)[track].level));
}

export const taintKinds: readonly StoredKind[] = [taint];
