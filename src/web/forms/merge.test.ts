import { expect, test } from "vitest";
import { merge } from "./merge.js";

const task = (text, done = false) => ({ task: text, done });
const scene = (key, title) => ({ key, title });

test.each([
  [
    "another field",
    { name: "Ida", state: "haunting" },
    { name: "Ada", state: "haunting" },
    { name: "Ida", state: "gone" },
    { name: "Ada", state: "gone" },
  ],
  [
    "a number that I only retyped",
    { hp: 4, cr: 1 },
    { hp: "4", cr: "2" },
    { hp: 9, cr: 1 },
    { hp: 9, cr: "2" },
  ],
  [
    "a tick on a task that I reworded",
    [task("Dig")],
    [task("Dig deep")],
    [task("Dig", true)],
    [task("Dig deep", true)],
  ],
  [
    "a tick on a task that I moved down",
    [task("Dig")],
    [task("Pray"), task("Dig")],
    [task("Dig", true)],
    [task("Pray"), task("Dig", true)],
  ],
  [
    "a scene added",
    [scene(1, "Ferry")],
    [scene(1, "Ford"), scene(-1, "Inn")],
    [scene(1, "Ferry"), scene(2, "Crypt")],
    [scene(1, "Ford"), scene(-1, "Inn"), scene(2, "Crypt")],
  ],
  [
    "a scene removed",
    [scene(1, "Ferry"), scene(2, "Inn")],
    [scene(1, "Ferry"), scene(2, "Tavern")],
    [scene(2, "Inn")],
    [scene(2, "Tavern")],
  ],
  ["another choice ticked", ["a", "b"], ["b", "c"], ["a", "b", "d"], ["b", "c", "d"]],
])("a change made elsewhere is kept beside mine: %s", (_, base, mine, theirs, value) => {
  expect(merge(base, mine, theirs)).toEqual({ value, clashes: false });
});

test.each([
  ["one field", { name: "Ida" }, { name: "Ada" }, { name: "Eve" }],
  ["a scene that I edited and they removed", [scene(1, "Inn")], [scene(1, "Tavern")], []],
])("where both changed %s, mine is kept and the clash is told", (_, base, mine, theirs) => {
  expect(merge(base, mine, theirs)).toEqual({ value: mine, clashes: true });
});
