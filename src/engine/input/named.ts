import type { Campaign } from "../campaign.js";
import type { Character } from "../character.js";
import { within } from "../errors.js";
import type { Place } from "../place.js";
import { keysOf } from "../records.js";
import { titleOf } from "../words.js";
import type { Field, Option, Wording } from "./field.js";
import { findNamed } from "./lookup.js";

type Options<Id extends string> = readonly (Id | Option<Id>)[];

interface ChoiceSpec<Id extends string> extends Wording {
  /** A bare id is its own label. A function gives the options of this campaign. */
  readonly options: Options<Id> | ((campaign: Campaign) => Options<Id>);
}

export function choice<const Id extends string>({ options, ...wording }: ChoiceSpec<Id>): Field<Id> {
  const varies = typeof options === "function";
  const fixed = varies ? [] : labelled(options);
  const optionsIn = (campaign: Campaign): Option<Id>[] => (varies ? labelled(options(campaign)) : fixed);
  const noun = `choice for ${wording.label}`;
  return {
    ...wording,
    shape: (campaign) => ({ kind: "choice", options: optionsIn(campaign), many: false, varies }),
    read: (raw, campaign) => findNamed(optionsIn(campaign), raw, noun, ({ id, label }) => [id, label]).id,
  };
}

function labelled<Id extends string>(options: Options<Id>): Option<Id>[] {
  return options.map((option) =>
    typeof option === "string" ? { id: option, label: titleOf(option) } : option,
  );
}

/** A table's rows as the options of a choice. A row is its label, or has one. */
export function optionsOf<Id extends string>(
  table: Readonly<Record<Id, string | { readonly label: string }>>,
): Option<Id>[] {
  return keysOf(table).map((id) => {
    const row: string | { readonly label: string } = table[id];
    return { id, label: typeof row === "string" ? row : row.label };
  });
}

export function choices<const Id extends string>(spec: ChoiceSpec<Id>): Field<Id[]> {
  return several(choice({ initial: [], ...spec }));
}

export function character(wording: Wording): Field<Character> {
  return byName(wording, "character", (campaign) => campaign.characters);
}

/** In party order, however they were listed. */
export function characters(wording: Wording): Field<Character[]> {
  const field = several(character(wording));
  return { ...field, read: (raw, campaign) => field.read(raw, campaign).sort((a, b) => a.id - b.id) };
}

export function place(wording: Wording): Field<Place> {
  return byName(wording, "place", (campaign) => campaign.places);
}

function byName<Item extends { readonly name: string }>(
  wording: Wording,
  kind: "character" | "place",
  all: (campaign: Campaign) => readonly Item[],
): Field<Item> {
  return {
    ...wording,
    shape(campaign) {
      const options = all(campaign).map(({ name }) => ({ id: name, label: name }));
      return { kind, options, many: false, varies: true };
    },
    read: (raw, campaign) => findNamed(all(campaign), raw, kind, ({ name }) => [name]),
  };
}

/** A list, one alone, or several with commas between. */
function several<Value>(one: Field<Value>): Field<Value[]> {
  return {
    ...one,
    shape: (campaign) => ({ ...one.shape(campaign), many: true }),
    read(raw, campaign) {
      const shape = one.shape(campaign);
      const isOneName = "options" in shape && shape.options.some(({ id }) => id === raw);
      const items: unknown[] = typeof raw === "string" && !isOneName ? raw.split(",") : [raw].flat();
      return [...new Set(items.map((item, index) => within([index], () => one.read(item, campaign))))];
    },
  };
}
