import {
  type Ability,
  byId,
  type Character,
  capitalised,
  definePart,
  type Field,
  keysOf,
  type Mechanic,
  type Modifier,
  number,
  OWN_SHEET,
  plainEntry,
  type Stat,
  stats,
  totalOf,
} from "../../engine/index.js";
import { rechecking } from "../common/scores.js";

/** Each aptitude, and the ability that stands for it in other games. */
export const ABILITY_FOR = {
  might: "str",
  deftness: "dex",
  grit: "con",
  insight: "wis",
  aura: "cha",
} as const satisfies Record<string, Ability>;

export type Aptitude = keyof typeof ABILITY_FOR;

export const APTITUDES = keysOf(ABILITY_FOR);

export const written = definePart({
  id: "break.adventurer",
  topic: OWN_SHEET,
  initial: { ...byId(APTITUDES, () => 8), bright: 0, dark: 0, slotsFilled: 0 },
});

function explained(character: Character, aptitude: Aptitude): Modifier[] {
  const base = { source: "Written", value: character.get(written)[aptitude] };
  return [base, ...character.modifiers(aptitude, ABILITY_FOR[aptitude])];
}

export function aptitudeOf(character: Character, aptitude: Aptitude): number {
  return totalOf(explained(character, aptitude));
}

const ALLEGIANCES = ["unaligned", "bright", "dark", "twilight"] as const;

type Allegiance = (typeof ALLEGIANCES)[number];

function allegianceOf(character: Character): Allegiance {
  const { bright, dark } = character.get(written);
  if (bright + dark < 2) return "unaligned";
  if (Math.abs(bright - dark) < 2) return "twilight";
  return bright > dark ? "bright" : "dark";
}

/** The card shows the aptitudes. Only one that has been altered needs explaining. */
function statsOf(character: Character): Stat[] {
  return APTITUDES.flatMap((aptitude) => {
    const lines = explained(character, aptitude);
    const stat = { label: capitalised(aptitude), value: String(totalOf(lines)), lines, altered: true };
    return lines.length > 1 ? stat : [];
  });
}

export interface AdventurerPicture {
  readonly aptitudes: Readonly<Record<Aptitude, number>>;
  readonly allegiance: Allegiance;
  readonly bright: number;
  readonly dark: number;
  readonly slotsFilled: number;
}

function pictureOf(character: Character): AdventurerPicture {
  const { bright, dark, slotsFilled } = character.get(written);
  const aptitudes = byId(APTITUDES, (aptitude) => aptitudeOf(character, aptitude));
  return { aptitudes, allegiance: allegianceOf(character), bright, dark, slotsFilled };
}

function count(label: string): Field<number> {
  return number({ label, initial: 0, min: 0, max: 99 });
}

export const adventurer: Mechanic = {
  id: "break.adventurer",
  title: "Aptitudes, allegiance and inventory",
  topic: OWN_SHEET,
  kinds: [written],
  characterEntry: rechecking(
    plainEntry(written, {
      ...byId(APTITUDES, (each) =>
        number({ label: capitalised(each), initial: written.initial[each], min: 1, max: 30 }),
      ),
      bright: count("Bright allegiance"),
      dark: count("Dark allegiance"),
      slotsFilled: count("Inventory slots filled"),
    }),
  ),
  sheet: {
    ...byId(APTITUDES, (aptitude) => (character: Character) => aptitudeOf(character, aptitude)),
    allegiance: allegianceOf,
    slotsFilled: (character) => character.get(written).slotsFilled,
  },
  sheetWords: { allegiance: ALLEGIANCES },
  listeners: [stats.listen(statsOf)],
  characterPicture: pictureOf,
  reference: [
    {
      title: "Allegiance",
      home: "applied",
      text: "Bright and Dark points are counted apart. With fewer than two in all, a character is unaligned. A lead of two aligns them with that side, and anything closer is Twilight.",
      ruling:
        "This belongs to the base game, and we have it second-hand. Only the points matter to a haunting.",
    },
  ],
};
