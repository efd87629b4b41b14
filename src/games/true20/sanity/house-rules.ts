import { type Campaign, choice, flag, type HouseRule } from "../../../engine/index.js";

export const sanityInUse: HouseRule<boolean> = {
  id: "sanityInUse",
  field: flag({
    label: "Sanity",
    help: "Switch it off to play with Corruption in its place.",
    initial: true,
  }),
};

export const sanityBasis: HouseRule<"save" | "will" | "ability"> = {
  id: "sanityBasis",
  field: choice({
    label: "The basis of Sanity",
    initial: "save",
    options: [
      { id: "save", label: "A save of its own", help: "A bonus by level, and the key ability." },
      { id: "will", label: "The Will save", help: "Roles with a good Will hold up best." },
      { id: "ability", label: "An ability alone", help: "Nobody grows used to horror." },
    ],
  }),
};

export const sanityAbility: HouseRule<"wis" | "cha"> = {
  id: "sanityAbility",
  field: choice({
    label: "Sanity's key ability",
    help: "Unless Sanity is the Will save.",
    initial: "wis",
    options: [
      { id: "wis", label: "Wisdom" },
      { id: "cha", label: "Charisma" },
    ],
  }),
};

export const fateIntervenes: HouseRule<boolean> = {
  id: "fateIntervenes",
  field: flag({
    label: "A natural 20 softens an impossible Sanity save",
    help: "The hero is only startled or scared. Switch it off for a harsher game.",
    initial: true,
  }),
};

export const countFailures: HouseRule<boolean> = {
  id: "countSanityFailures",
  field: flag({
    label: "−1 for each earlier failed Sanity save",
    help: "On top of the track's own penalties, until the track is clear.",
  }),
};

export const disorderOnOne: HouseRule<boolean> = {
  id: "disorderOnOne",
  field: flag({ label: "A natural 1 brings a disorder", help: "On a Sanity save or a recovery check." }),
};

export function withoutSanity(campaign: Campaign): string | undefined {
  return campaign.houseRule(sanityInUse) ? undefined : "This series does not use Sanity.";
}
