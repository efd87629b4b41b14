import {
  ABILITY_NAMES,
  type Abilities,
  type Ability,
  type Character,
  type Check,
  characterAction,
  choice,
  flag,
  type Mechanic,
  type Modifier,
  number,
  OWN_SHEET,
  optionsOf,
  totalOf,
} from "../../engine/index.js";
import { needsAtMost } from "../common/roll-under.js";
import { paralysisSave } from "./powers/changes/body.js";
import { SAVES, type Save, score, written } from "./sheet.js";

function situation(value: number): Modifier[] {
  return value ? [{ source: "Situation", value }] : [];
}

export function save(character: Character, kind: Save, modifier = 0, terms?: Partial<Check>): boolean {
  return character.check({
    label: "Saving throw",
    against: SAVES[kind].toLowerCase(),
    difficulty: character.get(written)[kind],
    modifiers: [...character.modifiers(kind, "save"), ...situation(modifier)],
    ...terms,
  });
}

function rollUnder(
  character: Character,
  ability: Ability,
  { label, against, modifiers }: { label: string; against?: string; modifiers: readonly Modifier[] },
): boolean {
  const base = score(character, ability);
  const most = base + totalOf(modifiers);
  return character.check({
    label,
    against,
    difficulty: most,
    needs: needsAtMost(base, modifiers, ABILITY_NAMES[ability]),
    passes: (face) => face <= most && face < 20,
  });
}

export const abilities: Abilities = {
  scale: "score",
  written: (character, ability) => character.get(written)[ability],
  current: score,
  check: (character, ability, _, against) =>
    rollUnder(character, ability, {
      label: ABILITY_NAMES[ability],
      against,
      modifiers: character.modifiers("ability-check"),
    }),
};

const modifier = number({ label: "Bonus or penalty", initial: 0, min: -20, max: 20 });

export const rolls: Mechanic = {
  id: "adnd2e.rolls",
  title: "Saves and checks",
  topic: OWN_SHEET,
  listeners: [paralysisSave.listen((character) => [save(character, "paralysis")])],
  actions: [
    characterAction({
      id: "check.save",
      label: "Saving throw",
      help: "Rolls a saving throw with today's modifiers.",
      group: "Roll",
      inputs: {
        against: choice({
          label: "Against",
          options: optionsOf(SAVES),
          initial: "paralysis",
        }),
        modifier,
      },
      rule: (character, input) => save(character, input.against, input.modifier),
    }),
    characterAction({
      id: "check.ability",
      label: "Ability or proficiency check",
      help: "Rolls a d20 against a score as it stands today.",
      group: "Roll",
      inputs: {
        ability: choice({ label: "Ability", options: optionsOf(ABILITY_NAMES), initial: "wis" }),
        proficiency: flag({ label: "It is a proficiency check" }),
        fineWork: flag({ label: "It is fine work with the hands" }),
        modifier,
      },
      rule(character, { ability, proficiency, fineWork, modifier }) {
        const tags = [proficiency ? "skill" : "ability-check"];
        if (fineWork && ability === "dex") tags.push("fine-work");
        rollUnder(character, ability, {
          label: proficiency ? `Proficiency (${ABILITY_NAMES[ability]})` : ABILITY_NAMES[ability],
          modifiers: [...character.modifiers(...tags), ...situation(modifier)],
        });
      },
    }),
  ],
  reference: [
    {
      title: "Saving throws and ability checks",
      home: "applied",
      text: "A saving throw is a d20 that must reach the number on the sheet. An ability or proficiency check is a d20 that must not exceed the score, and a 20 always fails. The dark powers' changes count in both.",
      ruling:
        "These belong to the base game and are unverified here. The five saves start at a novice warrior's numbers: type in the character's own.",
    },
  ],
};
