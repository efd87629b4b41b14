import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}, rest = {}) => table({ game: "d20", party: [{ name: "Ada", ...sheet }], ...rest });

const doom = { source: "doom", level: "shaken", for: "10 rounds" };
const causeFear = {
  source: "cause fear",
  level: "frightened",
  for: "1d4 rounds",
  dc: 15,
  shakenOnSave: true,
};

test.each([
  ["shaken", "shaken", "frightened"],
  ["shaken", "frightened", "panicked"],
  ["frightened", "shaken", "panicked"],
  ["panicked", "shaken", "panicked"],
])("%s and then %s from another source is %s, at one −2", (first, second, result) => {
  const game = ada().do("fear.inflict", { ...doom, level: first });
  game.do("fear.inflict", { ...doom, source: "a dragon", level: second });
  expect(game.sheet()).toMatchObject({ conditions: [result], will: -2 });
});

test("two dragons' frightful presence is one effect", () => {
  const game = ada().do("fear.inflict", { ...doom, source: "frightful presence" });
  expect(game.do("fear.inflict", { ...doom, source: "Frightful Presence" }).sheet().conditions).toEqual([
    "shaken",
  ]);
});

test("after doom, cause fear panics on a failed save and frightens on a passed one", () => {
  expect(ada().do("fear.inflict", doom).do("fear.inflict", causeFear, [16, 2]).sheet().conditions).toEqual([
    "panicked",
  ]);
  const game = ada().do("fear.inflict", doom).do("fear.inflict", causeFear, [17]);
  expect(game.do("fear.inflict", doom).sheet().conditions).toEqual(["frightened"]);
  expect(game.wait("1 round").sheet().conditions).toEqual(["shaken"]);
});

test("the worse state outlasts the fear that it grew from", () => {
  const game = ada().do("fear.inflict", doom).wait("9 rounds").do("fear.inflict", causeFear, [2, 4]);
  expect(game.wait("3 rounds").sheet().conditions).toEqual(["panicked"]);
  expect(game.wait("1 round").sheet().conditions).toEqual([]);
});

test("by the variant, the frightened take −4 and the panicked still −2", () => {
  const game = ada({}, { options: { variantFrightened: true } }).do("fear.inflict", {
    ...doom,
    level: "frightened",
  });
  expect(game.sheet().will).toBe(-4);
  expect(game.do("fear.inflict", { ...doom, source: "scare" }).sheet()).toMatchObject({
    conditions: ["panicked"],
    will: -2,
  });
});
