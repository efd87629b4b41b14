import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Action,
  byId,
  type Character,
  capitalised,
  characterAction,
  counted,
  defineEvent,
  definePart,
  dice,
  type Field,
  keysOf,
  type Mechanic,
  type Modifier,
  type Note,
  notes,
  nullable,
  number,
  OWN_SHEET,
  optional,
  plainEntry,
  refuse,
  type Stat,
  stats,
  totalOf,
} from "../../engine/index.js";
import { hindrances } from "../common/acting.js";
import { damageDealt, injured } from "../common/harm.js";
import { rechecking } from "../common/scores.js";
import { naturalArmour } from "./powers/changes/body.js";

export const SAVES = {
  paralysis: "Paralysis, poison or death",
  rod: "Rod, staff or wand",
  petrification: "Petrification or polymorph",
  breath: "Breath weapon",
  spell: "Spell",
} as const;

export type Save = keyof typeof SAVES;

interface Written extends Record<Ability | Save, number> {
  level: number;
  ac: number;
  hp: number | null;
}

export const written = definePart<Written>({
  id: "adnd2e.sheet",
  topic: OWN_SHEET,
  initial: {
    level: 1,
    ...byId(ABILITIES, () => 10),
    ac: 10,
    hp: null,
    paralysis: 14,
    rod: 16,
    petrification: 15,
    breath: 17,
    spell: 17,
  },
});

const hurt = definePart({ id: "adnd2e.damage", topic: OWN_SHEET, initial: { damage: 0 } });

function explained(character: Character, ability: Ability): Modifier[] {
  return [{ source: "Written", value: character.get(written)[ability] }, ...character.modifiers(ability)];
}

export function score(character: Character, ability: Ability): number {
  return totalOf(explained(character, ability));
}

/** Lower is better, and only the best base counts. */
function armourClass(character: Character): Modifier {
  const worn = { source: "Written", value: character.get(written).ac };
  return naturalArmour(character).reduce((best, hide) => (hide.value < best.value ? hide : best), worn);
}

function hitPoints(character: Character): number | null {
  const { hp } = character.get(written);
  return hp === null ? null : hp - character.get(hurt).damage;
}

const hitPointsChanged = defineEvent<{ by: number; now: number }>({
  id: "adnd2e.hit-points",
  topic: OWN_SHEET,
  say: ({ by, now }, name) =>
    `${name} ${by < 0 ? "loses" : "regains"} ${counted(Math.abs(by), "hit point")}, and has ${now}.`,
});

function changeHitPoints(character: Character, wanted: number): void {
  if (wanted < 0) character.campaign.announce(injured, character);
  const before = hitPoints(character);
  if (before === null) return;
  const { damage } = character.get(hurt);
  const by = Math.min(wanted, damage);
  character.set(hurt, { damage: damage - by });
  character.record(hitPointsChanged, { by, now: before + by });
}

function hitPointAction(id: string, label: string, sign: 1 | -1): Action {
  return characterAction({
    id,
    label,
    help: `${sign < 0 ? "Takes away" : "Restores"} hit points.`,
    group: "Hit points",
    inputs: { amount: dice({ label: "Hit points" }) },
    rule(character, { amount }) {
      if (hitPoints(character) === null) refuse(`${character.name} has no hit points written down.`);
      changeHitPoints(character, sign * Math.max(0, character.roll(amount, "Hit points")));
    },
  });
}

function statsOf(character: Character): Stat[] {
  const { hp } = character.get(written);
  const armour = armourClass(character);
  const scores = ABILITIES.map((ability): Stat => {
    const lines = explained(character, ability);
    return { label: capitalised(ability), value: String(totalOf(lines)), lines, altered: lines.length > 1 };
  });
  const ac = {
    label: "AC",
    value: String(armour.value),
    lines: [armour],
    altered: armour.source !== "Written",
  };
  if (hp === null) return [...scores, ac];
  const { damage } = character.get(hurt);
  const lines = [{ source: "Full", value: hp }, ...(damage ? [{ source: "Damage", value: -damage }] : [])];
  return [...scores, ac, { label: "HP", value: String(hp - damage), lines, altered: damage > 0 }];
}

function hitPointNotes(character: Character): Note[] {
  const left = hitPoints(character);
  if (left === null || left > 0) return [];
  const text = "Dead or dying, as your table plays it.";
  return [{ title: "No hit points left", text, topic: OWN_SHEET, pressing: true }];
}

function saveField(save: Save): Field<number> {
  const label = `Save against ${SAVES[save].toLowerCase()}`;
  return number({ label, initial: written.initial[save], min: 1, max: 30, rare: true });
}

export const sheet: Mechanic = {
  id: "adnd2e.sheet",
  title: "Character sheet",
  kinds: [written, hurt, hitPointsChanged],
  characterEntry: rechecking(
    plainEntry(written, {
      level: number({ label: "Level", initial: 1, min: 0, max: 40 }),
      ...byId(ABILITIES, (ability) =>
        number({ label: ABILITY_NAMES[ability], initial: 10, min: 1, max: 25 }),
      ),
      hp: optional(nullable(number({ label: "Hit points", help: "When unhurt.", min: 1 }))),
      ac: number({ label: "Base Armor Class", help: "From armor alone.", initial: 10, min: -10, max: 10 }),
      ...byId(keysOf(SAVES), saveField),
    }),
  ),
  sheet: {
    level: (character) => character.get(written).level,
    ...byId(ABILITIES, (ability) => (character: Character) => score(character, ability)),
    ac: (character) => armourClass(character).value,
    hp: hitPoints,
  },
  actions: [hitPointAction("health.damage", "Deal damage", -1), hitPointAction("health.heal", "Heal", 1)],
  listeners: [
    stats.listen(statsOf),
    damageDealt.listen((character, damage) => changeHitPoints(character, -damage)),
    notes.listen(hitPointNotes),
    hindrances.listen((character) => ((hitPoints(character) ?? 1) > 0 ? [] : ["out of hit points"])),
  ],
};
