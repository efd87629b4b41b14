import {
  characterAction,
  defineAction,
  defineEvent,
  flag,
  HOUR,
  type Mechanic,
  type Note,
  number,
  optional,
  type Place,
  place,
  placeTimer,
  refuse,
  spelledOut,
} from "../../../engine/index.js";
import { placeOrHere, whereabouts } from "../../common/travel.js";
import { exposeToTaint } from "../taint/exposure.js";
import {
  hasTerrain,
  mustStandOn,
  setTerrain,
  type Terrain,
  terrainNotes,
  unlessSomewhere,
} from "./terrain.js";

const POUNDS_A_SQUARE = 5;
const ROCKS: readonly Terrain[] = ["tainted-blood-rock", "blood-rock"];

const seeded = defineEvent<{ pounds: number; from?: string }>({
  id: "d20.bloodRock.seeded",
  say: ({ pounds, from }, place) =>
    `${place} is seeded with ${pounds} pounds of blood rock${from ? ` from ${from}` : ""}.`,
});

const tookHold = defineEvent({
  id: "d20.bloodRock.tookHold",
  say: (_, place) => `The blood rock takes hold of ${place}.`,
});

const settling = placeTimer<{ rock: Terrain }>({
  id: "d20.bloodRock.settling",
  phase: "place",
  upcoming: ({ name }) => ({ text: `Blood rock takes hold of ${name}`, unless: "it is gathered up" }),
  fire(place, { rock }) {
    setTerrain(place, (feature) => feature === rock || hasTerrain(place, feature));
    place.record(tookHold, null);
  },
});

const gathered = defineEvent({
  id: "d20.bloodRock.gathered",
  say: (_, place) => `The blood rock in ${place} is gathered up.`,
});

/** Takes all the blood rock out of a place, settled or not, and tells the worst kind that there was. */
function gather(place: Place): Terrain {
  const rock = ROCKS.find((each) => hasTerrain(place, each) || place.timer(settling, { rock: each }));
  if (!rock) refuse(`There is no blood rock in ${place.name}.`);
  place.stop(settling);
  setTerrain(place, (feature) => !ROCKS.includes(feature) && hasTerrain(place, feature));
  place.record(gathered, null);
  return rock;
}

const seed = defineAction({
  id: "bloodRock.seed",
  label: "Seed a place with blood rock",
  help: "It takes 5 pounds for each square, and 48 hours to take hold.",
  inputs: {
    place: whereabouts,
    squares: number({ label: "5-foot squares", min: 1, max: 99_999, initial: 9 }),
    tainted: flag({ label: "It is tainted" }),
    from: optional(place({ label: "Taken from", help: "That place loses it at once." })),
  },
  rule(campaign, { squares, tainted, from, ...input }) {
    const to = placeOrHere(campaign, input.place);
    const moved = from && gather(from);
    to.start(settling, { rock: tainted ? "tainted-blood-rock" : (moved ?? "blood-rock") }, 48 * HOUR);
    to.record(seeded, { pounds: squares * POUNDS_A_SQUARE, from: from?.name });
  },
});

const takeUp = defineAction({
  id: "bloodRock.gather",
  label: "Gather up blood rock",
  help: "It does nothing for whoever carries it, though it may taint them.",
  inputs: { place: whereabouts },
  rule: (campaign, input) => void gather(placeOrHere(campaign, input.place)),
});

const critical = characterAction({
  id: "bloodRock.critical",
  label: "Score a critical hit on tainted blood rock",
  help: "Fortitude DC 25, or 1 corruption.",
  unavailable: unlessSomewhere("tainted-blood-rock"),
  inputs: {},
  rule(character) {
    mustStandOn(character, "tainted-blood-rock");
    exposeToTaint(character, { track: "corruption", amount: "1", dc: 25 }, "blood rock");
  },
});

const THREAT_RANGES = "20 becomes 19–20, 19–20 becomes 17–20, and 18–20 becomes 15–20";

function notesOn(place: Place): Note[] {
  const gatherUp = { label: "Gather it up", step: { do: takeUp.id, place: place.name } };
  const waiting = place.timers(settling).map(({ left }) => ({
    title: "Blood rock, newly laid",
    text: `It takes hold in ${spelledOut(left ?? 0)}.`,
    buttons: [gatherUp],
  }));
  const text = `For anyone touching the ground, a threat range of ${THREAT_RANGES}. Keen weapons and Improved Critical add nothing more.`;
  if (!hasTerrain(place, "tainted-blood-rock")) {
    return hasTerrain(place, "blood-rock")
      ? [{ title: "Blood rock", text, buttons: [gatherUp] }, ...waiting]
      : waiting;
  }
  const criticals = place.present.map(({ name }) => ({
    label: `Critical by ${name}`,
    step: { do: critical.id, who: name },
  }));
  return [
    {
      title: "Tainted blood rock",
      text: `${text} A confirmed critical corrupts (Fortitude DC 25).`,
      buttons: [...criticals, gatherUp],
    },
    ...waiting,
  ];
}

export const bloodRock: Mechanic = {
  id: "d20.bloodRock",
  title: "Blood rock",
  kinds: [seeded, tookHold, settling, gathered],
  actions: [seed, takeUp, critical],
  listeners: [terrainNotes.listen(notesOn)],
  reference: [
    {
      title: "Blood rock",
      home: "reminded",
      text: "Found on old battlefields and some outer planes, it doubles the threat range of every attack by a creature touching the ground. This does not stack with Improved Critical, keen edge or a keen weapon.",
      ruling: `The width of the range doubles: ${THREAT_RANGES}.`,
    },
    {
      title: "Seeding blood rock",
      home: "applied",
      text: "Each 5-foot square needs 5 pounds, which take 48 hours to work, and another 48 after every move. Carrying it gives no benefit, and the GM may rule that it taints.",
    },
    {
      title: "Tainted blood rock",
      home: "applied",
      text: "Only a moderate aura of evil tells it from the plain kind. A critical hit scored on it brings 1 corruption, unless the attacker passes Fortitude at DC 25.",
      ruling: "The critical must be confirmed. A threat is not enough.",
    },
  ],
};
