import { expect, test } from "vitest";
import { built, draft, levels } from "../../../testing/builds.js";
import { table } from "../../../testing/table.js";
import { attacksOf } from "./totals.js";

const taking = (role, feats, abilities = {}) => draft({ abilities, levels: [{ role, feats }] });

test.each([
  "Alternate Approach (Intelligence)",
  "Challenge [Fast Feint]",
  "Cold-Blooded",
  "Impromptu Weapon Proficiency",
  "Jaded",
  "Loner",
  "Urban Tracking",
])("anyone may take %s, once", (feat) => {
  expect(taking("Psychic", [feat], { str: -1 }).faults).toEqual([]);
  expect(taking("Psychic", [feat, feat]).faults).toEqual([expect.stringMatching("already taken")]);
});

test.each([
  ["Brute Force", "Psychic", "needs Strength +1 and Combat +1", "Warrior", []],
  ["False Attack", "Warrior", "needs Challenge (Fast Feint)", "Warrior", ["Challenge [Fast Feint]"]],
  [
    "Improved Knockout Punch",
    "Warrior",
    "needs Improved Strike and Knockout Punch",
    "Warrior",
    ["Improved Strike", "Knockout Punch"],
  ],
  ["Improved Overrun", "Warrior", "needs Strength +1", "Psychic", []],
  ["Improved Rush", "Warrior", "needs Strength +1", "Psychic", []],
  ["Knockout Punch", "Warrior", "needs Improved Strike", "Psychic", ["Improved Strike"]],
  [
    "Inspire (Commanding Voice)",
    "Warrior",
    "is for expert roles, and Warrior is not one",
    "Intellectual",
    [],
  ],
  ["Lucky", "Warrior", "needs Charisma +1", "Warrior", []],
])("%s, for a plain %s, %s", (feat, role, reason, fitRole, before) => {
  expect(taking(role, [feat]).faults).toEqual([`${feat} ${reason}.`]);
  expect(taking(fitRole, [...before, feat], { str: 1, cha: 1 }).faults).toEqual([]);
});

test("a prerequisite counts from the level at which it is met", () => {
  const bruteAt = (level) =>
    draft({
      abilities: { str: 1 },
      levels: [
        ...levels("Arcanist", level - 1),
        { role: "Arcanist", feats: "Brute Force" },
        { role: "Arcanist" },
      ],
    });
  expect([bruteAt(1).faults, bruteAt(2).faults]).toEqual([["Brute Force needs Combat +1."], []]);
});

test("warrior feats need a warrior's level", () => {
  expect(taking("Expert", "Challenge (Fast Feint), False Attack").faults).toEqual([
    "False Attack is for warrior roles, and Expert is not one.",
  ]);
});

test("a feat that is taken for something asks what", () => {
  expect(taking("Expert", "Alternate Approach (Dexterity)").faults).toEqual([
    "Alternate Approach uses Intelligence or Constitution, not Dexterity.",
  ]);
  expect(taking("Expert", "Ritual Knowledge").open).toContain("Choose a power for Ritual Knowledge.");
  const rituals = taking("Expert", "Ritual Knowledge (Ward), Ritual Knowledge (Mind Touch)");
  expect([rituals.faults, rituals.advice[0]]).toEqual([[], expect.stringMatching("a week's study")]);
  expect(taking("Expert", "Talented (Notice, Search, Bluff)").faults).toHaveLength(1);
  expect(taking("Expert", "Talented (Knowledge (theology and philosophy), Search)").faults).toEqual([]);
});

test.each([
  ["Brute Force", "Strength may replace Dexterity"],
  ["Challenge [Fast Feint]", "move action"],
  ["False Attack", "+2 damage on a hit, or −2 Defense"],
  ["Improved Knockout Punch", "+4 damage"],
  ["Improved Overrun", "+2"],
  ["Improved Rush", "+2"],
  ["Impromptu Weapon Proficiency", "−2"],
  ["Knockout Punch", "non-lethal"],
])("%s is a reminder on the card, however the hero was entered", (feat, words) => {
  const t = table({ game: "true20", party: [{ name: "Ada", feats: [feat] }] });
  expect(t.notes().map(({ text }) => text)).toContainEqual(expect.stringContaining(words));
});

test("Brute Force and improvised weapons have their own lines of attack", () => {
  const { build, terms } = taking("Warrior", "Brute Force, Impromptu Weapon Proficiency, Weapon Training", {
    str: 4,
    dex: 1,
  });
  expect(attacksOf(build, terms).map(({ value }) => value)).toEqual([2, 2, -2, 0, 5]);
});

test("Iron Will and Lucky are in the saves", () => {
  const t = built({
    abilities: { cha: 2, wis: 1 },
    levels: [{ role: "Warrior", feats: "Iron Will, Lucky" }],
  });
  expect(t.sheet()).toMatchObject({ fort: 4, ref: 2, will: 5 });
});

test("a feat of the core book is a name with the player's note", () => {
  const notes = [{ on: "Tough", text: "Harder to hurt." }];
  const t = built({ levels: [{ role: "Warrior", feats: "Tough, Tough" }], notes });
  expect(t.notes()).toContainEqual(expect.objectContaining({ title: "Tough", text: "Harder to hurt." }));
});

test("powers need a role that has them, and one that the series leaves open", () => {
  const learning = (role, powers, options?) => draft({ levels: [{ role, powers }] }, options).faults;
  expect(learning("Warrior", "Ward")).toEqual(["Warrior levels give no powers."]);
  expect(taking("Warrior", "Ward").faults).toEqual(["Ward is a power, not a feat."]);
  expect(learning("Arcanist", "Teleport, Bone Singing")).toEqual([]);
  expect(learning("Psychic", "Psychic Blast", { closedPowers: "Psychic Blast" })).toHaveLength(1);
  expect(learning("Blessed", "Imbue Unlife")).toHaveLength(1);
  expect(
    draft({ purpose: { servesVice: true }, levels: [{ role: "Blessed", powers: "Imbue Unlife" }] }).faults,
  ).toEqual([]);
});

test("Summon Outsider needs six adept levels and two Knowledges", () => {
  const summoner = (level, skills) =>
    draft({
      levels: [
        { role: "Arcanist", skills },
        ...levels("Arcanist", level - 2),
        { role: "Arcanist", powers: "Summon Outsider" },
      ],
    }).faults;
  const both = "Knowledge (supernatural), Knowledge (Theology and Philosophy)";
  expect(summoner(5, both)).toEqual(["Summon Outsider needs 6 adept levels."]);
  expect(summoner(6, "Knowledge (supernatural)")).toEqual([
    "Summon Outsider needs Knowledge (theology and philosophy).",
  ]);
  expect(summoner(6, both)).toEqual([]);
});
