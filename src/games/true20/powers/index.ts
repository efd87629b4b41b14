import { choice, type Mechanic, notes, nullable, optional, plainEntry } from "../../../engine/index.js";
import { upkeep } from "../../common/acting.js";
import { scoresChanged } from "../../common/scores.js";
import { RITUAL_ABILITIES } from "../rituals/formula.js";
import type { UnderWay } from "../under-way.js";
import { powerFatigueBase, powerKey, powerSaveBase } from "./adept.js";
import {
  forfeitWard,
  lightNotes,
  purifyingLight,
  purifyingLightKinds,
  wardOf,
  wardUnderWay,
} from "./purifying-light.js";
import { summoningNotes, summonOutsider } from "./summon-outsider.js";
import { looked, trueVision, visionNotes } from "./true-vision.js";

export const powers: Mechanic = {
  id: "true20.powers",
  title: "Powers",
  kinds: [powerKey, ...purifyingLightKinds, looked],
  actions: [...purifyingLight, summonOutsider, ...trueVision],
  houseRules: [powerSaveBase, powerFatigueBase],
  listeners: [
    notes.listen(lightNotes),
    notes.listen(summoningNotes),
    notes.listen(visionNotes),
    upkeep.listen(wardOf),
    scoresChanged.listen(forfeitWard),
  ],
  characterEntry: plainEntry(powerKey, {
    powerAbility: optional(
      nullable(
        choice({
          label: "Key ability for powers",
          help: "With none, the best of the three.",
          options: RITUAL_ABILITIES,
          rare: true,
        }),
      ),
    ),
  }),
  campaignPicture: (campaign): UnderWay[] => campaign.characters.flatMap(wardUnderWay),
  reference: [
    {
      title: "Using powers",
      home: "applied",
      text: "The Narrator decides whether heroes have powers at all. A power check adds the power's rank and the key ability. A save against a power is 10 + half the adept level + the key ability, and the fatigue save is Will against 10 + half the adept level.",
      ruling:
        "A rank of adept level + 3 is second-hand. Both Difficulties are unverified, and their 10s are house rules that you can change.",
    },
    {
      title: "Purifying Light",
      home: "applied",
      text: "Light Blast is an Elemental Blast that harms only undead and creatures of the vice subtype. Shining Ward lights an area of up to 60 feet while the adept concentrates: such creatures need a Will save to come in, and another each round to stay. Each is a standard action. The fatigue save follows a blast, or the end of a ward.",
      ruling:
        "Elemental Blast belongs to the core book, so the bolt's attack and damage are rolled at the table.",
    },
    {
      title: "Summon Outsider",
      home: "applied",
      text: "It needs 6 adept levels, and training in both the supernatural and theology. Roll adept level + key ability against 10 + twice the outsider's level, as a standard action. The fatigue save is against 10 + its level. It serves a day for each adept level.",
    },
    {
      title: "True Vision",
      home: "applied",
      text: "Its bonus replaces Sense Motive against Bluff, and Will against illusions, with no effort. A full round and an opposed check show a thing as it is, through disguise, stealth or illusion. That use is fatiguing, and lasts while the adept concentrates.",
      ruling: "The better of the two bonuses is used. A tie goes to the adept.",
    },
  ],
};
