// What a game is written with.
export * from "./abilities.js";
export {
  type Action,
  attempt,
  characterAction,
  defineAction,
  inPlayAmong,
  type Step,
  who,
} from "./actions.js";
export type { Campaign } from "./campaign.js";
export { type Note, type NoteButton, notes, placeNotes, type Stat, stats } from "./card.js";
export type { Character } from "./character.js";
export { type Check, chanceToPass, checkFailed } from "./checks.js";
export { type Formula, parseFormula } from "./dice/notation.js";
export { together } from "./dice/people.js";
export * from "./duration.js";
export { BadInput, refuse } from "./errors.js";
export { defineEvent, type EventKind } from "./events.js";
export type { Chart, Game } from "./game.js";
export type { Holder } from "./holder.js";
export { Hook, type Listener } from "./hooks.js";
export {
  type Field,
  type Fields,
  type InputOf,
  nullable,
  type Option,
  optional,
  unlessLeftOut,
} from "./input/field.js";
export { findNamed, loosely } from "./input/lookup.js";
export { character, characters, choice, choices, optionsOf, place } from "./input/named.js";
export { custom, group, list, shorthand } from "./input/record.js";
export { dice, duration, flag, number, text, time } from "./input/scalars.js";
export * from "./mechanic.js";
export * from "./modifiers.js";
export { definePart, type Part } from "./parts.js";
export type { Place } from "./place.js";
export * from "./random-table.js";
export * from "./records.js";
export { campaignTimer, characterTimer, placeTimer, type TimerKind } from "./timers.js";
export { OWN_SHEET, type Topic } from "./topics.js";
export * from "./words.js";
export { ACTIVE, type Status } from "./world.js";
