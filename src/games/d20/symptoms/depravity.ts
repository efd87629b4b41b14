import { DAY, ROUND, WEEK } from "../../../engine/index.js";
import { inflict } from "../conditions/conditions.js";
import { saves, skillCheck } from "../creature/checks.js";
import { inflictForEncounter } from "../encounter/encounter.js";
import { damage } from "../health/health.js";
import { dropSuspicion, prophesy, suspect } from "./rolls.js";
import { ANIMAL_SKILLS, by, everyRound, type Symptom, symptom, type Trigger, tell } from "./symptom.js";

/** This row's symptoms replace one another. Every other row's add up. */
export const PHOBIC_ROW = 6;

function willSave(label: string, against: string, failure: string): Trigger {
  return {
    label,
    rule(character) {
      if (!saves(character, "will", 20, against)) tell(character, failure);
    },
  };
}

function phobic(title: string, dc: number, fear: string): Symptom {
  const text = `One thing has become unbearable. On meeting it, Will DC ${dc} + its CR or be ${fear}.`;
  return symptom({ title, gist: `${fear} by one thing`, text, tags: ["mental-illness"] });
}

export const PROPHETIC = symptom({
  title: "Prophetic",
  gist: "weekly prophecy, nightmares",
  text: "A new prophecy to proclaim each week, and nightmares every night: no proper rest, and for 24 hours fatigue and no arcane spells regained.",
  ruling:
    "One prophecy in ten is true. The book's rule for continual nightmares was not available, so the nightmare spell stands in, without its damage. A house rule turns that off.",
  tags: ["mental-illness"],
  recurring: { every: WEEK, upcoming: "has a new prophecy", rule: prophesy },
});

const MILD = [
  symptom({
    title: "Aggressive",
    gist: "−1 AC",
    text: "All attack and no guard. −1 AC.",
    tags: [],
    effects: [by(-1, "ac")],
  }),
  symptom({
    title: "Bestial",
    gist: "+2 with animals, −1 with people",
    text: "More at home with beasts. +2 on Handle Animal, Ride and wild empathy, −1 on other Charisma checks and skills.",
    tags: [],
    effects: [by(2, ...ANIMAL_SKILLS), { ...by(-1, "cha-based"), except: ANIMAL_SKILLS }],
  }),
  symptom({
    title: "Compulsive",
    gist: "daily Fort 10 or 1d4 nonlethal",
    text: "A private ritual that must be kept, whatever it costs. Daily, Fortitude DC 10 or 1d4 nonlethal damage.",
    tags: ["mental-illness", "self-harm"],
    recurring: {
      every: DAY,
      upcoming: "saves against a compulsion",
      rule(character) {
        if (saves(character, "fort", 10, "a compulsion")) return;
        damage(character, character.roll("1d4", "Nonlethal damage"), "nonlethal");
      },
    },
  }),
  symptom({
    title: "Crazed",
    gist: "charges or flees if surprised",
    text: "Cannot bear a shock. When surprised, the first action is a charge or a flight, at even odds.",
    tags: ["mental-illness", "loss-of-control"],
    asEncounterBegins(character, surprised) {
      if (!surprised) return;
      const charges = character.rollOn({ label: "Charge or flee", sides: 6, read: (face) => face <= 3 });
      tell(character, `is crazed with surprise, and must first ${charges ? "charge the foe" : "run away"}`);
    },
  }),
  symptom({
    title: "Disoriented",
    gist: "dazed if surprised",
    text: "Always a step behind. When surprised, dazed until their first turn is over.",
    tags: ["mental-illness"],
    asEncounterBegins(character, surprised) {
      // The surprise round takes no turn from them, so the daze must reach into the next.
      if (surprised) inflict(character, "dazed", 2 * ROUND, "disorientation");
    },
  }),
  phobic("Mildly phobic", 12, "shaken"),
  symptom({
    title: "Neglectful",
    gist: "−2 Cha checks",
    text: "Unwashed and unmannered. −2 on Charisma checks and skills.",
    tags: [],
    effects: [by(-2, "cha-based")],
  }),
  symptom({
    title: "Opinionated",
    gist: "flat-footed in round 1",
    text: "Still talking when the blades come out. Flat-footed in the first round of any fight.",
    tags: [],
    pressingIn: (round) => round === 1,
    conditionIn: (round) => round === 1 && "flat-footed",
  }),
  PROPHETIC,
  symptom({
    title: "Sycophantic",
    gist: "−2 Listen and Spot",
    text: "Flatters everyone, without pause. −2 on Listen and Spot. Foes gain +2 on Listen to notice.",
    tags: [],
    effects: [by(-2, "skill:listen", "skill:spot")],
  }),
];

