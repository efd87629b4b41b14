import {
  BadInput,
  characterEntry,
  effects,
  flag,
  group,
  list,
  type Mechanic,
  notes,
  number,
  placeEntry,
  placeNotes,
  text,
} from "../../../engine/index.js";
import { entered } from "../../common/travel.js";
import { pledges, viceIndulged } from "../conviction/points.js";
import { checkAbilities, weakened } from "../hero/harm.js";
import { corruptionActions } from "./actions.js";
import { difficultyOfTemptation, indulgeUnderInfluence } from "./acts.js";
import {
  CORRUPTION,
  checkForMadness,
  corruptItems,
  corruptionEffects,
  corruptionInUse,
  corruptionOf,
  corruptPlace,
  darkInfluence,
  effectiveCorruption,
  MAD,
  MOST_CORRUPTION,
  type Soul,
  setCorruption,
  soul,
} from "./corruption.js";
import { corruptionNotes, corruptPlaceNotes } from "./notes.js";
import { PRICE_OF_A_POINT, pledgeToRedemption } from "./redemption.js";

export interface CorruptionPicture extends Soul {
  readonly effective: number;
  /** The place or item that raises it. */
  readonly influence: string | null;
  /** The Difficulty of resisting a vice. */
  readonly temptation: number;
}

const entry = characterEntry({
  fields: {
    corruption: number({ label: "Corruption", initial: 0, min: 0, max: 99 }),
    corruptItems: list(
      { label: "Corrupt items", help: "Those that the character carries or touches.", most: 20, rare: true },
      group(
        { label: "Item" },
        {
          name: text({ label: "Name" }),
          corruption: number({ label: "Corruption", initial: 1, min: 1, max: MOST_CORRUPTION }),
        },
      ),
    ),
    redeeming: flag({ label: "Seeking redemption", rare: true }),
    redemption: number({
      label: "Conviction paid toward it",
      initial: 0,
      min: 0,
      max: PRICE_OF_A_POINT - 1,
      rare: true,
    }),
    embraced: flag({ label: "Has embraced Corruption", rare: true }),
  },
  read: (character) => ({ ...character.get(soul), corruptItems: character.get(corruptItems).items }),
  write(character, { corruptItems: items, ...given }) {
    character.set(soul, given);
    const { corruption, embraced } = character.get(soul);
    if (corruption > MOST_CORRUPTION && !embraced) {
      throw new BadInput(`Corruption stops at ${MOST_CORRUPTION}, except for one who has embraced it.`, [
        "corruption",
      ]);
    }
    if (items) character.set(corruptItems, { items });
    setCorruption(character, corruption);
    checkAbilities(character);
  },
});

export const corruption: Mechanic = {
  id: "true20.corruption",
  title: "Corruption",
  track: CORRUPTION,
  actions: corruptionActions,
  statuses: [MAD],
  houseRules: [corruptionInUse],
  characterEntry: entry,
  placeEntry: placeEntry({
    fields: {
      corruption: number({
        label: "Corruption",
        help: "From 1 to 10 for a corrupt place.",
        initial: 0,
        min: 0,
        max: MOST_CORRUPTION,
      }),
    },
    read: (place) => place.get(corruptPlace),
    write(place, given) {
      place.set(corruptPlace, given);
      for (const character of place.present) checkAbilities(character);
    },
  }),
  listeners: [
    effects.listen(corruptionEffects),
    weakened.listen(checkForMadness),
    entered.listen(checkAbilities),
    viceIndulged.listen(indulgeUnderInfluence),
    pledges.listen(pledgeToRedemption),
    notes.listen(corruptionNotes),
    placeNotes.listen(corruptPlaceNotes),
  ],
  sheet: {
    corruption: corruptionOf,
    effectiveCorruption,
    redemption: (character) => character.get(soul).redemption,
  },
  characterPicture(character): CorruptionPicture | undefined {
    if (!corruptionOf(character)) return undefined;
    return {
      ...character.get(soul),
      effective: effectiveCorruption(character),
      influence: darkInfluence(character)?.name ?? null,
      temptation: difficultyOfTemptation(character),
    };
  },
  reference: [
    {
      title: "Corrupt acts",
      home: "applied",
      text: "A corrupt act calls for a Charisma save, and a failure adds a point of Corruption. The Difficulty is 10 and half the rank for a power; otherwise 10, 15, 20 or 30 for a minor, significant, major or mortal wrong. Necromancy and summoning from the void count, as do powers that kill, control or read minds. So do killing in a corrupt place, and any power or vice in such a place or with a corrupt item. The Narrator may name others, or allow no save.",
      ruling:
        "The save is a d20 and Charisma. An act that has no number of its own is minor unless the Narrator says otherwise.",
    },
    {
      title: "Corrupt places and items",
      home: "applied",
      text: "A place or an item has a score from 1 to 10. Someone already corrupt adds it to their own while there or touching it, up to double their own.",
      ruling:
        "Corruption 3 in a place of 2 is 5, by the rule, although the book's example says 4. Of several influences only the strongest counts. The limit of 10 binds the permanent score alone.",
    },
    {
      title: "Effects of Corruption",
      home: "applied",
      text: "Corruption comes off Constitution and Wisdom. Each chance to follow a vice takes a Will save of 10 plus Corruption to resist. With Wisdom of 0 or more, Conviction overcomes the urge outright.",
      ruling:
        "A corrupt character goes mad at Wisdom −6, and is dying at Constitution −6, counting every penalty. Madness wins a tie. Either stands until the Narrator lifts it.",
    },
    {
      title: "Redemption",
      home: "applied",
      text: "A hero may give the daily point of Conviction, and points earned by virtue, toward redemption. Ten remove one Corruption. Keeping a point, or gaining more Corruption, loses nothing already paid.",
      ruling: "Points from a vice never count.",
    },
    {
      title: "Embracing Corruption",
      home: "applied",
      text: "The character passes to the Narrator, and suffers no more penalty to Constitution or Wisdom. Only a healer who has embraced it too can Cure them. Corruption becomes the key ability of their powers, may rise past 10, and adds to saves against gaining more.",
    },
  ],
};
