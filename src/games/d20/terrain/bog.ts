import {
  type Character,
  type Check,
  characterAction,
  characterEntry,
  characterTimer,
  choice,
  DAY,
  defineEvent,
  definePart,
  flag,
  type Mechanic,
  type Note,
  notes,
  number,
  OWN_SHEET,
  optional,
  type Place,
  refuse,
  WEEK,
} from "../../../engine/index.js";
import { woke } from "../../common/rest.js";
import { scoresChanged } from "../../common/scores.js";
import { entered, heldBack, leave, left } from "../../common/travel.js";
import { saves, skillCheck } from "../creature/checks.js";
import { isLiving } from "../creature/creature.js";
import { sleepTroubles } from "../health/healing.js";
import { groundHurdles, type Spell } from "../spells.js";
import { DISEASES } from "./diseases.js";
import { hasTerrain, terrainNotes } from "./terrain.js";

function inBog(character: Character): boolean {
  return hasTerrain(character.place, "charnel-bog");
}

function smother({ caster, descriptors, level }: Spell): Check[] {
  const isWholesome = descriptors.includes("good") || descriptors.includes("healing");
  return inBog(caster) && isWholesome ? [skillCheck(caster, "spellcraft", 15 + level, "the bog")] : [];
}

const goodSpellsBarred = characterTimer({
  id: "d20.bog.nightmares",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: ({ name }) => ({ text: `${name} can regain good spells again` }),
});

function wakeFromNightmares(character: Character): void {
  if (inBog(character) && isLiving(character)) character.start(goodSpellsBarred, null, DAY);
}

const bogged = definePart({ id: "d20.bog", topic: OWN_SHEET, initial: { lost: false } });

const willChanged = defineEvent<{ lost: boolean }>({
  id: "d20.bog.will",
  topic: OWN_SHEET,
  say: ({ lost }, name) =>
    lost
      ? `${name} no longer wants to go on, or to leave, and begins to forget.`
      : `${name} remembers, and wants to be gone from the bog.`,
});

const weekInBog = characterTimer<{ week: number }>({
  id: "d20.bog.week",
  phase: "place",
  upcoming: ({ name }, { week }) => ({
    text: `${name} saves against the bog's despair, DC ${10 + week}`,
    unless: "they leave the bog",
  }),
  fire(character, { week }) {
    if (saves(character, "will", 10 + week, "the bog's despair")) {
      return character.start(weekInBog, { week: week + 1 }, WEEK);
    }
    character.set(bogged, { lost: true });
    character.record(willChanged, { lost: true });
  },
});

/** Starts or stops the count of weeks, to suit where and how the character now is. */
export function countWeeks(character: Character): void {
  if (!inBog(character) || !isLiving(character) || character.get(bogged).lost) character.stop(weekInBog);
  else if (!character.timers(weekInBog).length) character.start(weekInBog, { week: 1 }, WEEK);
}

function mustBeLost(character: Character): void {
  if (!character.get(bogged).lost) refuse(`${character.name} is not lost to a bog.`);
}

const restore = characterAction({
  id: "bog.restore",
  label: "Restore someone lost to a bog",
  help: "Only limited wish, wish or miracle gives back their will and their memories.",
  inputs: {
    spell: choice({ label: "Spell", options: ["limited-wish", "wish", "miracle"], initial: "limited-wish" }),
  },
  rule(character) {
    mustBeLost(character);
    character.set(bogged, { lost: false });
    character.record(willChanged, { lost: false });
    countWeeks(character);
  },
});

const carryOut = characterAction({
  id: "bog.carry",
  label: "Carry someone out of a bog",
  help: "They will not walk out, and being carried does not cure them.",
  inputs: {},
  rule(character) {
    mustBeLost(character);
    if (!inBog(character)) refuse(`${character.name} is not in a bog.`);
    leave(character);
  },
});

