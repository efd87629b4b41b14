import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}) => table({ game: "d20", party: [{ name: "Ada", level: 4, hp: 20, ...sheet }] });

test("a character is disabled at 0, dying below it and dead at −10", () => {
  const game = ada();
  expect(game.do("health.damage", { amount: 20 }).sheet()).toMatchObject({ hp: 0, conditions: ["disabled"] });
  expect(game.do("health.damage", { amount: 9 }).sheet()).toMatchObject({
    conditions: ["dying"],
    status: "active",
  });
  expect(game.do("health.damage", { amount: 1 }).sheet().status).toBe("dead");
  expect(game.do("health.raise", { who: "Ada" }).sheet()).toMatchObject({ hp: 4, status: "active" });
});

test("with hit points kept on paper, damage is only journalled", () => {
  const game = ada({ hp: null }).do("health.damage", { amount: 99 });
  expect(game.journal).toEqual(["Ada takes 99 points of damage."]);
  expect(game.sheet()).toMatchObject({ hp: null, status: "active" });
});

test("nonlethal damage staggers, then knocks out, and fades by a point a level each hour", () => {
  const game = ada().do("health.damage", { amount: 20, to: "nonlethal" });
  expect(game.sheet().conditions).toEqual(["staggered"]);
  expect(game.do("health.damage", { amount: 1, to: "nonlethal" }).sheet().conditions).toEqual([
    "unconscious",
  ]);
  expect(game.wait("2 hours").sheet()).toMatchObject({ nonlethal: 13, conditions: [] });
});

test("Constitution damage costs Fortitude and hit points, and kills at 0", () => {
  const game = ada().do("health.damage", { amount: 4, to: "con" });
  expect(game.sheet()).toMatchObject({ con: 6, fort: -2, hp: 12 });
  expect(game.do("health.damage", { amount: 6, to: "con" }).sheet().status).toBe("dead");
});

test.each([
  ["str", "helpless"],
  ["dex", "paralyzed"],
  ["wis", "unconscious"],
])("%s 0 leaves a character %s", (to, condition) => {
  expect(ada().do("health.damage", { amount: 12, to }).sheet()).toMatchObject({
    [to]: 0,
    conditions: [condition],
  });
});

test("each negative level is −1 and 5 hit points, and as many as levels kill", () => {
  const game = ada().do("health.drain", { levels: 2 });
  expect(game.sheet()).toMatchObject({ will: -2, hp: 10 });
  expect(game.do("health.drain", { levels: 2 }).sheet().status).toBe("dead");
});

test("a night's rest heals a hit point a level and a point of each score, and waiting heals none", () => {
  const game = ada({ damage: 10, abilityDamage: { str: 2, int: 1 } });
  expect(game.wait("1 day").sheet()).toMatchObject({ hp: 10, str: 8 });
  expect(game.do("rest").sheet()).toMatchObject({ hp: 14, str: 9, int: 10 });
});

test("a cure spell adds the caster level, up to its limit, and heals nonlethal damage too", () => {
  const game = ada({ level: 9, damage: 15, nonlethal: 3 }).do(
    "spell.cast",
    { who: "Ada", healing: "1d8" },
    [7],
  );
  expect(game.sheet()).toMatchObject({ hp: 17, nonlethal: 0 });
});

test("the fascinated cast nothing, and the paralyzed only a spell with no words or gestures", () => {
  const left = (condition) =>
    table({ game: "d20", party: [{ name: "Ada" }] }).do("condition.add", { condition });
  const thought = { who: "Ada", verbal: false, somatic: false };
  expect(left("fascinated").refusal("spell.cast", thought)).toMatch(/fascinated/);
  expect(left("paralyzed").refusal("spell.cast", { ...thought, verbal: true })).toMatch(/paralyzed/);
  expect(left("paralyzed").do("spell.cast", thought).journal).toEqual([
    "Ada casts a spell at caster level 1.",
  ]);
});

test("the nauseated cannot cast", () => {
  const game = ada().do("condition.add", { condition: "nauseated" });
  expect(game.refusal("spell.cast", { who: "Ada" })).toBe("Ada is nauseated, and cannot cast.");
});
