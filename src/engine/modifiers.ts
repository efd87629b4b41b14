import type { Character } from "./character.js";
import { Hook } from "./hooks.js";

/** One line of a total. */
export interface Modifier {
  readonly source: string;
  readonly value: number;
}

/** A standing modifier. Nothing is ever un-applied: a total is worked out afresh from the effects in force. */
export interface Effect extends Modifier {
  /** It applies to a number that has any of these tags, such as `dex`, `will` or `save`. */
  readonly on: readonly string[];
  /** Unless that number has one of these too. */
  readonly except?: readonly string[];
}

export const effects = new Hook<[character: Character], Effect>("effects");

export function modifiersFrom(inForce: readonly Effect[], tags: readonly string[]): Modifier[] {
  const tagged = (tag: string): boolean => tags.includes(tag);
  return inForce
    .filter(({ on, except, value }) => value !== 0 && on.some(tagged) && !except?.some(tagged))
    .map(({ source, value }) => ({ source, value }));
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}