function notesOn(character: Character): Note[] {
  const who = character.name;
  const found: Note[] = [];
  if (character.timer(goodSpellsBarred, null)) {
    found.push({
      title: "Nightmares",
      text: "Cannot regain good spells, arcane or divine.",
      topic: OWN_SHEET,
    });
  }
  if (character.get(bogged).lost) {
    const carry = inBog(character) ? [{ label: "Carry them out", step: { do: carryOut.id, who } }] : [];
    found.push({
      title: "Lost to the bog",
      text: "Will not go on or leave, and is forgetting the life before.",
      topic: OWN_SHEET,
      pressing: true,
      buttons: [...carry, { label: "Limited wish, wish or miracle", step: { do: restore.id, who } }],
    });
  }
  return found;
}

function noteOnBog({ present }: Place): Note {
  const who = present.map(({ name }) => name);
  return {
    title: "Charnel bog",
    text: "Turning undead is at −4, and rebuking at +4. Each week here brings a Will save against never leaving.",
    buttons: who.length
      ? DISEASES.map(({ id, label }) => ({
          label: `Breathe ${label.toLowerCase()}`,
          step: { do: "disease.expose", who, disease: id },
        }))
      : [],
  };
}

const entry = characterEntry({
  fields: {
    lostToBog: flag({ label: "Lost to a bog", rare: true }),
    weeksInBog: optional(number({ label: "Whole weeks in this bog", min: 0, max: 99, rare: true })),
  },
  read: (character) => ({
    lostToBog: character.get(bogged).lost,
    weeksInBog: (character.timers(weekInBog)[0]?.data.week ?? 1) - 1,
  }),
  write(character, { lostToBog, weeksInBog }, isNew) {
    if (lostToBog || (lostToBog === false && !isNew)) character.set(bogged, { lost: lostToBog });
    countWeeks(character);
    const [running] = character.timers(weekInBog);
    if (!running || weeksInBog === undefined) return;
    character.stop(weekInBog);
    character.start(weekInBog, { week: weeksInBog + 1 }, running.left);
  },
});

export const charnelBog: Mechanic = {
  id: "d20.bog",
  title: "Charnel bog",
  kinds: [goodSpellsBarred, bogged, willChanged, weekInBog],
  actions: [restore, carryOut],
  characterEntry: entry,
  sheet: { lostToBog: (character) => character.get(bogged).lost },
  listeners: [
    groundHurdles.listen(smother),
    scoresChanged.listen(countWeeks),
    sleepTroubles.listen((character) => (inBog(character) ? ["the bog's nightmares"] : [])),
    woke.listen(wakeFromNightmares),
    entered.listen(countWeeks),
    left.listen(countWeeks),
    heldBack.listen((character) =>
      character.inPlay && inBog(character) && character.get(bogged).lost
        ? [`${character.name} will not leave the bog, and must be carried.`]
        : [],
    ),
    notes.listen(notesOn),
    terrainNotes.listen((place) => (hasTerrain(place, "charnel-bog") ? [noteOnBog(place)] : [])),
  ],
  reference: [
    {
      title: "Charnel bogs",
      home: "reference",
      text: "They form where water has covered a great battlefield. A little pale grass grows on the islands, and no animal lives there. Those who stay grow listless, dull and suspicious.",
    },
    {
      title: "Spells in a charnel bog",
      home: "applied",
      text: "A good or healing spell is lost unless its caster passes Spellcraft at DC 15 + the spell's level.",
      ruling:
        "Healing counts as a descriptor, and covers heal, remove disease and the restorations. This is a skill check, so a natural 1 can pass, and we let the untrained try.",
    },
    {
      title: "Turning in a charnel bog",
      home: "reminded",
      text: "Checks to turn undead take −4. Checks to rebuke them gain a +4 profane bonus.",
    },
    {
      title: "A night in a charnel bog",
      home: "applied",
      text: "Nightmares leave the sleeper with no hit points regained, fatigued, and unable to regain good spells for 24 hours.",
      ruling:
        "The bar is on good spells only, arcane or divine. The fatigue lasts the same 24 hours, and further nights renew it without making it worse. Nor do a prophet's own nightmares add to it. Any rest in the bog counts as a night.",
    },
    {
      title: "Weeks in a charnel bog",
      home: "applied",
      text: "After each unbroken week, a living creature makes a Will save at DC 10 + the weeks spent. One who fails will neither go on nor leave, and slowly forgets the life before. Only limited wish, wish or miracle mends this.",
      ruling: "The first save is DC 11. Others can carry the victim out, which is no cure.",
    },
  ],
};
