import { describe, expect, test } from "vitest";
import { built } from "../../../testing/builds.js";
import { ada, noteOn, offered, rolled } from "../../../testing/true20.js";
import { saveDifficulty } from "../powers/adept.js";

/** Her powers have rank 8. */
const ADEPT = { level: 5, adeptLevel: 5, int: 1, powers: ["Mind Touch"] };
const USE = { adept: "Ada", power: "Mind Touch" };
const priced = (price, entry = {}) =>
  ada({ ...ADEPT, ...entry }).do("power.price", { power: "Mind Touch", ...price });

test("a power is a corrupt act if it is put to evil use or used under a dark influence", () => {
  expect(ada(ADEPT).do("power.use", USE).journal).toEqual(["Ada uses Mind Touch."]);
  expect(rolled(ada(ADEPT).do("power.use", { ...USE, evil: true }, [14])).difficulty).toBe(14);
  const t = ada({ ...ADEPT, corruptItems: [{ name: "Idol" }] });
  expect(t.do("power.use", USE, [13]).sheet().corruption).toBe(1);
});

test("embraced Corruption is the key ability of a power, and a corrupt place enhances it", () => {
  const t = ada({ ...ADEPT, con: 3, wis: 3, corruption: 4 }, { places: [{ name: "Crypt", corruption: 2 }] });
  t.do("enter", { place: "Crypt" }).do("corruption.embrace");
  expect(saveDifficulty(t.character())).toBe(10 + 2 + 6);
});

describe("a price tag", () => {
  test("may be a corrupt act, which an evil use does not double", () => {
    expect(
      priced({ corruption: "save" })
        .do("power.use", { ...USE, evil: true }, [13])
        .sheet().corruption,
    ).toBe(1);
  });

  test("may be a sure point of Corruption, a Terror save or a disorder", () => {
    expect(priced({ corruption: "automatic" }).do("power.use", USE).sheet().corruption).toBe(1);
    expect(priced({ terror: 15 }).do("power.use", USE, [14]).sheet().scared).toBe(1);
    const t = priced({ disorder: "weakened-mind" }).do("power.use", USE).wait("1 day");
    expect(t.sheet().disorders).toEqual({ "weakened-mind": 1 });
  });

  test.each([
    ["corruption", { corruption: 1 }],
    ["paranoia", { disorders: ["paranoia"] }],
  ])("may keep the power for those with %s", (requires, tainted) => {
    expect(priced({ requires }).refusal("power.use", USE)).toMatch(/only for those with/);
    expect(priced({ requires }, tainted).do("power.use", USE).journal).toEqual(["Ada uses Mind Touch."]);
  });

  test("shows on the card until it is taken off", () => {
    const t = priced({ corruption: "save" });
    expect(noteOn(t, "Mind Touch has a price").text).toBe("Each use brings a save against Corruption.");
    expect(t.do("power.price", { power: "Mind Touch" }).notes()).toEqual([]);
  });
});

describe("a fall from grace", () => {
  const blessed = () => ada({ ...ADEPT, coreAbility: "Higher Purpose" });

  test("one point of Corruption locks a Blessed's powers, until it is redeemed", () => {
    const t = blessed().do("corruption.gain");
    expect(t.refusal("power.use", USE)).toMatch(/until rid of all Corruption/);
    expect(t.do("corruption.redeem").wait("10 days").do("power.use", USE).journal).toHaveLength(1);
  });

  test("straying locks them until amends are made", () => {
    const t = blessed().do("grace.lose");
    expect(t.refusal("power.use", USE)).toMatch(/until amends are made/);
    expect(t.do("grace.regain").do("power.use", USE).journal).toHaveLength(1);
  });

  test.each([["corruption.gain"], ["grace.lose"]])(
    "after %s, an arcanist who is also Blessed has no Great Resolve",
    (fall) => {
      const mixed = () => built({ levels: [{ role: "Arcanist" }, { role: "Blessed" }] });
      const offers = (t) => offered(t.do("check.save", { save: "will", difficulty: 15 }, [1]));
      expect(offers(mixed())).toEqual([["accept", "conviction", "great-resolve"]]);
      expect(offers(mixed().do(fall))).toEqual([["accept", "conviction"]]);
    },
  );

  test("a fallen Blessed cannot be Brave", () => {
    const t = built({ levels: [{ role: "Blessed" }], coreAbility: "Brave" }, { braveHeroes: true });
    t.do("character.edit", { who: "Ada", scared: 1, strayed: true });
    expect(t.refusal("sanity.brave")).toMatch(/fallen from grace/);
    expect(t.do("grace.regain").do("sanity.brave").sheet().scared).toBe(0);
  });

  test("only the Blessed can fall", () => {
    expect(ada(ADEPT).refusal("grace.lose")).toBe("Ada is not one of the Blessed.");
  });
});
