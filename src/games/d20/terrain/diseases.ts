import {
  ABILITY_NAMES,
  type Character,
  characterAction,
  characterTimer,
  choice,
  DAY,
  defineEvent,
  type Mechanic,
  notes,
  optionsOf,
  refuse,
} from "../../../engine/index.js";
import { saves } from "../creature/checks.js";
import { isLiving } from "../creature/creature.js";
import { damage } from "../health/health.js";
import { castOn, optionalCaster } from "../spells.js";
import { remedyOf } from "../taint/cleansing-spells.js";

const RULES = {
  "cackle-fever": { label: "Cackle fever", dc: 16, dice: "1d6", ability: "wis" },
  mindfire: { label: "Mindfire", dc: 12, dice: "1d4", ability: "int" },
} as const;

type Disease = keyof typeof RULES;

export const DISEASES = optionsOf(RULES);

/** `mending` has passed one daily save. A second in a row ends the disease. */
interface Infection {
  readonly disease: Disease;
  readonly stage: "incubating" | "ill" | "mending";
}

const turned = defineEvent<{ disease: string; turn: "catches" | "falls ill with" | "is rid of" }>({
  id: "d20.disease.turned",
  say: ({ disease, turn }, name) => `${name} ${turn} ${disease}.`,
});

function nameOf(disease: Disease): string {
  return RULES[disease].label.toLowerCase();
}

const infected = characterTimer<Infection>({
  id: "d20.disease",
  phase: "recurring",
  upcoming: ({ name }, { disease, stage }) => ({
    text: `${name} ${stage === "incubating" ? "falls ill with" : "saves against"} ${nameOf(disease)}`,
    unless: "remove disease or heal cures it",
  }),
  fire(character, { disease, stage }) {
    const { dc, dice, ability } = RULES[disease];
    if (stage === "incubating")
      character.record(turned, { disease: nameOf(disease), turn: "falls ill with" });
    else if (saves(character, "fort", dc, nameOf(disease))) {
      if (stage === "mending")
        return character.record(turned, { disease: nameOf(disease), turn: "is rid of" });
      return character.start(infected, { disease, stage: "mending" }, DAY);
    }
    character.start(infected, { disease, stage: "ill" }, DAY);
    damage(character, character.roll(dice, `${ABILITY_NAMES[ability]} damage`), ability);
  },
});

function diseasesOf(character: Character): Disease[] {
  return character.timers(infected).map(({ data }) => data.disease);
}

const expose = characterAction({
  id: "disease.expose",
  label: "Breathe in a disease",
  help: "Fortitude, or it sets in a day later.",
  inputs: { disease: choice({ label: "Disease", options: DISEASES, initial: "cackle-fever" }) },
  rule(character, { disease }) {
    if (!isLiving(character)) refuse(`${character.name} is not alive, and catches nothing.`);
    if (diseasesOf(character).includes(disease)) refuse(`${character.name} already has ${nameOf(disease)}.`);
    if (saves(character, "fort", RULES[disease].dc, nameOf(disease))) return;
    character.start(infected, { disease, stage: "incubating" }, DAY);
    character.record(turned, { disease: nameOf(disease), turn: "catches" });
  },
});

const cure = characterAction({
  id: "disease.cure",
  label: "Cure disease",
  help: "Ends every disease, as remove disease does. The ability damage heals in its own time.",
  inputs: { caster: optionalCaster },
  rule(character, { caster }) {
    const diseases = diseasesOf(character);
    if (!diseases.length) refuse(`${character.name} has no disease.`);
    if (!castOn(character, remedyOf("remove-disease"), caster)) return;
    character.stop(infected);
    for (const disease of diseases) character.record(turned, { disease: nameOf(disease), turn: "is rid of" });
  },
});

export const diseases: Mechanic = {
  id: "d20.diseases",
  title: "Diseases of the bog",
  kinds: [turned, infected],
  actions: [expose, cure],
  sheet: { diseases: diseasesOf },
  sheetWords: { diseases: Object.keys(RULES) },
  listeners: [
    notes.listen((character) =>
      character.timers(infected).map(({ data: { disease, stage } }) => {
        const { label, dc, dice, ability } = RULES[disease];
        return {
          title: stage === "ill" ? label : `${label}, ${stage}`,
          text: `Fortitude DC ${dc} each day, or ${dice} ${ABILITY_NAMES[ability]} damage. Two saves in a row end it.`,
          buttons: [{ label: "Cure it", step: { do: cure.id, who: character.name } }],
        };
      }),
    ),
  ],
  reference: [
    {
      title: "Cackle fever and mindfire",
      home: "applied",
      text: "Both are breathed in, and set in after a day. Cackle fever is Fortitude DC 16 and 1d6 Wisdom damage. Mindfire is DC 12 and 1d4 Intelligence damage. Each day after that brings a save against more damage, and two in a row end the disease.",
      ruling:
        "The GM says when a bog's air is bad. The daily saves follow the base game's usual course of a disease, which is unverified.",
    },
  ],
};
