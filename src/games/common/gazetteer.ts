import {
  BadInput,
  defineAction,
  defineEvent,
  definePart,
  type Mechanic,
  nullable,
  optional,
  type Place,
  place,
  placeEntry,
  text,
} from "../../engine/index.js";
import { assertNameFree, Entries, forCorrecting } from "./entries.js";
import { renamed } from "./renaming.js";
import { leave } from "./travel.js";

const MOST_PLACES = 500;

export const described = definePart<{ description: string | null }>({
  id: "described",
  initial: { description: null },
});

const gazetteerChanged = defineEvent<{ added: boolean }>({
  id: "gazetteer.changed",
  tone: "quiet",
  say: ({ added }, name) => `${name} is ${added ? "added to" : "taken out of"} the campaign.`,
});

const identity = placeEntry({
  fields: {
    name: text({ label: "Name" }),
    description: optional(nullable(text({ label: "Description", long: true }))),
  },
  read: (owner) => ({ name: owner.name, ...owner.get(described) }),
  write(owner, { name = owner.name, description }) {
    assertNameFree(
      name,
      owner.campaign.places.filter((other) => other !== owner),
    );
    if (name !== owner.name) owner.campaign.announce(renamed, owner.campaign, "place", owner.name, name);
    owner.name = name;
    if (description !== undefined) owner.set(described, { description });
  },
});

/** Everything that can be typed in about a place under these mechanics. */
export function placeEntries(mechanics: readonly Mechanic[]): Entries<Place> {
  return new Entries([identity, ...mechanics.flatMap((mechanic) => mechanic.placeEntry ?? [])]);
}

export function gazetteer(mechanics: readonly Mechanic[]): Mechanic {
  const entries = placeEntries(mechanics);
  const which = place({ label: "Place" });
  return {
    id: "gazetteer",
    title: "Places",
    kinds: [described, gazetteerChanged],
    actions: [
      defineAction({
        id: "place.add",
        label: "Add a place",
        help: "Adds somewhere for the party to go.",
        inputs: entries.fields,
        rule(campaign, input) {
          if (campaign.places.length >= MOST_PLACES)
            throw new BadInput(`A campaign holds at most ${MOST_PLACES} places.`);
          const added = campaign.addPlace(String(input.name));
          added.record(gazetteerChanged, { added: true });
          entries.fillIn(added, input);
        },
      }),
      defineAction({
        id: "place.edit",
        label: "Edit a place",
        help: "Changes anything about a place.",
        unlisted: true,
        inputs: { place: which, ...forCorrecting(entries.fields) },
        rule: (_, input) => entries.correct(input.place, input),
      }),
      defineAction({
        id: "place.remove",
        label: "Remove a place",
        help: "Takes a place out of the campaign. Anyone inside leaves first.",
        inputs: { place: which },
        rule(campaign, input) {
          for (const character of campaign.characters) if (character.place === input.place) leave(character);
          input.place.record(gazetteerChanged, { added: false });
          campaign.places = campaign.places.filter((other) => other !== input.place);
        },
      }),
    ],
  };
}
