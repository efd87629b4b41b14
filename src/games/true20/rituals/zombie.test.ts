import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { ritualsUnderWay } from "./stage.js";

const graveyard = (ada = {}) =>
  table({ game: "true20", party: [{ name: "Ada", wis: 1, cha: 5, ...ada }, { name: "Bo" }] });
const RITE = { ritualist: "Ada", corpse: "Old Tom", level: 2 };

test("Wisdom 12 raises it in 10 minutes, for ever, and corrupts only the ritualist", () => {
  const game = graveyard().do("ritual.zombie", { ...RITE, assistants: "Bo" }, [9, 11, 5, 20, 20]);
  expect(game.journal[0]).toBe("Ada begins Zombie with Bo: Difficulty 12, 10 minutes.");
  expect(game.journal).toContain("Ada passes Will against fatigue: 6 vs 6.");
  expect(game.journal.filter((line) => /Terror.* vs 17/.test(line))).toHaveLength(2);
  expect([game.sheet("Ada").corruption, game.sheet("Bo").corruption]).toEqual([1, 0]);
  expect(ritualsUnderWay(game.wait("5 years").campaign)[0].title).toBe("Old Tom serves Ada");
});

test("six ranks of Knowledge (supernatural) give +2", () => {
  const game = graveyard({ skills: { "Knowledge (supernatural)": 6 } }).do("ritual.zombie", RITE, [8, 20]);
  expect(game.journal).toContain("Ada fails Wisdom against Zombie: 11 vs 12.");
});

test("a failure corrupts nobody and spoils that corpse, unless the GM corrects it", () => {
  const game = graveyard().do("ritual.zombie", RITE, [10, 20]);
  expect(game.sheet().corruption).toBe(0);
  expect(game.refusal("ritual.zombie", { ...RITE, corpse: "old tom" })).toContain("can never be raised");
  game.do("ritual.zombie", { ...RITE, corpse: "Young Tom" }, [1, 20]);
  game.do("corpse.restore", { corpse: "Old Tom" }).do("ritual.zombie", RITE, [11, 20, 20, 20]);
  expect(game.sheet().corruption).toBe(1);
});
