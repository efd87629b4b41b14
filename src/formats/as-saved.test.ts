import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { characterEntries } from "../games/common/roster.js";
import { table } from "../testing/table.js";
import { importStep } from "./import-step.js";
import { partyCsv } from "./party-csv.js";
import { propose } from "./proposal.js";
import { readFile, readText } from "./read.js";
import { isScenario } from "./scenario-file.js";
import { asFoundryTable } from "./tables/foundry-table.js";
import { asObsidianNote } from "./tables/obsidian.js";
import { asRoll20Commands } from "./tables/roll20.js";

const rowsOf = ({ rows }) => rows.map(({ from, to, text }) => `${from}..${to} ${text}`);
const foundry = (formula, ...results) => JSON.stringify({ name: "Omens", formula, results }, null, 1);

test.each([
  ["footnotes under cells", "d6\tOmen\n1-5¹\tCrow\n6\tOwl\n1 Only by day.", [["1..5 Crow", "6..6 Owl"]]],
  [
    "footnotes under lines",
    "1-5 Crow\n6 Owl\n1 Only by day.\n2 It never blinks.",
    [["1..5 Crow", "6..6 Owl"]],
  ],
  [
    "abilities for results",
    "Roll\tUp\tDown\n1\tWisdom\tStrength\n2\tWill\tCharisma",
    [["1..1 Wisdom: Strength", "2..2 Will: Charisma"]],
  ],
  [
    "columns of ranges with dashes",
    "Minor\tMedium\tMajor\tRing\n01–100\t01–10\t—\tIron\n—\t11–100\t01–100\tBone",
    [["1..100 Iron"], ["1..10 Iron", "11..100 Bone"], ["1..100 Bone"]],
  ],
  [
    "a column of nothing but dashes",
    "Minor\tMajor\tRod\n—\t01–60\tAsh\n—\t61–100\tYew",
    [["1..60 Ash", "61..100 Yew"]],
  ],
  [
    "signed cells",
    "Roll\tMood\n−2 to −1\tSour\n0\tFlat\n+1 to +2\tWarm",
    [["-2..-1 Sour", "0..0 Flat", "1..2 Warm"]],
  ],
  ["signed lines", "-1 Sour\n0 Flat\n+1 Warm", [["-1..-1 Sour", "0..0 Flat", "1..1 Warm"]]],
  ["a d66 that does not say so", "11-36 Fog\n41-66 Frost", [["1..18 Fog", "19..36 Frost"]]],
  [
    "a comma before a quotation",
    'Roll,Result\n1,"She says, ""run"""\n2,Rain',
    [['1..1 She says, "run"', "2..2 Rain"]],
  ],
  ["a rule above a list", "---\n1 Fog\n2 Frost\n---\n", [["1..1 Fog", "2..2 Frost"]]],
  [
    "Markdown and HTML in cells",
    "| d2 | Omen |\n|-|-|\n| 1 | A ***[crow](a_(b))*** |\n| 2 | # 2 &amp; <i>3</i> * 4 |",
    [["1..1 A crow", "2..2 # 2 & 3 * 4"]],
  ],
  [
    "a roller on a block id",
    "| dice: 1d2 | Omen |\n|-|-|\n| 1 | `dice: 1d4[[Birds^b1]]` |\n| 2 | `dice: 2d6*10` flies |\n\n## Night birds\n| Bird |\n|-|\n| owl |\n| rook |\n^b1",
    [
      ["1..1 [[1d4]] × [[Night birds]]", "2..2 [[2d6*10]] flies"],
      ["1..1 owl", "2..2 rook"],
    ],
  ],
  [
    "Foundry's links",
    foundry(
      "1d3",
      { type: "document", name: "Rat", documentUuid: "Compendium.my-tables.beasts.Actor.x", range: [1, 1] },
      { type: "pack", text: "Cup", documentCollection: "world.portables", range: [2, 2] },
      {
        type: "document",
        name: "Winds",
        description: "<p>All night</p>",
        documentUuid: "RollTable.x",
        range: [3, 3],
      },
    ),
    [["1..1 Rat", "2..2 Cup", "3..3 [[Winds]]: All night"]],
  ],
  [
    "Foundry's YAML",
    "name: Omens\nformula: 1d2\nresults:\n  - { text: Crow, range: [1, 1] }\n  - { text: Owl, range: [2, 2] }",
    [["1..1 Crow", "2..2 Owl"]],
  ],
  [
    "JSON with a row to a line",
    '{"name":"Omens","results":[\n{"text":"Crow"},\n{"text":"Owl"}]}',
    [["1..1 Crow", "2..2 Owl"]],
  ],
])("%s", (_, text, tables) => {
  expect(readText(text).tables.map(rowsOf)).toEqual(tables);
});

test("a footnote that is left out is named", () => {
  expect(readText("1-5 Crow\n6 Owl\n1 Only by day.").warnings.join()).toMatch(/Only by day.*footnote/);
});

