import { type Creature, type Reading, reading } from "../reading.js";
import { abilitiesIn, alignmentOf, initialledAbilitiesIn } from "./stat-lines.js";
import { numberIn } from "./values.js";

const ARMOUR = /\bAC:? ?-?\d/;
const FIRST_KEY = /\b(?:AC|AL|MV|HD|hp|Lvl|Int|INT|THAC0|SZ)\b[.:]? ?[\w-]/;
/** `F5`, `F5/M4`. */
const CLASS_LEVEL = /\b(?:F|Ftr|R|Rgr|Pal|P|Pr|C|Cl|Clr|D|Dr|W|Wiz|M|MU|Nec|I|Ill|T|Th|B|Brd)(\d\d?)\b/g;

/** AD&D's run-in statistics: `Zombies (4): AC 8; MV 6; HD 2; THAC0 19`. A line may wrap. */
export function readAdndLines(all: readonly string[]): Reading | undefined {
  const lines = all.flatMap((line) => line.split(/(?<=\.) (?=\p{Lu}[^.;:]{1,60}: AC)/u));
  const starts = lines.flatMap((line, at) => (ARMOUR.test(line) ? [at] : []));
  const characters = starts.flatMap((at, index) => {
    const text = lines.slice(at, Math.min(starts[index + 1] ?? lines.length, at + 6)).join(" ");
    return /THAC[0O]|#AT|\bMV\b|\bAln\b/.test(text) ? [creatureIn(text, lines[at - 1] ?? "")] : [];
  });
  if (!characters.length) return undefined;
  const warnings = characters.flatMap(({ name, scale }) =>
    scale ? [] : [`${name}: the line gives no abilities.`],
  );
  return reading("an AD&D stat line", { characters, warnings });
}

function creatureIn(text: string, lineAbove: string): Creature {
  const lead = text.slice(0, FIRST_KEY.exec(text)?.index).trim() || lineAbove;
  const name = lead
    .split(/[:;([]|, (?=\d|(?:fe)?male|[a-z]{1,3} [A-Z]\w{0,2}\d|[A-Z]\w{0,2}\d)/)[0]
    ?.replace(/^\d+ /, "")
    .trim();
  const spelt = abilitiesIn(text);
  const abilities = spelt.scale ? spelt.values : initialledAbilitiesIn(text);
  const [, stated, ordinal] =
    /\b(?:Lvl|Level|HD):? ?(\d+(?:\/\d)?|[¼½])|\b(\d+)\w\w[- ]level/i.exec(text) ?? [];
  const classes = [...text.matchAll(CLASS_LEVEL)].map(([, level]) => Number(level));
  // Classes advance side by side, so the highest is the character's level.
  const level =
    numberIn(stated ?? ordinal ?? "") ?? (classes.length ? Math.max(...classes.slice(0, 3)) : undefined);
  const hasAbilities = Object.keys(abilities).length > 0;
  return {
    name: name || "Unnamed",
    values: { level, ...abilities, alignment: alignmentOf(text) },
    scale: hasAbilities ? "score" : undefined,
    adversary: !hasAbilities,
  };
}
