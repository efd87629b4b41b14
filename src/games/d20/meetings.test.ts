import { describe, expect, test } from "vitest";
import { table } from "../../testing/table.js";
import { kindsOf } from "./fear/objects.js";

const d20 = (one = {}, more = {}) =>
  table({ game: "d20", party: [{ name: "Ivo", ...one }, { name: "Tam" }], ...more });
const IVO = { who: "Ivo" };

describe("an exorcist", () => {
  const chanting = (one = {}, options = {}) =>
    d20(
      { hp: 20, skills: { "knowledge-religion": 19, concentration: 4 }, ...one },
      { options, places: [{ name: "Nave", presences: [{ name: "Shade", hd: 2 }] }] },
    )
      .do("enter", { place: "Nave" })
      .do("exorcism.begin", IVO);
  const isChanting = (game) => game.notes().some(({ title }) => title === "Exorcising");

  test.each(["frightened", "panicked", "cowering", "confused", "stunned", "dazed", "unconscious"])(
    "who is %s stops, and can neither begin again nor cast",
    (condition) => {
      const game = chanting().do("condition.add", { ...IVO, condition });
      expect(isChanting(game)).toBe(false);
      expect(game.refusal("exorcism.begin", IVO)).toBe(`Ivo is ${condition}, and cannot chant.`);
      expect(game.refusal("spell.cast", IVO)).toBe(`Ivo is ${condition}, and cannot cast.`);
    },
  );

  test("who is frightened chants on, where the frightened need not flee", () => {
    const game = chanting({}, { variantFrightened: true });
    expect(isChanting(game.do("condition.add", { ...IVO, condition: "frightened" }))).toBe(true);
  });

  test.each([
    [12, false],
    [11, true],
  ])("who takes 6 damage concentrates at DC 16, and on a %i starts again: %s", (face, restarts) => {
    const { journal } = chanting().do("health.damage", { ...IVO, amount: 6 }, [face]);
    expect(journal.some((line) => line.includes("is interrupted"))).toBe(restarts);
  });

  test.each([
    ["health.drain", { levels: 4 }],
    ["character.edit", { damage: 20 }],
    ["health.damage", { amount: 10, to: "wis" }],
  ])("who is brought down by %s stops", (id, inputs) => {
    expect(isChanting(chanting({ level: 5 }).do(id, { ...IVO, ...inputs }))).toBe(false);
  });

  test("who lets go leaves a body, which lasts a minute a Hit Die unless it withdraws", () => {
    const freed = () => chanting().wait("10 rounds", [1]).do("exorcism.stop", IVO).wait("1 round");
    expect(freed().wait("19 rounds").do("presence.destroy").journal).toEqual(["Shade is gone for good."]);
    expect(freed().wait("2 minutes").refusal("presence.destroy")).toMatch(/has no body/);
    expect(freed().do("presence.withdraw").refusal("presence.destroy")).toMatch(/has no body/);
  });
});

test("a fallen paladin casts nothing divine, by any road, and keeps other magic", () => {
  const game = d20({ calling: "paladin", depravity: 6 }).do("taint.gain", { who: "Tam", amount: 1 }, [20, 1]);
  game.wait("1 round");
  for (const [id, inputs] of [
    ["spell.cast", IVO],
    ["health.heal", { who: "Tam", caster: "Ivo" }],
    ["taint.cleanse", { who: "Tam", caster: "Ivo" }],
  ]) {
    expect(game.refusal(id, inputs)).toMatch(/has no divine spells/);
  }
  expect(game.do("spell.cast", { ...IVO, divine: false }).journal).toEqual([
    expect.stringMatching(/^Ivo casts/),
  ]);
});

