import type { Action } from "./actions.js";
import type { Campaign } from "./campaign.js";
import type { Character } from "./character.js";
import type { EventKind } from "./events.js";
import type { Holder } from "./holder.js";
import type { Listener } from "./hooks.js";
import type { Field, Fields, InputOf, Option } from "./input/field.js";
import type { Part } from "./parts.js";
import type { Place } from "./place.js";
import type { BuiltInTable } from "./random-table.js";
import type { TimerKind } from "./timers.js";
import type { Topic } from "./topics.js";
import type { Status } from "./world.js";

/** What stored data names by id. */
export type StoredKind = Part | TimerKind | EventKind;

/** One body of rules, such as taint or the sanity topic. A game is a list of these. */
export interface Mechanic {
  readonly id: string;
  /** The heading of its fields in a form, and of its rules in the manual. */
  readonly title: string;
  /** The topic that its picture belongs to. */
  readonly topic?: Topic;
  /** Every part, timer and event that it stores. */
  readonly kinds?: readonly StoredKind[];
  /** Stands in for what was stored under rules that the campaign no longer has. */
  bygone?(of: StoredKind["of"], id: string): StoredKind | undefined;
  readonly actions?: readonly Action[];
  readonly listeners?: readonly Listener[];
  readonly houseRules?: readonly HouseRule[];
  readonly statuses?: readonly Status[];
  readonly characterEntry?: Particulars<Character>;
  readonly placeEntry?: Particulars<Place>;
  /** The fields that `run` prints, `expect` tests and `ask` forecasts. */
  readonly sheet?: Readonly<Record<string, (character: Character) => SheetValue>>;
  /** For those that hold words from a fixed list, the list. A scene's condition is held to it. */
  readonly sheetWords?: Readonly<Record<string, readonly string[]>>;
  /** Its part of the sheet's `conditions`, which several mechanics may add to. */
  conditions?(character: Character): readonly string[];
  /** Sheet fields that a forecast shows beside the game's own. */
  readonly outcomes?: readonly string[];
  /** The ways of ending badly that a forecast leads with. */
  readonly plights?: readonly Plight[];
  /** What players may take up in the middle of a rule, best first, for a forecast to be asked to. See `heeds`. */
  readonly offers?: readonly Option[];
  readonly tables?: readonly BuiltInTable[];
  readonly reference?: readonly RuleSummary[];
  /** Data for the mechanic's own drawing on a card, a place or the screen at large. `undefined` draws nothing. */
  characterPicture?(character: Character): unknown;
  placePicture?(place: Place): unknown;
  /** As much of a place as the party has seen, for the shared screen. */
  exploredPicture?(place: Place): unknown;
  campaignPicture?(campaign: Campaign): unknown;
}

export function statusesIn(mechanics: readonly Mechanic[]): Status[] {
  return mechanics.flatMap(({ statuses = [] }) => statuses);
}

export type SheetValue =
  string | number | boolean | null | readonly string[] | Readonly<Record<string, number>>;

export interface Plight {
  /** As it reads after "ends": "unhinged", "with a disorder". */
  readonly words: string;
  /** 1 passes, 2 lasts, and 3 is the last step before being lost. */
  readonly gravity: 1 | 2 | 3;
  /** The sheet field that shows it. */
  readonly field: string;
  /** Whether the character is in it, or in a worse one of the same kind. */
  holds(character: Character): boolean;
}

export interface HouseRule<Value = unknown> {
  readonly id: string;
  /** Its `initial` value is the rule as the book has it. */
  readonly field: Field<Value>;
}

/** A rule in our own words, for Ctrl-K and the manual. */
export interface RuleSummary {
  readonly title: string;
  /** Applied: the engine runs it. Reminded: the card shows it when it matters. Reference: advice. */
  readonly home: "applied" | "reminded" | "reference";
  readonly text: string;
  /** What we decided where the book is silent or at odds with itself. */
  readonly ruling?: string;
}

/** What the GM types in for a character or a place: on adding it, and later to correct it. */
export interface Particulars<Owner extends Holder, Inputs extends Fields = Fields> {
  readonly fields: Inputs;
  /** The present values, as they would be typed. */
  read(owner: Owner): Partial<Record<keyof Inputs, unknown>>;
  /** On adding, `given` has what was typed and each field's `initial`. On correcting, only what differs. */
  write(owner: Owner, given: Partial<InputOf<Inputs>>, isNew: boolean): void;
}

export function characterEntry<Inputs extends Fields>(
  entry: Particulars<Character, Inputs>,
): Particulars<Character> {
  return entry;
}

export function placeEntry<Inputs extends Fields>(entry: Particulars<Place, Inputs>): Particulars<Place> {
  return entry;
}

/** An entry whose fields are those of a part, with nothing to work out. */
export function plainEntry<State extends object>(
  part: Part<State>,
  fields: { readonly [Name in keyof State]?: Field<State[Name] | undefined> },
): Particulars<Holder> {
  return {
    fields: fields as Fields,
    read: (owner) => Object.fromEntries(Object.entries(owner.get(part)).filter(([name]) => name in fields)),
    write: (owner, given) => owner.set(part, given as Partial<State>),
  };
}
