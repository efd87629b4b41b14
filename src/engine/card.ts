import type { Step } from "./actions.js";
import type { Character } from "./character.js";
import { Hook } from "./hooks.js";
import type { Modifier } from "./modifiers.js";
import type { Place } from "./place.js";
import type { Topic } from "./topics.js";

/** A symptom, condition, feature or reminder, as a card shows it. */
export interface Note {
  readonly title: string;
  /** What it does, in plain words that also suit the player. */
  readonly text: string;
  /** The text in a few words. A card shows them beside the title, with the buttons. */
  readonly gist?: string;
  /** A passing condition, which a card sets apart from what is lasting. */
  readonly tone?: "harm";
  readonly topic?: Topic;
  /** It matters right now, so the card marks its gist, or else shows its text unasked. */
  readonly pressing?: boolean;
  readonly buttons?: readonly NoteButton[];
}

/** One click performs the step. If the step lacks an input, its form opens instead. */
export interface NoteButton {
  readonly label: string;
  readonly step: Step;
}

/** A number on the card, which opens to show how it adds up. */
export interface Stat {
  readonly label: string;
  readonly value: string;
  readonly lines: readonly Modifier[];
  /** Differs from what is written on the player's paper sheet. */
  readonly altered?: boolean;
}

export const stats = new Hook<[character: Character], Stat>("stats");
export const notes = new Hook<[character: Character], Note>("notes");
export const placeNotes = new Hook<[place: Place], Note>("placeNotes");
