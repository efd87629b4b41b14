import { type Modifier, signed, totalOf } from "../../engine/index.js";

/** `needs 7 or under (Wisdom 9, Situation −2)`. In a roll under a score, modifiers move the score and not the die. */
export function needsAtMost(score: number, modifiers: readonly Modifier[], called?: string): string {
  const needs = `needs ${score + totalOf(modifiers)} or under`;
  if (!modifiers.length) return needs;
  const lines = modifiers.map(({ source, value }) => `${source} ${signed(value)}`);
  return `${needs} (${called ? `${called} ` : ""}${score}, ${lines.join(", ")})`;
}
