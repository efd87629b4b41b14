import { describe, expect, test } from "vitest";
import { ada, offered, rolled } from "../../../testing/true20.js";

const inGraveyard = (entry, corruption = 2) =>
  ada(entry, { places: [{ name: "Graveyard", corruption }] }).do("enter", { place: "Graveyard" });

describe("corrupt acts", () => {
  test.each([
    [{}, 10],
    [{ tier: "minor" }, 10],
    [{ tier: "significant" }, 15],
    [{ tier: "major" }, 20],
    [{ tier: "mortal" }, 30],
    [{ rank: 4 }, 12],
    [{ rank: 9 }, 14],
    [{ difficulty: 17 }, 17],
  ])("%j is Difficulty %i", (act, difficulty) => {
    expect(rolled(ada().do("corruption.act", act, [20])).difficulty).toBe(difficulty);
  });

  test("the save is a d20 and Charisma, and a failure costs one point however bad", () => {
    const after = (face) => ada({ cha: 2, will: 9 }).do("corruption.act", { tier: "major" }, [face]).sheet();
    expect([18, 17, 1].map((face) => after(face).corruption)).toEqual([0, 1, 1]);
  });

  test("the score stops at 10", () => {
    const t = ada({ con: 5, wis: 5, corruption: 9 }).do("corruption.gain", { points: 3 });
    expect(t.sheet()).toMatchObject({ corruption: 10, status: "active" });
    expect(() => ada({ corruption: 11 })).toThrow(/stops at 10/);
  });

  test("a series may do without it", () => {
    const t = ada({ corruption: 2 }, { options: { corruptionInUse: false } });
    expect([t.refusal("corruption.act"), t.sheet().wis]).toEqual(["This series does not use Corruption.", 0]);
  });
});

describe("effects", () => {
  test("Constitution +2 and Wisdom +1, with 2 Corruption, are +0 and −1", () => {
    const sheet = ada({ con: 2, wis: 1, corruption: 2 }).sheet();
    expect(sheet).toMatchObject({ con: 0, wis: -1, fort: 0, will: -1, sanity: 1, cha: 0 });
  });

  test.each([
    [{ con: 0, wis: 0 }, "mad"],
    [{ con: 1, wis: 0 }, "mad"],
    [{ con: 0, wis: 1 }, "dying"],
    [{ con: 1, wis: 1 }, "active"],
  ])("a sixth point leaves %j %s", (scores, status) => {
    const t = ada({ ...scores, corruption: 5 });
    expect([t.sheet().status, t.do("corruption.gain").sheet().status]).toEqual(["active", status]);
  });

  test("madness counts every penalty, but needs some Corruption", () => {
    const psychotic = (entry) => ada(entry).do("sanity.save", { kind: "terror", level: 9 }, [2]).sheet();
    expect(psychotic({ wis: -2, corruption: 1 })).toMatchObject({ wis: -6, status: "mad" });
    expect(psychotic({ wis: -3 })).toMatchObject({ wis: -6, status: "active" });
  });

  test("madness stands, even out of the place that caused it, until the Narrator lifts it", () => {
    const t = inGraveyard({ con: 3, corruption: 3 }, 3).do("place.edit", {
      place: "Graveyard",
      corruption: 0,
    });
    expect(t.sheet()).toMatchObject({ wis: -3, status: "mad" });
    expect(t.do("corruption.restore", { who: "Ada" }).sheet().status).toBe("active");
  });
});

describe("places and items", () => {
  test.each([
    [0, 0],
    [1, 2],
    [3, 5],
  ])("in a graveyard of 2, Corruption %i counts as %i until they leave", (corruption, effective) => {
    const t = inGraveyard({ corruption });
    expect(t.sheet()).toMatchObject({ corruption, effectiveCorruption: effective, wis: 0 - effective });
    expect(t.do("leave").sheet().effectiveCorruption).toBe(corruption);
  });

  test("a place can take the effective score past 10", () => {
    expect(inGraveyard({ con: 9, wis: 9, corruption: 7 }, 5).sheet().effectiveCorruption).toBe(12);
  });

  test("an item works on its bearer alone, while they touch it", () => {
    const t = ada({ corruption: 2 }, { others: [{ name: "Bo", corruption: 2 }] });
    t.do("corruption.carry", { who: "Ada", item: "The Idol", corruption: 1 });
    expect([t.sheet().effectiveCorruption, t.sheet("Bo").effectiveCorruption]).toEqual([3, 2]);
    expect(t.refusal("corruption.release", { who: "Bo", item: "the idol" })).toBe(
      "Bo does not carry the idol.",
    );
    expect(t.do("corruption.release", { who: "Ada", item: "the idol" }).sheet().effectiveCorruption).toBe(2);
  });

  test("of a place and an item, the stronger counts", () => {
    const t = inGraveyard({ con: 3, wis: 3, corruption: 5, corruptItems: [{ name: "Idol", corruption: 3 }] });
    expect(t.sheet().effectiveCorruption).toBe(8);
  });

  test("following a vice is a corrupt act there, even for the pure, and nowhere else", () => {
    expect(ada().do("conviction.vice").sheet().corruption).toBe(0);
    expect(inGraveyard({}).do("conviction.vice", {}, [9]).sheet().corruption).toBe(1);
    expect(
      ada({ corruptItems: [{ name: "Idol" }] })
        .do("conviction.vice", {}, [9])
        .sheet().corruption,
    ).toBe(1);
  });
});

