import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const ada = (sheet = {}, rest = {}) => table({ game: "d20", party: [{ name: "Ada", ...sheet }], ...rest });

const corrupt = (amount, more = {}) => ({ track: "corruption", amount, ...more });

test("a save negates taint, or cuts it to the number given", () => {
  const game = ada({ con: 18 });
  expect(game.do("taint.gain", corrupt(3, { dc: 15 }), [11]).sheet().corruption).toBe(0);
  expect(game.do("taint.gain", corrupt("1d3", { dc: 15, onSave: 1 }), [3, 11]).sheet().corruption).toBe(1);
  expect(game.do("taint.gain", corrupt("1d3", { dc: 15, onSave: 1 }), [3, 10]).sheet().corruption).toBe(4);
});

test.each([
  ["corruption", 16, "sickened"],
  ["corruption", 15, "nauseated"],
  ["depravity", 16, "dazed"],
  ["depravity", 15, "stunned"],
])(
  "more %s than the modifier calls for a save, and a %i leaves the character %s",
  (track, face, condition) => {
    const game = ada({ con: 14, wis: 14 }).do("taint.gain", { track, amount: 2 });
    expect(game.do("taint.gain", { track, amount: 3 }, [face, 2]).sheet().conditions).toEqual([condition]);
    expect(game.wait("2 rounds").sheet().conditions).toEqual([]);
  },
);

test("gaining nothing never overloads, even with a negative modifier", () => {
  expect(
    ada({ con: 6 })
      .do("taint.gain", corrupt(1, { dc: 10 }), [20])
      .sheet().conditions,
  ).toEqual([]);
});

test("ability damage changes the overload but not the thresholds", () => {
  const game = ada({ con: 14, corruption: 5, abilityDamage: { con: 4 } }).do(
    "taint.gain",
    corrupt(1),
    [20, 1],
  );
  expect(game.sheet()).toMatchObject({ corruptionLevel: "mild", conditions: ["sickened"] });
});

test("Constitution 14 and Wisdom 8 show taint as in the book's example", () => {
  const game = ada({ con: 14, wis: 8, corruption: 4, depravity: 4 }).wait("1 day", [4, 7]);
  expect(game.sheet().symptoms).toEqual(["feet-curl", "neglectful", "distracted"]);
  game.do("character.edit", { who: "Ada", corruption: 12, depravity: 12 }).wait("1 day");
  expect(game.sheet().symptoms).toEqual([
    "feet-curl",
    "joint-pain",
    "neglectful",
    "distracted",
    "enthralled",
  ]);
});

test("a symptom comes at exactly 24 hours, and more taint does not put it off", () => {
  const game = ada({ con: 16, corruption: 1 }).wait("20 hours").do("taint.gain", corrupt(1));
  expect(game.wait("3h59m59s").sheet().symptoms).toEqual([]);
  expect(game.wait("1s", [7]).sheet().symptoms).toEqual(["palsy"]);
});

test("a deformed skull lowers Wisdom, and so can tip depravity into madness", () => {
  const game = ada({ wis: 10, corruption: 17, corruptionRow: 7, depravity: 28, depravityRow: 1 });
  game.do("taint.gain", corrupt(1), [20, 1]).wait("1 day");
  expect(game.sheet()).toMatchObject({ wis: 8, depravityLevel: "lost", status: "tainted-raver" });
});

test("a lowered score opens a window, and a raised one removes no symptom", () => {
  const game = ada({ con: 13, corruption: 7, corruptionRow: 4 }).do("character.edit", {
    who: "Ada",
    con: 12,
  });
  expect(game.wait("1 day").sheet().symptoms).toEqual(["feet-curl", "joint-pain"]);
  expect(game.do("character.edit", { who: "Ada", con: 13 }).sheet()).toMatchObject({
    corruptionLevel: "mild",
    symptoms: ["feet-curl", "joint-pain"],
  });
});

test("corruption past severe kills at once, and a minion rises in 1d6 hours", () => {
  const game = ada({ corruption: 41, corruptionRow: 2 }).do("taint.gain", corrupt(1), [3]);
  expect(game.wait("179 minutes").sheet().status).toBe("dead");
  expect(game.wait("1 minute").sheet().status).toBe("tainted-minion");
});

