import { describe, expect, test } from "vitest";
import {
  ada,
  attackBonus,
  checkBonus,
  noteOn,
  rolled,
  sanityBonus,
  skillBonus,
} from "../../../testing/true20.js";

/** The track after a save that is short by this much, whatever Ada's bonus. */
function failBy(margin, kind, entry = {}, scenario = {}) {
  const bonus = sanityBonus(ada(entry, scenario), { kind });
  const t = ada(entry, scenario).do("sanity.save", { kind, difficulty: 10 + bonus + margin }, [10]);
  const { startled, scared, marks, status } = t.sheet();
  return { startled, scared, marks, status };
}

const CLEAR = { startled: 0, scared: 0, marks: [], status: "active" };

test("a ghoul of Terror level 3 is Difficulty 18", () => {
  const t = ada().do("sanity.save", { kind: "terror", level: 3 }, [16]);
  expect(t.journal).toEqual(["Ada passes Sanity against Terror: 18 vs 18."]);
});

test.each([
  [0, {}],
  [1, { startled: 1 }],
  [4, { startled: 1 }],
  [5, { marks: ["spooked"] }],
  [9, { marks: ["spooked"] }],
  [10, { marks: ["frightened"] }],
  [14, { marks: ["frightened"] }],
  [15, { marks: ["terrified"] }],
  [40, { marks: ["terrified"] }],
])("short by %i against Fear leaves %j", (margin, track) => {
  expect(failBy(margin, "fear")).toEqual({ ...CLEAR, ...track });
});

test.each([
  [0, {}],
  [1, { scared: 1, startled: 1 }],
  [4, { scared: 1, startled: 1 }],
  [5, { marks: ["spooked", "confused"] }],
  [9, { marks: ["spooked", "confused"] }],
  [10, { marks: ["frightened", "unhinged"] }],
  [14, { marks: ["frightened", "unhinged"] }],
  [15, { marks: ["terrified", "psychotic"] }],
  [40, { marks: ["terrified", "psychotic"] }],
])("short by %i against Terror leaves %j, anguish included", (margin, track) => {
  expect(failBy(margin, "terror")).toEqual({ ...CLEAR, ...track });
});

describe("overflow", () => {
  test.each([
    ["fear", 5, ["spooked"], ["frightened"]],
    ["fear", 10, ["frightened"], ["terrified"]],
    ["fear", 5, ["spooked", "frightened"], ["terrified"]],
    ["fear", 5, ["frightened"], ["spooked"]],
    ["fear", 1, ["terrified"], ["confused", "spooked"]],
    ["fear", 15, ["terrified", "confused"], ["unhinged", "frightened"]],
    ["fear", 1, ["terrified", "confused", "unhinged"], ["psychotic"]],
    ["terror", 5, ["confused"], ["unhinged", "frightened"]],
    ["terror", 5, ["confused", "unhinged"], ["psychotic", "terrified"]],
    ["terror", 5, ["spooked"], ["confused"]],
    ["terror", 5, ["psychotic"], ["confused", "spooked"]],
  ])("%s short by %i, on %j, ticks %j", (kind, margin, marks, ticked) => {
    const after = failBy(margin, kind, { marks });
    expect({ ...after, marks: after.marks.toSorted() }).toEqual({
      ...CLEAR,
      marks: [...marks, ...ticked].sort(),
    });
  });

  test.each([
    ["terror", 15, ["psychotic"]],
    ["terror", 10, ["unhinged", "psychotic"]],
    ["fear", 1, ["terrified", "confused", "unhinged", "psychotic"]],
  ])("%s short by %i, on %j, is insanity", (kind, margin, marks) => {
    expect(failBy(margin, kind, { marks })).toMatchObject({ marks: [...marks, "insane"], status: "insane" });
  });

  test("startled and scared are counted, and never overflow", () => {
    expect(failBy(1, "terror", { startled: 9, scared: 7 })).toEqual({ ...CLEAR, startled: 10, scared: 8 });
  });
});

