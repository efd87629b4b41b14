import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { BadInput } from "../engine/index.js";
import { GAMES } from "../games/index.js";
import { workbookOf, xlsxOf } from "../testing/files.js";
import { table } from "../testing/table.js";
import { propose } from "./proposal.js";
import { readFile, readText } from "./read.js";
import { isRuleSet } from "./rule-set-file.js";
import { isScenario } from "./scenario-file.js";

const MB = 1024 * 1024;
const campaigns = GAMES.map(({ id }) => table({ game: id, party: [] }).campaign);

async function expectReadOrRefused(bytes) {
  try {
    const found = await readFile(bytes);
    const shown = JSON.stringify(
      [found, campaigns.map((campaign) => propose(campaign, found))],
      (_, value) => (typeof value === "number" && !Number.isFinite(value) ? "NaN" : value),
    );
    expect(shown).not.toMatch(/NaN|Infinity|undefined/);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
  }
}

const SOUND = {
  "a party": 'Name,Level,Con,Wis,Will,AL\n"Ash, Zoë",3,12,14,+2,LG\nBo,4,—,9,-1,CN',
  "a stat block":
    "\tShade\tWisp\nHit Dice:\t4d12\t1/2 d8\nSaves:\tFort +1, Ref +2, Will +5\tFort +0, Ref +1, Will +2",
  "an AD&D line": "Zombies (4): AC 8; MV 6; HD 2; THAC0 19; S 18/76, D 12, C 15, I 9, W 10, Ch 14",
  "a typed table": "Omens (2d6)\n6 or less Fog\n7 1d4 [[Rats]]\n8+ Frost",
  "a CSV table": "From,To,Weight,Result\n1,3,3,Fog\n4,6,3,Frost",
  "a Markdown table":
    "# Omens\n| dice: d% | Result |\n|---|---|\n| 01-95 | `dice: 1d4` rats &#38; |\n| 96-00 | Frost |\n^omens",
  "Roll20's commands":
    "!import-table --T --show\n!import-table-item --T --Fog --3 --\n!import-table-item --T --Frost --1 --",
};
const SCRAPS = [
  "",
  "\n",
  "\t",
  ",",
  '"',
  "|",
  "-",
  "−",
  "0",
  "00",
  "999999",
  "/0",
  "d",
  "d0",
  "+",
  "(",
  "[[",
  "&#x110000;",
  "__proto__",
];
const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(6), fc.constantFrom(...SCRAPS)), {
  minLength: 1,
  maxLength: 6,
});

test.each(Object.keys(SOUND))("%s, damaged, is read or refused and never crashes", (kind) =>
  fc.assert(
    fc.asyncProperty(edits, (changes) => {
      const damage = (text, [place, length, scrap]) =>
        [...text].toSpliced(place % (text.length + 1), length, scrap).join("");
      return expectReadOrRefused(Buffer.from(changes.reduce(damage, SOUND[kind])));
    }),
    { numRuns: 150 },
  ),
);

test("Foundry's documents with anything in their fields never crash", () => {
  const any = fc.oneof(
    fc.integer({ min: -3, max: 30 }),
    fc.constantFrom("1d6", "high", "will", 1e308),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const some = (fields) => fc.oneof({ weight: 6, arbitrary: fc.record(fields) }, any);
  const many = (item) => fc.oneof({ weight: 6, arbitrary: fc.array(item, { maxLength: 3 }) }, any);
  const number = some({ value: any, total: any, ability: any });
  const rollTable = some({
    name: any,
    formula: any,
    results: many(some({ range: many(any), weight: any, text: any })),
  });
  const actor = some({
    name: any,
    system: some({
      abilities: some({ str: number, wis: number }),
      attributes: some({ hd: number, savingThrows: some({ will: number }) }),
      details: some({ cr: any, alignment: any }),
    }),
    items: many(
      some({
        type: fc.constant("class"),
        system: some({ level: any, changes: many(some({ target: any, formula: any })) }),
      }),
    ),
  });
  return fc.assert(
    fc.asyncProperty(fc.oneof(rollTable, actor), (json) =>
      expectReadOrRefused(Buffer.from(JSON.stringify(json))),
    ),
    { numRuns: 400 },
  );
});

test("a damaged workbook, or any bytes at all, never crash", () => {
  const workbook = xlsxOf([
    ["Name", "Level"],
    ["Ada", 3],
  ]);
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([at, byte]) => workbook.with(at, byte));
  const cut = fc.nat(workbook.length).map((length) => workbook.slice(0, length));
  return fc.assert(fc.asyncProperty(fc.oneof(damaged, cut, fc.uint8Array()), expectReadOrRefused), {
    numRuns: 150,
  });
});

test.each(["Müller", "Zoë", "O’Hare"])("a short UTF-8 file keeps its one accent: %s", async (name) => {
  const { tables } = await readFile(Buffer.from(`1 ${name}\n2 Fog`));
  expect(tables[0].rows[0].text).toBe(name);
});