describe("in a charnel bog", () => {
  const bog = () =>
    d20(
      { hp: 20, damage: 10, corruption: 4, phobias: ["undead"], skills: { spellcraft: 5 } },
      { places: [{ name: "Mire", terrain: "charnel-bog" }] },
    ).do("enter", { place: "Mire" });

  test.each([
    ["taint.cleanse", { spell: "restoration" }, 4, "corruption"],
    ["taint.cleanse", { spell: "heal" }, 6, "corruption"],
    ["taint.cleanse", { spell: "remove-disease" }, 3, "corruption"],
    ["health.heal", { amount: 3, level: 2 }, 2, "hp"],
    ["phobia.cure", { object: "undead" }, 6, "phobias"],
  ])("%s %j needs Spellcraft at 15 + %i", (id, inputs, level, field) => {
    const after = (face) =>
      bog()
        .do(id, { ...IVO, ...inputs }, [face])
        .sheet()[field];
    expect(after(9 + level)).toEqual(bog().sheet()[field]);
    expect(after(10 + level)).not.toEqual(bog().sheet()[field]);
  });

  test("a named caster makes the check, and a potion or a wish makes none", () => {
    const { journal } = bog().do("health.heal", { ...IVO, amount: 3, caster: "Tam" }, [15]);
    expect(journal[0]).toBe("Tam fails Spellcraft against the bog: 15 vs 16.");
    expect(
      bog()
        .do("health.heal", { ...IVO, amount: 3, by: "item" })
        .sheet().hp,
    ).toBe(13);
    expect(
      bog()
        .do("taint.cleanse", { ...IVO, spell: "wish" })
        .sheet().corruption,
    ).toBe(0);
  });
});

test("atonement with no caster level reaches 9 points", () => {
  const atoning = { ...IVO, spell: "atonement" };
  expect(d20({ depravity: 12 }).refusal("taint.cleanse", { ...atoning, points: 10 })).toMatch(/at most 9/);
  expect(
    d20({ depravity: 12 })
      .do("taint.cleanse", { ...atoning, points: 9 })
      .sheet().depravity,
  ).toBe(3);
});

describe("a dark gift that takes Wisdom from 13 to 12 makes 6 depravity moderate", () => {
  const gift = { row: "minor-6", lowers: "wis" };
  const sinner = (one) =>
    d20({ wis: 13, depravity: 6, depravityRow: 1, ...one }, { options: { powersChecks: true } });
  const level = (game) => game.sheet().depravityLevel;

  test("when it is gained, and no longer when it is shed", () => {
    const game = sinner({ terrorTrack: [gift] }).do("powers.afflict", IVO);
    expect([level(sinner()), level(game), level(game.do("powers.wish", IVO))]).toEqual([
      "mild",
      "moderate",
      "mild",
    ]);
  });

  test("when it is typed in, pencilled in or written over another", () => {
    const fallen = { step: "unclean", changes: [gift] };
    expect(level(sinner(fallen))).toBe("moderate");
    expect(level(sinner().do("character.edit", { ...IVO, ...fallen }))).toBe("moderate");
    const rewritten = sinner({ step: "unclean", changes: ["minor-2"] }).do("powers.change", {
      ...IVO,
      change: gift,
    });
    expect(level(rewritten)).toBe("moderate");
  });

  test("only while powers checks are in use", () => {
    const game = sinner({ step: "unclean", changes: [gift] });
    expect(level(game.do("rules.set", { powersChecks: false }))).toBe("mild");
    expect(level(game.do("rules.set", { powersChecks: true }))).toBe("moderate");
  });
});

test.each([
  [[], [true, false, true, false]],
  [["Ivo"], [false, true, false, true]],
])("the unbalanced are confused on their own odd turns, with %j surprised", (surprised, expected) => {
  const game = d20({ depravity: 18, depravityRow: 2 }).do("encounter.start", { surprised });
  const rounds = expected.map(() => {
    const isConfused = game.sheet().conditions.includes("confused");
    game.do("encounter.next");
    return isConfused;
  });
  expect(rounds).toEqual(expected);
});

test("only Constitution stops at a hit point a level", () => {
  const game = d20({ level: 4, hp: 12 }).do("health.damage", { ...IVO, amount: 8, to: "con" });
  expect(game.sheet().hp).toBe(4);
  expect(game.do("health.drain", IVO).sheet().hp).toBe(-1);
});

