import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { creaturesIn, xlsxOf } from "../../testing/files.js";
import { readFile, readText } from "../read.js";

const NAMES = ["Éowyn", "Zoë Ash", "Müller, Jörg", "Señora Paz", 'Tom "Wick" Lee', "O'Hare; Jr", "Ada", "Bo"];
const HEADINGS = {
  name: ["Name", "Character", "PC", "Character name"],
  level: ["Level", "Lvl", "HD"],
  con: ["Con", "Constitution", "Con score"],
  wis: ["Wis", "Wisdom", "Wis."],
  will: ["Will", "Will save", "Willpower"],
};
const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "Windows-1252": (text) => Buffer.from(text.replace(/[–−]/g, "\x96"), "latin1"),
};

const score = fc.integer({ min: 6, max: 25 });
const parties = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom(...NAMES),
    level: fc.integer({ min: 1, max: 20 }),
    con: score,
    wis: score,
    will: fc.integer({ min: -5, max: 15 }),
  }),
  { minLength: 1, selector: ({ name }) => name },
);
const habits = fc.record({
  order: fc.shuffledSubarray(Object.keys(HEADINGS), { minLength: 5 }),
  wording: fc.nat(11),
  shouts: fc.boolean(),
  titled: fc.boolean(),
  spaced: fc.boolean(),
  minus: fc.constantFrom("-", "–", "−"),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
});

function cellsOf(party, { order, wording, shouts, titled, spaced, minus }) {
  const headings = order.map((field) => HEADINGS[field][wording % HEADINGS[field].length]);
  const empty = order.map(() => "");
  const rowOf = (each) => order.map((field) => (each[field] < 0 ? `${minus}${-each[field]}` : each[field]));
  return [
    ...(titled ? [empty.with(0, "Thursday group"), empty] : []),
    headings.map((heading) => (shouts ? heading.toUpperCase() : heading)),
    ...party.flatMap((each) => (spaced ? [rowOf(each), empty] : [rowOf(each)])),
  ];
}

test.each([...Object.keys(ENCODINGS), "xlsx"])(
  "a party saved as %s reads the same, however it is laid out",
  (form) =>
    fc.assert(
      fc.asyncProperty(parties, habits, async (party, habit) => {
        const cells = cellsOf(party, habit);
        const bytes = form === "xlsx" ? xlsxOf(cells) : ENCODINGS[form](Papa.unparse(cells, habit));
        const { characters, warnings } = await readFile(bytes);
        expect(characters.map(({ name, values }) => ({ name, ...values }))).toEqual(party);
        expect(warnings).toEqual([]);
      }),
      { numRuns: 100 },
    ),
);

test("characters may run across the top, or fill a Markdown table", () => {
  const party = [
    { name: "Ada", level: 3, wis: 14 },
    { name: "Bo", level: 4, wis: 9 },
  ];
  expect(creaturesIn("\tAda\tBo\nLevel\t3\t4\nCon\t10\t11\nWis\t14\t9")).toMatchObject(party);
  expect(
    creaturesIn("| PC | Lvl | Wis |\n|--|--|--|\n| **Ada** | 3 | 14 (+2) |\n| Bo | 4 | 9 |"),
  ).toMatchObject(party);
});

test("the character is preferred to the player, and the score to its modifier", () => {
  expect(creaturesIn("Player,Character,Class,Wis mod,Wis\nSam,Ada,Fighter 3/Rogue 2,+2,14")).toMatchObject([
    { name: "Ada", level: 5, wis: 14, scale: "score" },
  ]);
});

test("a second group is read under its own headings", () => {
  expect(creaturesIn("Name,Con,Wis\nAda,13,14\n\nHirelings\nName,Wis,Con\nBo,18,8")).toMatchObject([
    { name: "Ada", con: 13, wis: 14 },
    { name: "Bo", con: 8, wis: 18 },
  ]);
});

test("each game's own headings are read", () => {
  expect(creaturesIn("Hero,Level,Wis,Cha,Corruption\nAda,2,+1,−1,3")).toMatchObject([
    { wis: 1, cha: -1, corruption: 3, scale: "modifier" },
  ]);
  expect(creaturesIn("Name,AL,Str,Step\nAda,Lawful good,18/76,Pure")).toMatchObject([
    { alignment: "LG", str: 18, step: "Pure" },
  ]);
  expect(creaturesIn("Adventurer,Might,Grit,Aura,Dark\nPip,7,8,9,2")).toMatchObject([
    { might: 7, grit: 8, aura: 9, dark: 2 },
  ]);
});

test("a cell that is no number is left blank and named, and a dash is none", () => {
  const { characters, warnings } = readText("Name,Level,Con,Wis\nAda,#REF!,—,12");
  expect(characters[0].values).toEqual({ con: null, wis: 12 });
  expect(warnings).toEqual(['Row 2, Ada: Level cannot be "#REF!", so it is left blank.']);
});

test.each([
  ["Name,Level,Wis\nAsh, Zoë,3,12", "Row 2 of this party has more cells than there are headings"],
  ['Name,Level,Wis\nAda,3,12\n"Bo,4,9', "a quotation mark in row 3 is not closed"],
  ["Level,Con,Wis\n3,12,14", 'no column is headed "Name"'],
  ["Name,Level,Wis\n", "nobody with a name and numbers"],
])("%j is refused with its cause", (text, cause) => expect(() => readText(text)).toThrow(cause));

test("names may run along the top, beside a word for the headings", () => {
  const { characters } = readText("Stat,Ada,Bo\nLevel,3,4\nWis,14¹,9");
  expect(characters.map(({ name, values }) => [name, values])).toEqual([
    ["Ada", { level: 3, wis: 14 }],
    ["Bo", { level: 4, wis: 9 }],
  ]);
});

test("Ravenloft's five saves may be headed in full", () => {
  const headings =
    "Name;Level;Paralyzation/Poison/Death Magic;Rod, Staff, or Wand;Pet/Poly;vs Breath Weapons;Save vs. Spell";
  expect(readText(`${headings}\nAda;5;11;13;12;13;14`).characters[0].values).toEqual({
    level: 5,
    paralysis: 11,
    rod: 13,
    petrification: 12,
    breath: 13,
    spell: 14,
  });
});
