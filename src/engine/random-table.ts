import type { Formula } from "./dice/notation.js";

export interface TableRow {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export interface RandomTable {
  readonly name: string;
  readonly formula: Formula;
  readonly rows: readonly TableRow[];
}

/** One that a mechanic brings. The GM's wording of a row is kept under its id and the row's lowest roll. */
export interface BuiltInTable extends RandomTable {
  readonly id: string;
}

/** A table with one face for each text. */
export function evenTable(id: string, name: string, texts: readonly string[]): BuiltInTable {
  const rows = texts.map((text, index) => ({ from: index + 1, to: index + 1, text }));
  return { id, name, formula: `1d${texts.length}`, rows };
}
