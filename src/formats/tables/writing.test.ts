import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseFormula } from "../../engine/index.js";
import { withRanges } from "../../games/common/tables/ranges.js";
import { builtInTables } from "../../games/common/tables/shelf.js";
import { GAMES } from "../../games/index.js";
import { table } from "../../testing/table.js";
import { readText } from "../read.js";
import { asFoundryTable } from "./foundry-table.js";
import { asObsidianNote } from "./obsidian.js";
import { asRoll20Commands } from "./roll20.js";
import { tableFile } from "./table-files.js";

const AWKWARD = [
  "Fog",
  "a | b",
  "<b>bold</b>",
  "--rats",
  "[sic]",
  "*stars*",
  "R&D",
  "#3",
  "@{hp}",
  "[[2d6]]",
  "Þóra 夜",
  "`x`",
  "\\",
];
const tables = fc
  .array(
    fc.record({
      weight: fc.integer({ min: 1, max: 9 }),
      text: fc
        .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 4 })
        .map((words) => words.join(" ")),
    }),
    { minLength: 2 },
  )
  .map(withRanges);

function exported(tool, ...saved) {
  const game = table({ game: "d20", party: [] });
  for (const each of saved) game.do("table.save", { name: "Omens", ...each });
  return tableFile(game.campaign, tool, "Omens").text;
}

test.each(["foundry", "roll20", "obsidian"])("a table exported for %s imports back", (tool) => {
  fc.assert(
    fc.property(tables, (rows) => {
      expect(readText(exported(tool, { rows })).tables).toEqual([
        { name: "Omens", formula: `1d${rows.at(-1).to}`, rows },
      ]);
    }),
  );
});

/** The ranges that each tool would see, by the rules of its own reader. */
const AS_READ_BY = {
  // The TableResult schema of versions 12 to 14.
  foundry: (text) =>
    JSON.parse(text).results.map(({ type, range, weight, text, description }) => {
      expect([type, range.length, description]).toEqual(["text", 2, text]);
      expect([...range, weight].every(Number.isInteger) && range[0] <= range[1] && weight > 0).toBe(true);
      return range;
    }),
  // Dice Roller 11 takes the first two runs of digits, under a heading that begins "dice:".
  obsidian: (text) => {
    const [heading, , ...rows] = text.split("\n").filter((line) => line.startsWith("|"));
    expect(heading).toMatch(/^\| dice: \d+d\d+\S* \| Result \|$/);
    expect(text).toMatch(/\|\n\^[a-z\d-]+\n$/);
    return rows.map((row) => {
      const cells = row.split(/(?<!\\)\|/);
      expect(cells).toHaveLength(4);
      const [from, to = from] = cells[1].match(/\d+/g).map(Number);
      return [from, to];
    });
  },
};

/** TableExport 0.2.4 parts its arguments at whitespace and two hyphens. */
const commandsIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(/\s+--/));
const faces = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

describe.each(GAMES.map(({ id }) => id))("the built-in tables of %s", (game) => {
  const { campaign } = table({ game, party: [] });

  test.each(Object.keys(AS_READ_BY))("give %s one row for every roll", (tool) => {
    for (const { name, formula } of builtInTables(campaign)) {
      const { least, most } = parseFormula(formula);
      const ranges = AS_READ_BY[tool](tableFile(campaign, tool, name).text);
      expect(ranges.flatMap((range) => faces(...range))).toEqual(faces(least, most));
    }
  });

  test("give Roll20 each row's width as its weight", () => {
    for (const { name, rows } of builtInTables(campaign)) {
      const [[, title], ...items] = commandsIn(tableFile(campaign, "roll20", name).text);
      expect(items.map(([command, of, , weight, avatar]) => [command, of, Number(weight), avatar])).toEqual(
        rows.map(({ from, to }) => ["!import-table-item", title, to - from + 1, ""]),
      );
    }
  });
});

test("Roll20's weights for 2d6 are the ways to roll it, and a table that is rolled on comes too", () => {
  const rows = [
    { from: 2, to: 6, text: "[[Old bones]]" },
    { from: 7, text: "Fog -- thick" },
    { from: 8, to: 12, text: "Rain" },
  ];
  expect(
    commandsIn(exported("roll20", { name: "Old bones", rows: ["Skull"] }, { formula: "2d6", rows })),
  ).toEqual([
    ["!import-table", "Omens", "hide"],
    ["!import-table-item", "Omens", "<%%91%%><%%91%%>1t<%%91%%>Old-bones<%%93%%><%%93%%><%%93%%>", "15", ""],
    ["!import-table-item", "Omens", "Fog <%%-%%> thick", "6", ""],
    ["!import-table-item", "Omens", "Rain", "15", ""],
    ["!import-table", "Old-bones", "hide"],
    ["!import-table-item", "Old-bones", "Skull", "1", ""],
  ]);
});

test("a gap is closed on the way out, and Obsidian is given no minus sign to lose", () => {
  const gapped = [
    { from: 1, to: 10, text: "Fog" },
    { from: 12, to: 20, text: "Frost" },
  ];
  expect(AS_READ_BY.foundry(exported("foundry", { rows: gapped }))).toEqual([
    [1, 11],
    [12, 20],
  ]);
  const note = exported("obsidian", {
    formula: "1d6-3",
    rows: [
      { from: -2, to: 0, text: "Fog" },
      { from: 1, to: 3, text: "Frost" },
    ],
  });
  expect(note).toContain("dice: 1d6-3+2 |");
  expect(AS_READ_BY.obsidian(note)).toEqual([
    [0, 2],
    [3, 5],
  ]);
});

test("exports roll bare dice, and keep markup as text", () => {
  const omens = {
    name: "<b>Omens</b>",
    formula: "1d2",
    rows: [{ from: 1, to: 2, text: "1d4 <b>crows</b>" }],
  };
  expect(asFoundryTable(omens)).toContain("[[1d4]]");
  expect(asFoundryTable(omens) + asRoll20Commands(omens)).not.toContain("<b>");
  expect(asObsidianNote([omens], "Omens")).toContain("`dice: 1d4`");
  expect(() => asObsidianNote([omens], "Omens [100%]")).toThrow(/cannot follow/);
  expect(() => asRoll20Commands({ ...omens, formula: "100d10000" })).toThrow(/too many totals/);
});
