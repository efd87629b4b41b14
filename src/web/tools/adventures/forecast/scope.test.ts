import { expect, test } from "vitest";
import { matchingScope, scopeInWords, scopeOf } from "./scope.js";

const scene = (key, title = key) => ({ key, step: { scene: title, steps: [{ do: "leave" }] } });
const scenes = (keys) => [...keys].map((key) => scene(key));
const counted = (...args) => [...scopeOf(...args)].join("");

test("what is left to play is counted, wherever a scene is moved, added or removed", () => {
  expect(counted(scenes("abc"), ["a"], null)).toBe("bc");
  expect(counted(scenes("bac"), ["a"], null)).toBe("bc");
  expect(counted(scenes("xabc"), ["a"], null)).toBe("xbc");
  expect(counted(scenes("bc"), ["a"], null)).toBe("bc");
});

test("a scene that was played out of order is not counted again", () => {
  expect(counted(scenes("abcd"), ["c", "a"], null)).toBe("bd");
  expect(counted(scenes("abcd"), ["c"], "b")).toBe("bd");
});

test("starting at a played scene, or with none left, is playing it again", () => {
  expect(counted(scenes("abc"), ["a", "b"], "a")).toBe("abc");
  expect(counted(scenes("ab"), ["a", "b"], null)).toBe("ab");
});

test("a scene that the timetable plays is not counted in its place as well", () => {
  const setting = { key: "a", step: { steps: [{ do: "timetable.add", plays: "the knell" }] } };
  expect(counted([setting, scene("b", "The Knell"), scene("c"), scene("d")], [], null)).toBe("acd");
});

test("a copy is counted from the same point, and another adventure from its own", () => {
  const ours = scenes("abc");
  const theirs = (titles, played = []) => {
    const copy = [...titles].map((title, index) => scene(`${index + 1}`, title));
    return [...matchingScope(ours, new Set("bc"), copy, played)].join("");
  };
  expect(theirs("abc")).toBe("23");
  expect(theirs("bac")).toBe("13");
  expect(theirs("Abcd")).toBe("234");
  expect(theirs("xyz", ["2"])).toBe("13");
});

test("the scenes that count are named", () => {
  expect(scopeInWords(scenes("abcde"), new Set("bde"))).toBe("Scenes 2, 4 to 5 of 5");
  expect(scopeInWords(scenes("ab"), new Set("ab"))).toBe("All 2 scenes");
});
