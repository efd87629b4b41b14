import { expect, test } from "vitest";
import { built, draft, levels } from "../../../testing/builds.js";
import { priceOf, ROLES } from "./roles.js";
import { allowanceAt, attacksOf, coreAbilityOf, powersOf } from "./totals.js";

const role = (name) => ROLES.find((each) => each.name === name);

test.each([
  ["Arcanist", 8, "Great Resolve", { combat: 3, fort: 2, ref: 2, will: 5 }],
  ["Blessed", 6, "Higher Purpose", { combat: 3, fort: 2, ref: 2, will: 5 }],
  ["Intellectual", 8, "Common Sense", { combat: 3, fort: 2, ref: 2, will: 5 }],
  ["Psychic", 6, "Higher Guidance", { combat: 3, fort: 2, ref: 2, will: 5 }],
  ["Expert", 8, undefined, { combat: 5, fort: 2, ref: 5, will: 2 }],
  ["Warrior", 4, undefined, { combat: 7, fort: 5, ref: 2, will: 2 }],
  ["Adept", 4, undefined, { combat: 3, fort: 2, ref: 2, will: 5 }],
  ["Ordinary", 4, undefined, { combat: 0, fort: 0, ref: 0, will: 0, conviction: 0 }],
])("a 7th-level %s has %i + Int skills, %s, and %o", (name, skills, core, sheet) => {
  const written = { levels: levels(name, 7), goodSave: "ref", adversary: true, abilities: { int: 2 } };
  const { build, terms } = draft(written);
  expect(allowanceAt(build, terms, 7).skills).toBe(skills + 2);
  expect(coreAbilityOf(build, terms)).toBe(core);
  expect(built(written).sheet()).toMatchObject({ level: 7, ...sheet });
});

test.each(["Arcanist", "Blessed", "Intellectual", "Psychic"])("the %s costs 5 points", (name) => {
  expect(priceOf(role(name))).toEqual({ points: 5, unpriced: [] });
});

test.each([
  ["Blessed", 35, "Wind Walk", "Psychic Blast"],
  ["Intellectual", 10, "Enhance Ability", "Visions"],
  ["Psychic", 30, "Calm", "Teleport"],
])("the %s list has %i powers, with %s and without %s", (name, count, on, off) => {
  expect(new Set(role(name).powerList).size).toBe(count);
  expect(draft({ levels: [{ role: name, powers: [on, off] }] }).faults).toEqual([
    `${off} is not on the ${name} list.`,
  ]);
});

test.each([
  ["Arcanist", 1, 2],
  ["Arcanist", 2, 2],
  ["Arcanist", 5, 4],
  ["Psychic", 5, 8],
  ["Intellectual", 1, 4],
])("the powers of a %s of level %i have rank %i", (name, level, rank) => {
  const { build, terms } = draft({
    levels: [{ role: name, powers: ["Suggestion"] }, ...levels(name, level - 1)],
  });
  expect(powersOf(build, terms)).toMatchObject([{ rank }]);
});

test("mixed roles add up, with a good save's 2 counted once", () => {
  const t = built({ levels: [...levels("Blessed", 3), ...levels("Psychic", 3), ...levels("Warrior", 2)] });
  expect(t.sheet()).toMatchObject({
    level: 8,
    combat: 1 + 1 + 2,
    will: 2 + 1 + 1,
    fort: 2 + 1 + 1 + 1,
    ref: 2,
  });
});

test("an expert with no weapon feat first has +1 to hit with a gun at 7th level", () => {
  const firearms = (level) => {
    const { build, terms } = draft({ levels: levels("Expert", level) });
    return attacksOf(build, terms).find(({ source }) => source === "Firearms").value;
  };
  expect([firearms(6), firearms(7)]).toEqual([0, 1]);
});

test("an expert may give up simple weapons for a fifth feat, and must buy them back before martial ones", () => {
  const first = { role: "Expert", feats: "Jaded, Loner, Contacts, Connected, Run" };
  expect(draft({ levels: [first] }).faults).toEqual(["That is 1 feat more than the 4 allowed."]);
  const later = (...feats) => ({
    nonCombatant: true,
    levels: [first, ...feats.map((feats) => ({ role: "Expert", feats }))],
  });
  const { build, terms } = draft(later());
  expect(attacksOf(build, terms)[0]).toEqual({ source: "Simple weapons", value: -4 });
  expect(
    built(later())
      .notes()
      .map(({ title }) => title),
  ).toContain("No combat training");
  expect(draft(later("Weapon Training")).faults).toEqual(["Weapon Training needs Simple Weapon Training."]);
  expect(draft(later("Simple Weapon Training", "Weapon Training")).faults).toEqual([]);
  expect(draft({ nonCombatant: true, levels: levels("Warrior") }).faults).toHaveLength(1);
});

