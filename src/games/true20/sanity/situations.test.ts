import { expect, test } from "vitest";
import { ada, sanityBonus } from "../../../testing/true20.js";
import { preview } from "../../../views/preview.js";

const change = (t, inputs) => sanityBonus(t, inputs) - 2;
const company = (count) => Array.from({ length: count }, (_, index) => ({ name: `Friend ${index + 1}` }));

test.each([
  ["loved-one-endangered", 4],
  ["proven-object", 4],
  ["ally-endangered", 2],
  ["believed-object", 2],
  ["warned", 2],
  ["many-allies", 2],
  ["won-before", 1],
  ["close-quarters", -1],
  ["lost-before", -1],
  ["innocent-involved", -1],
  ["one-companion", -2],
  ["ally-involved", -2],
  ["dim-light", -2],
  ["alone", -4],
  ["darkness", -4],
  ["wounded", -4],
  ["ally-endangered loved-one-endangered", 4],
  ["believed-object proven-object", 4],
  ["dim-light darkness", -4],
  ["one-companion alone", -4],
  ["alone darkness wounded warned", -10],
])("%s is worth %i", (rows, value) => {
  expect(change(ada(), { situation: rows.split(" ") })).toBe(value);
});

test.each([
  ["alone", 0],
  ["one-companion", 0],
  ["many-allies", 2],
  ["darkness", -4],
])("for a Loner, %s is worth %i", (row, value) => {
  expect(change(ada({ feats: "Loner" }), { situation: [row] })).toBe(value);
});

test.each([
  [0, -4],
  [1, -2],
  [2, 0],
  [3, 0],
  [4, 2],
])("the app sees %i companions as %i", (count, value) => {
  expect(change(ada({}, { others: company(count) }), { seen: true })).toBe(value);
});

test("a monster, the insane and those who are elsewhere are no company", () => {
  const others = [{ name: "Ghoul", terrorLevel: 3 }, { name: "Bo", marks: ["insane"] }, { name: "Cy" }];
  const t = ada({}, { others, places: [{ name: "Attic" }] }).do("enter", { who: "Cy", place: "Attic" });
  expect(change(t, { seen: true })).toBe(-4);
});

test("the app sees the light and wounds only when asked to, and the GM's own row beats it", () => {
  const t = ada({ wound: "disabled" }, { others: company(2), places: [{ name: "Attic", light: "dark" }] });
  t.do("enter", { place: "Attic" });
  expect(change(t, {})).toBe(0);
  expect(change(t, { seen: true })).toBe(-8);
  expect(change(t, { seen: true, situation: ["dim-light"] })).toBe(-6);
  expect(change(t.do("character.edit", { who: "Ada", wound: "hurt" }), { seen: true })).toBe(-4);
});

test("the form is told what the app sees, and the chance of each result", () => {
  const step = { do: "sanity.save", kind: "terror", level: 3, situation: ["warned"], seen: true };
  const [{ seen, results }] = preview(ada().campaign.state, step).picture;
  expect(seen).toEqual(["alone"]);
  expect(results).toEqual([
    { condition: null, chance: 3 / 20 },
    { condition: "scared", chance: 4 / 20 },
    { condition: "confused", chance: 5 / 20 },
    { condition: "unhinged", chance: 5 / 20 },
    { condition: "psychotic", chance: 3 / 20 },
  ]);
});
