import {
  type Campaign,
  type Character,
  characterAction,
  characterTimer,
  defineEvent,
  definePart,
  loosely,
  type Note,
  OWN_SHEET,
  refuse,
  type StoredKind,
  text,
  WEEK,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { subjectsOf } from "../hero/hero.js";
import { grimoire } from "./grimoire.js";

/** The four printed rituals, and the power behind each. */
export const PRINTED = {
  exorcism: { name: "Exorcism", power: "Ward" },
  seance: { name: "Séance", power: "Mind Touch" },
  summonDemon: { name: "Summon Demon", power: "Summon Outsider" },
  zombie: { name: "Zombie", power: "Imbue Unlife" },
} as const;

interface Named {
  readonly name: string;
  readonly power: string;
}

/** The feat may name the ritual or its power. */
export function knowsByHeart(character: Character, { name, power }: Named): boolean {
  const names = [name, power].map(loosely);
  return subjectsOf(character, "ritual-knowledge").some((subject) => names.includes(loosely(subject)));
}

export const studies = definePart<{ studiedRituals: readonly string[] }>({
  id: "true20.ritualStudies",
  topic: OWN_SHEET,
  initial: { studiedRituals: [] },
});

const studied = defineEvent<{ ritual: string; done: boolean }>({
  id: "true20.ritualStudied",
  topic: OWN_SHEET,
  say: ({ ritual, done }, name) =>
    done
      ? `${name} has practised ${ritual} for a week, and may take Ritual Knowledge for it.`
      : `${name} begins a week's study of ${ritual}.`,
});

const studying = characterTimer<{ ritual: string }>({
  id: "true20.ritualStudy",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: (_, { ritual }) => ({ text: `Finishes studying ${ritual}` }),
  fire(character, { ritual }) {
    character.set(studies, { studiedRituals: [...character.get(studies).studiedRituals, ritual].sort() });
    character.record(studied, { ritual, done: true });
  },
});

function allRituals(campaign: Campaign): Named[] {
  return [...Object.values(PRINTED), ...campaign.get(grimoire).rituals];
}

/** `subject` is the ritual's name, or its power's. */
export function hasStudied(character: Character, subject: string): boolean {
  const namesOf = ({ name, power }: Named): string[] => [name, power].map(loosely);
  const alike = allRituals(character.campaign).filter((each) => namesOf(each).includes(loosely(subject)));
  const names = [loosely(subject), ...alike.flatMap(namesOf)];
  return character.get(studies).studiedRituals.some((name) => names.includes(loosely(name)));
}

export const study = characterAction({
  id: "ritual.study",
  label: "Study a ritual",
  help: "A week with the written ritual opens the way to the feat Ritual Knowledge.",
  inputs: {
    ritual: text({
      label: "Ritual",
      suggestions: (campaign) => allRituals(campaign).map(({ name }) => name),
    }),
  },
  rule(character, { ritual }) {
    assertCanAct(character, "study");
    if (character.timer(studying, { ritual }) || character.get(studies).studiedRituals.includes(ritual)) {
      refuse(`${character.name} has already taken up ${ritual}.`);
    }
    character.start(studying, { ritual }, WEEK);
    character.record(studied, { ritual, done: false });
  },
});

export function studyNotes(character: Character): Note[] {
  const known = allRituals(character.campaign);
  return character
    .get(studies)
    .studiedRituals.map(
      (name) => known.find((each) => loosely(each.name) === loosely(name)) ?? { name, power: name },
    )
    .filter((ritual) => !knowsByHeart(character, ritual))
    .map(({ name }) => ({
      title: `Has studied ${name}`,
      text: `May take the feat Ritual Knowledge (${name}), and then needs no written text for it.`,
      topic: OWN_SHEET,
    }));
}

export const knowledgeKinds: readonly StoredKind[] = [studies, studied, studying];
