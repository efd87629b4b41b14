import {
  type Character,
  characterAction,
  characterTimer,
  choice,
  defineEvent,
  type Formula,
  type HouseRule,
  keysOf,
  type Note,
  type NoteButton,
  number,
  optionsOf,
  refuse,
  type StoredKind,
  spelledOut,
} from "../../../../engine/index.js";
import { checkUpkeep } from "../../../common/acting.js";
import { damageDealt } from "../../../common/harm.js";
import { POWERS } from "../descent.js";
import { daylight, isInDaylight, paralysisSave } from "./body.js";
import { bears, type Change, changesOf, wordedDetails } from "./change.js";
import { PRINTED, type Row } from "./table.js";

const struck = defineEvent<{ with: string; damage: number }>({
  id: "powers.struck",
  depicts: true,
  topic: POWERS,
  say: (blow, name) => `${name} deals ${blow.damage} damage: ${blow.with}.`,
  felt: (blow, name) => `${name} deals ${blow.damage} damage: ${blow.with}.`,
});

const seared = defineEvent<{ by: string; damage: number; fear: boolean }>({
  id: "powers.seared",
  depicts: true,
  topic: POWERS,
  tone: "harm",
  say: ({ by, damage, fear }, name) =>
    `${by} burns ${name} for ${damage} damage.${fear ? " A fear check is due." : ""}`,
  felt: ({ by }, name) => `${by} burns ${name}.`,
});

const lightChanged = defineEvent<{ inDaylight: boolean }>({
  id: "powers.light",
  topic: POWERS,
  tone: "quiet",
  say: ({ inDaylight }, name) =>
    `${name} is ${inDaylight ? "in daylight, and saves at −2" : "out of the daylight"}.`,
});

const dazeChanged = defineEvent<{ seconds: number }>({
  id: "powers.daze",
  topic: POWERS,
  say: ({ seconds }, name) =>
    `${name} is ${seconds ? `dazed for ${spelledOut(seconds)}` : "no longer dazed"}.`,
  felt: ({ seconds }, name) => `${name} is ${seconds ? "dazed by the noise" : "no longer dazed"}.`,
});

const dazed = characterTimer({
  id: "powers.dazed",
  topic: POWERS,
  phase: "ends",
  upcoming: () => ({ text: "The daze passes" }),
  fire: (character) => character.record(dazeChanged, { seconds: 0 }),
});

/** A moment at which a gift or a curse comes into play. */
interface Moment {
  readonly row: Row;
  readonly label: string;
  /** Whether its button is worth showing. */
  offered?(character: Character): boolean;
  rule(character: Character): void;
}

function blow(row: Row, label: string): Moment {
  const { title } = PRINTED[row];
  return {
    row,
    label,
    rule: (character) =>
      character.record(struck, { with: title.toLowerCase(), damage: character.roll("1d4", title) }),
  };
}

function burn(row: Row, by: string, formula: Formula, { fear = false } = {}): Moment {
  return {
    row,
    label: by,
    rule(character) {
      const damage = character.roll(formula, "Damage");
      character.record(seared, { by, damage, fear });
      character.campaign.announce(damageDealt, character, damage);
    },
  };
}

function light(label: string, inDaylight: boolean): Moment {
  return {
    row: "minor-1",
    label,
    offered: (character) => isInDaylight(character) !== inDaylight,
    rule(character) {
      if (inDaylight) character.start(daylight, null, null);
      else character.stop(daylight);
      character.record(lightChanged, { inDaylight });
    },
  };
}

function enduresNoise(character: Character): boolean {
  const { campaign } = character;
  const [saved] = campaign.gather(paralysisSave, character);
  if (saved !== undefined) return saved;
  const difficulty = campaign.houseRule(noiseDifficulty);
  return campaign.rulebook.game.abilities.check(character, "con", difficulty, "the noise");
}

export const noiseDifficulty: HouseRule<number> = {
  id: "noiseDifficulty",
  field: number({
    label: "Difficulty of enduring a loud noise",
    help: "For a character with keen ears, in a game that has no save against paralysis. It is a Constitution check.",
    initial: 12,
    min: 1,
    max: 40,
    rare: true,
  }),
};

const MOMENTS = {
  daylight: light("Into daylight", true),
  shade: light("Out of daylight", false),
  grip: blow("minor-2", "Squeeze"),
  noise: {
    row: "minor-3",
    label: "A loud noise",
    rule(character) {
      if (enduresNoise(character)) return;
      const seconds = character.rollDuration("1d4 rounds", "Rounds dazed");
      character.start(dazed, null, Math.max(seconds, character.timer(dazed, null)?.left ?? 0));
      character.record(dazeChanged, { seconds });
      checkUpkeep(character);
    },
  },
  claws: blow("moderate-1", "Claw"),
  spittle: blow("moderate-5", "Spit"),
  sunlight: burn("major-2", "A round of sunlight", "1d4"),
  "holy-touch": burn("major-3", "A holy touch", "2d4", { fear: true }),
} satisfies Record<string, Moment>;

function buttonsFor(character: Character, change: Change): NoteButton[] {
  return keysOf(MOMENTS).flatMap((moment) => {
    const { row, label, offered }: Moment = MOMENTS[moment];
    if (row !== change.row || offered?.(character) === false) return [];
    return [{ label, step: { do: playOut.id, who: character.name, moment } }];
  });
}

export const playOut = characterAction({
  id: "powers.play",
  label: "Play out a gift or a curse",
  help: "Rolls what a change does when its moment comes.",
  inputs: {
    moment: choice({ label: "What happens", options: optionsOf(MOMENTS) }),
  },
  rule(character, { moment }) {
    const { row, rule } = MOMENTS[moment];
    if (!bears(character, row)) refuse(`${character.name} does not have that change: ${PRINTED[row].title}.`);
    rule(character);
  },
});

function noteOn(character: Character, change: Change): Note {
  const { title, gift, curse, scores, halves, armour } = wordedDetails(character, change);
  const { id, abilities } = character.campaign.rulebook.game;
  const byHand = ((scores || halves) && abilities.scale !== "score") || (armour && id !== "adnd2e");
  const caveat = byHand ? "These are AD&D's numbers: what this game counts differently is not applied." : "";
  return {
    title,
    text: [gift, curse, caveat].filter(Boolean).join(" "),
    topic: POWERS,
    pressing: change.row === "minor-1" && isInDaylight(character),
    buttons: buttonsFor(character, change),
  };
}

export function daze(character: Character): string[] {
  return character.timer(dazed, null) ? ["dazed"] : [];
}

export function changeNotes(character: Character): Note[] {
  const notes = changesOf(character).map((change) => noteOn(character, change));
  if (!character.timer(dazed, null)) return notes;
  return [
    { title: "Dazed", text: "Reeling from the noise, and unable to act.", topic: POWERS, pressing: true },
    ...notes,
  ];
}

export const momentsKinds: readonly StoredKind[] = [struck, seared, lightChanged, dazeChanged, dazed];