describe("temptation", () => {
  test("the Will save is 10 and Corruption, with Wisdom already lowered; giving in earns Conviction", () => {
    const tempted = (face) =>
      ada({ will: 3, corruption: 2, conviction: 0 }).do("corruption.tempt", {}, [face]);
    expect(rolled(tempted(11))).toEqual({ total: 12, difficulty: 12 });
    expect(tempted(11).sheet().conviction).toBe(0);
    expect(tempted(10).sheet()).toMatchObject({ conviction: 1, corruption: 2 });
  });

  test("in a corrupt place the save is harder, and giving in is a corrupt act", () => {
    const t = inGraveyard({ corruption: 1 }).do("corruption.tempt", { tier: "significant" }, [13, 14]);
    expect([rolled(t), t.sheet().corruption]).toEqual([{ total: 11, difficulty: 12 }, 2]);
  });

  test("with Wisdom 0 or more, Conviction overcomes the urge before or after the roll", () => {
    const steady = () => ada({ wis: 2, corruption: 2 });
    for (const t of [
      steady().do("corruption.tempt", { overcome: true }),
      steady().do("corruption.tempt", {}, [1], ["overcome"]),
    ]) {
      expect([t.journal.at(-1), t.sheet().conviction]).toEqual(["Ada resists their vice.", 2]);
    }
  });

  test("with less, it buys only a reroll", () => {
    const t = ada({ wis: 1, corruption: 2 });
    expect(t.refusal("corruption.tempt", { overcome: true })).toMatch(/Wisdom is too low/);
    expect(offered(t.do("corruption.tempt", {}, [1]))).toEqual([["accept", "conviction"]]);
  });

  test("the pure are not tempted", () => {
    expect(ada().refusal("corruption.tempt")).toBe("Ada has no Corruption.");
  });
});

describe("redemption", () => {
  const penitent = (entry) => ada({ corruption: 2, conviction: 0, ...entry }).do("corruption.redeem");

  test("ten daily points remove one Corruption, and once it is gone they return to the pool", () => {
    const t = penitent({});
    expect(t.wait("9 days").sheet()).toMatchObject({ corruption: 2, redemption: 9, conviction: 0 });
    expect(t.wait("1 day").sheet()).toMatchObject({ corruption: 1, redemption: 0 });
    expect(t.wait("11 days").sheet()).toMatchObject({ corruption: 0, conviction: 1 });
  });

  test("a hero whose pool is full still earns the day's point for it", () => {
    expect(penitent({ conviction: 3 }).wait("2 days").sheet().redemption).toBe(2);
  });

  test("virtue counts, unless the point is kept, and vice never does", () => {
    const t = penitent({})
      .do("conviction.virtue")
      .do("conviction.virtue", { keep: true })
      .do("conviction.vice");
    expect(t.sheet()).toMatchObject({ redemption: 1, conviction: 2 });
  });

  test("neither a pause nor fresh Corruption loses what was paid", () => {
    const t = penitent({}).wait("4 days").do("corruption.gain").do("corruption.redeem", { stop: true });
    expect(t.wait("1 day").sheet()).toMatchObject({ corruption: 3, redemption: 4, conviction: 1 });
    expect(t.do("corruption.redeem").wait("6 days").sheet().corruption).toBe(2);
  });
});

describe("embracing it", () => {
  test("the character becomes the Narrator's, and the penalties end", () => {
    const t = ada({ con: 2, wis: 1, corruption: 4 }).do("corruption.embrace");
    expect(t.sheet()).toMatchObject({ status: "npc", con: 2, wis: 1 });
    expect(t.notes()[0].text).toMatch(/Only a healer who has embraced it too can Cure/);
  });

  test("one who is typed in as having embraced it is the Narrator's too", () => {
    expect(ada({ corruption: 7, embraced: true }).sheet()).toMatchObject({ status: "npc", wis: 0 });
  });

  test("the score adds to saves against more, and may pass 10", () => {
    const t = ada({ con: 5, wis: 5, corruption: 10, conviction: 0 }).do("corruption.embrace");
    const mortal = (face) =>
      t.do("corruption.act", { who: "Ada", tier: "mortal" }, [face]).sheet().corruption;
    expect([mortal(20), mortal(19), mortal(19)]).toEqual([10, 11, 11]);
  });
});
