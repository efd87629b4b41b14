import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}) => table({ game: "d20", party: [{ name: "Ada", ...sheet }] });

test("sickened for 2 rounds holds at 11 seconds and is gone at 12", () => {
  const game = ada().do("condition.add", { condition: "sickened", for: "2 rounds" });
  expect(game.wait("11s").sheet()).toMatchObject({ conditions: ["sickened"], fort: -2 });
  expect(game.wait("1s").sheet()).toMatchObject({ conditions: [], fort: 0 });
});

test("one condition from two causes counts once, and lasts as long as the longer", () => {
  const game = ada()
    .do("condition.add", { condition: "sickened", for: "5 rounds" })
    .do("condition.add", { condition: "sickened", for: "1 round" })
    .do("condition.add", { condition: "sickened", for: "2 rounds", source: "stench" });
  expect(game.sheet().will).toBe(-2);
  expect(game.wait("4 rounds").sheet().conditions).toEqual(["sickened"]);
  expect(game.wait("1 round").journal).toContain("Ada is no longer sickened.");
});

test.each([
  ["shaken", { fort: -2, ref: -2, will: -2 }],
  ["frightened", { will: -2 }],
  ["panicked", { will: -2 }],
  ["fatigued", { str: 8, dex: 8, ref: -1, fort: 0 }],
  ["exhausted", { str: 4, dex: 4, ref: -3 }],
  ["paralyzed", { str: 0, dex: 0, ref: -5 }],
  ["helpless", { str: 10, dex: 0 }],
  ["nauseated", { fort: 0 }],
])("%s changes the sheet until the GM ends it", (condition, changed) => {
  const game = ada();
  const before = game.sheet();
  expect(game.do("condition.add", { condition }).sheet()).toMatchObject({
    conditions: [condition],
    ...changed,
  });
  expect(game.do("condition.remove", { condition }).sheet()).toEqual(before);
});

test("the blinded take −4 on Strength skills, but not on Strength checks", () => {
  const game = ada().do("condition.add", { condition: "blinded" });
  expect(game.do("check.roll", { check: "climb" }, [10]).journal[0]).toMatch(/ 6 vs/);
  expect(game.do("check.roll", { check: "str" }, [10]).journal[0]).toMatch(/ 10 vs/);
});

test("more fatigue makes exhaustion; an hour's rest eases it, and eight more end it", () => {
  const game = ada()
    .do("condition.add", { condition: "fatigued" })
    .do("condition.add", { condition: "fatigued" });
  expect(game.wait("2 days").sheet()).toMatchObject({ conditions: ["exhausted"], str: 4 });
  expect(game.do("rest", { for: "1 hour" }).sheet().conditions).toEqual(["fatigued"]);
  expect(game.do("rest", { for: "7 hours" }).sheet().conditions).toEqual(["fatigued"]);
  expect(game.do("rest", { for: "8 hours" }).sheet().conditions).toEqual([]);
});

test.each([
  [10, "attacks the source"],
  [11, "acts normally"],
  [20, "acts normally"],
  [21, "babbles"],
  [50, "babbles"],
  [51, "flees"],
  [70, "flees"],
  [71, "nearest"],
])("a confused character who rolls %i %s", (face, deed) => {
  const game = ada().do("condition.add", { condition: "confused" });
  expect(game.do("condition.confusion", {}, [face]).journal.at(-1)).toContain(deed);
});
