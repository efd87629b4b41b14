import {
  type Character,
  characterEntry,
  choices,
  type Field,
  nullable,
  number,
  optional,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { shown, showSymptoms } from "../symptoms/showing.js";
import { withPardon } from "./standing.js";
import { setPoints, taint } from "./taint.js";
import { LEVELS, LOST, nameOf, SEVERE, type TaintTrack } from "./thresholds.js";
import { cureWindow, levelNow } from "./windows.js";

function row(label: string): Field<number | null | undefined> {
  const help =
    "1 to 10, if the symptoms already show. Otherwise the taint is fresh, and its 24 hours start now.";
  return optional(nullable(number({ label, help, min: 1, max: 10, rare: true })));
}

function count(label: string): Field<number | undefined> {
  return optional(number({ label, help: "How many of the row's three show.", min: 0, max: 3, rare: true }));
}

/** Symptoms that the GM types in are old ones: their levels have no window left. */
function writeSymptoms(character: Character, track: TaintTrack, row?: number | null, count?: number): void {
  if (row === undefined && count === undefined) return;
  const was = character.get(shown)[track];
  const level = Math.min(SEVERE, levelNow(character, track));
  showSymptoms(character, track, row === undefined ? was.row : row, count ?? (was.count || level));
  const showing = character.get(shown)[track].count;
  const held = character.get(taint)[track];
  character.stop(cureWindow, (open) => open.track === track && open.level <= showing);
  if (held.level < LOST) {
    character.set(taint, { [track]: { ...held, level: Math.max(held.level, Math.min(level, showing)) } });
  }
}

export const taintEntry = characterEntry({
  fields: {
    corruption: number({ label: "Corruption", min: 0, initial: 0 }),
    depravity: number({ label: "Depravity", min: 0, initial: 0 }),
    corruptionRow: row("Row of corruption symptoms"),
    corruptionSymptoms: count("Corruption symptoms"),
    depravityRow: row("Row of depravity symptoms"),
    depravitySymptoms: count("Depravity symptoms"),
    internalCorruption: choices({
      label: "Internal corruption replaces",
      help: "Some prestige classes let it stand in for other symptoms, to hide them.",
      options: ["mild", "moderate", "severe"],
      rare: true,
    }),
    bonusFeats: optional(number({ label: "Bonus feats from taint", min: 0, max: 9, rare: true })),
  },
  read(character) {
    const { corruption, depravity, inward, bonusFeats } = character.get(shown);
    return {
      corruption: character.get(taint).corruption.points,
      depravity: character.get(taint).depravity.points,
      corruptionRow: corruption.row,
      corruptionSymptoms: corruption.count,
      depravityRow: depravity.row,
      depravitySymptoms: depravity.count,
      internalCorruption: inward.map(nameOf),
      bonusFeats,
    };
  },
  write(character, { corruption, depravity, internalCorruption, bonusFeats, ...given }) {
    withPardon(character, () => {
      if (corruption !== undefined) setPoints(character, "corruption", corruption);
      if (depravity !== undefined) setPoints(character, "depravity", depravity);
      if (internalCorruption) {
        character.set(shown, { inward: internalCorruption.map((name) => LEVELS.indexOf(name)).sort() });
      }
      writeSymptoms(character, "corruption", given.corruptionRow, given.corruptionSymptoms);
      writeSymptoms(character, "depravity", given.depravityRow, given.depravitySymptoms);
      if (bonusFeats !== undefined) character.set(shown, { bonusFeats });
      recheck(character);
    });
  },
});
