import { totalOf } from "../engine/index.js";
import { abilityCheckLines, skillLines } from "../games/true20/hero/bonuses.js";
import { table } from "./table.js";

/** A True20 table with Ada and any others. At level 1 with Wisdom 0, her Sanity is +2. */
export function ada(entry = {}, { others = [], ...scenario } = {}) {
  return table({ game: "true20", party: [{ name: "Ada", ...entry }, ...others], ...scenario });
}

/** The total of the last action's first check, and its Difficulty. */
export function rolled(t) {
  const [, total, difficulty] = /: (\S+) vs (\d+)\./.exec(t.journal.join(" "));
  return { total: Number(total.replace("−", "-")), difficulty: Number(difficulty) };
}

/** What the first character adds to a Sanity save, which is too easy to fail. */
export function sanityBonus(t, inputs = {}) {
  const who = t.character().name;
  return rolled(t.do("sanity.save", { who, kind: "terror", difficulty: 0, ...inputs }, [20])).total - 20;
}

export const offered = (t) => t.asked.map((choice) => choice.options.map((option) => option.id));
export const noteOn = (t, title) => t.notes().find((note) => note.title === title);
export const skillBonus = (t, skill) => totalOf(skillLines(t.character(), skill));
export const checkBonus = (t, ability) => totalOf(abilityCheckLines(t.character(), ability));
export const attackBonus = (t) => totalOf(t.character().modifiers("attack"));