const partyOf = (size) => `Name,Level\n${Array.from({ length: size }, (_, at) => `Hero ${at},3`).join("\n")}`;

test("a party may have 200 characters, and a file may be over 10 MB", async () => {
  expect(readText(partyOf(200)).characters).toHaveLength(200);
  const large = { name: "T", img: "x".repeat(11 * MB), results: [{ range: [1, 2], text: "Fog" }] };
  expect((await readFile(Buffer.from(JSON.stringify(large)))).tables).toHaveLength(1);
});

test.each([
  ["a file", () => new Uint8Array(20 * MB + 1), "The limit is 20 MB"],
  ["a party", () => Buffer.from(partyOf(201)), "It has 201 characters. The limit is 200"],
  ["a text", () => Buffer.from("1 Fog\n".repeat(50_001)), "The limit is 50,000 lines"],
  ["a CSV file", () => Buffer.from(",".repeat(2_000_000)), "The limit is 2,000,000"],
  ["a table", () => Buffer.from("- Fog\n".repeat(2001)), "2001 rows. The limit is 2000"],
  [
    "a zip that expands hugely",
    () => zipSync({ "xl/workbook.xml": new Uint8Array(51 * MB) }, { level: 1 }),
    "expands past the limit of 50 MB",
  ],
  [
    "a sheet with one cell in the far corner",
    () => workbookOf('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "The limit is 2,000,000 cells",
  ],
])("%s past the limit is refused", (_, make, cause) => expect(readFile(make())).rejects.toThrow(cause));

test.each([
  ["%PDF-1.7", "This is a PDF"],
  ["<!DOCTYPE html><table>", "This is a web page"],
  ['{"title":"Notes"}', "not a Foundry actor"],
  ["Dear diary", 'text that begins "Dear diary"'],
  [" \n", "There is nothing in it"],
])("%j is told what it seems to be", (text, cause) =>
  expect(readFile(Buffer.from(text))).rejects.toThrow(cause),
);

test("a Foundry table's HTML entities become their letters", async () => {
  const results = [{ range: [1, 2], text: "<p>Ein M&uuml;ller&nbsp;&amp; a fa&ccedil;ade</p>" }];
  const { tables } = await readFile(Buffer.from(JSON.stringify({ name: "Omens", formula: "1d2", results })));
  expect(tables[0].rows[0].text).toBe("Ein Müller & a façade");
});

test("a note whose front matter names a game is no scenario", () => {
  expect(
    isScenario(Buffer.from("---\ngame: D&D\nparty: Ours\n---\n| Name | Will |\n|-|-|\n| Ada | 3 |")),
  ).toBe(false);
  expect(isScenario(Buffer.from("---\ngame: d20\nparty: []\n"))).toBe(true);
});

test("a vast line is refused before it is read", () => {
  expect(() => readText("a ".repeat(60_000))).toThrow(/Line 1 is too long/);
});

test.each([
  ["a cell", 'Name,Level,Notes\nAda,3,"late, game: Tuesday, party: B"'],
  ["a flag", '{"name":"Omens","flags":{"game":"x","party":"y"},"results":[]}'],
  ["front matter", "---\nname: Ghast\nactions:\n  - name: Bite\n---\n1. Crow\n2. Owl"],
  ["a stat block", "Name: Ghast\nHit Dice: 4d12\nActions:\n- Bite: 1d8"],
])("words in %s make no scenario and no rule set", (_, text) => {
  expect([isScenario, isRuleSet].map((is) => is(Buffer.from(text)))).toEqual([false, false]);
});

test("a scenario or a rule set is known though it is broken, or has odd words in it", () => {
  expect(isScenario(Buffer.from("game: d20\nsteps:\n  - { do: rest, forGm: {opening: slow}"))).toBe(true);
  expect(isScenario(Buffer.from('name: "The barrow\ngame: d20\nparty:\n\t- name: Ada'))).toBe(true);
  expect(isRuleSet(Buffer.from('{"name": "Dread", "tracks": [{"name": "dread"'))).toBe(true);
});

test.each([
  "---  \ntags:\n  - a | b\n  - c\n---  ",
  "---\nname: Ghast\ndata:\n  size: 1\n...",
  '+++\ntitle = "Notes"\n+++',
  "---\n---",
])("the front matter %j is no part of a table", (top) => {
  const [{ name, rows }] = readText(`${top}\n# Omens\n- Crow\n- Owl`).tables;
  expect([name, ...rows.map(({ text }) => text)]).toEqual(["Omens", "Crow", "Owl"]);
});

test("Foundry's YAML may be written in any style", () => {
  const text = '"name": Omens\nresults: [{ text: Crow, range: [1, 2] }]';
  expect(readText(text).tables[0].rows).toEqual([{ from: 1, to: 2, text: "Crow" }]);
});
