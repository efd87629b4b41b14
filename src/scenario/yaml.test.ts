import { expect, test } from "vitest";
import { withScenario } from "./yaml.js";

const read = (text) => withScenario("a.yaml", text, (scenario) => scenario);

test.each([
  ["game: d20\nparty:\n  - name: Ada\n    con: 9\n    con: 14\n", 'a.yaml, line 5: "con" is given twice.'],
  ['{\n"game": "d20",\n"game": "true20"\n}', 'a.yaml, line 3: "game" is given twice.'],
  ["game: d20\n---\ngame: true20\n", "a.yaml, line 2: A file holds one scenario, and a second starts here."],
])("what is said twice is refused, by its line: %j", (text, complaint) => {
  expect(() => read(text)).toThrow(complaint);
});

test("the same key may be in two records", () => {
  expect(read("party: [{ con: 9 }, { con: 14 }]")).toEqual({ party: [{ con: 9 }, { con: 14 }] });
});

test("a file has at most 2,000 aliases", () => {
  const aliased = (length) => Array.from({ length }, (_, at) => `- [&a${at} 1, *a${at}]`).join("\n");
  expect(read(aliased(2000))).toHaveLength(2000);
  expect(() => read(aliased(2001))).toThrow("a.yaml, line 2001: A file has at most 2000 aliases.");
});
