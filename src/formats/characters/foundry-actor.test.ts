import fc from "fast-check";
import { expect, test } from "vitest";
import { creaturesIn } from "../../testing/files.js";
import { readText } from "../read.js";

const each = (values, key) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { [key]: value }]));
const SCORES = { str: 12, dex: 14, con: 0, int: 10, wis: 13, cha: 16 };

test("a D35E actor's totals read back, from before Foundry 10 and after", () => {
  const [score, save] = [fc.integer({ min: 1, max: 40 }), fc.integer({ min: -5, max: 30 })];
  const scores = fc.record({ str: score, dex: score, int: score, wis: score, cha: score });
  const saves = fc.record({ fort: save, ref: save, will: save });
  fc.assert(
    fc.property(scores, saves, score, fc.constantFrom("data", "system"), (scores, saves, level, key) => {
      const data = {
        abilities: each({ ...scores, con: 0 }, "total"),
        attributes: { hd: { total: level }, savingThrows: each(saves, "total"), creatureType: "undead" },
        details: { cr: 0.33, alignment: "Always lawful evil" },
      };
      expect(
        creaturesIn(JSON.stringify({ name: "Shade", type: "npc", items: [], [key]: data })),
      ).toMatchObject([
        { ...scores, ...saves, level, con: null, cr: 1 / 3, alignment: "LE", type: "undead", estimated: [] },
      ]);
    }),
  );
});

const pf1 = (system, ...items) =>
  JSON.stringify({
    name: "Shade",
    type: "npc",
    system,
    items: [
      { type: "class", name: "Undead", system: { level: 4, savingThrows: { will: { value: "high" } } } },
      ...items,
    ],
  });

test("a pf1 actor's saves are added up from class, ability and what is in use, and marked as estimates", () => {
  const changing = (type, state, target) => ({
    type,
    system: { ...state, changes: [{ target, formula: "2" }] },
  });
  const actor = pf1(
    { abilities: each(SCORES, "value"), attributes: { savingThrows: { fort: { ability: "cha" } } } },
    changing("feat", {}, "will"),
    changing("buff", { active: false }, "ref"),
  );
  expect(creaturesIn(actor)).toMatchObject([
    { level: 4, con: null, fort: 1 + 3, ref: 1 + 2, will: 4 + 1 + 2, estimated: ["fort", "ref", "will"] },
  ]);
});

test("totals that pf1 left at zero are not believed", () => {
  const abilities = { ...each(SCORES, "value"), wis: { value: 13, total: 13 } };
  const attributes = { hd: { total: 0 }, savingThrows: { will: { ability: "wis", total: 0 } } };
  expect(creaturesIn(pf1({ abilities, attributes }))).toMatchObject([{ level: 4, str: 12, will: 5 }]);
});

test("another system's actor is refused by name", () => {
  const actor = { name: "Ada", items: [], system: { abilities: {} }, _stats: { systemId: "dnd5e" } };
  expect(() => readText(JSON.stringify(actor))).toThrow("Ada is a Foundry actor from the dnd5e system");
});
