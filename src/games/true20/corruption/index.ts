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
import { doomedTo } from "../../common/reprieve.js";
import { recheck, rechecking } from "../../common/scores.js";
import { entered } from "../../common/travel.js";
import { pledges, viceIndulged } from "../conviction/points.js";
import { weakened } from "../hero/harm.js";
import { passToNarrator } from "../status.js";
import { actionsKinds, corruptionActions } from "./actions.js";
import { difficultyOfTemptation, indulgeUnderInfluence, tempted } from "./acts.js";
import {
  CORRUPTION,
  checkForMadness,
  corruptItems,
  corruptionEffects,
  corruptionInUse,
  corruptionKinds,
  corruptionOf,
  corruptPlace,
  darkInfluence,
  effectiveCorruption,
  fatesOfCorruption,
  MAD,
  MOST_CORRUPTION,
  type Soul,
  setCorruption,
  soul,
} from "./corruption.js";
import { faith, graceActions, graceKinds, graceNotes } from "./grace.js";
import { handled, itemActions, itemScore, MOST_ITEMS } from "./items.js";
import { corruptionNotes, corruptPlaceNotes } from "./notes.js";
import { powerActions, powerActionsKinds } from "./power-actions.js";
import { priceList, priceNotes } from "./price-tags.js";
import { PRICE_OF_A_POINT, pledgeToRedemption, redemptionKinds } from "./redemption.js";
import { CORRUPTION_RULES } from "./reference.js";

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
      {
        label: "Corrupt items",
        help: "Those that the character carries or touches.",
        most: MOST_ITEMS,
        rare: true,
      },
      group(
        { label: "Item" },
        {
          name: text({ label: "Name" }),
          corruption: itemScore,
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
    strayed: flag({ label: "A Blessed who has strayed", rare: true }),
  },
  read: (character) => ({
    ...character.get(soul),
    ...character.get(faith),
    corruptItems: character.get(corruptItems).items,
  }),
  write(character, { corruptItems: items, strayed, ...given }) {
    if (strayed !== undefined) character.set(faith, { strayed });
    character.set(soul, given);
    const { corruption, embraced } = character.get(soul);
    if (corruption > MOST_CORRUPTION && !embraced) {
      throw new BadInput(`Corruption stops at ${MOST_CORRUPTION}, except for one who has embraced it.`, [
        "corruption",
      ]);
    }
    if (given.embraced && character.inPlay) passToNarrator(character);
    if (items) character.set(corruptItems, { items });
    setCorruption(character, corruption);
  },
});

export const corruption: Mechanic = {
  id: "true20.corruption",
  title: "Corruption",
  topic: CORRUPTION,
  kinds: [
    ...actionsKinds,
    tempted,
    ...corruptionKinds,
    ...graceKinds,
    handled,
    ...powerActionsKinds,
    priceList,
    ...redemptionKinds,
  ],
  actions: [...corruptionActions, ...itemActions, ...powerActions, ...graceActions],
  statuses: [MAD],
  houseRules: [corruptionInUse],
  characterEntry: rechecking(entry),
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
      for (const character of place.campaign.inPlay) {
        if (character.place === place) recheck(character);
      }
    },
  }),
  listeners: [
    doomedTo.listen(fatesOfCorruption),
    effects.listen(corruptionEffects),
    weakened.listen(checkForMadness),
    entered.listen(recheck),
    viceIndulged.listen(indulgeUnderInfluence),
    pledges.listen(pledgeToRedemption),
    notes.listen(corruptionNotes),
    notes.listen(graceNotes),
    notes.listen(priceNotes),
    placeNotes.listen(corruptPlaceNotes),
  ],
  sheet: {
    corruption: corruptionOf,
    effectiveCorruption,
    redemption: (character) => character.get(soul).redemption,
  },
  plights: (
    [
      [1, 2],
      [2, 2],
      [3, 2],
      [5, 3],
      [8, 3],
    ] as const
  ).map(([points, gravity]) => ({
    words: `with ${points} or more Corruption`,
    gravity,
    field: "corruption",
    holds: (character) => corruptionOf(character) >= points,
  })),
  characterPicture(character): CorruptionPicture | undefined {
    if (!corruptionOf(character)) return undefined;
    return {
      ...character.get(soul),
      effective: effectiveCorruption(character),
      influence: darkInfluence(character)?.name ?? null,
      temptation: difficultyOfTemptation(character),
    };
  },
  reference: CORRUPTION_RULES,
};
