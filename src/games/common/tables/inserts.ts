import { type Holder, loosely, type RandomTable, together } from "../../../engine/index.js";
import { rangeFaults } from "./ranges.js";

const DIE = String.raw`\d{0,2}d(?:[1-9]\d{0,3}|%)(?:k[hl]?\d{1,2}|k[hl])?`;
const TIMES = String.raw`(?: ?[*x×] ?\d{1,3}(?:,?\d{3})?(?![\w]))?`;
const DICE = String.raw`${DIE}${TIMES}(?:[+−-](?:${DIE}|\d{1,4}(?!\w))){0,3}`;

/** What a row's text can hold: `[[2d6]]`, `[[Another table]]`, or bare dice such as `1d4`, `d6`, `2d6×10` or `4d6kh3`. */
export const INSERT = new RegExp(
  String.raw`\[\[([^[\]]{1,200})\]\]|(?<![\w.])(?=\d|d(?:[3468]|1[02]|100)\b)(${DICE})(?!\w)`,
  "gi",
);

const ONLY_DICE = new RegExp(`^${DICE}$`, "i");

/** The dice that the inside of a `[[...]]` means, or nothing if it names a table. */
export function diceIn(insert: string): string | undefined {
  const dice = ONLY_DICE.exec(insert.replace(/\s/g, ""))?.[0];
  return dice?.replace(/[x×]/gi, "*").replaceAll("−", "-").replace(",", "");
}

/** Rolls what `diceIn` gives. Only a table's rows multiply dice, or keep some of them. */
export function rollInsert(holder: Holder, dice: string, label: string): number {
  if (!/[*k]/i.test(dice)) return holder.roll(dice, label);
  const totals = [...dice.matchAll(/([+-]?)(?:(\d*)(d[\d%]+)(?:k([hl]?)(\d*))?(?:\*(\d+))?|(\d+))/gi)].map(
    ([, sign, count, die, end, kept, times = 1, constant]) => {
      const faces = (): number[] =>
        together(Array.from({ length: Number(count || 1) }), () => holder.roll(`1${die}`, label));
      const total =
        kept === undefined ? holder.roll(constant ?? `${count}${die}`, label) : totalKept(faces(), end, kept);
      return total * Number(times) * (sign === "-" ? -1 : 1);
    },
  );
  return totals.reduce((sum, total) => sum + total, 0);
}

/** For `kh3`, `kl` and the like: `end` is the letter, and `kept` the number as written. With neither, all count. */
export function totalKept(faces: readonly number[], end?: string, kept?: string): number {
  const best = faces.toSorted((a, b) => (end?.toLowerCase() === "l" ? a - b : b - a));
  return best
    .slice(0, kept === undefined ? undefined : Number(kept || 1))
    .reduce((sum, face) => sum + face, 0);
}

export function tablesNamedIn(text: string): string[] {
  return [...text.matchAll(INSERT)].flatMap(([, insert]) => (insert && !diceIn(insert) ? [insert] : []));
}

export function withTableRenamed(text: string, from: string, to: string): string {
  return text.replace(INSERT, (all, insert) =>
    insert && loosely(insert) === loosely(from) ? `[[${to}]]` : all,
  );
}

/** What the GM should know about a table that can still be rolled. */
export function faultsOf(table: RandomTable, exists: (name: string) => boolean): string[] {
  const named = new Set(table.rows.flatMap(({ text }) => tablesNamedIn(text)));
  const missing = [...named].filter((name) => !exists(name));
  return [...rangeFaults(table), ...missing.map((name) => `There is no table called “${name}” to roll on.`)];
}

/** The names along a circle of tables that roll on each other, if this one leads into one. */
export function circleFrom(
  start: RandomTable,
  named: (name: string) => RandomTable | undefined,
): string[] | undefined {
  const cleared = new Set<RandomTable>();
  const search = (table: RandomTable | undefined, path: readonly RandomTable[]): string[] | undefined => {
    if (!table || cleared.has(table)) return undefined;
    if (path.includes(table)) return [...path.slice(path.indexOf(table)), table].map(({ name }) => name);
    for (const name of table.rows.flatMap(({ text }) => tablesNamedIn(text))) {
      const circle = search(named(name), [...path, table]);
      if (circle) return circle;
    }
    cleared.add(table);
    return undefined;
  };
  return search(start, []);
}
