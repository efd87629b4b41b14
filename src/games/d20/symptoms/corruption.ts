import { ROUND } from "../../../engine/index.js";
import { inflict } from "../conditions/conditions.js";
import { saves, savingThrow } from "../creature/checks.js";
import { castsClumsily, clumsyCasting, missChanceTwice } from "./rolls.js";
import { ANIMAL_SKILLS, by, SYMPTOMS, type Symptom, symptom } from "./symptom.js";

const CASTER_LEVEL =
  "The card's button takes the character's level as the caster level. Cast a spell takes any other.";

const MILD = [
  symptom({
    title: "Dead eye",
    gist: "miss chances twice",
    text: "Clouded eyes. Roll any miss chance for concealment twice, and miss if either roll does.",
    tags: ["eyes"],
    triggers: [missChanceTwice(20), missChanceTwice(50)],
  }),
  symptom({
    title: "Ear scabs",
    gist: "−2 Listen",
    text: "Ears crusted shut. −2 on Listen.",
    tags: ["body-horror"],
    effects: [by(-2, "skill:listen")],
  }),
  symptom({
    title: "Gums swell",
    gist: "DC 20 caster check",
    text: "Words come out thick. A spell with a verbal component needs a caster level check, DC 20.",
    ruling: CASTER_LEVEL,
    tags: ["body-horror"],
    triggers: [castsClumsily("Speaks a spell", "swollen gums")],
    hurdle: ({ verbal }, casterLevel) => verbal && clumsyCasting(casterLevel, "swollen gums"),
  }),
  symptom({
    title: "Feet curl",
    gist: "−10 ft. speed",
    text: "Feet clenched like fists. Speed is 10 feet less.",
    tags: ["body-horror"],
    effects: [by(-10, "speed")],
  }),
  symptom({
    title: "Lumps",
    gist: "Fort 20 or fatigued",
    text: "Hot swellings and a fever. Running or charging fatigues, unless Fortitude makes DC 20.",
    tags: ["body-horror", "disease"],
    triggers: [
      {
        label: "Runs or charges",
        rule(character) {
          if (!saves(character, "fort", 20, "fever")) inflict(character, "fatigued", null, "lumps");
        },
      },
    ],
  }),
  symptom({
    title: "Odor of decay",
    gist: "−2 with animals",
    text: "A graveyard smell that beasts hate. −2 on Handle Animal, Ride and wild empathy.",
    tags: [],
    effects: [by(-2, ...ANIMAL_SKILLS)],
  }),
  symptom({
    title: "Palsy",
    gist: "−2 ranged attacks",
    text: "Hands that will not keep still. −2 on ranged attacks.",
    tags: ["disease"],
    effects: [by(-2, "ranged")],
  }),
  symptom({
    title: "Skin seeps",
    gist: "+2 to escape, −2 to grip",
    text: "Slick with ichor. +2 on Escape Artist and to resist or slip a grapple or pin. −2 on Climb and Sleight of Hand. Foes gain +2 to disarm.",
    tags: ["body-horror"],
    effects: [by(2, "skill:escape-artist"), by(-2, "skill:climb", "skill:sleight-of-hand")],
  }),
  symptom({
    title: "Skin sloughs",
    gist: "−2 Diplomacy and the like",
    text: "The face peels raw. −2 on Diplomacy, Gather Information and Perform.",
    tags: ["body-horror"],
    effects: [by(-2, "skill:diplomacy", "skill:gather-information", "skill:perform")],
  }),
  symptom({
    title: "Winded",
    gist: "staggered from round 3",
    text: "Never enough breath. Staggered from the third round of any fight.",
    tags: [],
    pressingIn: (round) => round >= 3,
    conditionIn: (round) => round >= 3 && "staggered",
  }),
];

