import { diceRolled } from "../../engine/checks.js";
import { within } from "../../engine/errors.js";
import { BadInput, type BuiltInTable, parseFormula } from "../../engine/index.js";
import { type Content, withinLines } from "../common/boundaries.js";
import { titledWordingOf } from "../common/tables/wording.js";
import { labelOf, named, type Span, spanOf } from "./amounts.js";
import type { Compilers } from "./compiler.js";
import { OWN } from "./kinds.js";
import type { Row, Table } from "./rule-set.js";
import { holderIn, type Run } from "./scope.js";

/** The rows' ranges, which must follow one another and cover all that the dice can show. */
function spansOf({ roll, rows }: Table): Span[] {
  const { least, most } = within(["roll"], () => parseFormula(roll));
  const spans = rows.map(({ on }, index) => within(["rows", index, "on"], () => spanOf(on)));
  spans.forEach(({ from, to }, index) => {
    const complain = (cause: string): never => {
      throw new BadInput(cause, ["rows", index, "on"]);
    };
    const due = index ? (spans[index - 1] as Span).to + 1 : Math.min(from, least);
    if (from !== due)
      complain(from > due ? `No row is for ${due}.` : `An earlier row is already for ${from}.`);
    if (index === spans.length - 1 && to < most) complain(`No row is for ${to + 1}, which ${roll} can show.`);
  });
  return spans;
}

export function wordsOfRow({ title, text }: Pick<Row, "title" | "text">): string {
  return [title, text].filter(Boolean).join(": ");
}

export function contentOf({ title, text = "", touches = [] }: Row): Content {
  return { title: title ?? text, tags: touches };
}

/** For the reference, the printed screen and exports. */
export function asBuiltIn(table: Table): BuiltInTable {
  const { least, most } = parseFormula(table.roll);
  const rows = spansOf(table).map(({ from, to }, index) => ({
    from: Number.isFinite(from) ? from : Math.min(least, to),
    to: Number.isFinite(to) ? to : Math.max(most, from),
    text: wordsOfRow(table.rows[index] as Row) || "Nothing.",
  }));
  return { id: OWN + table.name, name: labelOf(table), formula: table.roll, rows };
}

export const TABLES: Compilers<"table"> = {
  table(step, at) {
    const { set, voice } = at.pieces;
    const table = within(["table"], () => named(set.tables ?? [], step.table, "table"));
    const [label, { rows }] = [labelOf(table), table];
    at.pieces.rolledOn.add(table);
    const path = ["tables", set.tables?.indexOf(table) ?? 0];
    const plus = at.amount("plus", step.plus ?? 0, { label });
    const given = step.with === undefined ? undefined : at.amount("with", step.with, { label });
    const { spans, effects } = at.following(`the table “${label}”`, path, at.site, (inner) => ({
      spans: spansOf(table),
      effects: rows.map((row, index) => within(["rows", index], () => inner.steps("do", row.do))),
    }));
    const listed = asBuiltIn(table);
    const after = at.steps("do", step.do);
    // A total beyond either end reads the row at that end.
    const rowAt = (total: number): number =>
      Math.max(
        0,
        spans.findLastIndex(({ from }) => total >= from),
      );
    // Rows that do the same are one outcome to a forecast.
    const doings = rows.map((row) => JSON.stringify(row.do ?? []));
    const { dice, bonus } = parseFormula(table.roll);
    const [die] = dice.length === 1 && dice[0]?.sign === 1 ? dice : [];
    const draw: Run<number> = (scope) => {
      const holder = holderIn(scope);
      if (!die) return rowAt(holder.roll(table.roll, label) + plus(scope));
      const added = bonus + plus(scope);
      const read = (face: number): string | undefined => doings[rowAt(face + added)];
      const face = scope.campaign.dice.face({ who: holder.who, label, sides: die.sides, read });
      holder.record(diceRolled, { label, formula: table.roll, faces: [face], total: face + bonus });
      return rowAt(face + added);
    };
    return (scope) => {
      if (scope.character && !scope.character.inPlay) return;
      const holder = holderIn(scope);
      let draws = 0;
      const index = withinLines(
        holder,
        () => (given && !draws++ ? rowAt(given(scope) + plus(scope)) : draw(scope)),
        (drawn) => contentOf(rows[drawn] as Row),
      );
      const row = { ...(rows[index] as Row) };
      const worded = titledWordingOf(scope.campaign, listed.id, listed.rows[index]?.from ?? 0);
      if (worded) Object.assign(row, { title: worded.title ?? row.title, text: worded.text });
      const words =
        wordsOfRow(row) &&
        `${holder.name || label}: ${[row.title && `“${row.title}”.`, row.text].filter(Boolean).join(" ")}`;
      if (words) voice.say(holder, "plain", words, words);
      const inRow = { ...scope, row };
      effects[index]?.(inRow);
      after(inRow);
    };
  },
};
