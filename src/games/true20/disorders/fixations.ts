import { type Character, defineEvent, loosely } from "../../../engine/index.js";
import { savingThrow } from "../hero/checks.js";
import { EVERY_ROLL } from "../hero/harm.js";
import { withoutSanity } from "../sanity/house-rules.js";
import { sanitySave } from "../sanity/save.js";
import { type Affliction, afflictionsOf, DISORDER_TOPIC, type Disorder, isFlaring } from "./afflictions.js";
import { comesAndGoes } from "./flares.js";
import { plainSubject } from "./prefixes.js";

function needsSanity({ campaign }: Character): string | false {
  return withoutSanity(campaign) ?? false;
}

const phobiaDifficulty = ({ stacks }: Affliction): number => 11 + stacks;
const creatureSurcharge = ({ stacks }: Affliction): number => 1 + stacks;

export const phobia: Disorder = {
  title: "Phobia",
  subject: "object of the fear",
  several: true,
  rule: "Meeting its object takes a Sanity save of 12 against Fear. If the object is a creature, that creature's own save is 2 harder. A further instance adds 1, or is a new phobia.",
  ruling: "The 12 is the final Difficulty. Further instances make a creature's save harder too.",
  describe: (affliction) =>
    `Meeting it takes a Sanity save of ${phobiaDifficulty(affliction)} against Fear. A creature's own save is ${creatureSurcharge(affliction)} harder.`,
  trigger: {
    label: "Confronted",
    barred: needsSanity,
    rule: (character, affliction) =>
      sanitySave(character, {
        kind: "fear",
        difficulty: phobiaDifficulty(affliction),
        cause: affliction.subject ?? "a phobia",
        seen: true,
      }),
  },
};

/** The other names under which each sort of entity may be feared. */
const ALSO_FEARED_AS = new Map([
  ["demon", ["fiends", "devils", "outsiders", "monsters"]],
  ["ghost", ["apparitions", "spirits", "undead", "the undead", "the dead"]],
  ["zombie", ["undead", "the undead", "the dead", "dead things", "corpses", "monsters"]],
]);

function singular(subject: string): string {
  return loosely(plainSubject(subject)).replace(/s$/, "");
}

export function phobicDread(character: Character, subject: string): number[] {
  const feared = [subject, ...(ALSO_FEARED_AS.get(singular(subject)) ?? [])].map(singular);
  return afflictionsOf(character, "phobia")
    .filter((each) => each.subject !== null && feared.includes(singular(each.subject)))
    .map(creatureSurcharge);
}

const maniaDifficulty = ({ stacks }: Affliction): number => 8 + 2 * stacks;

export const mania: Disorder = {
  title: "Mania",
  subject: "object of the desire",
  several: true,
  rule: "Wherever its object is absent, a Will save of 10, or the character is shaken until they have it. A further instance adds 2, or is a new mania.",
  describe: (affliction, character) =>
    isFlaring(character, affliction)
      ? "Shaken until they have it again."
      : `Without it, a Will save of ${maniaDifficulty(affliction)}, or shaken until they have it.`,
  shakenBy: "a mania",
  ...comesAndGoes(
    "shaken by longing",
    { trigger: "It is absent", relief: "Has it again" },
    (character, affliction) =>
      savingThrow(character, "will", {
        difficulty: maniaDifficulty(affliction),
        against: "a mania",
        hazard: "mania",
      }),
  ),
};

export const obsession: Disorder = {
  title: "Obsession",
  subject: "keepsake",
  rule: "The character must keep one object with them. Parted from it, they take −1 on attacks, saves and checks for each instance, until it is returned.",
  describe: (affliction, character) =>
    isFlaring(character, affliction)
      ? `Frantic: −${affliction.stacks} on attacks, saves and checks until it is returned.`
      : `Always checking that it is there. Without it, −${affliction.stacks} on attacks, saves and checks.`,
  effects: (affliction, character) =>
    isFlaring(character, affliction) ? [{ value: -affliction.stacks, on: EVERY_ROLL }] : [],
  ...comesAndGoes("frantic for a lost keepsake", { trigger: "It is taken", relief: "It is returned" }),
};

export const compulsion: Disorder = {
  title: "Obsessive-compulsive disorder",
  rule: "Nervous rituals cost 1 on checks of Charisma, and further instances add 1 each for its skills. Kept from the rituals, the character takes −1 on every skill check.",
  describe: (affliction, character) =>
    `−${affliction.stacks} on Charisma skills, and −1 on Charisma checks. ${isFlaring(character, affliction) ? "Kept from their rituals:" : "If kept from their rituals,"} −1 on every skill.`,
  effects: (affliction, character) => [
    { value: -affliction.stacks, on: ["cha-based"], except: ["ability-check"] },
    { value: -1, on: ["cha-based"], except: ["skill"] },
    { value: isFlaring(character, affliction) ? -1 : 0, on: ["skill"] },
  ],
  ...comesAndGoes("kept from their rituals", { trigger: "Prevented", relief: "Free to perform them" }),
};

export const remembered = defineEvent<{ lockedOut: boolean }>({
  id: "true20.flashback",
  topic: DISORDER_TOPIC,
  say: ({ lockedOut }, name) =>
    lockedOut ? `${name} shuts the memory out again.` : `It all comes back to ${name}.`,
});

/** The least that a creature asks, for a memory whose own save is not known. */
const UNRECORDED = 15;

const flashbackDifficulty = ({ difficulty = UNRECORDED, stacks }: Affliction): number =>
  difficulty + stacks - 1;

export const amnesia: Disorder = {
  title: "Amnesia",
  subject: "buried memory",
  several: true,
  curedApart: true,
  rule: "The trauma is forgotten. A reminder repeats its Sanity save, against Terror, and a success buries it again. A further instance from a like event adds 1.",
  ruling:
    "If the save that caused it is not known, it is 15 until the Narrator corrects it. A failed flashback marks the track, and the amnesia stays until it is cured.",
  describe: (affliction) =>
    `A reminder takes a Sanity save of ${flashbackDifficulty(affliction)} against Terror.`,
  trigger: {
    label: "Reminded",
    barred: needsSanity,
    rule(character, affliction) {
      const cause = affliction.subject ?? "a flashback";
      const lockedOut = sanitySave(character, {
        kind: "terror",
        difficulty: flashbackDifficulty(affliction),
        cause,
        seen: true,
      });
      character.record(remembered, { lockedOut });
    },
  },
};
