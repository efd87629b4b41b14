import {
  BadInput,
  type Character,
  characterAction,
  choice,
  defineEvent,
  definePart,
  listed,
  type Note,
  number,
  OWN_SHEET,
  optional,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { wealthOf } from "../hero/bonuses.js";
import { passes } from "../hero/checks.js";

export const GEAR = [
  {
    id: "thermometer",
    label: "Infra-red thermometer",
    help: "Reads a surface or the air from 20 feet. A manifesting apparition chills it, and so does a draught.",
  },
  {
    id: "emf-detector",
    label: "EMF detector",
    help: "Rises within 30 feet of anything invisible, or of live wiring.",
  },
  {
    id: "cold-iron",
    label: "Cold iron weapon",
    help: "Ignores the damage reduction of fey and of some fiends.",
  },
  {
    id: "salt",
    label: "Pure salt",
    help: "A circle takes a full round, and gives +2 to Ward or Summon Outsider. A mouthful stops a zombie raised by ritual.",
  },
  { id: "silver", label: "Silver weapon", help: "Ignores a lycanthrope's damage reduction." },
  { id: "silver-mirror", label: "Silver-backed mirror", help: "A vampire does not show in it." },
  {
    id: "stake",
    label: "Wooden stake",
    help: "Of oak, mistletoe or dogwood. It holds a vampire only when driven through the heart into the ground.",
  },
] as const;

export type Item = (typeof GEAR)[number]["id"];

export const kit = definePart<{ gear: readonly Item[]; saltShells: number; otherGear?: readonly string[] }>({
  id: "true20.kit",
  topic: OWN_SHEET,
  initial: { gear: [], saltShells: 0 },
});

export const MOST_OTHER_GEAR = 60;

/** By name, with what the GM has typed in after the book's own. */
export function gearOf(character: Character): string[] {
  const { gear, otherGear = [] } = character.get(kit);
  return [...GEAR.filter(({ id }) => gear.includes(id)).map(({ label }) => label), ...otherGear];
}

const PURCHASE_DIFFICULTY: Partial<Record<Item, number>> = { thermometer: 13, "emf-detector": 10 };

const shopped = defineEvent<{ item: string; bought: boolean }>({
  id: "true20.shopped",
  topic: OWN_SHEET,
  say: ({ item, bought }, name) => `${item}: ${name} ${bought ? "buys it" : "cannot afford it"}.`,
});

export const buy = characterAction({
  id: "gear.buy",
  label: "Buy gear",
  help: "A Wealth check against the purchase Difficulty: 13 for a thermometer, 10 for an EMF detector.",
  group: "Investigate",
  inputs: {
    item: choice({ label: "Item", options: GEAR, initial: "emf-detector" }),
    other: optional(text({ label: "Or something else" })),
    difficulty: optional(
      number({ label: "Purchase Difficulty", help: "Needed for all but the two meters.", min: 0, max: 99 }),
    ),
  },
  rule(character, { item, other, ...input }) {
    const name = other ?? GEAR.find(({ id }) => id === item)?.label ?? item;
    const difficulty = input.difficulty ?? (other ? undefined : PURCHASE_DIFFICULTY[item]);
    if (difficulty === undefined)
      throw new BadInput(`Give a purchase Difficulty for "${name}".`, ["difficulty"]);
    const { gear, otherGear = [] } = character.get(kit);
    assertCanAct(character, "buy anything");
    if (other && otherGear.length >= MOST_OTHER_GEAR)
      refuse(`${character.name} can keep no more than ${MOST_OTHER_GEAR} other things.`);
    if (!other && gear.includes(item)) refuse(`${character.name} already has that.`);
    const modifiers = [{ source: "Wealth", value: wealthOf(character) }];
    const bought = passes(character, { label: "Wealth", difficulty, modifiers, hazards: [] });
    if (bought)
      character.set(kit, other ? { otherGear: [...otherGear, other] } : { gear: [...gear, item].sort() });
    character.record(shopped, { item: name, bought });
  },
});

const USES: Partial<Record<Item, { label: string; action: string }>> = {
  thermometer: { label: "Take a reading", action: "reading.temperature" },
  "emf-detector": { label: "Take a reading", action: "reading.emf" },
  salt: { label: "Salt a zombie", action: "salt.zombie" },
};

export function gearNotes(character: Character): Note[] {
  const { gear, otherGear = [] } = character.get(kit);
  const known = GEAR.filter(({ id }) => gear.includes(id)).map(({ id, label, help }) => {
    const use = USES[id];
    const buttons = use ? [{ label: use.label, step: { do: use.action, hero: character.name } }] : [];
    return { title: label, text: help, topic: OWN_SHEET, buttons };
  });
  return otherGear.length
    ? [...known, { title: "Other gear", text: `${listed(otherGear)}.`, topic: OWN_SHEET }]
    : known;
}

export const kitKinds: readonly StoredKind[] = [kit, shopped];
