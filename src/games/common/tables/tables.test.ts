import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { builtInTables, ownTables } from "./shelf.js";

const campaign = () => table({ game: "d20", party: [] });
const rolled = (game, name, faces, more = {}) =>
  game.do("table.roll", { table: name, ...more }, faces).journal.at(-1);

test("weights become ranges, and the die is as large as their sum", () => {
  const game = campaign().do("table.save", { name: "Omens", rows: [{ weight: 3, text: "Crows" }, "Frost"] });
  expect(ownTables(game.campaign)[0].formula).toBe("1d4");
  expect(rolled(game, "omens", [3])).toBe("Omens: Crows");
  expect(rolled(game, "omens", [4])).toBe("Omens: Frost");
  expect(rolled(game, "omens", [1], { modifier: 9 })).toBe("Omens: Frost");
});

test("a gap is named, and a roll in it is never blank", () => {
  const rows = [
    { from: 1, to: 10, text: "Low" },
    { from: 12, to: 20, text: "High" },
  ];
  const game = campaign().do("table.save", { name: "T", rows });
  expect(game.journal[0]).toContain("No row covers 11.");
  expect(rolled(game, "T", [11])).toBe("T: Low");
});

test("an overlap is named, and gives both rows", () => {
  const rows = [
    { from: 2, to: 8, text: "Rats" },
    { from: 7, to: 12, text: "Bats" },
  ];
  const game = campaign().do("table.save", { name: "T", rows });
  expect(game.journal[0]).toContain("More than one row covers 7–8.");
  expect(rolled(game, "T", [3, 4])).toBe("T: Rats; Bats");
});

test("dice in a row are rolled, and a row can roll on another table", () => {
  const game = campaign()
    .do("table.save", { name: "Dead", rows: ["ghouls", "wights"] })
    .do("table.save", { name: "Night", rows: ["1d4+1 [[dead]], [[2d6]] yards off", "Calm"] });
  expect(rolled(game, "Night", [1, 2, 2, 5, 6])).toBe("Night: 3 (1d4+1) wights, 11 yards off");
});

test("tables that would roll on each other are refused", () => {
  const game = campaign().do("table.save", { name: "A", rows: ["[[B]]"] });
  expect(game.journal[0]).toContain("no table called “B”");
  expect(game.refusal("table.save", { name: "B", rows: ["[[A]]"] })).toContain("B → A → B");
});

test("renaming a table keeps the rows that roll on it working", () => {
  const game = campaign()
    .do("table.save", { name: "Dead", rows: ["ghouls"] })
    .do("table.save", { name: "Night", rows: ["[[Dead]]"] })
    .do("table.save", { name: "Undead", replaces: "Dead", rows: ["wights"] });
  expect(rolled(game, "Night", [1, 1])).toBe("Night: wights");
  game.do("table.remove", { table: "Undead" });
  expect(ownTables(game.campaign).map(({ name }) => name)).toEqual(["Night"]);
});

test.each([
  [
    "d20",
    "Corruption symptoms (mild, moderate, severe)",
    1,
    "Moths, Flies, Worms",
    [
      ["taint.gain", { track: "corruption", amount: 1 }, []],
      ["wait", { for: "1 day" }, [1]],
    ],
  ],
  ["adnd2e", "Minor changes", 2, "Moths: they follow you.", [["powers.afflict", {}, [2]]]],
  [
    "true20",
    "Random disorder",
    2,
    "Moths",
    [["character.edit", { who: "Ada", disorders: [{ disorder: "depression" }] }, []]],
  ],
])(
  "in %s a reworded row reaches the card, and nothing else that has its words",
  (game, name, row, text, steps) => {
    const play = table({ game, party: [{ name: "Ada", ...(game === "d20" && { con: 14 }) }] });
    const [first] = builtInTables(play.campaign)
      .find((each) => each.name === name)
      .rows[row - 1].text.split(/[,:]/);
    play.do("table.reword", { table: name, row, text });
    for (const step of steps) play.do(...step);
    expect(play.notes().map(({ title }) => title)).toContain("Moths");
    expect(play.notes().map(({ title }) => title)).not.toContain(first);
    expect(play.do("note", { text: first }).journal.join()).toContain(first);
  },
);

test.each([
  ["[[2d6*10]] flies", [3, 4], "70 flies"],
  ["[[4d6kh3]] moths", [1, 6, 2, 5], "13 moths"],
  ["[[2d20kl]] moths", [17, 4], "4 moths"],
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