test("the adept is for adversaries, unless the Narrator opens it", () => {
  expect(draft({ levels: levels("Adept") }).faults).toEqual([
    "In this series the Adept role is for adversaries only.",
  ]);
  expect(draft({ levels: levels("Adept"), adversary: true }).faults).toEqual([]);
  expect(draft({ levels: levels("Adept") }, { closedRoles: [] }).faults).toEqual([]);
});

test.each([
  ["strictly", 2, "OOOO"],
  ["first-level", 2, "OHHH"],
  ["odd-levels", 2, "OHOH"],
  ["hero-first", 2, "HOHO"],
  ["hero-first", 3, "HHOH"],
])(
  "ordinary heroes: %s (%i) allows heroic levels only as in %s",
  (ordinaryHeroes, ordinaryEvery, pattern) => {
    const faults = (career) =>
      draft(
        { levels: [...career].map((kind) => ({ role: kind === "O" ? "Ordinary" : "Warrior" })) },
        { ordinaryHeroes, ordinaryEvery },
      ).faults;
    expect(faults(pattern)).toEqual([]);
    expect(faults("HHHH")).toHaveLength(pattern.replaceAll("H", "").length);
  },
);

test("whoever starts ordinary gets one feat and Conviction at 2nd level, and a core ability only by kindness", () => {
  const written = { levels: [{ role: "Ordinary" }, { role: "Psychic" }] };
  const [strict, kind] = [draft(written), draft(written, { lateCoreAbility: true })];
  expect([1, 2].map((level) => allowanceAt(strict.build, strict.terms, level).feats)).toEqual([0, 1]);
  expect(built(written).sheet().conviction).toBe(3);
  expect(coreAbilityOf(strict.build, strict.terms)).toBeUndefined();
  expect(coreAbilityOf(kind.build, kind.terms)).toBe("Higher Guidance");
});

test("ordinary levels may trade their skills for a feat, slow combat or a good save", () => {
  const swaps = ["combat", "combat", "will"].map((swap) => ({ role: "Ordinary", swap }));
  const written = { levels: [{ role: "Ordinary", swap: "feat", feats: "Jaded" }, ...swaps] };
  expect(draft(written).faults).toHaveLength(4);
  expect(built(written, { ordinarySwaps: true }).sheet()).toMatchObject({ combat: 1, will: 2, fort: 0 });
  expect(draft({ levels: [{ ...swaps[0], skills: "Notice" }] }, { ordinarySwaps: true }).faults).toHaveLength(
    1,
  );
});

test("Brave replaces a core ability by house rule, and no role borrows another's", () => {
  const psychic = (coreAbility, options?) =>
    draft({ levels: levels("Psychic"), coreAbility }, options).faults;
  expect(psychic("Brave")).toHaveLength(1);
  expect(psychic("Brave", { braveHeroes: true })).toEqual([]);
  expect(psychic("Great Resolve")).toEqual(["The core ability of the Psychic role is Higher Guidance."]);
  expect(draft({ coreAbility: "Great Resolve" }).faults).toEqual(["Great Resolve belongs to another role."]);
  expect(draft({ coreAbility: "Old Hand" }).faults).toEqual([]);
});

test("the Narrator's own role is kept with the campaign, and stays as it is once somebody has taken it", () => {
  const medium = {
    name: "Medium",
    type: "adept",
    skills: 6,
    powers: "fast-narrow",
    powerList: "Visions",
    coreAbility: "Brave",
  };
  const t = built({ levels: levels("Warrior") }).do("role.define", medium);
  expect(t.refusal("hero.advance", { role: "Medium", powers: "Ward" })).toMatch(
    "Ward is not on the Medium list.",
  );
  expect(t.do("hero.advance", { role: "Medium", powers: "Visions" }).sheet().will).toBe(2);
  expect(t.refusal("role.remove", { name: "Medium" })).toMatch("Ada has levels");
  expect(t.refusal("role.define", medium)).toMatch("Ada has levels");
  expect(() => t.do("role.define", { name: "psychic" })).toThrow("already a role");
  expect(() => t.do("role.define", { name: "Seer", powers: "fast-broad" })).toThrow("needs a list");
});
