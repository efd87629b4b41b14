import {
  type Character,
  characterTimer,
  counted,
  DAY,
  defineEvent,
  type StoredKind,
} from "../../../engine/index.js";
import { abilityOf } from "../hero/bonuses.js";
import { savingThrow } from "../hero/checks.js";
import { EVERY_ROLL } from "../hero/harm.js";
import { hero } from "../hero/hero.js";
import {
  type Affliction,
  afflictionsOf,
  DISORDER_TOPIC,
  type Disorder,
  isFlaring,
  isSame,
  type Which,
  whichOf,
} from "./afflictions.js";
import { calm, flare } from "./flares.js";

const IN_WITHDRAWAL = "shaken by withdrawal";

const indulged = defineEvent<{ subject: string | null }>({
  id: "true20.fixTaken",
  depicts: true,
  topic: DISORDER_TOPIC,
  say: ({ subject }, name) =>
    `${name} turns to ${subject ?? "their addiction"}, and is under its influence for a day.`,
});

const impoverished = defineEvent<{ wealth: number }>({
  id: "true20.wealthSquandered",
  topic: DISORDER_TOPIC,
  say: ({ wealth }, name) => `The habit lowers ${name}'s Wealth to ${wealth}.`,
});

export const influenced = characterTimer<Which>({
  id: "true20.underInfluence",
  topic: DISORDER_TOPIC,
  phase: "ends",
  upcoming: ({ name }, { subject }) => ({ text: `${name} comes down from ${subject ?? "a fix"}` }),
});

export const craving = characterTimer<Which>({
  id: "true20.craving",
  topic: DISORDER_TOPIC,
  phase: "recurring",
  // Ahead of waking, which brings the save against night terrors: they come later in the table.
  rank: () => -1,
  upcoming: ({ name }) => ({ text: `${name} saves against withdrawal`, unless: "a fix puts it off" }),
  fire(character, which) {
    const affliction = afflictionsOf(character, "addiction").find((each) => isSame(each, which));
    if (!affliction) return;
    const terms = {
      difficulty: withdrawalDifficulty(affliction),
      against: "withdrawal",
      hazard: "withdrawal",
    };
    if (savingThrow(character, "fort", terms)) character.start(craving, which, DAY);
    else flare(character, which, IN_WITHDRAWAL);
  },
});

function withdrawalDifficulty({ withdrawal = 0 }: Affliction): number {
  return 10 + 2 * withdrawal;
}

function penalty({ stacks, withdrawal = 0 }: Affliction): number {
  return stacks - withdrawal;
}

/** The saves are daily, so even someone who cannot go a day without has a day until the first. */
function daysWithout(character: Character): number {
  return Math.max(1, abilityOf(character, "cha") ?? 0, abilityOf(character, "con") ?? 0);
}

/** Starts the count toward withdrawal, unless it is running or has run out. */
export function crave(character: Character, which: Which): void {
  if (character.timer(craving, whichOf(which)) || isFlaring(character, which)) return;
  character.start(craving, whichOf(which), daysWithout(character) * DAY);
}

function takeFix(character: Character, affliction: Affliction): void {
  character.record(indulged, { subject: affliction.subject });
  calm(character, affliction, IN_WITHDRAWAL);
  character.start(influenced, whichOf(affliction), DAY);
  character.start(craving, whichOf(affliction), daysWithout(character) * DAY);
}

export const addiction: Disorder = {
  title: "Addiction",
  tags: ["addiction"],
  subject: "substance",
  several: true,
  rule: "A fix costs 1 on attacks, saves and checks for 24 hours. After as many days without as the better of Charisma and Constitution, a daily Fortitude save of 10 keeps off being shaken, which lasts until the next fix. An offer takes a Will save of 10 to refuse, and an illegal habit risks arrest. Each instance lowers Wealth by 1, and a further one adds 1 to the penalty, 2 to the Fortitude save, or another substance.",
  ruling:
    "Wealth drops on the first instance too. The first Fortitude save comes no sooner than a day after the last fix.",
  describe(affliction, character) {
    if (isFlaring(character, affliction)) return "In withdrawal: shaken until the next fix.";
    const influence = `−${penalty(affliction)} on attacks, saves and checks`;
    if (character.timer(influenced, whichOf(affliction))) return `Under the influence: ${influence}.`;
    return `A fix means ${influence} for a day. After ${counted(daysWithout(character), "day")} without, a daily Fortitude save of ${withdrawalDifficulty(affliction)}, or shaken. If it is illegal, it risks arrest.`;
  },
  effects: (affliction, character) =>
    character.timer(influenced, whichOf(affliction)) ? [{ value: -penalty(affliction), on: EVERY_ROLL }] : [],
  shakenBy: "withdrawal",
  onset(character) {
    const wealth = character.get(hero).wealth - 1;
    character.set(hero, { wealth });
    character.record(impoverished, { wealth });
  },
  trigger: {
    label: "Offered it",
    rule(character, affliction) {
      const terms = { difficulty: 10, against: "the addiction", hazard: "addiction" };
      if (!savingThrow(character, "will", terms)) takeFix(character, affliction);
    },
  },
  relief: { label: "Takes a fix", rule: takeFix },
};

export const addictionKinds: readonly StoredKind[] = [indulged, impoverished, influenced, craving];
