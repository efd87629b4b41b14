import fc from "fast-check";
import { expect, test } from "vitest";
import { creaturesIn } from "../../testing/files.js";
import { readText } from "../read.js";

const score = fc.integer({ min: 1, max: 40 });
const save = fc.integer({ min: -4, max: 25 });
const creatures = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom("Barrow Shade", "Père Gaunt", "Will-o'-the-Fen", "Drowned Bride"),
    level: fc.integer({ min: 1, max: 30 }),
    cr: fc.constantFrom(0.5, 1, 7, 21),
    ...{ str: score, dex: score, con: fc.option(score), int: score, wis: score, cha: score },
    ...{ fort: save, ref: save, will: save },
  }),
  { minLength: 1, maxLength: 3, selector: ({ name }) => name },
);

const signed = (value) => (value < 0 ? `–${-value}` : `+${value}`);
const rating = ({ cr }) => (cr < 1 ? "1/2" : cr);
const saves = (it) => `Fort ${signed(it.fort)}, Ref ${signed(it.ref)}, Will ${signed(it.will)}`;
const scores = (it, write = String) =>
  ["Str", "Dex", "Con", "Int", "Wis", "Cha"]
    .map((label) => [label, it[label.toLowerCase()]])
    .map(([label, value]) => `${label} ${value === null ? "—" : write(value)}`)
    .join(", ");
const inTurn = (write) => (all) => all.map(write).join("\n\n");

const LAYOUTS = {
  "the SRD's table": (all) => {
    const row = (label, write) => [label, ...all.map(write)].join("\t");
    return [
      row("", ({ name }) => name),
      row("", () => "Medium Undead (Incorporeal)"),
      row("Hit Dice:", ({ level }) => `${level}d12+3\n(29 hp)`),
      row("Initiative:", () => "+5"),
      row("Armor Class:", () => "15 (+1 Dex, +4 deflection)"),
      row("Saves:", saves),
      row("Abilities:", (it) => scores(it)),
      row("Challenge Rating :", (it) => `${rating(it)} (alone);\n30 (in its barrow)`),
      "Its touch drains Wis 2, and a Will save resists.",
    ].join("\n");
  },
  "the later 3.5 layout": inTurn(
    (it) => `${it.name} CR ${rating(it)}
NE Medium undead
hp 19 (${it.level} HD)
${saves(it)}
Abilities ${scores(it)}`,
  ),
  "Pathfinder, from a web page": inTurn(
    (it) => `${it.name}CR ${rating(it)}
XP 800
LE Medium undead
DEFENSE
AC 15, touch 11 (+1 Dex, +4 natural)
hp 26 (${it.level}d8+8)
${saves(it)}; +2 vs. fear
STATISTICS
${scores(it)}`,
  ),
  "the run-in paragraph, wrapped by a PDF": inTurn((it) =>
    `${it.name}: CR ${rating(it)}; Medium undead; HD ${it.level}d12; hp 13; Init +2; AL CE; SV ${saves(it)}; ${scores(it)}.`.replace(
      /(.{55}\S*) /g,
      "$1\n",
    ),
  ),
};

test.each(Object.keys(LAYOUTS))("creatures written in %s read back", (layout) => {
  fc.assert(
    fc.property(creatures, (all) => {
      expect(creaturesIn(LAYOUTS[layout](all))).toMatchObject(all.map((it) => ({ ...it, type: "undead" })));
    }),
  );
});

test("True20's abilities are modifiers, and its two dashes are no minus", () => {
  const write = inTurn(
    (it) => `${it.name} (Level ${it.level})
Male undead ${it.level}
Abilities: ${scores(it, (value) => signed(value - 5)).replace("—", "--")}
Saving Throws: Toughness +4, Fortitude --, Reflex ${signed(it.ref)}, Willpower ${signed(it.will)}`,
  );
  fc.assert(
    fc.property(creatures, (all) => {
      const wanted = all.map(({ name, level, con, wis, will }) => ({
        ...{ name, level, will, fort: null, scale: "modifier", type: "undead" },
        ...{ con: con && con - 5, wis: wis - 5 },
      }));
      expect(creaturesIn(write(all))).toMatchObject(wanted);
    }),
  );
});

