import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ADA = { name: "Ada", level: 5, hp: 40, damage: 20, skills: { spellcraft: 5 } };
const bog = (party = [ADA], terrain = "charnel-bog") =>
  table({ game: "d20", party, places: [{ name: "Mire", terrain }] });
const inBog = (party) => bog(party).do("enter", { place: "Mire" });

test("a tainted bog with blackgrass: entering, and then a cure light wounds", () => {
  const cleric = { name: "Bo", level: 5, skills: { spellcraft: 15 } };
  const game = bog([{ ...ADA, con: 9, fort: 2 }, cleric], ["tainted-bog", "blackgrass"]);
  game.do("enter", { place: "Mire", who: "Ada" }, [3, 20, 14, 2]);
  expect(game.sheet()).toMatchObject({ corruption: 1, conditions: ["sickened"] });
  expect(game.wait("2 rounds").sheet().conditions).toEqual([]);
  game.do("enter", { place: "Mire", who: "Bo" }, [1, 20, 20, 1]).wait("1 round");
  game.do("spell.cast", { who: "Bo", level: 1, healing: "1d8", subjects: "Ada" }, [1, 7]);
  expect(game.sheet().hp).toBe(20 + 5);
});

test("failing to save on entering a tainted bog gives 1d3 corruption", () => {
  const game = bog([{ name: "Ada", con: 18, fort: 5 }], "tainted-bog");
  expect(game.do("enter", { place: "Mire" }, [3, 19]).sheet().corruption).toBe(3);
});

test("a good or healing spell is lost without Spellcraft at DC 15 + its level", () => {
  const game = inBog().do("spell.cast", { who: "Ada", level: 2, descriptors: "good" }, [11]);
  expect(game.journal.at(-1)).toMatch(/loses it/);
  expect(game.do("spell.cast", { who: "Ada", level: 2, healing: "2d8" }, [12, 1, 1]).sheet().hp).toBe(27);
  game.do("spell.cast", { who: "Ada", level: 2 });
});

test("a night there heals nothing, fatigues, and bars good spells for 24 hours", () => {
  const game = inBog().do("rest").do("leave");
  const barred = () => game.notes().some(({ title }) => title === "Nightmares");
  expect(game.wait("23h59m").sheet()).toMatchObject({ hp: 20, conditions: ["fatigued"] });
  expect(barred()).toBe(true);
  expect(game.wait("1m").sheet().conditions).toEqual([]);
  expect(barred()).toBe(false);
});

test("further nights renew the fatigue without making it worse", () => {
  const game = inBog().do("rest").wait("8 hours").do("rest", { for: "8 hours" });
  expect(game.wait("23 hours").sheet().conditions).toEqual(["fatigued"]);
});

test("each week asks Will at DC 10 + the weeks, and leaving starts the count again", () => {
  const game = inBog().wait("2 weeks", [11, 12]).wait("6 days").do("leave").do("enter", { place: "Mire" });
  expect(game.wait("1 week", [11]).sheet().lostToBog).toBe(false);
  expect(game.wait("1 week", [11]).sheet().lostToBog).toBe(true);
});

test("only the living save", () => {
  expect(
    inBog([{ name: "Wight", kind: "undead" }])
      .wait("3 weeks")
      .sheet().lostToBog,
  ).toBe(false);
});

test("whoever fails will not leave, can be carried, and is mended only by a wish or the like", () => {
  const game = inBog().wait("1 week", [10]).wait("3 weeks");
  expect(game.refusal("leave")).toMatch(/will not leave/);
  expect(game.do("bog.carry").sheet()).toMatchObject({ place: null, lostToBog: true });
  expect(game.do("bog.restore", { spell: "limited wish" }).sheet().lostToBog).toBe(false);
});

test("the GM can make a place a bog around the party, and correct the weeks", () => {
  const game = bog([ADA], [])
    .do("enter", { place: "Mire" })
    .do("place.edit", { place: "Mire", terrain: "charnel-bog" });
  game.do("character.edit", { who: "Ada", weeksInBog: 4 });
  expect(game.wait("1 week", [14]).sheet().lostToBog).toBe(true);
});

test.each([
  ["cackle-fever", 16, "wis", 6],
  ["mindfire", 12, "int", 4],
])("%s is DC %i, sets in after a day, and ends with two saves in a row", (disease, dc, ability, most) => {
  const game = inBog().do("disease.expose", { disease }, [dc]);
  expect(game.sheet().diseases).toEqual([]);
  game.do("disease.expose", { disease }, [dc - 1]).wait("1 day", [most]);
  expect(game.sheet()[ability]).toBe(10 - most);
  expect(game.wait("3 days", [dc, dc - 1, 1, dc]).sheet()).toMatchObject({
    diseases: [disease],
    [ability]: 9 - most,
  });
  expect(game.wait("1 day", [dc]).sheet().diseases).toEqual([]);
});

test("a prophet's night in the bog fatigues once", () => {
  const game = inBog([{ ...ADA, depravity: 1, depravityRow: 9 }]);
  expect(game.do("rest", { for: "8 hours" }).sheet().conditions).toEqual(["fatigued"]);
});
