import { expect, test } from "vitest";
import { stats } from "../../../engine/index.js";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}) => table({ game: "d20", party: [{ name: "Ada", ...sheet }] });

test("a save left out is the ability modifier", () => {
  expect(ada({ con: 14, dex: 9, wis: 3 }).sheet()).toMatchObject({ fort: 2, ref: -1, will: -4 });
});

test("a typed save moves with its ability modifier, unless it is retyped too", () => {
  const game = ada({ con: 14, fort: 5 });
  expect(game.do("character.edit", { who: "Ada", con: 16 }).sheet().fort).toBe(6);
  expect(game.do("character.edit", { who: "Ada", con: 8, fort: 4 }).sheet().fort).toBe(4);
});

test("a creature with no Constitution has no modifier, no check and no damage to it", () => {
  const game = ada({ con: null, kind: "undead", fort: 1 });
  expect(game.sheet()).toMatchObject({ con: null, fort: 1, status: "active" });
  expect(game.refusal("check.roll", { check: "con" })).toMatch(/no Constitution/);
  expect(game.refusal("health.damage", { amount: 2, to: "con" })).toMatch(/no Constitution/);
});

test("a natural 1 fails a save and a natural 20 passes one, but a skill check has no such rule", () => {
  const game = ada({ will: 30, skills: { spellcraft: 15 } });
  expect(game.do("check.roll", { check: "will", dc: 5 }, [1]).journal).toEqual([
    "Ada fails Will on a natural 1: 31 vs 5.",
  ]);
  expect(game.do("check.roll", { check: "ref", dc: 40 }, [20]).journal[0]).toMatch(/passes/);
  expect(game.do("check.roll", { check: "spellcraft", dc: 16 }, [1]).journal[0]).toMatch(/passes/);
  expect(game.do("check.roll", { check: "spot", dc: 21 }, [20]).journal[0]).toMatch(/fails/);
});

test("a check takes today's score, conditions and circumstances", () => {
  const game = ada({ str: 14, skills: { climb: 6 } })
    .do("condition.add", { condition: "exhausted" })
    .do("condition.add", { condition: "sickened" });
  expect(game.do("check.roll", { check: "climb", modifier: 2 }, [10]).journal[0]).toMatch(/13 vs 15/);
  expect(game.do("check.roll", { check: "str" }, [10]).journal[0]).toMatch(/7 vs 15/);
});

test("the card says how far the numbers kept on paper have moved", () => {
  const character = ada().do("condition.add", { condition: "fatigued" }).character();
  const altered = character.campaign.gather(stats, character).filter((stat) => stat.altered);
  expect(altered.map(({ label, value }) => `${label} ${value}`).join(", ")).toBe(
    "Ref −1, Str 8, Dex 8, Melee −1, Ranged −1, Damage −1, AC −1, Init −1",
  );
});
