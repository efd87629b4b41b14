import type { Campaign, Field } from "../../engine/index.js";
import { idOf, loosely } from "../../engine/index.js";
import { characterEntries } from "../../games/common/roster.js";
import { emptyCampaign, GAMES } from "../../games/index.js";
import type { RuleSet, Track } from "../../games/own/rule-set.js";
import { OLD_SAVES } from "../reading.js";

/** What people call a field besides its name and its label, best first. */
const ALSO_CALLED: Readonly<Record<string, string>> = {
  name: "character name, char name, pc name, hero name, character, char, pc, hero, adventurer, investigator, name, full name, npc, creature, monster, who, player, player name",
  level:
    "level, lvl, lv, lev, character level, char level, total level, ecl, hd, hit dice, class level, class and level, class lvl, classes, class",
  cr: "cr, challenge, challenge rating",
  str: "str, strength",
  dex: "dex, dexterity",
  con: "con, constitution",
  int: "int, intelligence",
  wis: "wis, wisdom",
  cha: "cha, charisma, chr",
  fort: "fort, fortitude",
  ref: "ref, reflex, reflexes",
  will: "will, willpower",
  paralysis:
    "ppd, ppdm, paralyzation, paralysis poison death, paralyzation poison death, paralyzation poison death magic, paralyzation poison or death magic, para poison death",
  rod: "rsw, rod staff wand, rod staff or wand, rods staves wands",
  petrification: "petrification polymorph, petrification or polymorph, pet poly",
  breath: "bw, breath weapon",
  alignment: "alignment, align, al, aln",
};

export interface Column {
  readonly field: string;
  readonly numeric: boolean;
  /** Of two columns for one field, the lower rank is read. */
  readonly rank: number;
  /** It is a score or a track of a rule set. */
  readonly isOwn?: boolean;
}

/** By heading. They come before any game's. */
export type OwnColumns = ReadonlyMap<string, Column>;

export function ownColumnsOf(sets: readonly RuleSet[]): OwnColumns {
  const numbers = sets.flatMap(({ scores = [], tracks = [] }): Track[] => [...scores, ...tracks]);
  return new Map(
    numbers
      .filter((each) => each.for !== "party")
      .flatMap(({ name, label = name, headings = [] }) =>
        [name, label, ...headings].map((heading): [string, Column] => [
          loosely(heading),
          { field: name, numeric: true, rank: 0, isOwn: true },
        ]),
      ),
  );
}

/** Whether a field's value fits in one cell. */
export function isCell(field: Field, campaign: Campaign): boolean {
  const shape = field.shape(campaign);
  return (shape.kind === "list" ? shape.item.kind : shape.kind) !== "group";
}

export function fieldsOfAllGames(): { field: string; label: string; numeric: boolean }[] {
  return GAMES.flatMap(({ id }) => {
    const campaign = emptyCampaign(id);
    return Object.entries<Field>(characterEntries(campaign.rulebook.mechanics).fields).map(
      ([field, input]) => ({
        field,
        label: input.label,
        numeric: input.shape(campaign).kind === "number",
      }),
    );
  });
}

let known: Map<string, Column> | undefined;

/** Every game's character fields, under each heading that may stand over them. */
function knownHeadings(): Map<string, Column> {
  const headings = new Map<string, Column>();
  const add = (heading: string, column: Column): void => {
    if (!headings.has(loosely(heading))) headings.set(loosely(heading), column);
  };
  for (const [field, names] of Object.entries(ALSO_CALLED)) {
    const numeric = field !== "name" && field !== "alignment";
    for (const [rank, name] of names.split(", ").entries()) add(name, { field, numeric, rank });
  }
  for (const { field, label, numeric } of fieldsOfAllGames()) {
    for (const name of [field, label]) add(name, { field, numeric, rank: 0 });
  }
  return headings;
}

const FILLER = /^(total|score|aptitude|saves?|saving|throws?|sv|current|value)$/;
export const MODIFIER_RANK = 100;

/** The field under a heading such as `Fort. save` or `STR (score)`. */
export function columnUnder(heading: string, own?: OwnColumns): Column | undefined {
  if (!heading || heading.length > 60) return undefined;
  known ??= knownHeadings();
  const exact = own?.get(loosely(heading)) ?? known.get(loosely(heading));
  if (exact) return exact;
  const words = idOf(heading).split("-");
  const [, against] = /^(?:saves? )?(?:vs|versus) (.+?)s?$/.exec(words.join(" ")) ?? [];
  const oldSave = against && known.get(loosely(against));
  if (oldSave && OLD_SAVES.includes(oldSave.field)) return oldSave;
  const core = words.filter((word) => !FILLER.test(word) && !/^(mod|modifier|bonus)$/.test(word));
  const ownColumn = own?.get(words.filter((word) => !/^(total|score|current|value)$/.test(word)).join(""));
  if (ownColumn) return ownColumn;
  const column = known.get([...new Set(core.map((word) => known?.get(word)?.field ?? word))].join(""));
  // "Con save" is neither Constitution nor one of the three saves.
  const isOtherSave =
    words.some((word) => /^(sav|sv)/.test(word)) && !/^(fort|ref|will)$/.test(column?.field ?? "");
  if (!column || isOtherSave) return undefined;
  return words.some((word) => /^(mod|bonus)/.test(word)) ? { ...column, rank: MODIFIER_RANK } : column;
}
