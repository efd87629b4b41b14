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
  [
    "raised and Markdown footnote marks",
    "| d% | Omen |\n|-|-|\n| 1-50[^1] | Crow |\n| 51-90<sup>2</sup> | Owl[^1] |\n| 91-00 | Bat |\n\n[^1]: By day.",
    [["1..50 Crow", "51..90 Owl¹", "91..100 Bat"]],
  ],
  ["a starred footnote under lines", "1-5 Crow*\n6 Owl\n* By day", [["1..5 Crow*", "6..6 Owl"]]],
  ["abilities with points", "d2,Ability,Loss\n1,Str,2\n2,Wis,3", [["1..1 Str: 2", "2..2 Wis: 3"]]],
  ["abilities with weights", "Ability,Weight\nWisdom,3\nStrength,1", [["1..3 Wisdom", "4..4 Strength"]]],
  [
    "abilities as bullets",
    "Drain (d4)\n- Str 1\n- Dex 1\n- Con 1\n- Int 1",
    [["1..1 Str 1", "2..2 Dex 1", "3..3 Con 1", "4..4 Int 1"]],
  ],
  [
    "columns of ranges on two dice",
    "Omen,Day (2d6),Night (2d6)\nCrow,2-11,2-3\nOwl,12,4-12",
    [
      ["2..11 Crow", "12..12 Owl"],
      ["2..3 Crow", "4..12 Owl"],
    ],
  ],
  [
    "columns of single numbers",
    "Day,Night,Omen\n1,–,Crow\n2,1,Bat\n–,2,Owl",
    [
      ["1..1 Crow", "2..2 Bat"],
      ["1..1 Bat", "2..2 Owl"],
    ],
  ],
  [
    "columns of ranges from a PDF",
    "Minor Major Ring\n01–60 — Cold iron\n61–100 01–10 Bone\n— 11–100 Jet",
    [
      ["1..60 Cold iron", "61..100 Bone"],
      ["1..10 Bone", "11..100 Jet"],
    ],
  ],
  [
    "numbers appearing, which are no column of ranges",
    "d6,Beast,Number\n1-3,Rats,1-4\n4-5,Bats,2-8\n6,Flies,3-12",
    [["1..3 Rats: 1-4", "4..5 Bats: 2-8", "6..6 Flies: 3-12"]],
  ],
  [
    "two tables side by side",
    "d2,Smell,d2,Sound\n1,Rot,1,Bells\n2,Smoke,2,Steps",
    [
      ["1..1 Rot", "2..2 Smoke"],
      ["1..1 Bells", "2..2 Steps"],
    ],
  ],
  [
    "a signed range in a line",
    "-3 to -2 Sour\n-1 to +1 Flat\n+2 to +3 Warm",
    [["-3..-2 Sour", "-1..1 Flat", "2..3 Warm"]],
  ],
  ["open ends as signs", "2d6,Move\n6-,Miss\n7-9,Cost\n≥ 10,Hit", [["2..6 Miss", "7..9 Cost", "10..12 Hit"]]],
  ["open ends as words", "Panic d20\nUp to 5 Calm\n6 and up Flee", [["1..5 Calm", "6..20 Flee"]]],
  ["ranges in brackets", "[1-2],Rats\n[3-4],Bats", [["1..2 Rats", "3..4 Bats"]]],
  [
    "a list under each heading, with block ids",
    "## Smells\n- Rot\n- Smoke\n^smells\n## Sounds\n- Bells\n- Steps ^last",
    [
      ["1..1 Rot", "2..2 Smoke"],
      ["1..1 Bells", "2..2 Steps"],
    ],
  ],
  [
    "Obsidian's other rollers and links",
    "| d2 | Omen |\n|-|-|\n| 1 | `dice-mod: 1d4` crows ![[crow.png]] |\n| 2 | [[Moor#North]] |",
    [["1..1 [[1d4]] crows", "2..2 Moor > North"]],
  ],
  [
    "Foundry's enrichers",
    foundry("1d1", { text: "[[/r 2d20kh]] or @Damage[2d6[fire]]", range: [1, 1] }),
    [["1..1 [[2d20kh]] or 2d6 fire"]],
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

test.each([
  // Both d20s are 10 or under once in four.
  ["2d20kh1,Omen\n1-10,Crow\n11-20,Owl", "1d400", ["1..100 Crow", "101..400 Owl"]],
  ["2d6kl,Omen\n1-3,Crow\n4-6,Owl", "1d36", ["1..27 Crow", "28..36 Owl"]],
  ["Depth (1d4×10)\n10-30 Mud\n40 Water", "1d4", ["1..3 Mud", "4..4 Water"]],
  ["Panic (d66)\n11-30 Calm\n31-66 Flee", "1d36", ["1..12 Calm", "13..36 Flee"]],
  ["d666,Omen\n111-166,Crow\n211-666,Owl", "1d216", ["1..36 Crow", "37..216 Owl"]],
  ["d6,d6,Omen\n1-2,1-3,Crow\n,4-6,Owl\n3-6,1-6,Bat", "1d36", ["1..6 Crow", "7..12 Owl", "13..36 Bat"]],
])("%j becomes one die with the same chances, and says so", (text, formula, rows) => {
  const { tables, warnings } = readText(text);
  expect([tables[0].formula, rowsOf(tables[0])]).toEqual([formula, rows]);
  expect(warnings).toEqual([expect.stringContaining("with the same chances")]);
});

test.each([
  ["Mood (4dF)\n-4 to 0 Sour\n+1 to +4 Warm", "4d3-8"],
  ["Hoard (2d6 × 10 gp)\n1-3 Copper\n4-6 Gold", "1d6"],
  ["d66,Omen\n1-33,Crow\n34-66,Owl", "1d66"],
])("%j is rolled with %s", (text, formula) => {
  expect(readText(text).tables[0].formula).toBe(formula);
});
