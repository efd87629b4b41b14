import { expect, test } from "vitest";
import { readText } from "../read.js";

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
  ["is cut short", "  - { text: Crow"],
  ["has an alias that leads nowhere", "  - *crow"],
  ["repeats an alias without end", `  - &crow { text: Crow }${"\n  - *crow".repeat(200)}`],
])("Foundry's YAML that %s is refused", (_, results) => {
  expect(() => readText(`name: Omens\nresults:\n${results}`)).toThrow("Foundry's YAML, but it is broken");
});
