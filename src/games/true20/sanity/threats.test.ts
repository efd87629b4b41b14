import { expect, test } from "vitest";
import { ada } from "../../../testing/true20.js";
import { menaceOfCreature } from "./threats.js";

const faced = (inputs, t = ada()) =>
  /against (\w+).* vs (\d+)/
    .exec(t.do("sanity.save", inputs, [20]).journal[0])
    .slice(1)
    .join(" ");

test.each([
  ["distant-gunshot", "Fear 5"],
  ["skeleton", "Terror 5"],
  ["deadly-trap", "Fear 10"],
  ["corpse", "Terror 10"],
  ["close-scream", "Fear 15"],
  ["great-suffering", "Terror 15"],
  ["explosion", "Fear 20"],
  ["sacrifice", "Terror 20"],
])("%s is %s, with nothing added", (shock, save) => {
  expect(faced({ shock })).toBe(save);
});

test.each([
  ["aberration", "Terror"],
  ["animal", "Fear"],
  ["robotic-construct", "Fear"],
  ["supernatural-construct", "Terror"],
  ["dragon", "Terror"],
  ["elemental", "Terror"],
  ["fey", "Fear"],
  ["humanoid", "Fear"],
  ["ooze", "Terror"],
  ["outsider", "Terror"],
  ["plant", "Fear"],
  ["undead", "Terror"],
  ["vermin", "Fear"],
])("a level 4 %s causes %s at 19", (creature, kind) => {
  expect(faced({ creature, level: 4 })).toBe(`${kind} 19`);
});

test.each(["monstrous-humanoid", "supernatural-beast"])("a %s causes either, by its looks", (creature) => {
  expect(faced({ creature, level: 4, kind: "fear" })).toBe("Fear 19");
  expect(faced({ creature, level: 4, kind: "terror" })).toBe("Terror 19");
  expect(() => faced({ creature, level: 4 })).toThrow(/Its looks decide/);
});

test.each([
  [4, "Fear 19"],
  [2, "Fear 17"],
  [0, "Fear 15"],
])("a unicorn given Fear level %i forces %s, and makes no save itself", (fearLevel, save) => {
  const t = ada({}, { others: [{ name: "Unicorn", level: 4, fearLevel }] });
  expect(faced({ from: "Unicorn" }, t)).toBe(save);
  expect(t.refusal("sanity.save", { who: "Unicorn", shock: "corpse" })).toMatch(/feels neither/);
});

test("a creature with no level forces no save", () => {
  const t = ada({}, { others: [{ name: "Dog" }] });
  expect(t.refusal("sanity.save", { from: "Dog" })).toBe("Dog has no Fear or Terror level.");
});

test.each([
  ["Undead (Incorporeal)", "terror"],
  ["Construct (robotic)", "fear"],
  ["Construct", "terror"],
  ["Humanoid (elf)", "fear"],
  ["Monstrous Humanoid", "terror"],
  ["Teapot", undefined],
])("a stat block's %s is read as %s", (type, kind) => {
  expect(menaceOfCreature(type, 3)?.kind).toBe(kind);
});

test.each([
  [{ kind: "fear" }, /one, and only one/],
  [{ kind: "fear", level: 1, difficulty: 12 }, /one, and only one/],
  [{ level: 1 }, /Fear or Terror/],
])("%j is bad input", (inputs, cause) => {
  expect(() => faced(inputs)).toThrow(cause);
});
