import {
  choices,
  flag,
  list,
  type Mechanic,
  notes,
  number,
  plainEntry,
  text,
  unlessLeftOut,
} from "../../../engine/index.js";
import { buy, GEAR, gearNotes, kit, kitKinds, MOST_OTHER_GEAR } from "./kit.js";
import { materialActions, materialsKinds, shellNotes } from "./materials.js";
import { ambience, readingActions, readingsKinds } from "./readings.js";

export const gear: Mechanic = {
  id: "true20.gear",
  title: "Gear",
  kinds: [...kitKinds, ...materialsKinds, ...readingsKinds],
  actions: [...readingActions, buy, ...materialActions],
  listeners: [notes.listen(gearNotes), notes.listen(shellNotes)],
  characterEntry: plainEntry(kit, {
    gear: choices({ label: "Gear", options: GEAR, rare: true }),
    otherGear: unlessLeftOut(
      list({ label: "Other gear", most: MOST_OTHER_GEAR, rare: true }, text({ label: "Item" })),
    ),
    saltShells: number({ label: "Shells of rock salt", initial: 0, min: 0, rare: true }),
  }),
  placeEntry: plainEntry(ambience, {
    emfBaseline: number({
      label: "EMF baseline",
      help: "Usually 0.5 to 1.5.",
      initial: 1,
      min: 0,
      max: 99,
      fractions: true,
      rare: true,
    }),
    wiring: flag({ label: "Live wiring", help: "Gives false EMF readings.", rare: true }),
    draught: flag({ label: "A vent or draughty window", help: "Gives false cold spots.", rare: true }),
    surveyed: flag({ label: "Its EMF baseline has been measured", rare: true }),
  }),
  sheet: {
    gear: (character) => [...character.get(kit).gear, ...(character.get(kit).otherGear ?? [])],
    saltShells: (character) => character.get(kit).saltShells,
  },
  reference: [
    {
      title: "Wealth and buying gear",
      home: "applied",
      text: "Wealth serves in any era, so long as the thing has been invented. An infra-red thermometer has a purchase Difficulty of 13, and an EMF detector 10.",
      ruling:
        "A purchase is a d20 plus Wealth. The chapter does not say when buying lowers Wealth, so that is yours to change on the sheet.",
    },
    {
      title: "Thermometer readings",
      home: "applied",
      text: "It reads a surface or the air from 20 feet. An apparition cools the air quickly as it manifests or uses a power. Vents and windows make cold spots too.",
      ruling:
        "The degrees shown are only colour. True and false readings look alike, and only the GM is told the cause.",
    },
    {
      title: "EMF readings",
      home: "applied",
      text: "The field rises within 30 feet of any invisible creature, and of any electrical source. A reading means little until the room's baseline, usually 0.5 to 1.5, has been measured.",
      ruling:
        "An apparition that haunts the place counts as near, unless it is unable to manifest. The size of the rise is only colour.",
    },
    {
      title: "Cold iron",
      home: "applied",
      text: "An apparition needs a Will save of 20 to cross a closed ring of it, such as a cemetery fence. Weapons of it ignore the damage reduction of fey and of some fiends.",
    },
    {
      title: "Salt against zombies",
      home: "applied",
      text: "A taste of salt stops a zombie raised by the ritual, and no other kind. Throwing it into the mouth is an attack against Defense + 8. A natural 20 hits, and a natural 1 misses.",
      ruling: "Defense is the full score, so its base 10 is not added twice.",
    },
    {
      title: "Rock salt shells",
      home: "applied",
      text: "Craft (gunsmith) at 10 loads one. It does a shot's damage, non-lethal to the living, with a 10-foot range increment. An apparition that it hits makes a Will save against 15 + the damage. Failure keeps it from manifesting for a round, or a minute if by 5, or an hour if by 10.",
    },
    {
      title: "Circles of salt",
      home: "reminded",
      text: "A full round spent drawing one around the area gives +2 on the check for Ward or Summon Outsider.",
    },
    {
      title: "Silver and stakes",
      home: "reminded",
      text: "Silver weapons ignore a lycanthrope's damage reduction, and a silver-backed mirror shows no vampire. A stake must be of a wood such as oak, mistletoe or dogwood, and must pin the vampire to the ground.",
    },
  ],
};