describe("meeting a creature", () => {
  test.each([
    ["a giant frog", ["animals"]],
    ["shadow demon", ["outsiders"]],
    ["two shadows", ["undead"]],
    ["zombie ogre", ["undead"]],
    ["wolf spiders", ["oozes-and-vermin"]],
    ["rat swarm", ["animals"]],
    ["gelatinous cube", ["oozes-and-vermin"]],
    ["fire giant", ["giants-and-monstrous-humanoids", "fire"]],
    ["giant axolotl", []],
    ["dragon turtle", []],
    ["vampire bat", []],
  ])("%s is guessed to be %j", (name, kinds) => {
    expect(kindsOf(name, [])).toEqual(kinds);
  });

  const first = () =>
    d20({ phobias: ["oozes-and-vermin"] }).do("phobia.creature", { creature: "monstrous centipedes" }, [2]);

  test("brings a fear that lasts for the encounter, and says so", () => {
    expect(first().journal).toContain("Ivo is shaken for the encounter.");
    expect(first().notes()[0].gist).toBe("−2 on rolls, for the encounter");
  });

  test("named like the last offers to count as the same", () => {
    const again = (faces, answer) =>
      first().do("phobia.creature", { creature: "Centipedes" }, faces, [answer]);
    expect([again([], "same"), again([2], "other")].map((game) => game.sheet().conditions)).toEqual([
      ["shaken"],
      ["frightened"],
    ]);
  });
});

describe("a form is judged as a whole", () => {
  const GIFTED = { step: "unclean", changes: [{ row: "minor-6", raises: "con", lowers: "wis" }] };
  const gifted = (one) => d20({ ...GIFTED, ...one }, { options: { powersChecks: true } }).sheet();

  test("so a dark gift that is typed in moves the thresholds before any taint counts", () => {
    // Constitution 8 dies at 28 and is moderate from 4, and 9 at 42 and from 6. Wisdom goes the other way.
    expect(gifted({ con: 8, corruption: 30 })).toMatchObject({ status: "active", corruptionLevel: "severe" });
    expect(gifted({ con: 8, corruption: 5, calling: "paladin" }).classPowers).toBe(true);
    expect(gifted({ wis: 9, depravity: 4, depravityRow: 1 }).symptoms).toEqual(["aggressive", "treacherous"]);
  });

  test.each([
    [
      { con: 14, corruption: 20 },
      { con: 4, corruption: 1 },
    ],
    [
      { level: 5, negativeLevels: 3 },
      { level: 2, negativeLevels: 0 },
    ],
  ])("so correcting %j to %j kills nobody half way", (was, now) => {
    expect(
      d20(was)
        .do("character.edit", { ...IVO, ...now })
        .sheet().status,
    ).toBe("active");
  });
});

test("a caster's negative levels weaken a cleansing", () => {
  const game = table({
    game: "d20",
    party: [
      { name: "Ivo", con: 14, corruption: 7 },
      { name: "Tam", level: 13, negativeLevels: 2 },
    ],
  });
  const casting = { ...IVO, caster: "Tam", casterLevel: 13 };
  // A point for each four of 11 caster levels.
  expect(game.do("taint.cleanse", { ...casting, spell: "restoration" }).sheet().corruption).toBe(5);
  expect(game.refusal("taint.cleanse", { ...casting, spell: "atonement", points: 12 })).toMatch(/at most 11/);
});

test.each([
  [16, ["paralyzed", "shaken"]],
  [17, ["paralyzed"]],
])(
  "paralysis by a dread of DC 15 is a fear of cramped quarters at 12 + 5, and a %i leaves %j",
  (face, left) => {
    const game = d20({ phobias: ["cramped-quarters"] });
    game.do("dread.save", { ...IVO, kind: "shock", onFail: "dire", dc: 15 }, [2, face]);
    expect(game.sheet().conditions.filter((each) => each !== "helpless")).toEqual(left);
  },
);

test("a severely tainted cleric's powers follow the house rule of distant gods, both ways", () => {
  const game = d20({ calling: "good-cleric", corruption: 18 });
  const powersWith = (eberronClerics) => game.do("rules.set", { eberronClerics }).sheet().classPowers;
  expect([game.sheet().classPowers, powersWith(true), powersWith(false)]).toEqual([false, true, false]);
});

test("whoever cannot act does no part of a ghost's rite", () => {
  const game = d20(
    {},
    { places: [{ name: "Keep", haunted: { ghost: { tasks: [{ task: "Ring the bell" }] } } }] },
  );
  game.do("enter", { place: "Keep" }).do("condition.add", { ...IVO, condition: "stunned" });
  for (const id of ["site.task", "site.manifest"])
    expect(game.refusal(id, { by: "Ivo" })).toMatch(/^Ivo is stunned, and cannot/);
});
