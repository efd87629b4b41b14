import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}, rest = {}) => table({ game: "d20", party: [{ name: "Ada", ...sheet }], ...rest });

const lasting = { corruption: 12, corruptionRow: 4, depravity: 12, depravityRow: 1 };

test.each([
  ["remove-curse", 5, 12, 11],
  ["remove-disease", 5, 11, 12],
  ["restoration", 11, 10, 10],
  ["heal", 11, 9, 9],
  ["greater-restoration", 13, 6, 6],
  ["atonement", 9, 3, 3],
  ["wish", 17, 5, 5],
  ["miracle", 17, 5, 5],
])(
  "%s at caster level %i takes a lasting 12 and 12 to %i and %i",
  (spell, casterLevel, corruption, depravity) => {
    expect(ada(lasting).do("taint.cleanse", { spell, casterLevel }).sheet()).toMatchObject({
      corruption,
      depravity,
    });
  },
);

test.each([
  ["restoration", 1, "none"],
  ["restoration", 7, "moderate"],
  ["heal", 7, "none"],
  ["heal", 19, "severe"],
  ["greater-restoration", 19, "none"],
])("inside the 24 hours, %s takes %i points to %s", (spell, corruption, corruptionLevel) => {
  const game = ada({ corruption }).wait("23h59m").do("taint.cleanse", { spell, casterLevel: 30 });
  expect(game.sheet().corruptionLevel).toBe(corruptionLevel);
});

test("a timely cure prevents the symptom, and one track's window does not open the other's", () => {
  const game = ada({ corruption: 2, depravity: 2, depravityRow: 1 }).do("taint.cleanse", { spell: "heal" });
  expect(game.wait("2 days").sheet()).toMatchObject({
    corruption: 0,
    depravity: 1,
    symptoms: ["aggressive"],
  });
});

test("each spell helps once in 24 hours, and a fruitless casting is not used up", () => {
  const game = ada(lasting);
  expect(game.refusal("taint.cleanse", { spell: "restoration", casterLevel: 3 })).toMatch(/caster level 3/);
  game.do("taint.cleanse", { spell: "restoration" }).do("taint.cleanse", { spell: "remove-curse" });
  expect(game.wait("23 hours").refusal("taint.cleanse", { spell: "restoration" })).toMatch(/for 1 hour/);
  expect(game.wait("1 hour").do("taint.cleanse", { spell: "restoration" }).sheet().corruption).toBe(10);
});

test("no spell cleanses the unwilling, or on tainted ground", () => {
  const game = ada({ ...lasting, absorbers: 1 }, { places: [{ name: "Crypt", taint: {} }] });
  expect(game.refusal("taint.cleanse", { spell: "wish", willing: false })).toMatch(/unwillingly/);
  expect(game.do("enter", { place: "Crypt" }).refusal("taint.cleanse", { spell: "wish" })).toMatch(/tainted/);
});

test("atonement is limited by the caster level, and leaves symptoms unless the house rule lifts them", () => {
  const spell = { spell: "atonement", casterLevel: 12 };
  expect(ada(lasting).refusal("taint.cleanse", { ...spell, points: 13 })).toMatch(/at most 12/);
  expect(ada(lasting).do("taint.cleanse", spell).sheet().symptoms).toHaveLength(4);
  const options = { atonementLiftsSymptoms: true };
  expect(
    ada(lasting, { options })
      .do("taint.cleanse", { ...spell, points: 7 })
      .sheet().symptoms,
  ).toEqual(["feet-curl", "aggressive"]);
});

test("a wish lifts symptoms that an atonement left behind", () => {
  const game = ada(lasting).do("taint.cleanse", { spell: "atonement", casterLevel: 12 });
  expect(game.do("taint.cleanse", { spell: "wish" }).sheet().symptoms).toEqual([]);
});

test("a wish measures by the score as it was before the symptom went", () => {
  const game = ada({ con: 13, corruption: 30, corruptionRow: 8 }).do("taint.cleanse", { spell: "wish" });
  expect(game.sheet()).toMatchObject({ corruption: 17, con: 13, symptoms: ["skin-seeps", "blood-eruption"] });
});

test("a level entered again gives no second feat, and only a clean track rolls a new row", () => {
  const game = ada({ corruption: 6, corruptionRow: 4 }).do("taint.cleanse", { spell: "wish" });
  game.do("character.edit", { who: "Ada", corruption: 6 }).wait("1 day");
  expect(game.sheet()).toMatchObject({ symptoms: ["feet-curl", "joint-pain"], bonusFeats: 1 });
  game.do("taint.cleanse", { spell: "wish" }).do("taint.cleanse", { spell: "miracle" });
  expect(
    game.do("character.edit", { who: "Ada", corruption: 1 }).wait("1 day", [7]).sheet().symptoms,
  ).toEqual(["palsy"]);
});

test("deeds, quests and springs wear taint down to the foot of its level", () => {
  const game = ada(lasting).do("taint.deed", { weeks: 2 }).do("taint.quest", { weeks: 3 });
  expect(game.do("taint.spring", { days: 9 }).sheet()).toMatchObject({ corruption: 6, depravity: 7 });
  expect(game.refusal("taint.spring")).toMatch(/Only a spell/);
});

test("adventuring breaks off a good deed", () => {
  const game = ada(lasting).do("taint.deed", { weeks: 2, wait: false }).wait("13 days").do("encounter.start");
  expect(game.wait("2 weeks").sheet().depravity).toBe(11);
});

test("a paladin falls at moderate taint, and needs both an atonement and mild taint", () => {
  const game = ada({ calling: "paladin", alignment: "LG", wis: 12, depravity: 5 });
  expect(game.sheet()).toMatchObject({ classPowers: true, detectsAsEvil: false });
  expect(game.do("taint.gain", { track: "depravity" }).sheet()).toMatchObject({
    classPowers: false,
    detectsAsEvil: true,
  });
  expect(game.notes().find(({ title }) => title === "Detects as evil").buttons[0].step.alignment).toBe("LN");
  expect(game.do("taint.cleanse", { spell: "heal" }).sheet().classPowers).toBe(false);
  expect(game.do("taint.cleanse", { spell: "atonement", points: 1 }).sheet().classPowers).toBe(true);
});

test("a good cleric is warned at moderate taint and falls at severe, except in Eberron", () => {
  const cleric = (depravity, options) => ada({ calling: "good-cleric", depravity }, { options });
  expect(
    cleric(17)
      .notes()
      .map(({ title }) => title),
  ).toContain("Divine warnings");
  expect(
    [cleric(17), cleric(18), cleric(18, { eberronClerics: true })].map((game) => game.sheet().classPowers),
  ).toEqual([true, false, true]);
  const atoned = cleric(19).do("taint.cleanse", { spell: "atonement", points: 1 });
  expect(atoned.sheet().classPowers).toBe(false);
  expect(atoned.do("taint.cleanse", { spell: "wish" }).sheet().classPowers).toBe(true);
});

test("a feat that needs taint works at that level or worse, and sleeps below it", () => {
  const taintFeats = [{ name: "Tainted Fury", track: "corruption", level: "moderate" }];
  const game = ada({ corruption: 18, taintFeats });
  const at = (corruption) => game.do("character.edit", { who: "Ada", corruption }).sheet().taintFeats;
  expect([game.sheet().taintFeats, at(5), at(6)]).toEqual([["Tainted Fury"], [], ["Tainted Fury"]]);
});
