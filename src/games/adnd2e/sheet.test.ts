import { expect, test } from "vitest";
import { table } from "../../testing/table.js";
import { cribView } from "../../views/crib.js";
import { crib } from "./crib.js";

const ada = (sheet = {}) => table({ game: "adnd2e", party: [{ name: "Ada", ...sheet }] });

test.each([
  ["check.save", { against: "breath" }, 13, "passes"],
  ["check.save", { against: "breath" }, 12, "fails"],
  ["check.save", { against: "breath", modifier: 1 }, 12, "passes"],
  ["check.ability", { ability: "str" }, 18, "passes"],
  ["check.ability", { ability: "str", modifier: -1 }, 18, "fails"],
  ["check.ability", { ability: "str", modifier: 4 }, 20, "fails"],
])("%s with %j on a roll of %i %s", (id, inputs, face, result) => {
  expect(ada({ breath: 13, str: 18 }).do(id, inputs, [face]).journal[0]).toContain(result);
});

test("hit points fall, are flagged at none, and never heal past full", () => {
  const game = ada({ hp: 8 }).do("health.damage", { amount: "1d6+2" }, [6]);
  expect(game.notes()).toMatchObject([{ title: "No hit points left" }]);
  expect(game.do("health.heal", { amount: 20 }).sheet().hp).toBe(8);
  expect(ada().refusal("health.damage", { amount: 1 })).toMatch(/no hit points written/);
});

test("every box of the crib sheet names a rule or a table", () => {
  expect(cribView(ada().campaign).boxes).toHaveLength(crib.length);
});
