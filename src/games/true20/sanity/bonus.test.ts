import { expect, test } from "vitest";
import { ada, rolled, skillBonus } from "../../../testing/true20.js";

const HERO = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12];
const MINION = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];

test.each(HERO.map((hero, row) => [row + 1, hero, MINION[row]]))(
  "at level %i the base is %i for a hero and %i for a minion",
  (level, hero, minion) => {
    const sanities = [{}, { minion: true }].map((entry) => ada({ level, ...entry }).sheet().sanity);
    expect(sanities).toEqual([hero, minion]);
  },
);

const SCORES = { level: 4, con: -1, int: 5, wis: 1, cha: 3 };

function sanityBy(sanityBasis, entry = {}, sanityAbility = "wis") {
  return ada({ ...SCORES, ...entry }, { options: { sanityBasis, sanityAbility } }).sheet().sanity;
}

test.each([
  ["no feat", 5, 1, 1],
  ["Jaded", 7, 3, 3],
  ["Cold-Blooded", 6, 2, 2],
  ["Iron Will", 5, 3, 1],
  ["Lucky", 8, 4, 4],
  ["Iron Will, Jaded, Lucky", 10, 8, 6],
  ["Alternate Approach (Intelligence)", 9, 5, 5],
  ["Alternate Approach (Constitution)", 3, -1, -1],
  ["Alternate Approach", 9, 5, 5],
])("with %s, Sanity is %i as a save, %i as Will and %i as an ability", (feats, ...expected) => {
  expect(["save", "will", "ability"].map((basis) => sanityBy(basis, { feats }))).toEqual(expected);
});

test("as Will, it is the whole Will save", () => {
  expect(sanityBy("will", { will: 7 })).toBe(7);
});

test("keyed to Charisma, it gains nothing from Lucky", () => {
  const lucky = { feats: "Lucky" };
  expect([sanityBy("save", lucky, "cha"), sanityBy("ability", lucky, "cha")]).toEqual([7, 3]);
});

test("being unhinged lowers a Sanity keyed to Intelligence, and spares one keyed to Constitution", () => {
  const unhinged = (basis, of) =>
    sanityBy(basis, { marks: ["unhinged"], feats: `Alternate Approach (${of})` });
  expect([unhinged("save", "Intelligence"), unhinged("will", "Intelligence")]).toEqual([7, 3]);
  expect([unhinged("save", "Constitution"), unhinged("will", "Constitution")]).toEqual([3, -1]);
});

test("Cold-Blooded adds 1 to Intimidate, and 2 against Mind Touch", () => {
  const t = ada({ feats: "Cold-Blooded" });
  const will = (against) => rolled(t.do("check.save", { against }, [15])).total;
  expect([skillBonus(t, "intimidate"), will("Mind Touch"), will("Sleep")]).toEqual([1, 17, 15]);
});
