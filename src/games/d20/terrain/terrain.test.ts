import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { terrainPicture } from "./picture.js";

const ADA = { name: "Ada", level: 5, con: 18, fort: 4, wis: 18, will: 4, hp: 40, damage: 20 };
const at = (terrain, party = [ADA], more = {}) =>
  table({ game: "d20", party, places: [{ name: "Field", terrain, ...more }, { name: "Hall" }] });
const inside = (...args) => at(...args).do("enter", { place: "Field" });
const pictured = (game, place = "Field") =>
  terrainPicture(game.campaign.places.find(({ name }) => name === place));
const titles = (game, place) => pictured(game, place)?.features.map(({ title }) => title) ?? [];

test("a place's picture gathers all that bears on a spell, on healing and on a rest", () => {
  const game = at(["tainted-bog", "blackgrass"], [ADA], { haunting: { dc: 25 } });
  const { cast, heal, rest } = pictured(game);
  expect(cast.join(" ")).toMatch(/Spellcraft DC 15.*Will DC 15.*Fortitude DC 10/);
  expect(heal.join(" ")).toMatch(/Spellcraft DC 15.*−1 caster level.*half/i);
  expect(rest.join(" ")).toMatch(/Nightmares.*Will DC 25/);
  expect(pictured(game, "Hall")).toBeUndefined();
});

describe("abyssal blackgrass", () => {
  test("stops natural healing, and halves magic", () => {
    const game = inside("blackgrass").do("rest", { for: "8 hours" });
    expect(game.sheet().hp).toBe(20);
    expect(game.do("health.heal", { amount: 9 }).sheet().hp).toBe(24);
    expect(game.do("leave").do("rest", { for: "8 hours" }).sheet().hp).toBe(29);
  });

  test("a cure with nobody named heals its caster, by half", () => {
    const cure = { who: "Ada", level: 2, healing: "2d8", subjects: [] };
    expect(inside("blackgrass").do("spell.cast", cure, [4, 4]).sheet().hp).toBe(20 + 6);
  });

  test("an evil spell asks Fortitude at DC 10 + its level of caster and subject, once each", () => {
    const game = inside("blackgrass", [ADA, { ...ADA, name: "Bo" }, { ...ADA, name: "Cy" }]);
    game.do("spell.cast", { who: "Ada", level: 3, descriptors: "evil", subjects: ["Ada", "Bo"] }, [9, 8]);
    expect(["Ada", "Bo", "Cy"].map((name) => game.sheet(name).corruption)).toEqual([0, 1, 0]);
    game.do("spell.cast", { who: "Ada", level: 3, subjects: "Bo" });
  });

  test("its save comes on top of a tainted place's Will save", () => {
    const game = at("blackgrass", [ADA], { taint: { dc: 20 } }).do("enter", { place: "Field" }, [20]);
    game.do("spell.cast", { who: "Ada", level: 1, descriptors: "evil" }, [11, 6]);
    expect(game.sheet()).toMatchObject({ depravity: 1, corruption: 1 });
  });

  test("pulled up, it works on and is back in 1d4 days; only digging or blight kills it", () => {
    const game = inside("blackgrass").do("blackgrass.clear", { by: "pulling" }, [3]);
    expect(game.do("health.heal", { amount: 8 }).sheet().hp).toBe(24);
    expect(titles(game.wait("71 hours"))).toEqual(["Abyssal blackgrass, pulled up"]);
    expect(titles(game.wait("1 hour"))).toEqual(["Abyssal blackgrass"]);
    expect(game.do("blackgrass.clear", { by: "blight" }).do("health.heal", { amount: 8 }).sheet().hp).toBe(
      32,
    );
  });
});

describe("blood rock", () => {
  test("doubles the width of a threat range", () => {
    expect(pictured(inside("blood-rock")).features[0].text).toMatch(/20 becomes 19–20.*17–20.*15–20/);
  });

  test("takes 5 pounds a square and 48 hours, and 48 more after a move", () => {
    const game = inside([]).do("bloodRock.seed", { squares: 12, tainted: true });
    expect(game.journal).toEqual(["Field is seeded with 60 pounds of blood rock."]);
    expect(titles(game.wait("47 hours"))).toEqual(["Blood rock, newly laid"]);
    expect(titles(game.wait("1 hour"))).toEqual(["Tainted blood rock"]);
    game.do("bloodRock.seed", { place: "Hall", from: "Field" });
    expect([titles(game, "Field"), titles(game, "Hall")]).toEqual([[], ["Blood rock, newly laid"]]);
    expect(titles(game.wait("48 hours"), "Hall")).toEqual(["Tainted blood rock"]);
  });

  test("a critical hit on the tainted kind corrupts, Fortitude DC 25", () => {
    const game = inside("tainted-blood-rock", [{ ...ADA, fort: 10 }]);
    expect(game.do("bloodRock.critical", {}, [15]).sheet().corruption).toBe(0);
    expect(game.do("bloodRock.critical", {}, [14]).sheet().corruption).toBe(1);
    expect(inside("blood-rock").refusal("bloodRock.critical")).toMatch(/no tainted blood rock/);
  });
});

describe("night stone", () => {
  test("deals the living 1d6 a round, with no save", () => {
    const game = inside("night-stone", [ADA, { name: "Wight", kind: "undead" }]);
    expect(game.do("nightStone.near", { who: "Ada", rounds: 2 }, [6, 3]).sheet().hp).toBe(11);
    expect(game.refusal("nightStone.near", { who: "Wight" })).toMatch(/not alive/);
  });

  test("its note offers a death ward", () => {
    const { step } = pictured(inside("night-stone")).features[0].buttons.at(-1);
    expect(inside("night-stone").do(step.do, { casterLevel: 9 }).journal).toEqual([
      "Ada has a death ward for 9 minutes.",
    ]);
  });

  test("a death ward keeps it off while it lasts", () => {
    const game = inside("night-stone").do("nightStone.ward", { casterLevel: 7 });
    expect(game.refusal("nightStone.near", { rounds: 70 })).toMatch(/death ward/);
    expect(game.wait("69 rounds").do("nightStone.near", { rounds: 2 }, [4]).sheet().hp).toBe(16);
  });
});