describe("the track's penalties", () => {
  test.each([
    [{ startled: 3 }, -3, 0],
    [{ startled: 1, scared: 1 }, -1, -1],
    [{ startled: 1, scared: 3 }, -3, -3],
    [{ startled: 3, scared: 1 }, -3, -1],
    [{ marks: ["spooked"] }, -1, 0],
    [{ marks: ["frightened", "terrified"] }, 0, 0],
    [{ marks: ["confused"] }, -1, -1],
    [{ startled: 2, scared: 1, marks: ["spooked", "confused"] }, -4, -2],
    [{ marks: ["unhinged"] }, -2, -2],
    [{ marks: ["unhinged", "psychotic"] }, -3, -3],
  ])("%j costs %i against Fear and %i against Terror", (track, fear, terror) => {
    const t = ada(track);
    expect([sanityBonus(t, { kind: "fear" }) - 2, sanityBonus(t) - 2]).toEqual([fear, terror]);
  });

  test("the confused are shaken in everything but Sanity, even when that is Will", () => {
    const t = ada({ marks: ["confused"] }, { options: { sanityBasis: "will" } });
    expect(t.sheet()).toMatchObject({ fort: -2, ref: -2, will: -2, sanity: 0 });
    expect([attackBonus(t), skillBonus(t, "notice"), checkBonus(t, "str")]).toEqual([-2, -2, -2]);
  });

  test.each([
    [["unhinged"], -2],
    [["psychotic"], -3],
    [["unhinged", "psychotic"], -3],
  ])("%j changes the mental abilities by %i", (marks, by) => {
    expect(ada({ marks }).sheet()).toMatchObject({ int: by, wis: by, cha: by, will: by, con: 0 });
  });

  test("earlier failures count a second time only by house rule, and until the track is clear", () => {
    const failed = (options) =>
      ada({}, { options }).do("sanity.save", { kind: "fear", difficulty: 13 }, [10]);
    expect(sanityBonus(failed({}))).toBe(2);
    const t = failed({ countSanityFailures: true });
    expect(sanityBonus(t)).toBe(1);
    expect(sanityBonus(t.wait("1 minute"))).toBe(2);
  });
});

test.each([
  ["fear", 5, "Spooked", /Flees/, /−1 on saves against Fear/],
  ["fear", 10, "Frightened", /no action, no dodge bonus, −2 Defense/, /One standard or move action/],
  ["terror", 5, "Confused", /Stunned/, /−2 on attacks/],
])("%s short by %i: the card reminds of a first round %s", (kind, margin, title, first, later) => {
  const t = ada().do("sanity.save", { kind, difficulty: 12 + margin }, [10]);
  expect(noteOn(t.wait("5 seconds"), title).text).toMatch(first);
  expect(noteOn(t.wait("1 second"), title).text).toMatch(later);
});

describe("impossible saves", () => {
  const impossible = (t, kind, faces, answers?) =>
    t.do("sanity.save", { kind, level: 30 }, faces, answers).sheet();

  test("a natural 20 leaves a hero only startled or scared, and a 19 does not", () => {
    expect(impossible(ada(), "fear", [20])).toMatchObject({ startled: 1, scared: 0, marks: [] });
    expect(impossible(ada(), "terror", [20])).toMatchObject({ startled: 1, scared: 1, marks: [] });
    expect(impossible(ada(), "fear", [19]).marks).toEqual(["terrified"]);
  });

  test("it spares even the terrified", () => {
    expect(impossible(ada({ marks: ["terrified"] }), "fear", [20])).toMatchObject({
      startled: 1,
      marks: ["terrified"],
    });
  });

  test("the Narrator can ignore the rule", () => {
    expect(impossible(ada({}, { options: { fateIntervenes: false } }), "fear", [20]).marks).toEqual([
      "terrified",
    ]);
  });

  test("a 20 made by Conviction or Great Resolve is not natural, but one rolled on the reroll is", () => {
    const arcanist = ada({ coreAbility: "great-resolve" }, { options: { sanityBasis: "will" } });
    expect(impossible(arcanist, "fear", [3], ["great-resolve"]).marks).toEqual(["terrified"]);
    expect(impossible(ada(), "fear", [3, 10], ["conviction"]).marks).toEqual(["terrified"]);
    expect(impossible(ada(), "fear", [3, 20], ["conviction"])).toMatchObject({ startled: 1, marks: [] });
  });

  test("a natural 1 does not fail by itself", () => {
    expect(ada({ wis: 2 }).do("sanity.save", { kind: "fear", difficulty: 5 }, [1]).sheet()).toMatchObject(
      CLEAR,
    );
  });

  test("a minion who fails at all suffers the worst, even on a 20", () => {
    expect(failBy(0, "fear", { minion: true })).toEqual(CLEAR);
    expect(failBy(1, "fear", { minion: true }).marks).toEqual(["terrified"]);
    expect(failBy(1, "terror", { minion: true }).marks).toEqual(["terrified", "psychotic"]);
    expect(impossible(ada({ minion: true }), "fear", [20]).marks).toEqual(["terrified"]);
  });
});

test("a modifier changes the roll, and not the Difficulty", () => {
  const t = ada().do("sanity.save", { kind: "fear", level: 0, situation: ["warned"], modifier: 3 }, [10]);
  expect(rolled(t)).toEqual({ total: 17, difficulty: 15 });
});

test("a series without Sanity has no saves", () => {
  const t = ada({}, { options: { sanityInUse: false } });
  expect(t.refusal("sanity.save", { kind: "fear", level: 1 })).toBe("This series does not use Sanity.");
});
