import { expect, test } from "vitest";
import { built, levels } from "../../../testing/builds.js";
import { table } from "../../../testing/table.js";
import { hero } from "../hero/hero.js";
import { builtFrom } from "./built.js";

const occultist = (options = {}) =>
  table({ game: "true20", options, party: [] }).do("hero.start", {
    name: "Ada",
    path: "Occultist",
    vice: "Pride",
  });

test("a build fills in the sheet that the other rules read", () => {
  expect(occultist().character().get(hero)).toMatchObject({
    int: 3,
    wis: 2,
    will: 4,
    adeptLevel: 1,
    coreAbility: "great-resolve",
    powers: ["ward"],
    vice: "Pride",
    skills: { "knowledge-supernatural": 4 },
    feats: expect.arrayContaining([{ id: "second-chance", of: "Sanity saves" }]),
  });
});

test("a build that breaks a rule adds nobody, unless the Narrator allows it", () => {
  const t = table({ game: "true20", party: [] });
  const step = { name: "Ada", build: { levels: [{ role: "Intellectual", powers: "Visions" }] } };
  expect(t.refusal("hero.build", step)).toBe("Visions is not on the Intellectual list.");
  expect(t.campaign.characters).toEqual([]);
  expect(t.do("hero.build", { ...step, byLeave: true }).journal.join()).toMatch(
    "makes an exception for Ada. Visions",
  );
  expect(t.do("hero.advance").sheet().level).toBe(2);
  expect(() => t.do("hero.build", { name: "Bo", build: {} })).toThrow("at least one level");
});

test("a level brings its feat, ranks and saves, and keeps the GM's corrections", () => {
  const t = occultist().do("character.edit", { who: "Ada", will: 9, powers: "Ward, Sleep" });
  t.do("hero.advance", { powers: "Visions", skills: "Notice, Research" });
  expect(t.character().get(hero)).toMatchObject({
    level: 2,
    will: 10,
    powers: ["ward", "sleep", "visions"],
    skills: { notice: 5, research: 1 },
  });
});

test("a plain level gain follows the role, or takes the ordinary level that the series demands", () => {
  expect(occultist().do("level.gain").sheet()).toMatchObject({ level: 2, will: 5, combat: 1 });
  const t = occultist({ ordinaryHeroes: "hero-first" }).do("level.gain").do("level.gain");
  expect(builtFrom(t.character()).levels.map(({ role }) => role)).toEqual([
    "Arcanist",
    "Ordinary",
    "Arcanist",
  ]);
});

test("an ability rises at 6th level and not before, and takes its save along", () => {
  const t = built({ levels: levels("Warrior", 4) });
  expect(t.refusal("hero.advance", { ability: "wis" })).toMatch("not at 5th");
  expect(t.do("hero.advance").do("hero.advance", { ability: "wis" }).sheet()).toMatchObject({
    wis: 1,
    will: 3,
  });
});

test("a revision takes back what the old build gave", () => {
  const t = built({ levels: [{ role: "Warrior", feats: "Iron Will", skills: "Swim" }, { role: "Warrior" }] });
  t.do("hero.revise", { who: "Ada", build: { levels: [{ role: "Warrior", feats: "Jaded" }] } });
  const { level, will, feats, skills } = t.character().get(hero);
  expect([level, will, feats, skills]).toEqual([1, 0, [{ id: "jaded" }], {}]);
});

test("the roles end at 20th level, and are only for heroes who were built", () => {
  expect(built({ levels: levels("Warrior", 20) }).refusal("hero.advance")).toMatch("end at 20th");
  expect(table({ game: "true20", party: [{ name: "Ada" }] }).refusal("hero.advance")).toMatch(
    "not built from roles",
  );
});
