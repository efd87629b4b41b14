import {
  type Abilities,
  type Ability,
  type Character,
  type Check,
  capitalised,
  characterAction,
  checkFailed,
  choice,
  defineEvent,
  type Field,
  flag,
  type HouseRule,
  keysOf,
  type Mechanic,
  type Modifier,
  OWN_SHEET,
  together,
  totalOf,
} from "../../engine/index.js";
import { needsAtMost } from "../common/roll-under.js";
import { ABILITY_FOR, APTITUDES, type Aptitude, aptitudeOf, written } from "./adventurer.js";

const twentyFails: HouseRule<boolean> = {
  id: "twentyFails",
  field: flag({ label: "A natural 20 fails every check", initial: true }),
};

const exactRollSucceeds: HouseRule<boolean> = {
  id: "exactRollSucceeds",
  field: flag({
    label: "Rolling an aptitude exactly is a special success",
    help: "It passes whatever the penalty.",
    initial: true,
  }),
};

/** Worst first. */
const GRADES = ["failure", "success", "special"] as const;

type Grade = (typeof GRADES)[number];

interface AptitudeCheck extends Check {
  readonly needs: string;
  grade(face: number): Grade;
}

export function aptitudeCheck(
  character: Character,
  aptitude: Aptitude,
  situation: readonly Modifier[] = [],
): AptitudeCheck {
  const { campaign } = character;
  const exactly = aptitudeOf(character, aptitude);
  const modifiers = [...character.modifiers("ability-check"), ...situation];
  const most = exactly + totalOf(modifiers);
  const [fumble, special] = [campaign.houseRule(twentyFails), campaign.houseRule(exactRollSucceeds)];
  const grade = (face: number): Grade => {
    if (fumble && face === 20) return "failure";
    if (special && face === exactly) return "special";
    return face <= most ? "success" : "failure";
  };
  return {
    label: capitalised(aptitude),
    difficulty: most,
    needs: needsAtMost(exactly, modifiers),
    grade,
    passes: (face) => grade(face) !== "failure",
  };
}

/** Insight stands for Intelligence too. */
function aptitudeFor(ability: Ability): Aptitude {
  return APTITUDES.find((each) => ABILITY_FOR[each] === ability) ?? "insight";
}

export const abilities: Abilities = {
  scale: "aptitude",
  written: (character, ability) => character.get(written)[aptitudeFor(ability)],
  current: (character, ability) => aptitudeOf(character, aptitudeFor(ability)),
  check: (character, ability, _, against) =>
    character.check({ ...aptitudeCheck(character, aptitudeFor(ability)), against }),
};

type Twist = "edge" | "snag";

const rolledTwice = defineEvent<{ label: string; needs: string; twist: Twist; passed: boolean }>({
  id: "break.rolled-twice",
  say: ({ label, needs, twist, passed }, name) =>
    `${name} ${passed ? "passes" : "fails"} ${label} with ${twist === "edge" ? "an edge" : "a snag"}: ${needs}.`,
});

const excelled = defineEvent({
  id: "break.special-success",
  tone: "relief",
  say: (_, name) => `${name} rolls the aptitude exactly: a special success.`,
});

function rollTwice(character: Character, { label, needs, grade }: AptitudeCheck, twist: Twist): Grade {
  const grades = together([label, `${label}, second die`], (called) =>
    character.rollOn({ label: called, sides: 20, ofCheck: true, read: grade }),
  );
  const inOrder = twist === "edge" ? GRADES.toReversed() : GRADES;
  const kept = inOrder.find((each) => grades.includes(each)) ?? "failure";
  character.record(rolledTwice, { label, needs, twist, passed: kept !== "failure" });
  if (kept === "failure") character.campaign.announce(checkFailed, character.campaign, character.id);
  return kept;
}

const SIZES = { none: 0, minor: 2, major: 4 } as const;

function sizeField(label: string): Field<keyof typeof SIZES> {
  return choice({ label, options: keysOf(SIZES), initial: "none" });
}

export const checks: Mechanic = {
  id: "break.checks",
  title: "Checks",
  topic: OWN_SHEET,
  kinds: [rolledTwice, excelled],
  houseRules: [twentyFails, exactRollSucceeds],
  actions: [
    characterAction({
      id: "check.aptitude",
      label: "Check",
      help: "Rolls a d20, to be at or under an aptitude.",
      group: "Check",
      inputs: {
        aptitude: choice({ label: "Aptitude", options: APTITUDES, initial: "insight" }),
        edge: flag({ label: "Edge", help: "Roll twice and keep the better." }),
        snag: flag({ label: "Snag", help: "Roll twice and keep the worse." }),
        bonus: sizeField("Bonus"),
        penalty: sizeField("Penalty"),
      },
      rule(character, { aptitude, edge, snag, bonus, penalty }) {
        const situation = [
          { source: `${bonus} bonus`, value: SIZES[bonus] },
          { source: `${penalty} penalty`, value: -SIZES[penalty] },
        ].filter(({ value }) => value);
        const check = aptitudeCheck(character, aptitude, situation);
        const grade =
          edge === snag
            ? character.gradedCheck(check, check.grade)
            : rollTwice(character, check, edge ? "edge" : "snag");
        if (grade === "special") character.record(excelled, null);
      },
    }),
  ],
  reference: [
    {
      title: "Checks",
      home: "applied",
      text: "Roll a d20, and pass at or under the aptitude. A minor bonus or penalty moves that number by 2, and a major one by 4. With an edge, roll twice and keep the better; with a snag, the worse. The aptitude rolled exactly is a special success, and a 20 fails.",
      ruling:
        "These belong to the base game. The exact roll is second-hand and the natural 20 unverified, so each is a house rule. That a bonus offsets a penalty, and an edge a snag, is unverified too: leave out whichever you do not want counted.",
    },
  ],
};
