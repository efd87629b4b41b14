import { expect, test } from "vitest";
import { draft, levels } from "../../../testing/builds.js";
import { backgroundCalled } from "../builder/backgrounds.js";
import { PATHS } from "../builder/paths.js";

test.each([
  ["accidental-tourists", "None", "Non-heroic", 0, 0],
  ["government-agents", "Resources", "Mistrust", 5, 3],
  ["investigative-reporters", "Freedom of the press", "Credibility", 5, 3],
  ["military-squad", "Weapons and training", "Chain of command", 4, 2],
  ["monster-hunters", "Power", "Supernatural magnet", 6, 5],
  ["personal-horror", "Power", "Persecution", 0, 0],
  ["survivalists", "Freedom", "Lack of resources", 0, 0],
])(
  "%s have %s and %s, and suggest %i backgrounds and %i paths",
  (id, advantage, disadvantage, backgrounds, paths) => {
    const { group } = draft({}, { group: id }).terms;
    expect([group.advantage, group.disadvantage].map((text) => text.split(".")[0])).toEqual([
      advantage,
      disadvantage,
    ]);
    expect(group.backgrounds.filter(backgroundCalled)).toHaveLength(backgrounds);
    expect(PATHS.filter(({ name }) => group.paths.includes(name))).toHaveLength(paths);
  },
);

test("accidental tourists are ordinaries, until the Narrator lets the survivors become heroes", () => {
  const survivor = { levels: [{ role: "Ordinary" }, { role: "Warrior" }] };
  const group = "accidental-tourists";
  expect(draft(survivor, { group }).faults).toEqual(["Accidental tourists take no heroic roles."]);
  expect(draft(survivor, { group, ordinaryHeroes: "first-level" }).faults).toEqual([]);
});

test("only in personal horror do heroes pass +5 and have inhuman traits", () => {
  const wolf = { abilities: { str: 7 }, gifts: "Scent" };
  expect(draft(wolf, { group: "monster-hunters" }).faults).toHaveLength(3);
  expect(draft(wolf, { group: "personal-horror" }).faults).toEqual([]);
});

test.each([
  ["splatter", "Ordinary", "Warrior"],
  ["supernatural", "Expert", "Psychic"],
  ["survival", "Warrior", "Arcanist"],
  ["apocalyptic", "Ordinary", "Blessed"],
])("%s horror expects the %s, and remarks on the %s without forbidding it", (flavour, usual, unusual) => {
  expect(draft({ levels: levels(usual) }, { flavour }).advice).toEqual([]);
  expect(draft({ levels: levels(unusual, 3) }, { flavour })).toMatchObject({
    faults: [],
    advice: [expect.any(String)],
  });
});

test.each([
  ["victorian", 1],
  ["prohibition", 1],
  ["atomic", 0],
  ["modern", 0],
])("in the %s era, Computers draws %i remarks", (era, remarks) => {
  expect(draft({ levels: [{ role: "Expert", skills: "Computers" }] }, { era }).advice).toHaveLength(remarks);
});