test("someone raised in time does not rise, and is one point from dying again", () => {
  const game = ada({ corruption: 41, corruptionRow: 2 }).do("taint.gain", corrupt(5), [3]);
  game.do("health.raise", { who: "Ada" }).wait("2 days");
  expect(game.sheet()).toMatchObject({ status: "active", corruption: 41, corruptionLevel: "severe" });
});

test.each([
  ["undead", 8],
  ["evil-outsider", 9],
  ["evil-subtype", 7],
])("with Charisma 15, %s has fixed scores of %i and no symptoms", (kind, score) => {
  const game = ada({ kind, cha: 15 });
  expect(game.refusal("taint.gain", corrupt(3))).toMatch(/innate/);
  expect(game.wait("2 days").sheet()).toMatchObject({
    corruption: score,
    depravity: score,
    symptoms: [],
    bonusFeats: 0,
  });
});

test("a creature with no Constitution gains depravity only", () => {
  const game = ada({ con: null, wis: 14 });
  expect(game.refusal("taint.gain", corrupt(1))).toMatch(/no Constitution/);
  expect(game.do("taint.gain", { track: "depravity", amount: 1 }).sheet().depravity).toBe(1);
});

test("there are two bonus feats in all, or two a track by the house rule", () => {
  const both = { corruption: 18, depravity: 18 };
  expect(ada(both).wait("1 day", [4, 1]).sheet().bonusFeats).toBe(2);
  const options = { bonusFeatsPerTrack: true };
  expect(ada(both, { options }).wait("1 day", [4, 1]).sheet().bonusFeats).toBe(4);
});

test("internal corruption can stand in for a mild symptom, and brings no feat", () => {
  const game = ada({ con: 16, corruption: 1, internalCorruption: ["mild"] }).wait("1 day", [4]);
  expect(game.sheet()).toMatchObject({ symptoms: ["internal-corruption"], con: 14, bonusFeats: 0 });
});

test("the GM can take symptoms away or change their row", () => {
  const game = ada({ corruption: 6, corruptionRow: 4 });
  const edit = (changes) => game.do("character.edit", { who: "Ada", ...changes }).sheet().symptoms;
  expect(edit({ corruptionRow: 10 })).toEqual(["winded", "chronic-illness"]);
  expect(edit({ corruptionSymptoms: 1 })).toEqual(["winded"]);
  expect(edit({ corruptionRow: null })).toEqual([]);
});

test.each([
  [1, 7],
  [2, 12],
  [3, 15],
  [4, 16],
  [5, 15],
  [6, 12],
  [7, 1],
  [9, 1],
])("%i absorbing items take %i points", (absorbers, capacity) => {
  const game = ada({ con: 14, absorbers }).do("taint.gain", corrupt(capacity - 1, { dc: 30 }));
  expect(game.sheet()).toMatchObject({ corruption: 0, absorbers });
  expect(game.do("taint.gain", corrupt(2)).sheet()).toMatchObject({ corruption: 1, absorbers: 0 });
});

test("a new absorbing item does not mend an old one, and both serve either track", () => {
  const game = ada({ absorbers: 1 }).do("taint.gain", corrupt(6)).do("taint.absorbers");
  expect(game.do("taint.gain", { track: "depravity", amount: 2 }).sheet()).toMatchObject({
    absorbers: 1,
    depravity: 0,
  });
});

test("a carried object calls for a harder save each day, until it is put down", () => {
  const game = ada({ wis: 12, will: 0, depravity: 1, depravityRow: 1 });
  game.do("taint.touch", { object: "the idol", track: "depravity", carried: true });
  expect(game.wait("2 days", [15, 19]).sheet().depravity).toBe(3);
  expect(game.do("taint.drop", { object: "The Idol" }).wait("2 days").sheet().depravity).toBe(3);
});

test("what is left in absorbing items is in their gist, and not in the text that a player reads", () => {
  const game = ada({ absorbers: 2 });
  const [before] = game.notes();
  const [after] = game.do("taint.gain", corrupt(5)).notes();
  expect([before.gist, after.gist]).toEqual(["12 points left", "7 points left"]);
  expect(after.text).toBe(before.text);
});
