import {
  type Character,
  characterAction,
  defineEvent,
  definePart,
  type Note,
  OWN_SHEET,
  refuse,
  type StoredKind,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { builtFrom } from "../builder/built.js";
import { hero } from "../hero/hero.js";
import { CORRUPTION, corruptionOf } from "./corruption.js";

/** A Blessed who has broken the tenets of their purpose, and not yet made amends. */
export const faith = definePart({ id: "true20.faith", topic: OWN_SHEET, initial: { strayed: false } });

const faithChanged = defineEvent<{ strayed: boolean }>({
  id: "true20.faithChanged",
  topic: OWN_SHEET,
  say: ({ strayed }, name) => `${name} ${strayed ? "falls from grace" : "makes amends"}.`,
});

function isBlessed(character: Character): boolean {
  const roles = builtFrom(character)?.levels.map(({ role }) => role) ?? [];
  return character.get(hero).coreAbility === "higher-purpose" || roles.includes("Blessed");
}

export function hasFallen(character: Character): boolean {
  return isBlessed(character) && (character.get(faith).strayed || corruptionOf(character) > 0);
}

/** For whatever draws on a power or a core ability. */
export function assertInGrace(character: Character): void {
  if (!hasFallen(character)) return;
  const until = corruptionOf(character) ? "rid of all Corruption" : "amends are made";
  refuse(`${character.name} has fallen from grace, and has no powers or core ability until ${until}.`);
}

export function graceNotes(character: Character): Note[] {
  if (!hasFallen(character)) return [];
  const { strayed } = character.get(faith);
  const amends = { label: "Amends are made", step: { do: "grace.regain", who: character.name } };
  return [
    {
      title: "Fallen from grace",
      text: `No powers and no core ability until ${strayed ? "they make amends" : "the stain is gone"}.`,
      topic: strayed ? OWN_SHEET : CORRUPTION,
      pressing: true,
      buttons: strayed ? [amends] : [],
    },
  ];
}

function stray(character: Character, strayed: boolean): void {
  if (!isBlessed(character)) refuse(`${character.name} is not one of the Blessed.`);
  if (character.get(faith).strayed === strayed) {
    refuse(`${character.name} has ${strayed ? "already" : "not"} strayed from their purpose.`);
  }
  character.set(faith, { strayed });
  character.record(faithChanged, { strayed });
  recheck(character);
}

export const graceActions = [
  characterAction({
    id: "grace.lose",
    label: "Fall from grace",
    help: "A Blessed breaks the tenets of their purpose, and loses their powers and core ability.",
    inputs: {},
    rule: (character) => stray(character, true),
  }),
  characterAction({
    id: "grace.regain",
    label: "Make amends",
    help: "A Blessed who strayed is restored, once free of Corruption too.",
    inputs: {},
    rule: (character) => stray(character, false),
  }),
];

export const graceKinds: readonly StoredKind[] = [faith, faithChanged];