test.each([
  ["[[2d6*10]] flies", [3, 4], "70 flies"],
  ["[[4d6kh3]] moths", [1, 6, 2, 5], "13 moths"],
  ["[[2d20kl1+1d4]] bats", [17, 3, 2], "5 bats"],
  ["d6 rats, as the d20 rules say", [4], "4 (d6) rats, as the d20 rules say"],
  ["1d4 × 100 graves", [2], "200 (1d4 × 100) graves"],
])("a row of %s rolls its dice", (text, faces, result) => {
  const play = table({
    game: "d20",
    tables: [{ name: "Omens", formula: "1d2", rows: [{ from: 1, to: 2, text }] }],
  });
  expect(play.do("table.roll", { table: "Omens" }, [1, ...faces]).journal.at(-1)).toBe(`Omens: ${result}`);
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

const NUMBERS = "Fort +2, Ref +5, Will +6\nStr 8, Dex 16, Con 10, Int 4, Wis 12, Cha 13";

test.each([
  [`Source: A bestiary, page 12\nMire Hag\nChallenge 4\nUsually chaotic evil Medium fey\n${NUMBERS}`, "CE"],
  [`Generated by a tool\nMire Hag, Female Fey Druid4 CR: 4; AL: TN; ${NUMBERS}`, "N"],
  [`Mire Hag Challenge Rating 4\nlawful evil Medium fey\n${NUMBERS}`, "LE"],
])("a stat block's name, CR and alignment are found however they are spelt (%#)", (text, alignment) => {
  expect(readText(text).characters).toMatchObject([{ name: "Mire Hag", values: { cr: 4, alignment } }]);
});

test("a note whose front matter names a game is no scenario", () => {
  expect(isScenario(strToU8("---\ngame: D&D\nparty: Ours\n---\n| Name | Will |\n|-|-|\n| Ada | 3 |"))).toBe(
    false,
  );
  expect(isScenario(strToU8("---\ngame: d20\nparty: []\n"))).toBe(true);
});

test("a vast line is refused before it is read", () => {
  expect(() => readText("a ".repeat(60_000))).toThrow(/Line 1 is too long/);
});

function workbook(...sheets) {
  const cell = (value, at, row) =>
    `<c r="${"ABCD"[at]}${row}" t="${value.startsWith("#") ? "e" : "str"}"><v>${value}</v></c>`;
  const rowsIn = (rows) =>
    rows.map(
      (cells, at) =>
        `<row r="${at + 1}">${cells
          .split(",")
          .map((each, column) => cell(each, column, at + 1))
          .join("")}</row>`,
    );
  const each = (write) => sheets.map((sheet, at) => write(sheet, at + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each(({ name, state = "visible" }, n) => `<sheet name="${name}" sheetId="${n}" state="${state}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rowsIn(rows).join("")}<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

test("a workbook gives the party on its visible sheet, and says what it left out", async () => {
  const { characters, warnings } = await readFile(
    workbook(
      { name: "Last year", state: "veryHidden", rows: ["Name,Level,Will", "Ada,1,1"] },
      { name: "Now", rows: ["Name,Level,Will", "Ada,5,#N/A"] },
      { name: "Saves", rows: ["Level,Fort,Ref,Will", "1,2,0,0"] },
    ),
  );
  expect(characters.map(({ name, values }) => [name, values])).toEqual([["Ada", { level: 5 }]]);
  for (const cause of [/Last year.*hidden/, /Saves.*left out/, /#N\/A/])
    expect(warnings.join()).toMatch(cause);
});

function imported(play, text) {
  const { do: id, ...inputs } = importStep(play.campaign, propose(play.campaign, readText(text)));
  return play.do(id, inputs);
}

const entryOf = ({ campaign }) => characterEntries(campaign.rulebook.mechanics).read(campaign.characters[0]);

test("a second import brings a level's new saves, adept levels and feats", () => {
  const ravenloft = imported(
    table({ game: "adnd2e", party: [{ name: "Ada" }] }),
    "Name,Level,Breath weapon\nAda,4,11",
  );
  expect(entryOf(ravenloft)).toMatchObject({ breath: 11 });
  const true20 = imported(
    table({ game: "true20", party: [{ name: "Ada" }] }),
    "Name,Level,Adept levels,Feats\nAda,4,2,Jaded",
  );
  expect(entryOf(true20)).toMatchObject({ adeptLevel: 2, feats: [expect.stringMatching(/jaded/i)] });
});

test("a second import of an undead updates its presence", () => {
  const wight = (dice) => `Wight CR 3\nLE Medium undead\nhp 26 (${dice} HD)\n${NUMBERS}`;
  const play = imported(imported(table({ game: "d20", places: [{ name: "Crypt" }] }), wight(4)), wight(6));
  expect(play.campaign.places[0].state.parts["d20.presences"].all).toMatchObject([{ name: "Wight", hd: 6 }]);
});

test.each([
  ["d20", { skills: { spot: 4 } }],
  ["true20", { disorders: [{ disorder: "phobia", subject: "spiders" }] }],
  ["adnd2e", { step: "unclean", changes: [{ row: "minor-2" }] }],
])("in %s the party's CSV brings back what has parts too", (game, sheet) => {
  const before = table({ game, party: [{ name: "Ada", ...sheet }] });
  expect(entryOf(imported(table({ game }), partyCsv(before.campaign)))).toEqual(entryOf(before));
});