test.each([
  [
    "Zombies (4): AC 8; MV 6; HD 2; hp 12 each; THAC0 19; #AT 1; AL N",
    { name: "Zombies", level: 2, alignment: "N" },
  ],
  [
    "Sir Aldo, F5: AC 2; MV 9; hp 38; THAC0 16; S 18/76, D 12, C 15, I 9, W 10, Ch 14; AL LG",
    { name: "Sir Aldo", level: 5, str: 18, con: 15, cha: 14, alignment: "LG" },
  ],
  [
    "Old Marl\nLvl: 7 AC:9 HD: 7+1 Aln: LN Str-10 Int-15 Wis-8 Con-15 Dex-12 Chr-11",
    { name: "Old Marl", level: 7, str: 10, cha: 11, scale: "score" },
  ],
  [
    "Countess Vey\n9th-level wizard, Lawful Evil\nArmor Class 4 Str 9\nMovement 12 Dex 16\nLevel/Hit Dice 9 Con 11\nHit Points 25 Int 18\nTHAC0 18 Wis 14\nNo. of Attacks 1 Cha 17",
    { name: "Countess Vey", level: 9, str: 9, int: 18, cha: 17, alignment: "LE" },
  ],
  [
    "Fen Hag\nCLIMATE/TERRAIN:\tMarsh\nALIGNMENT:\tChaotic evil\nARMOR CLASS:\t3\nHIT DICE:\t6+2\nTHAC0:\t15",
    { name: "Fen Hag", level: 6, alignment: "CE" },
  ],
])("AD&D: %j", (text, creature) => expect(creaturesIn(text)).toMatchObject([creature]));

test("a paragraph that opens with race and class takes its name from the line above", () => {
  const numbers = "CR 3; Medium humanoid; Hit Dice 2d10 plus 2d8; 20 hp; SV Fort +6, Ref +0, Will +1";
  expect(
    creaturesIn(`Reeve Holt\n\nMale human ftr 2/war 2: ${numbers}\nNan Tull, female human Exp4: ${numbers}`),
  ).toMatchObject([
    { name: "Reeve Holt", level: 4, cr: 3, type: "humanoid" },
    { name: "Nan Tull", level: 4, will: 1 },
  ]);
});

test("a sheet typed as labels is read, with small unsigned numbers as modifiers", () => {
  expect(creaturesIn("Name: Ada\nLevel: 3\nStr: 0\nDex: 2\nCon: 1\nInt: 0\nWis: 1\nCha: 2")).toMatchObject([
    { name: "Ada", level: 3, dex: 2, scale: "modifier" },
  ]);
});

test("a monster's page gives both the monster and its dice table", () => {
  const { characters, tables } = readText(`**Fen Hag CR 5**
**Fort** +4, **Ref** +3, **Will** +7

| d4 | Disguise |
|---|---|
| 1-2 | A child |
| 3-4 | A heron |`);
  expect([characters[0].name, characters[0].values.will, tables[0].formula]).toEqual(["Fen Hag", 7, "1d4"]);
});

test("what a block lacks is named, and never filled in", () => {
  const { characters, warnings } = readText(
    "Shade CR 2\nhp 9 (2d8)\nStr 8, Dex 14, Con 10, Int 6, Wis 12, Cha 13",
  );
  expect(characters[0].values.will).toBeUndefined();
  expect(warnings).toEqual(["Shade: the stat block gives no fort, ref or will."]);
  expect(() => readText("Shade CR 2\nInit +2")).toThrow("part of a stat block");
});

const NUMBERS = "Fort +2, Ref +5, Will +6\nStr 8, Dex 16, Con 10, Int 4, Wis 12, Cha 13";

test.each([
  [`Source: A bestiary, page 12\nMire Hag\nChallenge 4\nUsually chaotic evil Medium fey\n${NUMBERS}`, "CE"],
  [`Generated by a tool\nMire Hag, Female Fey Druid4 CR: 4; AL: TN; ${NUMBERS}`, "N"],
  [`Mire Hag Challenge Rating 4\nlawful evil Medium fey\n${NUMBERS}`, "LE"],
])("a stat block's name, CR and alignment are found however they are spelt (%#)", (text, alignment) => {
  expect(readText(text).characters).toMatchObject([{ name: "Mire Hag", values: { cr: 4, alignment } }]);
});

const wight = (top, foot = "") =>
  readText(`${top}\nMedium Undead\nHit Dice: 4d12\nSaves: Fort +1, Ref +2, Will +5\n${foot}`);

test.each([
  "Wight\nMonster Manual, p. 255",
  "Wight\nArt by Jane Doe",
  "Wight\nOpen Game Content",
  "www.example.org\nWight",
  "Wight – CR 3",
  "Wight [CR 3]",
  "Wight: CR 3 (800 XP)",
])("the name in %j is Wight", (top) => expect(wight(top).characters[0].name).toBe("Wight"));

test("a name may begin like a credit, and one that is unsure is said to be", () => {
  expect(wight("Source Eater CR 3").characters[0].name).toBe("Source Eater");
  expect(wight("Wight\nLibris Mortis").warnings[0]).toBe(
    '"Libris Mortis" is taken for the name, and not "Wight".',
  );
});

test.each([
  ["Challenge Rating: 1⁄2\nAlignment: Lawful-Evil", 0.5],
  ["CR - 3\nAlignment - L/E", 3],
  ["C.R. 3\nAlign: Typically lawful evil", 3],
  ["Challenge Rating (CR): 3\nAlignment Always lawful evil Treasure None", 3],
])("%j is read", (foot, cr) => {
  expect(wight("Wight", foot).characters[0].values).toMatchObject({ cr, alignment: "LE" });
});
