import {
  type Character,
  characterTimer,
  defineAction,
  defineEvent,
  listed,
  type Note,
  OWN_SHEET,
  ROUND,
  refuse,
  type StoredKind,
} from "../../../engine/index.js";
import type { Upkeep } from "../../common/acting.js";
import { hasFallen } from "../corruption/grace.js";
import { type About, type Entity, entityField, survivingEntity, willSave } from "../rituals/entities.js";
import type { UnderWay } from "../under-way.js";
import { adept, assertCanWield, hasPower, resistFatigue, saveDifficulty, wield } from "./adept.js";

const POWER = "purifying-light";

const DOINGS = {
  blast: "hurls a bolt of pure light",
  raise: "raises a shining ward",
  drop: "lets the ward go out",
} as const;

const shone = defineEvent<{ how: keyof typeof DOINGS }>({
  id: "true20.purifyingLight",
  topic: OWN_SHEET,
  say: ({ how }, name) => `${name} ${DOINGS[how]}.`,
});

const wardMet = defineEvent<About & { inside: boolean }>({
  id: "true20.wardMet",
  say: ({ entity, inside }, name) =>
    `${entity} ${inside ? "stands within" : "is driven from"} ${name}'s light.`,
});

const warding = characterTimer({ id: "true20.shiningWard", topic: OWN_SHEET, phase: "ends" });

const intruding = characterTimer<About>({
  id: "true20.wardIntruder",
  phase: "recurring",
  upcoming: (_, { entity }) => ({ text: `${entity} saves to stay in the light` }),
  fire(warder, data) {
    const entity = survivingEntity(warder.campaign, data.entity);
    if (entity) braveLight(warder, entity);
  },
});

function braveLight(warder: Character, entity: Entity): void {
  const inside = warder.campaign.check(willSave(entity, saveDifficulty(warder), "the shining ward"));
  if (inside) warder.start(intruding, { entity: entity.name }, ROUND);
  else warder.stop(intruding, (data) => data.entity === entity.name);
  warder.record(wardMet, { entity: entity.name, inside });
}

function dropWard(warder: Character): void {
  if (!warder.timer(warding, null)) return;
  warder.stop(warding);
  warder.stop(intruding);
  warder.record(shone, { how: "drop" });
  if (warder.inPlay) resistFatigue(warder);
}

export function wardOf(warder: Character): Upkeep[] {
  return warder.timers(warding).map(() => ({ effort: "thought", end: () => dropWard(warder) }));
}

export function forfeitWard(warder: Character): void {
  if (warder.timer(warding, null) && (hasFallen(warder) || !hasPower(warder, POWER))) dropWard(warder);
}

function assertWarding(warder: Character): void {
  if (!warder.timer(warding, null)) refuse(`${warder.name} is not holding a ward.`);
}

export const purifyingLight = [
  defineAction({
    id: "light.blast",
    label: "Cast a Light Blast",
    help: "Purifying Light as a bolt that harms only the undead and innately evil. It is fatiguing.",
    inputs: { adept },
    rule(_, { adept }) {
      assertCanWield(adept, POWER);
      adept.record(shone, { how: "blast" });
      resistFatigue(adept);
      wield(adept, POWER);
    },
  }),
  defineAction({
    id: "light.ward",
    label: "Raise a Shining Ward",
    help: "Purifying Light fills up to 60 feet, for as long as the adept concentrates.",
    inputs: { adept },
    rule(_, { adept }) {
      assertCanWield(adept, POWER);
      if (adept.timer(warding, null)) refuse(`${adept.name} is already holding a ward.`);
      adept.start(warding, null, null);
      adept.record(shone, { how: "raise" });
      wield(adept, POWER);
    },
  }),
  defineAction({
    id: "light.enter",
    label: "Test a Shining Ward",
    help: "An undead or evil creature makes a Will save to enter, and another each round that it stays.",
    inputs: { adept, entity: entityField("Creature", ["apparition", "fiend", "zombie", "undead"]) },
    rule(_, { adept, entity }) {
      assertWarding(adept);
      braveLight(adept, entity);
    },
  }),
  defineAction({
    id: "light.drop",
    label: "Drop a Shining Ward",
    help: "The light goes out, and the adept saves against fatigue.",
    inputs: { adept },
    rule(_, { adept }) {
      assertWarding(adept);
      dropWard(adept);
    },
  }),
];

export function lightNotes(user: Character): Note[] {
  if (!hasPower(user, POWER)) return [];
  return [
    {
      title: "Purifying Light",
      text: "A standard action, and fatiguing. The bolt works as Elemental Blast, on undead and creatures of vice alone. The ward keeps them out of up to 60 feet.",
      topic: OWN_SHEET,
      buttons: [
        { label: "Light Blast", step: { do: "light.blast", adept: user.name } },
        { label: "Shining Ward", step: { do: "light.ward", adept: user.name } },
      ],
    },
  ];
}

export function wardUnderWay(warder: Character): UnderWay[] {
  if (!warder.timer(warding, null)) return [];
  const inside = warder.timers(intruding).map(({ data }) => data.entity);
  return [
    {
      heading: "Shining Ward",
      title: `${warder.name} holds the light`,
      text: `Will ${saveDifficulty(warder)} to enter, and each round to stay.${inside.length ? ` Inside: ${listed(inside)}.` : ""}`,
      buttons: [
        { label: "Something enters", step: { do: "light.enter", adept: warder.name } },
        { label: "Let it go out", step: { do: "light.drop", adept: warder.name } },
      ],
    },
  ];
}

export const purifyingLightKinds: readonly StoredKind[] = [shone, wardMet, warding, intruding];
