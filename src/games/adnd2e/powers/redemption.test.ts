import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { stairOf } from "./picture.js";

const ada = (sheet = {}, options = {}) =>
  table({ game: "adnd2e", options, party: [{ name: "Ada", ...sheet }] });
const unholy = { chance: 2, unholy: true, deity: "the Lamplighter" };
const sinner = (sheet = {}) => ada({ step: "unclean", sins: [unholy], ...sheet });
const wayBack = (game) => stairOf(game.character()).wayBack;

test("repentance takes a deed for each percent, then a roll over it, and lifts gift and curse alike", () => {
  const game = ada({ step: "unclean", sins: [3], changes: ["minor-5"] });
  game.do("powers.repent").do("powers.repent");
  expect(game.sheet()).toMatchObject({ step: "unclean", repentanceDeeds: 2, ac: 8, dex: 9 });
  expect(game.do("powers.repent", {}, [4]).sheet()).toMatchObject({
    step: "redeemed",
    changes: [],
    ac: 10,
    dex: 10,
  });
});

test("the newest failure is undone first, and the older one has its own count", () => {
  const game = ada({ step: "corrupted", sins: [7, 1], changes: ["minor-3", "minor-2"] });
  expect(game.do("powers.repent", {}, [2]).sheet()).toMatchObject({ step: "unclean", changes: ["minor-3"] });
  expect(wayBack(game)).toMatchObject({ sin: { chance: 7 }, deeds: 0 });
});

test("a failed repentance costs only the deeds, unless a house rule makes it a failed check", () => {
  const game = sinner().do("powers.repent").do("powers.repent", {}, [2]);
  expect(game.sheet()).toMatchObject({ step: "unclean", repentanceDeeds: 0 });
  const harsh = ada({ step: "unclean", sins: [1] }, { failedRepentanceCorrupts: true });
  expect(harsh.do("powers.repent", {}, [1, 2, 6]).sheet().step).toBe("corrupted");
});

test("a new failure discards the deeds done, and a passed check does not", () => {
  const game = sinner().do("powers.repent");
  expect(game.do("powers.check", { chance: 5 }, [6]).sheet().repentanceDeeds).toBe(1);
  expect(game.do("powers.check", { chance: 5 }, [5, 1, 6]).sheet().repentanceDeeds).toBe(0);
});

test("an epic quest stands for some deeds or all, but not for the roll", () => {
  const game = ada({ step: "unclean", sins: [10] });
  expect(game.do("powers.quest", { worth: 6 }).sheet().repentanceDeeds).toBe(6);
  expect(game.do("powers.quest", {}, [10]).sheet().step).toBe("unclean");
  expect(game.do("powers.quest", {}, [11]).sheet().step).toBe("redeemed");
});

test.each([
  ["powers.repent", {}, /no failed powers check/],
  ["powers.atone", { step: "redeemed" }, /no failed powers check/],
  ["powers.wish", { step: "pure" }, /no failed powers check/],
  ["powers.repent", { step: "unclean", sins: [100] }, /cannot be repented/],
  ["powers.repent", { step: "beast" }, /fallen too far/],
  ["powers.quest", { step: "beast" }, /fallen too far/],
  ["powers.atone", { step: "beast", sins: [unholy] }, /fallen too far/],
  ["powers.atone", { step: "corrupted", sins: [unholy, 4] }, /only an unholy act/],
  ["powers.wish", { step: "demilord" }, /unless you allow it/],
  ["powers.blessing", { step: "demilord" }, /unless you allow it/],
])("%s is refused to %j", (id, sheet, reason) => {
  expect(ada(sheet).refusal(id)).toMatch(reason);
});

const SURVIVAL = [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98];

test.each(SURVIVAL.map((percent, index) => [index + 1, percent]))(
  "with Constitution %i, atonement works on %i or under",
  (con, percent) => {
    expect(sinner({ con }).do("powers.atone", {}, [percent]).sheet().step).toBe("redeemed");
    const failed = sinner({ con }).do("powers.atone", {}, [percent + 1]);
    expect(failed.sheet()).toMatchObject({ step: "unclean", status: "active" });
  },
);

test.each([18, 25])("with Constitution %i, atonement is certain, unless the GM gives a number", (con) => {
  expect(sinner({ con }).do("powers.atone", {}, [100]).sheet().step).toBe("redeemed");
  expect(sinner({ con }).do("powers.atone", { survival: 40 }, [41]).sheet().step).toBe("unclean");
});

test("the priest must serve the offended god, and a refused casting locks nothing", () => {
  const game = sinner();
  expect(game.refusal("powers.atone", { deity: "the Ferryman" })).toMatch(/Only a priest of the Lamplighter/);
  expect(game.do("powers.atone", { deity: "The Lamplighter" }, [1]).sheet().step).toBe("redeemed");
});

function locked() {
  return ada({ step: "corrupted", sins: [unholy, unholy] }).do("powers.atone", {}, [100]);
}

test("a failed atonement bars another, through a failed repentance and even a wish", () => {
  const game = locked().do("powers.quest", {}, [1]);
  expect(game.refusal("powers.atone")).toBe("Atonement has already failed for this sin.");
  expect(wayBack(game.do("powers.wish")).atonement).toBe("failed");
});

test("a new failure or a successful repentance lifts the bar", () => {
  expect(wayBack(locked().do("powers.check", unholy, [1, 1, 100])).atonement).toBe("open");
  expect(wayBack(locked().do("powers.quest", {}, [3])).atonement).toBe("open");
});

test.each(["powers.wish", "powers.blessing"])(
  "%s undoes one step, and reopens repentance at Accursed",
  (id) => {
    const game = ada({ step: "creature", changes: ["moderate-1", "moderate-2"] });
    expect(game.do(id).sheet()).toMatchObject({ step: "beast", changes: ["moderate-1"] });
    expect(wayBack(game).deeds).toBeNull();
    expect(game.do(id).do("powers.repent").sheet()).toMatchObject({ step: "accursed", repentanceDeeds: 1 });
  },
);

test("the GM may allow a wish past Monster, which does not hand the character back", () => {
  const game = ada({ step: "demilord" }).do("powers.wish", { override: true });
  expect(game.sheet()).toMatchObject({ step: "monster", status: "npc" });
});

test("undoing a step that brought no change leaves an earlier tier's change alone", () => {
  expect(
    ada({ step: "beast", changes: ["minor-1"] })
      .do("powers.wish")
      .sheet().changes,
  ).toEqual(["minor-1"]);
});
