import {
  type Character,
  characterAction,
  defineAction,
  defineEvent,
  HOUR,
  type Mechanic,
  type Note,
  notes,
  type Place,
  place,
  placeNotes,
  placeTimer,
  refuse,
  text,
} from "../../../engine/index.js";
import { DEAD } from "../../common/harm.js";
import { reprieved } from "../../common/reprieve.js";
import { died, raised } from "../health/death.js";
import { rising, rose } from "./fate.js";
import { taintOf } from "./places.js";

const burned = defineEvent<{ corpses: string }>({
  id: "d20.taint.burned",
  tone: "relief",
  say: ({ corpses }) => `Fire takes ${corpses}, which will not rise.`,
});

/** `count` tells apart two of a kind. */
const stirring = placeTimer<{ creature: string; count: number }>({
  id: "d20.taint.stirring",
  phase: "onset",
  upcoming: ({ name }, { creature }) => ({
    text: `In ${name}, ${creature} rises`,
    unless: "the corpse is burned",
  }),
  fire: (place, { creature }) => place.record(rose, { as: "undead", creature }),
});

function claimCorpse(character: Character): void {
  if (!taintOf(character.place) || character.timers(rising).length) return;
  character.start(rising, { as: "undead" }, HOUR * character.roll("1d4", "Hours until rising"));
}

function willAnimate(character: Character): boolean {
  return character.status === DEAD.id && character.timer(rising, { as: "undead" }) !== undefined;
}

const fall = defineAction({
  id: "corpse.add",
  label: "Leave a corpse on tainted ground",
  help: "A creature with no card has died there. It rises in 1d4 hours.",
  group: "Taint",
  inputs: { place: place({ label: "Place" }), creature: text({ label: "Creature", initial: "a corpse" }) },
  rule(_, { place, creature }) {
    if (!taintOf(place)) refuse(`${place.name} is not tainted, so the dead lie still there.`);
    const count = Math.max(0, ...place.timers(stirring).map(({ data }) => data.count)) + 1;
    place.start(stirring, { creature, count }, HOUR * place.roll("1d4", `Hours until ${creature} rises`));
  },
});

const burnAll = defineAction({
  id: "corpse.burnAll",
  label: "Burn the corpses in a place",
  help: "Those of creatures with no card. They will not rise.",
  inputs: { place: place({ label: "Place" }) },
  rule(_, { place }) {
    if (!place.timers(stirring).length) refuse(`No corpse waits to rise in ${place.name}.`);
    place.stop(stirring);
    place.record(burned, { corpses: `the corpses in ${place.name}` });
  },
});

const burn = characterAction({
  id: "corpse.burn",
  label: "Burn a character's corpse",
  help: "Keeps tainted ground from raising it.",
  evenOutOfPlay: true,
  inputs: {},
  rule(character) {
    if (!willAnimate(character)) refuse(`${character.name} is not a corpse that the ground will raise.`);
    character.stop(rising);
    character.record(burned, { corpses: `${character.name}'s corpse` });
  },
});

function corpseNotes(character: Character): Note[] {
  if (!willAnimate(character)) return [];
  const buttons = [{ label: "Burn the corpse", step: { do: burn.id, who: character.name } }];
  return [{ title: "Will rise", text: "Tainted ground animates its dead.", pressing: true, buttons }];
}

function graveNotes(place: Place): Note[] {
  if (!taintOf(place)) return [];
  const waiting = place.timers(stirring).length > 0;
  return [
    {
      title: "The dead rise",
      text: "Whatever dies here animates in 1d4 hours, usually as a zombie, unless it is burned.",
      pressing: waiting,
      buttons: [
        { label: "Something dies", step: { do: fall.id, place: place.name } },
        ...(waiting ? [{ label: "Burn the corpses", step: { do: burnAll.id, place: place.name } }] : []),
      ],
    },
  ];
}

export const risingDead: Mechanic = {
  id: "d20.risingDead",
  title: "The rising dead",
  kinds: [burned, stirring],
  actions: [fall, burn, burnAll],
  listeners: [
    died.listen(claimCorpse),
    raised.listen((character) => character.stop(rising)),
    reprieved.listen((character) => character.stop(rising)),
    notes.listen(corpseNotes),
    placeNotes.listen(graveNotes),
  ],
  reference: [
    {
      title: "Dying on tainted ground",
      home: "applied",
      text: "The corpse animates after 1d4 hours, usually as a zombie of its size. Burning it prevents that.",
      ruling: "Someone whom corruption kills there rises as a tainted minion instead, after 1d6 hours.",
    },
  ],
};
