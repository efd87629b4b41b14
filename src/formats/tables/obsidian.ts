import { BadInput, idOf, quoted, type RandomTable } from "../../engine/index.js";
import { escapeMarkdown, withInserts } from "./writing.js";

/** A block id holds only Latin letters, digits and hyphens. */
function blockIdOf(name: string): string {
  return idOf(name).replace(/[^a-z\d-]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "") || "table";
}

/** One note for the Dice Roller plugin, so that its tables can roll on each other. `note` is the file's name. */
export function asObsidianNote(tables: readonly RandomTable[], note: string): string {
  if (/[[\]%#^|]/.test(note)) {
    throw new BadInput(
      `Obsidian's roller cannot follow a note called ${quoted(note)}. Name it without [ ] % # ^ or |.`,
    );
  }
  const roller = (name: string): string => `\`dice: [[${note}^${blockIdOf(name)}]]\``;
  const words = (text: string): string =>
    text.replace(/\S(?:[\s\S]*\S)?/, escapeMarkdown).replace(/\s+/g, " ");
  const sections = tables.map(({ name, formula, rows }) => {
    // The plugin loses minus signs, so a table that starts below zero is moved up.
    const shift = Math.max(0, -(rows[0]?.from ?? 0));
    const lines = rows.map(({ from, to, text }) => {
      const result = withInserts(text, { words, dice: (dice) => `\`dice: ${dice}\``, table: roller });
      return `| ${[...new Set([from + shift, to + shift])].join("-")} | ${result} |`;
    });
    const heading = `| dice: ${formula.replace("%", "100")}${shift ? `+${shift}` : ""} | Result |`;
    return [
      `## ${escapeMarkdown(name)}`,
      "",
      roller(name),
      "",
      heading,
      "|---|---|",
      ...lines,
      `^${blockIdOf(name)}`,
    ].join("\n");
  });
  return `${sections.join("\n\n")}\n`;
}
