import {
  type Character,
  choice,
  definePart,
  type Mechanic,
  OWN_SHEET,
  plainEntry,
  type Stat,
} from "../../engine/index.js";
import { writtenFirst } from "./entries.js";

export const ALIGNMENTS = [
  { id: "LG", label: "Lawful good" },
  { id: "NG", label: "Neutral good" },
  { id: "CG", label: "Chaotic good" },
  { id: "LN", label: "Lawful neutral" },
  { id: "N", label: "Neutral" },
  { id: "CN", label: "Chaotic neutral" },
  { id: "LE", label: "Lawful evil" },
  { id: "NE", label: "Neutral evil" },
  { id: "CE", label: "Chaotic evil" },
] as const;

export type Alignment = (typeof ALIGNMENTS)[number]["id"];

export const aligned = definePart<{ alignment: Alignment }>({
  id: "alignment",
  topic: OWN_SHEET,
  initial: { alignment: "N" },
});

export function alignmentStats(character: Character): Stat[] {
  return [{ label: "Align", value: character.get(aligned).alignment, lines: [] }];
}

/** Shared, so that powers checks laid over D&D move the same alignment that taint looks at. */
export const alignment: Mechanic = {
  id: "alignment",
  title: "Alignment",
  kinds: [aligned],
  characterEntry: writtenFirst(
    plainEntry(aligned, {
      alignment: choice({ label: "Alignment", options: ALIGNMENTS, initial: "N" }),
    }),
  ),
  sheet: { alignment: (character) => character.get(aligned).alignment },
  sheetWords: { alignment: ALIGNMENTS.map(({ id }) => id) },
};
