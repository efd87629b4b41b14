import {
  ABILITIES,
  ABILITY_NAMES,
  type Character,
  capitalised,
  type Modifier,
  type Stat,
  signed,
  totalOf,
} from "../../../engine/index.js";
import { saveLines } from "./checks.js";
import { SAVE_IDS } from "./creature.js";
import { modifierShift, scoreLines, scoreOf } from "./scores.js";

/** Numbers that stay on the paper sheet. The card says only how far they have moved. */
const ADJUSTED = [
  { label: "Melee", ability: "str", tags: ["attack"] },
  { label: "Ranged", ability: "dex", tags: ["attack", "ranged"] },
  { label: "Damage", ability: "str", tags: ["damage"] },
  { label: "AC", ability: "dex", tags: ["ac"] },
  { label: "Init", ability: "dex", tags: ["initiative", "ability-check", "dex-based"] },
  { label: "Speed", ability: null, tags: ["speed"] },
] as const;

function adjustments(character: Character): Stat[] {
  return ADJUSTED.flatMap(({ label, ability, tags }) => {
    const fromScore: Modifier[] = ability
      ? [{ source: ABILITY_NAMES[ability], value: modifierShift(character, ability) }]
      : [];
    const lines = [...fromScore.filter(({ value }) => value), ...character.modifiers(...tags)];
    return totalOf(lines) ? [{ label, value: signed(totalOf(lines)), lines, altered: true }] : [];
  });
}

function stat(id: string, value: string, lines: readonly Modifier[]): Stat {
  return { label: capitalised(id), value, lines, altered: lines.length > 1 };
}

/** A score is shown only while it differs from the paper sheet. */
function alteredScores(character: Character): Stat[] {
  return ABILITIES.flatMap((id) => {
    const lines = scoreLines(character, id);
    return lines.length > 1 ? stat(id, String(scoreOf(character, id)), lines) : [];
  });
}

export function creatureStats(character: Character): Stat[] {
  return [
    ...SAVE_IDS.map((save) => {
      const lines = saveLines(character, save);
      return stat(save, signed(totalOf(lines)), lines);
    }),
    ...alteredScores(character),
    ...adjustments(character),
  ];
}
