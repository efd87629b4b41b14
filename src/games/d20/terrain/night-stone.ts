import {
  characterAction,
  characterTimer,
  defineEvent,
  type Mechanic,
  MINUTE,
  notes,
  number,
  OWN_SHEET,
  ROUND,
  refuse,
  spelledOut,
} from "../../../engine/index.js";
import { isLiving } from "../creature/creature.js";
import { damage } from "../health/health.js";
import { hasTerrain, mustStandOn, terrainNotes, unlessSomewhere } from "./terrain.js";

const warded = defineEvent<{ seconds: number }>({
  id: "d20.nightStone.warded",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ seconds }, name) => `${name} has a death ward for ${spelledOut(seconds)}.`,
});

const deathWard = characterTimer({
  id: "d20.nightStone.deathWard",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: ({ name }) => ({ text: `${name}'s death ward ends` }),
});

const ward = characterAction({
  id: "nightStone.ward",
  label: "Give a death ward",
  help: "It keeps night stone off for a minute a caster level.",
  unavailable: unlessSomewhere("night-stone"),
  inputs: {
    casterLevel: number({ label: "Caster level", help: "7 or more, for a cleric.", min: 1, max: 99 }),
  },
  rule(character, { casterLevel }) {
    character.start(deathWard, null, casterLevel * MINUTE);
    character.record(warded, { seconds: casterLevel * MINUTE });
  },
});

const drawNear = characterAction({
  id: "nightStone.near",
  label: "Come within 5 feet of night stone",
  help: "The living take 1d6 damage a round, with no save.",
  unavailable: unlessSomewhere("night-stone"),
  inputs: { rounds: number({ label: "Rounds", min: 1, max: 100, initial: 1 }) },
  rule(character, { rounds }) {
    mustStandOn(character, "night-stone");
    if (!isLiving(character)) refuse(`${character.name} is not alive, and takes no harm.`);
    const unwarded = rounds - Math.ceil((character.timer(deathWard, null)?.left ?? 0) / ROUND);
    if (unwarded <= 0) refuse(`${character.name} has a death ward, and takes no harm.`);
    damage(character, character.roll(`${unwarded}d6`, "Damage"));
  },
});

export const nightStone: Mechanic = {
  id: "d20.nightStone",
  title: "Night stone",
  kinds: [warded, deathWard],
  actions: [drawNear, ward],
  listeners: [
    notes.listen((character) =>
      character.timer(deathWard, null)
        ? [{ title: "Death ward", text: "Safe from night stone.", topic: OWN_SHEET }]
        : [],
    ),
    terrainNotes.listen((place) => {
      if (!hasTerrain(place, "night-stone")) return [];
      const buttons = place.present.map(({ name }) => ({
        label: `${name} is near it`,
        step: { do: drawNear.id, who: name },
      }));
      return [
        {
          title: "Night stone",
          text: "The living take 1d6 damage for each round within 5 feet, unless they have a death ward.",
          buttons: [...buttons, { label: ward.label, step: { do: ward.id } }],
        },
      ];
    }),
  ],
  reference: [
    {
      title: "Night stone",
      home: "applied",
      text: "A floor, wall or statue of it deals 1d6 damage a round to any living creature within 5 feet. Death ward prevents this.",
      ruling: "There is no save. The GM says who is near, and for how many rounds.",
    },
  ],
};
