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

/** A table with one face for each text. */
export function evenTable(name: string, texts: readonly string[]): RandomTable {
  const rows = texts.map((text, index) => ({ from: index + 1, to: index + 1, text }));
  return { name, formula: `1d${texts.length}`, rows };
}