const MODERATE = [
  symptom({
    title: "Lips shrink",
    gist: "−2 Cha checks",
    text: "A grin that never closes. −2 on Charisma checks and skills.",
    tags: ["body-horror"],
    effects: [by(-2, "cha-based")],
  }),
  symptom({
    title: "Fingers and toes fuse",
    gist: "−2 attacks, DC 20 caster check",
    text: "Hands like paddles. −2 on attacks. A spell with a somatic component needs a caster level check, DC 20.",
    ruling: CASTER_LEVEL,
    tags: ["body-horror"],
    effects: [by(-2, "attack")],
    triggers: [castsClumsily("Gestures a spell", "fused fingers")],
    hurdle: ({ somatic }, casterLevel) => somatic && clumsyCasting(casterLevel, "fused fingers"),
  }),
  symptom({
    title: "Bones thicken",
    gist: "+2 Str, −4 Dex",
    text: "A heavy, knotted frame. +2 Strength, −4 Dexterity.",
    tags: ["body-horror"],
    effects: [by(2, "str"), by(-4, "dex")],
  }),
  symptom({
    title: "Joint pain",
    gist: "−3 Reflex",
    text: "Ground glass in every joint. −3 on Reflex.",
    tags: [],
    effects: [by(-3, "ref")],
  }),
  symptom({
    title: "Eruption of sores",
    gist: "−1 Str and Cha checks",
    text: "Sores that weep and never close. −1 on Strength and Charisma checks and skills.",
    tags: ["blood-and-gore", "disease"],
    effects: [by(-1, "str-based", "cha-based")],
  }),
  symptom({
    title: "Paralyzed face",
    gist: "+1 Bluff, −1 other Cha checks",
    text: "A slack mask. +1 on Bluff, −1 on other Charisma checks and skills.",
    tags: ["body-horror"],
    effects: [by(1, "skill:bluff"), { ...by(-1, "cha-based"), except: ["skill:bluff"] }],
  }),
  symptom({
    title: "Uncontrollable seizures",
    gist: "−4 initiative",
    text: "Fits that come without warning. −4 on initiative.",
    tags: ["disease", "loss-of-control"],
    effects: [by(-4, "initiative")],
    pressingIn: (round) => round === 1,
  }),
  symptom({
    title: "Blood eruption",
    gist: "Fort 15 as a fight begins",
    text: "Nose and ears bleed under strain. As a fight begins, Fortitude DC 15 or sickened for 4 rounds.",
    tags: ["blood-and-gore"],
    asEncounterBegins(character) {
      if (!character.check({ ...savingThrow(character, "fort", 15, "bleeding"), topic: SYMPTOMS }))
        inflict(character, "sickened", 4 * ROUND, "blood eruption");
    },
  }),
  symptom({
    title: "Skin thickens",
    gist: "+1 AC, −2 Dex checks",
    text: "A cracked hide. +1 natural armor, −2 on Dexterity checks and skills.",
    tags: ["body-horror"],
    effects: [by(1, "ac"), by(-2, "dex-based")],
  }),
  symptom({
    title: "Chronic illness",
    gist: "−3 Fortitude",
    text: "Always coughing, often sick. −3 on Fortitude.",
    tags: ["disease"],
    effects: [by(-3, "fort")],
  }),
];

export const INTERNAL_CORRUPTION = symptom({
  title: "Internal corruption",
  gist: "−2 Con",
  text: "All the rot is on the inside, where nobody sees it. −2 Constitution.",
  ruling:
    "Where a prestige class allows it, the GM can have it replace other symptoms. Each one replaced costs the 2 Constitution.",
  tags: ["body-horror"],
  effects: [by(-2, "con")],
});

export const SHRIVELED_FLESH = symptom({
  title: "Shriveled flesh",
  gist: "−1 hit point a level",
  text: "Skin drawn tight over bone. One hit point fewer for each level, now and to come.",
  tags: ["body-horror", "starvation"],
});

const SEVERE = [
  symptom({
    title: "Lich eyes",
    gist: "darkvision, but light blinds",
    text: "Green fire in empty sockets. Darkvision 60 feet, or 30 more. Sudden bright light blinds for a round, then dazzles while it lasts.",
    tags: ["body-horror", "eyes"],
    triggers: [
      {
        label: "Bright light",
        rule(character) {
          inflict(character, "blinded", ROUND, "bright light");
          inflict(character, "dazzled", null, "bright light");
        },
      },
    ],
  }),
  SHRIVELED_FLESH,
  symptom({
    title: "Great swollen growths",
    gist: "−2 AC",
    text: "Too misshapen to guard well. −2 AC.",
    tags: ["body-horror"],
    effects: [by(-2, "ac")],
  }),
  symptom({
    title: "Spine twists",
    gist: "−2 Dex",
    text: "Bent like a hook. −2 Dexterity.",
    tags: ["body-horror"],
    effects: [by(-2, "dex")],
  }),
  symptom({
    title: "Wrigglers",
    gist: "−2 Str, −4 most Cha checks",
    text: "Worms nose out of the sores. −2 Strength. +2 on Intimidate, −4 on other Charisma checks and skills.",
    tags: ["body-horror", "insects-and-vermin"],
    effects: [
      by(-2, "str"),
      by(2, "skill:intimidate"),
      { ...by(-4, "cha-based"), except: ["skill:intimidate"] },
    ],
  }),
  symptom({
    title: "Nose rots",
    gist: "−2 Cha",
    text: "Two holes where the nose was. −2 Charisma.",
    tags: ["body-horror"],
    effects: [by(-2, "cha")],
  }),
  symptom({
    title: "Skull deformed",
    gist: "−2 Int and Wis, −3 Will",
    text: "The head swells out of true. −2 Intelligence and Wisdom, and a further −3 on Will.",
    tags: ["body-horror"],
    effects: [by(-2, "int", "wis"), by(-3, "will")],
  }),
  INTERNAL_CORRUPTION,
  symptom({
    title: "Skin lichen",
    gist: "−2 Str, Dex and Con checks",
    text: "A black crust that itches without end. −2 on Strength, Dexterity and Constitution checks and skills.",
    tags: ["body-horror"],
    effects: [by(-2, "str-based", "dex-based", "con-based")],
  }),
  symptom({
    title: "Lungs eaten away",
    gist: "−1 Str, Dex and Con",
    text: "Every breath bubbles. −1 Strength, Dexterity and Constitution.",
    tags: ["body-horror", "disease"],
    effects: [by(-1, "str", "dex", "con")],
  }),
];

/** The table's three columns, each in the order of the d10. */
export const CORRUPTION: readonly (readonly Symptom[])[] = [MILD, MODERATE, SEVERE];
