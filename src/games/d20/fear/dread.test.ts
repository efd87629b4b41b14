import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const hero = (level) => table({ game: "d20", party: [{ name: "Ada", level, fort: 10, will: 10 }] });

// The book's examples: the level, the inputs, the save and DC, then a failure and a success with their dice.
test.each([
  ["a mentor is a lich", 12, { kind: "shock", horror: 2 }, "Will", 24, ["dazed"], []],
  [
    "a sacrifice in the temple",
    9,
    { kind: "shock", horror: 3, danger: 3, onFail: "grave", onSave: "mild" },
    "Will",
    25,
    ["stunned"],
    ["dazed"],
  ],
  ["a pit of bones", 7, { kind: "weariness", danger: 2 }, "Fortitude", 19, ["fatigued"], []],
  [
    "one betrayal too many",
    9,
    { kind: "weariness", save: "will", horror: 4, danger: 4, onFail: "grave", onSave: "mild" },
    "Will",
    27,
    ["exhausted"],
    ["fatigued"],
  ],
  [
    "corpses in a tree",
    13,
    { kind: "illness", adjustment: 1, for: "1d8 rounds" },
    "Fortitude",
    24,
    ["sickened", 8],
    [],
  ],
  [
    "armor full of slime",
    10,
    { kind: "illness", horror: 4, danger: 3, onFail: "grave", onSave: "mild" },
    "Fortitude",
    27,
    ["nauseated", 6],
    ["sickened", 6],
  ],
  ["music boxes", 6, { kind: "obsession" }, "Will", 16, ["fascinated", 6], []],
])("%s", (_, level, inputs, save, dc, failure, success) => {
  for (const [face, [condition, ...dice]] of [
    [dc - 11, failure],
    [dc - 10, success],
  ]) {
    const game = hero(level).do("dread.save", inputs, [face, ...dice]);
    expect(game.journal[1]).toMatch(new RegExp(`${save} .* vs ${dc}`));
    expect(game.sheet().conditions).toEqual(condition ? [condition] : []);
  }
});

test("the DC takes the average level, rounded down", () => {
  const game = table({
    game: "d20",
    party: [
      { name: "Ada", level: 4 },
      { name: "Bo", level: 7 },
    ],
  });
  game.do("dread.save", { kind: "despair", onFail: "dire" }, [15, 14, 1]);
  expect([game.sheet("Ada").conditions, game.sheet("Bo").conditions]).toEqual([[], ["disabled"]]);
});

test("shock lasts a round, and weariness until a night's rest", () => {
  const game = hero(1)
    .do("dread.save", { onFail: "dire" }, [1])
    .do("dread.save", { kind: "weariness", onFail: "dire" }, [1]);
  expect(game.sheet().conditions).toEqual(["paralyzed", "staggered"]);
  expect(game.wait("1 round").sheet().conditions).toEqual(["staggered"]);
  expect(game.do("rest").sheet().conditions).toEqual([]);
});

test("outcomes that are off the ladder are refused", () => {
  expect(hero(1).refusal("dread.save", { kind: "obsession", onFail: "dire" })).toMatch(/confused/);
  expect(hero(1).refusal("dread.save", { onSave: "mild" })).toMatch(/milder/);
});

test("a devil's aura stuns until a save, tried each round, is passed", () => {
  const game = hero(1).do("dread.aura", { dc: 20 }, [9]);
  expect(game.wait("1 round", [9]).sheet().conditions).toEqual(["stunned"]);
  expect(game.wait("1 hour", [10]).sheet().conditions).toEqual([]);
});

test("a mummy sickens for the encounter, at first sight only", () => {
  const game = hero(1).do("encounter.start").do("dread.mummy", {}, [5]);
  expect(game.wait("20 rounds").sheet().conditions).toEqual(["sickened"]);
  expect(game.refusal("dread.mummy")).toMatch(/already/);
  expect(game.do("encounter.end").do("dread.mummy", {}, [6]).sheet().conditions).toEqual([]);
});