const MODERATE = [
  symptom({
    title: "Treacherous",
    gist: "Will 20 or strike, even a friend",
    text: "Any opening tempts, even a friend's. Will DC 20 or take the attack of opportunity, on a random target if there are several.",
    tags: ["loss-of-control"],
    pressingIn: everyRound,
    triggers: [
      willSave("Sees an opening", "treachery", "must take the attack of opportunity, on friend or foe"),
    ],
  }),
  symptom({
    title: "Deranged",
    gist: "−2 Int checks",
    text: "Thoughts no longer join up. −2 on Intelligence checks and skills.",
    tags: ["mental-illness"],
    effects: [by(-2, "int-based")],
  }),
  symptom({
    title: "Hysterical",
    gist: "one action in round 2",
    text: "Helpless with laughter in the second round of any fight: one move or standard action only.",
    tags: ["mental-illness"],
    pressingIn: (round) => round === 2,
    conditionIn: (round) => round === 2 && "staggered",
  }),
  symptom({
    title: "Jittery",
    gist: "panics if hit flat-footed",
    text: "Nerves in shreds. Panicked if hit while flat-footed.",
    ruling: "The panic lasts for the encounter.",
    tags: ["mental-illness"],
    pressingIn: (round) => round === 1,
    triggers: [
      {
        label: "Hit flat-footed",
        rule: (character) => inflictForEncounter(character, "panicked", "jitters"),
      },
    ],
  }),
  symptom({
    title: "Hallucinating",
    gist: "−6 initiative",
    text: "Never sure which things are really there. −6 on initiative.",
    tags: ["mental-illness"],
    effects: [by(-6, "initiative")],
    pressingIn: (round) => round === 1,
  }),
  phobic("Moderately phobic", 14, "frightened"),
  symptom({
    title: "Distracted",
    gist: "−2 skills",
    text: "Listening to something else. −2 on skills.",
    tags: ["mental-illness"],
    effects: [by(-2, "skill")],
  }),
  symptom({
    title: "Solipsistic",
    gist: "Will 20 or +1 damage a die",
    text: "Nothing else is real enough to hurt. When struck, Will DC 20 or take 1 more damage for each die.",
    tags: ["mental-illness"],
    pressingIn: everyRound,
    triggers: [willSave("Is struck", "the affront", "takes 1 more damage for each die of the blow")],
  }),
  symptom({
    title: "Delusional",
    gist: "−2 Wis checks",
    text: "Certain that everyone is a puppet in some far-off game. −2 on Wisdom checks and skills.",
    tags: ["mental-illness"],
    effects: [by(-2, "wis-based")],
  }),
  symptom({
    title: "Weak-willed",
    gist: "−3 Will",
    text: "Worn down by the whispering. −3 on Will.",
    tags: [],
    effects: [by(-3, "will")],
  }),
];

export const HUBRISTIC = symptom({
  title: "Hubristic",
  gist: "no divine healing",
  text: "Too proud to be helped by any god. Divine magic heals neither hit points nor scores.",
  ruling: "Divine spells still cleanse taint.",
  tags: [],
});

const SEVERE = [
  symptom({
    title: "Murderous",
    gist: "must finish off the helpless",
    text: "Must give the coup de grace to anyone helpless, friend or foe.",
    tags: ["loss-of-control"],
    pressingIn: everyRound,
  }),
  symptom({
    title: "Unbalanced",
    gist: "confused on odd turns",
    text: "Confused on their first turn of any fight, and on every second turn after it.",
    tags: ["mental-illness", "loss-of-control"],
    conditionIn: (_, turn) => turn % 2 === 1 && "confused",
  }),
  symptom({
    title: "Unresponsive",
    gist: "−2 Wis",
    text: "The world comes through faintly. −2 Wisdom.",
    tags: ["mental-illness"],
    effects: [by(-2, "wis")],
  }),
  symptom({
    title: "Craven",
    gist: "fights and casts defensively",
    text: "Always fights defensively (−4 to attack, +2 AC), and always casts so (Concentration DC 15 + the spell's level).",
    tags: [],
    pressingIn: everyRound,
    hurdle: ({ caster, level }) => skillCheck(caster, "concentration", 15 + level, "cowardice"),
  }),
  symptom({
    title: "Paranoid",
    gist: "−1 for each ally's miss",
    text: "Every ally's miss looks deliberate. Each one is −1 on all rolls, through this character's next turn.",
    ruling: "Misses count from the character's last turn. The GM marks each one, and the end of the turn.",
    tags: ["mental-illness"],
    pressingIn: everyRound,
    triggers: [
      { label: "An ally misses", rule: suspect },
      { label: "Turn is over", rule: dropSuspicion },
    ],
  }),
  phobic("Severely phobic", 16, "panicked"),
  symptom({
    title: "Enthralled",
    gist: "−4 and nonlethal against evil",
    text: "Half in love with evil. Against an evil foe, −4 to attack, and all damage is nonlethal.",
    tags: ["loss-of-control"],
    pressingIn: everyRound,
  }),
  HUBRISTIC,
  symptom({
    title: "Apathetic",
    gist: "−2 Cha and Wis",
    text: "Past caring about anyone. −2 Charisma and Wisdom.",
    tags: ["mental-illness"],
    effects: [by(-2, "cha", "wis")],
  }),
  symptom({
    title: "Fatalistic",
    gist: "−3 all saves",
    text: "Sees no point in struggling. −3 on all saves.",
    tags: ["mental-illness"],
    effects: [by(-3, "save")],
  }),
];

/** The table's three columns, each in the order of the d10. */
export const DEPRAVITY: readonly (readonly Symptom[])[] = [MILD, MODERATE, SEVERE];
