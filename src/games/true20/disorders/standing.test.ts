import { expect, test } from "vitest";
import { ada, attackBonus, checkBonus, skillBonus } from "../../../testing/true20.js";

const SKILLS = ["notice", "search", "sense-motive", "bluff", "intimidate", "climb"];

/** Every number that the disorder changes, and by how much. */
function changes(t) {
  const { fort, ref, will, sanity, cha } = t.sheet();
  const numbers = {
    ...{ fort, ref, will, sanity: sanity - 2, cha, attack: attackBonus(t) },
    ...{ strCheck: checkBonus(t, "str"), chaCheck: checkBonus(t, "cha") },
    ...Object.fromEntries(SKILLS.map((skill) => [skill, skillBonus(t, skill)])),
  };
  return Object.fromEntries(Object.entries(numbers).filter(([, value]) => value));
}

const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const CHECKS = ["strCheck", "chaCheck", ...SKILLS];
const EVERY_ROLL = ["attack", "fort", "ref", "will", "sanity", ...CHECKS];
const CHARISMA = ["cha", "chaCheck", "bluff"];

test.each([
  ["weakened-mind", 1, { sanity: -1 }],
  ["weakened-mind", 3, { sanity: -3, ...each([...CHARISMA, "intimidate"], -1) }],
  ["weakened-mind", 4, { sanity: -4, ...each([...CHARISMA, "intimidate"], -2) }],
  ["depression", 1, { will: -2, ...each(["fort", "ref", ...CHECKS], -1) }],
  ["depression", 2, { will: -3, ...each(["fort", "ref", ...CHECKS], -2) }],
  ["sociopathic-tendencies", 1, each(CHARISMA, -1)],
  ["sociopathic-tendencies", 2, each(CHARISMA, -2)],
  ["obsessive-compulsive-disorder", 1, each(["chaCheck", "bluff", "intimidate"], -1)],
  ["obsessive-compulsive-disorder", 2, { chaCheck: -1, bluff: -2, intimidate: -2 }],
  ["paranoia", 1, { "sense-motive": -2 }],
  ["paranoia", 2, { "sense-motive": -4 }],
  ["generalized-anxiety-disorder", 1, { ...each(EVERY_ROLL, -1), notice: 1 }],
  ["generalized-anxiety-disorder", 2, { ...each(EVERY_ROLL, -2), notice: 2 }],
  ["delusions-and-hallucinations", 1, each(["notice", "search", "sanity"], -1)],
  ["delusions-and-hallucinations", 2, each(["notice", "search", "sanity"], -2)],
  ...["addiction", "psychotic-episodes", "phobia", "night-terrors", "obsession", "mania", "amnesia"].map(
    (quiet) => [quiet, 2, {}],
  ),
])("%s ×%i weighs on the sheet as printed", (disorder, stacks, expected) => {
  expect(changes(ada({ disorders: { [disorder]: stacks } }))).toEqual(expected);
});

test.each([1, 2])("obsession ×%i costs that much on every roll, while the keepsake is gone", (stacks) => {
  const t = ada({ disorders: { obsession: stacks } }).do("disorder.trigger", { disorder: "obsession" });
  expect(changes(t)).toEqual(each(EVERY_ROLL, -stacks));
  expect(changes(t.do("disorder.relieve", { disorder: "obsession" }))).toEqual({});
});

test("being kept from compulsive rituals costs 1 on every skill, however deep the disorder", () => {
  const disorder = "obsessive-compulsive-disorder";
  const t = ada({ disorders: { [disorder]: 2 } }).do("disorder.trigger", { disorder });
  expect(changes(t)).toEqual({ ...each(SKILLS, -1), chaCheck: -1, bluff: -3, intimidate: -3 });
});

test("a fix costs 1 on every roll for 24 hours", () => {
  const t = ada({ disorders: ["addiction"] }).do("disorder.relieve", { disorder: "addiction" });
  expect(changes(t.wait("23h59m"))).toEqual(each(EVERY_ROLL, -1));
  expect(changes(t.wait("1 minute", [10]))).toEqual({});
});

test("two causes of being shaken cost 2, not 4", () => {
  const t = ada({ marks: ["confused"], disorders: ["mania"] }).do(
    "disorder.trigger",
    { disorder: "mania" },
    [1],
  );
  expect(changes(t)).toEqual(each(EVERY_ROLL, -2));
});

test("depression spares Sanity even when that is the Will save", () => {
  const t = ada({ will: 4, disorders: ["depression"] }, { options: { sanityBasis: "will" } });
  expect(t.sheet()).toMatchObject({ will: 2, sanity: 4 });
});

test.each([
  [-2, "active"],
  [-3, "npc"],
])("a new sociopath who had Charisma %i is %s", (cha, status) => {
  const t = ada({ cha }).do("disorder.give", { disorder: "sociopathic-tendencies" }).wait("1 day");
  expect(t.sheet()).toMatchObject({ cha: cha - 1, status });
});
