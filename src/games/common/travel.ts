import {
  type Campaign,
  type Character,
  characterAction,
  defineEvent,
  Hook,
  type Mechanic,
  optional,
  type Place,
  place,
  refuse,
} from "../../engine/index.js";

export const entered = new Hook<[character: Character, place: Place]>("entered");
export const left = new Hook<[character: Character, place: Place]>("left");

/** Why a character cannot walk out of the place that they are in. */
export const heldBack = new Hook<[character: Character], string>("heldBack");

const moved = defineEvent<{ way: "enters" | "leaves"; place: string }>({
  id: "travel.moved",
  tone: "quiet",
  say: ({ way, place }, name) => `${name} ${way} ${place}.`,
  sayOfSeveral: ({ way, place }, names) => `${names} ${way === "enters" ? "enter" : "leave"} ${place}.`,
});

/** Takes a character out of wherever they are, if anywhere. */
export function leave(character: Character): void {
  const from = character.place;
  if (!from) return;
  character.standIn(undefined);
  character.record(moved, { way: "leaves", place: from.name });
  character.campaign.announce(left, character, from);
}

function walkOut(character: Character): void {
  const [reason] = character.campaign.gather(heldBack, character);
  if (reason) refuse(reason);
  leave(character);
}

/** For an action about a place: the one named, or else the one that the party is in. */
export function placeOrHere(campaign: Campaign, named: Place | undefined): Place {
  const [here, ...others] = campaign.places.filter(({ present }) => present.length);
  return named ?? (here && !others.length ? here : refuse("Say which place."));
}

export const whereabouts = optional(place({ label: "Place", help: "Where the party is, if left out." }));

export const travel: Mechanic = {
  id: "travel",
  title: "Places",
  kinds: [moved],
  sheet: { place: (character) => character.place?.name ?? null },
  actions: [
    characterAction({
      id: "enter",
      label: "Enter a place",
      help: "The chosen characters go in, and meet whatever the place does to newcomers.",
      inputs: { place: place({ label: "Place" }) },
      rule(character, { place }) {
        if (character.place === place) refuse(`${character.name} is already in ${place.name}.`);
        walkOut(character);
        character.standIn(place);
        character.record(moved, { way: "enters", place: place.name });
        character.campaign.announce(entered, character, place);
      },
    }),
    characterAction({
      id: "leave",
      label: "Leave the place",
      help: "The chosen characters go out, to nowhere in particular.",
      inputs: {},
      evenOutOfPlay: true,
      rule(character) {
        if (!character.place) refuse(`${character.name} is not in any place.`);
        walkOut(character);
      },
    }),
  ],
};
