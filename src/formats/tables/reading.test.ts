import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { withRanges } from "../../games/common/tables/ranges.js";
import { rowsIn, xlsxOf } from "../../testing/files.js";
import { table } from "../../testing/table.js";
import { importStep } from "../import-step.js";
import { propose } from "../proposal.js";
import { readFile, readText } from "../read.js";

const RESULTS = [
  "A crow lands, and stares",
  "Frost; then fog",
  "1d4 rats",
  "3 knocks",
  'A voice says "stay"',
  "Café bells",
];
const tables = fc
  .array(fc.record({ weight: fc.integer({ min: 1, max: 12 }), text: fc.constantFrom(...RESULTS) }), {
    minLength: 2,
  })
  .map(withRanges);

const span = ({ from, to }, dash = "-") => (from === to ? `${from}` : `${from}${dash}${to}`);
const lines = (rows, write) => rows.map(write).join("\n");
const foundry = (write) => (rows) =>
  JSON.stringify({
    name: "T",
    results: rows.map((row) => ({ range: [row.from, row.to], weight: 1, ...write(row) })),
  });

const FORMS = {
  "typed lines": (rows) => lines(rows, (row) => `${span(row, " – ")}. ${row.text}`),
  "a PDF's wrapped lines": (rows) =>
    `Omens\n${lines(rows, (row) => `${span(row, "–")} ${row.text.replace(/ (?=[a-z]+$)/, "\n")}`)}`,
  Markdown: (rows) =>
    `| Roll | Result |\n|:-:|---|\n${lines(rows, (row) => `| ${span(row)} | ${row.text} |`)}`,
  "CSV with ranges": (rows) =>
    Papa.unparse([["Roll", "Result"], ...rows.map((row) => [span(row), row.text])]),
  "CSV with bounds and a row of units": (rows) =>
    Papa.unparse(
      [
        ["Min", "Max", "Result"],
        ["(low)", "(high)", ""],
        ...rows.map(({ from, to, text }) => [`${from}.0`, to, text]),
      ],
      {
        delimiter: ";",
      },
    ),
  "cells with weights": (rows) =>
    `Result\tWeight\n${lines(rows, ({ from, to, text }) => `${text}\t${to - from + 1}`)}`,
  xlsx: (rows) => xlsxOf([["Roll", "Result"], ...rows.map((row) => [span(row), row.text])]),
  "Foundry 9": foundry(({ text }) => ({ type: 0, text })),
  "Foundry 13": foundry(({ text }) => ({ type: "text", name: "", description: `<p>${text}</p>` })),
  "Foundry, with numbers as text": foundry(({ from, to, text }) => ({ text, range: [`${from}`, `${to}`] })),
};

test.each(Object.keys(FORMS))("a table written as %s reads back", (form) =>
  fc.assert(
    fc.asyncProperty(tables, async (rows) => {
      const written = FORMS[form](rows);
      const read = await readFile(typeof written === "string" ? Buffer.from(`\uFEFF${written}`) : written);
      expect(read.tables.map((each) => each.rows)).toEqual([rows]);
    }),
  ),
);

function imported(text) {
  const game = table({ game: "d20", party: [] });
  const { do: id, ...inputs } = importStep(game.campaign, propose(game.campaign, readText(text)));
  return game.do(id, inputs);
}

test("96-00 covers 100", () => {
  const text = "Omens (d%)\n01-95 Nothing\n96-00 The bell rings";
  expect(readText(text).warnings).toEqual([]);
  expect(imported(text).do("table.roll", { table: "Omens" }, [100]).journal.at(-1)).toBe(
    "Omens: The bell rings",
  );
});

test("a d20 table with 1-10 and 12-20 is reported, naming 11, and a roll of 11 is never blank", () => {
  const text = "Omens (d20)\n1-10 Fog\n12-20 Frost";
  expect(readText(text).warnings).toEqual([expect.stringContaining("No row covers 11.")]);
  expect(imported(text).do("table.roll", { table: "Omens" }, [11]).journal.at(-1)).toBe("Omens: Fog");
});

test("open ends stop where the dice do, and two columns of a page are unfolded", () => {
  expect(rowsIn("Mood (2d6)\n6 or less Sullen\n7+ Wild")).toEqual([
    [2, 6, "Sullen"],
    [7, 12, "Wild"],
  ]);
  expect(rowsIn("1 Rats 4 Bats\n2 Mist 5 Rain\n3 Owls 6 Hail").map(([, , text]) => text)).toEqual([
    "Rats",
    "Mist",
    "Owls",
    "Bats",
    "Rain",
    "Hail",
  ]);
});

test("columns for day and night are a table each", () => {
  const { tables } = readText(
    "Day\tNight\tEncounter\n01-50\t—\tPeasants\n51-00\t01-10\tWolves\n—\t11-00\tGhouls",
    "Road",
  );
  expect(tables.map(({ name, rows }) => [name, ...rows.map(({ to, text }) => `${to} ${text}`)])).toEqual([
    ["Road (Day)", "50 Peasants", "100 Wolves"],
    ["Road (Night)", "10 Wolves", "100 Ghouls"],
  ]);
});

test.each([
  ["shares as weights", "Result,Chance\nFog,0.25\n3 ghouls,0.75", [25, 100]],
  ["a Markdown list of ones", "1. Fog\n1. 3 ghouls", [1, 2]],
  ["numbers on lines of their own", "1\nFog\n2\n3 ghouls", [1, 2]],
])("%s", (_, text, [first, last]) => {
  expect(rowsIn(text)).toEqual([
    [1, first, "Fog"],
    [first + 1, last, "3 ghouls"],
  ]);
});

test("names and levels beside a column of dice are a table, and no party", () => {
  expect(rowsIn("d4,Name,Level\n1,Ghoul,2\n2-4,Wight,4")).toEqual([
    [1, 1, "Ghoul: 2"],
    [2, 4, "Wight: 4"],
  ]);
});

test("a row that lacks its lower bound is left out and named", () => {
  const text = "From,To,Result\n,10,Wolves\n11,15,Fog\n16,20,Frost";
  expect(rowsIn(text)).toEqual([
    [11, 15, "Fog"],
    [16, 20, "Frost"],
  ]);
  expect(readText(text).warnings[0]).toContain("row 2 is left out");
});

test("Foundry's results that share a range are one row, with links as their words", () => {
  const results = ["[[/r 1d6]] @Compendium[bestiary.x1]{ghouls}", "CR 4", null].map((text) => ({
    range: [1, 2],
    text,
  }));
  const text = JSON.stringify({ name: "Crypt", formula: "d2 + 0", results });
  expect(rowsIn(text)).toEqual([[1, 2, "[[1d6]] ghouls; CR 4"]]);
  expect(readText(text).warnings).toEqual([]);
});

test("a list of amounts is a table of them", () => {
  expect(rowsIn("d3 Coins\n10\n50\n200")).toEqual([
    [1, 1, "10"],
    [2, 2, "50"],
    [3, 3, "200"],
  ]);
});

test.each([
  ["d8\n1-2\n3-7\n8", "no rows with both a number and a result"],
  ["Roll,Result\n01-Mar,Fog\n04-Jun,Frost", "turned a range into the date"],
  ['{"name":"Crypt","results":["uI1qiUCKWEtNcObb"]}', "its rows are kept in other files"],
  [
    '// Mine\n{\n"name": "Crypt",\n"results": [{"range": [\n1,\n2\n], "text": "Fog"}]}',
    "looks like JSON, but it is broken",
  ],
])("%j is refused with its cause", (text, cause) => expect(() => readText(text)).toThrow(cause));
