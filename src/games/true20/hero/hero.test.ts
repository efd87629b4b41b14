import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { readFeat } from "./feats.js";
import { hero } from "./hero.js";

const one = (entry, options?) => table({ game: "true20", options, party: [{ name: "Ada", ...entry }] });
const offered = (t) => t.asked.map((choice) => choice.options.map((option) => option.id));

test.each([
  ["jaded", { id: "jaded" }],
  ["Cold-Blooded", { id: "cold-blooded" }],
  ["Second Chance (Sanity saves)", { id: "second-chance", of: "Sanity saves" }],
  ["Skill Focus: Knowledge (art)", { id: "skill-focus", of: "Knowledge (art)" }],
  ["Skill Focus (Knowledge (art))", { id: "skill-focus", of: "Knowledge (art)" }],
  ["Challenge [Fast Feint]", { id: "challenge", of: "Fast Feint" }],
  ["alternate-approach-int", { id: "alternate-approach", of: "int" }],
])("a feat may be written %s", (written, feat) => {
  expect(readFeat(written)).toEqual(feat);
});

test("a comma inside a feat's brackets does not split it", () => {
  const feats = [{ id: "talented", of: "Notice, Search" }, { id: "jaded" }];
  expect(one({ feats: "Talented (Notice, Search), Jaded" }).character().get(hero).feats).toEqual(feats);
  expect(
    one({ feats: ["Talented (Notice", "Search)", "Jaded"] })
      .character()
      .get(hero).feats,
  ).toEqual(feats);
});

test("a save left out is its ability and feats, and one typed in is the total", () => {
  const entry = { con: 1, dex: -1, wis: 2, cha: 1, feats: ["iron-will", "lucky"] };
  expect(one(entry).sheet()).toMatchObject({ fort: 2, ref: 0, will: 5 });
  expect(one({ ...entry, will: 7 }).sheet().will).toBe(7);
});

test("correcting an ability moves its save with it", () => {
  expect(one({ wis: 1, will: 4 }).do("character.edit", { who: "Ada", wis: 3 }).sheet().will).toBe(6);
});

test("a skill check adds ranks, the key ability, Skill Focus and Talented", () => {
  const feats = [
    "Skill Focus: Knowledge (Behavioral Science)",
    "Talented (Knowledge (behavioral sciences) and Notice)",
  ];
  const t = one({ int: 2, feats, skills: { "Knowledge (behavioral sciences)": 4 } });
  t.do("check.skill", { skill: "knowledge-behavioral-sciences", difficulty: 20 }, [9]);
  expect(t.journal).toEqual(["Ada passes Knowledge (behavioral sciences): 20 vs 20."]);
});

test("a skill without ranks is bad input", () => {
  expect(() => one({ skills: ["Research"] })).toThrow(/needs a skill and its ranks/);
});

test("a natural 20 does not pass a check by itself, nor a 1 fail it", () => {
  const t = one({ str: 9, ordinary: true });
  expect(t.do("check.ability", { ability: "str", difficulty: 30 }, [20]).journal[0]).toMatch(/fails/);
  expect(t.do("check.ability", { ability: "str", difficulty: 10 }, [1]).journal[0]).toMatch(/passes/);
});

test("rerolls are offered only to those who can use them", () => {
  expect(offered(one({ ordinary: true }).do("check.save", {}, [2]))).toEqual([]);
  expect(offered(one({}).do("check.save", {}, [15]))).toEqual([]);
  expect(offered(one({}, { offerRetries: "none" }).do("check.save", {}, [2]))).toEqual([]);
  const arcanist = one({ coreAbility: "Great Resolve", feats: ["Second Chance (Fatigue saves)"] });
  expect(offered(arcanist.do("check.save", { save: "fort" }, [2]))).toEqual([["accept", "conviction"]]);
  expect(offered(arcanist.do("fatigue.gain", { difficulty: 15 }, [2]))).toEqual([
    ["accept", "second-chance", "conviction", "great-resolve"],
  ]);
});

test("Second Chance adds nothing to its die, and Conviction may follow it", () => {
  const t = one({ feats: ["Second Chance (Fatigue saves)"] });
  t.do("fatigue.gain", { difficulty: 15 }, [2, 5, 5], ["second-chance", "conviction"]);
  expect(t.sheet()).toMatchObject({ fatigue: "fresh", conviction: 2 });
});

test("Great Resolve counts the die as 20, for a point of Conviction", () => {
  const t = one({ coreAbility: "great-resolve" }).do(
    "fatigue.gain",
    { difficulty: 20 },
    [2],
    ["great-resolve"],
  );
  expect(t.sheet()).toMatchObject({ fatigue: "fresh", conviction: 2 });
});

test("each level of fatigue costs Strength and Dexterity, and an hour's rest may shed one", () => {
  const t = one({ con: 1 });
  expect(t.do("fatigue.gain").sheet()).toMatchObject({ fatigue: "winded", str: -1, dex: -1, ref: -1 });
  expect(t.do("fatigue.gain").sheet()).toMatchObject({ fatigue: "fatigued", str: -2 });
  expect(t.do("fatigue.gain").sheet()).toMatchObject({ fatigue: "exhausted", str: -3 });
  expect(t.do("fatigue.gain").do("fatigue.gain").sheet().fatigue).toBe("unconscious");
  expect(t.do("rest", { for: "150 minutes" }, [8, 9]).sheet().fatigue).toBe("exhausted");
  expect(t.do("rest", { for: "8 hours" }, [9, 9, 9]).sheet().fatigue).toBe("fresh");
});

test("a character is dying at Constitution −6, unless they have none", () => {
  const t = one({}).do("ability.damage", { ability: "con", points: 5 });
  expect(t.sheet()).toMatchObject({ con: -5, fort: -5, status: "active" });
  expect(t.do("ability.damage", { ability: "con", points: 1 }).sheet().status).toBe("dying");
  expect(one({ con: null }).refusal("ability.damage", { ability: "con" })).toBe("Ada has no Constitution.");
});

test("Lucky follows Charisma as it falls", () => {
  const t = one({ cha: 2, will: 5, feats: ["lucky"] }).do("ability.damage", { ability: "cha", points: 3 });
  expect(t.sheet().will).toBe(3);
});

test("a hero entered by hand keeps their Will on gaining a level", () => {
  expect(one({ will: 3 }).do("level.gain").sheet()).toMatchObject({ level: 2, will: 3 });
});
