import {
  choice,
  defineAction,
  defineEvent,
  type Mechanic,
  type Note,
  type Place,
  placeTimer,
  refuse,
  together,
} from "../../../engine/index.js";
import { placeOrHere, whereabouts } from "../../common/travel.js";
import { healingHindrances } from "../health/healing.js";
import { type Spell, spellCast } from "../spells.js";
import { riskAPoint } from "../taint/exposure.js";
import { hasTerrain, setTerrain, terrainNotes, unlessSomewhere } from "./terrain.js";

const changed = defineEvent<{ change: "pulled" | "regrown" | "killed" }>({
  id: "d20.blackgrass.changed",
  say: ({ change }, place) =>
    ({
      pulled: `The blackgrass in ${place} is pulled up. Its roots work on as before.`,
      regrown: `The blackgrass in ${place} has grown back.`,
      killed: `The blackgrass in ${place} is dead, roots and all.`,
    })[change],
});

export const regrowing = placeTimer({
  id: "d20.blackgrass.regrowing",
  phase: "place",
  upcoming: ({ name }) => ({
    text: `The blackgrass in ${name} grows back`,
    unless: "its roots are dug up or blighted",
  }),
  fire: (place) => place.record(changed, { change: "regrown" }),
});

const weed = defineAction({
  id: "blackgrass.clear",
  label: "Clear blackgrass",
  help: "Pulling it up only hides it. Digging out every root, or a blight spell, kills it.",
  unavailable: unlessSomewhere("blackgrass"),
  inputs: {
    place: whereabouts,
    by: choice({ label: "By", options: ["pulling", "digging", "blight"], initial: "pulling" }),
  },
  rule(campaign, input) {
    const place = placeOrHere(campaign, input.place);
    if (!hasTerrain(place, "blackgrass")) refuse(`No blackgrass grows in ${place.name}.`);
    if (input.by === "pulling") {
      if (place.timer(regrowing, null)) refuse("It has not yet grown back.");
      place.record(changed, { change: "pulled" });
      return place.start(regrowing, null, place.rollDuration("1d4 days", "Days to regrow"));
    }
    place.stop(regrowing);
    setTerrain(place, (feature) => feature !== "blackgrass" && hasTerrain(place, feature));
    place.record(changed, { change: "killed" });
  },
});

function corruptByEvilSpell({ caster, subjects, descriptors, level }: Spell): void {
  if (!descriptors.includes("evil")) return;
  together([...new Set([caster, ...subjects])], (character) => {
    if (!hasTerrain(character.place, "blackgrass")) return;
    riskAPoint(character, "corruption", 10 + level, "blackgrass");
  });
}

function note(place: Place): Note {
  const isPulled = place.timer(regrowing, null);
  const clear = (label: string, by: string) => ({ label, step: { do: weed.id, place: place.name, by } });
  return {
    title: isPulled ? "Abyssal blackgrass, pulled up" : "Abyssal blackgrass",
    text: "It reaches 50 feet, and works for as long as its roots live.",
    buttons: [
      ...(isPulled ? [] : [clear("Pull it up", "pulling")]),
      clear("Dig out or blight it", "digging"),
    ],
  };
}

export const blackgrass: Mechanic = {
  id: "d20.blackgrass",
  title: "Abyssal blackgrass",
  kinds: [changed, regrowing],
  actions: [weed],
  listeners: [
    healingHindrances.listen(({ place }, healing) =>
      hasTerrain(place, "blackgrass")
        ? [{ source: "blackgrass", share: healing === "natural" ? 0 : 0.5 }]
        : [],
    ),
    spellCast.listen(corruptByEvilSpell),
    terrainNotes.listen((place) => (hasTerrain(place, "blackgrass") ? [note(place)] : [])),
  ],
  reference: [
    {
      title: "Abyssal blackgrass",
      home: "applied",
      text: "This weed comes through portals, or as seed on a planar traveller. A foot-wide clump reaches 50 feet in every direction. Nothing heals naturally there, and magic restores half the hit points. The caster and each subject of an evil spell gain 1 corruption unless they pass Fortitude at DC 10 + the spell's level.",
      ruling:
        "The whole place counts as within reach: give anywhere farther a place of its own. Healing is halved after any change to the caster level, and the save comes on top of a tainted place's.",
    },
    {
      title: "Clearing blackgrass",
      home: "applied",
      text: "Pulled up, it keeps all its effects and is back in 1d4 days. It dies only if every root is dug out, or to blight or a spell like it.",
    },
  ],
};
