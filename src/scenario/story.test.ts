import { expect, test } from "vitest";
import { run } from "./run.js";

const PARTY = [
  { name: "Ada", con: 18, corruption: 1 },
  { name: "Bo", con: 18, corruption: 4 },
  { name: "Cy", con: 18, corruption: 4, status: "dead" },
];
const GAIN = { do: "taint.gain", track: "corruption", amount: 1 };
const gain = (amount) => ({ ...GAIN, who: "Ada", amount });

const played = (...steps) => run({ game: "d20", party: PARTY, steps }, { seed: 1 }).steps.at(-1);
const after = (...steps) => Object.values(played(...steps).party).map(({ corruption }) => corruption);

test.each([
  [{ anyone: { corruption: 4 } }, true],
  [{ anyone: { corruption: 4, status: "active" }, Ada: { corruption: [0, 2] } }, false],
  [{ everyone: { corruption: { atLeast: 1, atMost: 4 } } }, true],
  [{ everyone: { status: "active" } }, false],
  [{ nobody: { corruption: { atLeast: 5 } } }, true],
  [{ Nobody: { Status: "Dead" } }, false],
  [{ bo: { corruption: "4" } }, true],
])("%j is %s, of the whole party", (condition, isSo) => {
  expect(after({ if: condition, ...gain(1), else: [gain(2)] })[0]).toBe(isSo ? 2 : 3);
});

test("a field that is a list fits by what it holds", () => {
  const frighten = { do: "fear.inflict", who: "Bo", source: "A howl", level: "shaken", for: "1 hour" };
  expect(after(frighten, { ...GAIN, only: { conditions: ["shaken", "dazed"] } })).toEqual([1, 5, 4]);
});

test("`if` is tested once, and `stopIf` before each time", () => {
  expect(after({ if: { Ada: { corruption: 1 } }, times: 3, ...gain(1) })[0]).toBe(4);
  expect(after({ stopIf: { Ada: { corruption: 3 } }, times: 9, ...gain(1) })[0]).toBe(3);
  expect(after({ stopIf: { Ada: { corruption: 1 } }, ...gain(1) })[0]).toBe(1);
});

test("`uses` counts each character and repeat, in order", () => {
  expect(after({ ...GAIN, times: 4, uses: 3 })).toEqual([3, 5, 4]);
});

test("a refusal uses none, and is reported", () => {
  const steps = [{ do: "taint.cleanse", spell: "restoration", casterLevel: 4, who: ["Ada", "Bo"], uses: 1 }];
  const clean = { do: "character.edit", who: "Ada", corruption: 0 };
  expect(after(clean, ...steps)).toEqual([0, 3, 4]);
  expect(played(clean, ...steps).refused).toMatch(/Ada/);
});

test("`only` picks who takes part in what the party does together", () => {
  const places = [{ name: "Crypt", taint: { track: "corruption", amount: 1, dc: 40, onSave: 1 } }];
  const steps = [{ do: "enter", place: "Crypt", only: { corruption: { atMost: 1 } }, dice: [2] }];
  const { party } = run({ game: "d20", party: PARTY, places, steps }).steps[0];
  expect([party.Ada.corruption, party.Bo.corruption]).toEqual([2, 4]);
});

test("a fork's die has a face for each point of weight among the open ways", () => {
  const shut = { if: { Ada: { corruption: 9 } }, weight: 5, ...gain(5) };
  const oneOf = [{ weight: 2, ...gain(1) }, shut, gain(2)];
  expect([1, 2, 3].map((face) => after({ oneOf, dice: [face] })[0])).toEqual([2, 2, 3]);
  expect(() => after({ oneOf, dice: [4] })).toThrow(/d3/);
  expect(after({ oneOf: [shut, gain(2)], dice: [] })[0]).toBe(3);
  expect(after({ oneOf: [shut], dice: [] })[0]).toBe(1);
});

test.each([
  [{ ...GAIN, else: [GAIN] }, /"else" belongs beside an "if"/, ["else"]],
  [{ steps: [GAIN], uses: 1 }, /"uses" belongs on an action/, ["uses"]],
  [{ ...GAIN, weight: 2 }, /"weight" belongs on one of the ways/, ["weight"]],
  [{ oneOf: [{ ...GAIN, weight: 0.5 }] }, /whole number from 1/, ["oneOf", 0, "weight"]],
  [{ ...GAIN, if: { Adda: { corruption: 1 } } }, /Did you mean "Ada"/, ["if", "Adda"]],
  [{ ...GAIN, only: { coruption: 1 } }, /Did you mean "corruption"/, ["only", "coruption"]],
  [{ ...GAIN, only: { corruptionLevel: "moderat" } }, /Did you mean "moderate"/, ["only", "corruptionLevel"]],
  [{ ...GAIN, only: { status: ["active", "insane"] } }, /Try active, dead/, ["only", "status"]],
  [{ ...GAIN, only: { status: " " } }, /Say what "status" must be/, ["only", "status"]],
  [{ ...GAIN, only: { corruption: [4, ""] } }, /Say what "corruption" must be/, ["only", "corruption"]],
  [{ ...GAIN, only: { corruption: "4+" } }, /never "4\+". Give a number or a range/, ["only", "corruption"]],
  [
    { ...GAIN, only: { corruption: { atLeast: "lots" } } },
    /must be a number/,
    ["only", "corruption", "atLeast"],
  ],
  [
    { ...GAIN, stopIf: { anyone: { status: { atLeast: 1 } } } },
    /needs a field that is a number/,
    ["stopIf", "anyone", "status"],
  ],
])("%j is bad input", (step, message, path) => {
  expect(() => played(step)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), path: ["steps", 0, ...path] }),
  );
});

test("no product of repeats slips past the limit", () => {
  const vast = { times: 1e200, steps: [{ times: 1e200, ...GAIN }] };
  expect(() => played({ times: 0, steps: [vast] }, { times: 1e9, ...GAIN })).toThrow(/at most 100,000 steps/);
  expect(after({ times: 0, steps: [vast] })).toEqual([1, 4, 4]);
});

test("groups go 20 deep, and no deeper", () => {
  const nested = (depth) => (depth ? { steps: [nested(depth - 1)] } : gain(1));
  expect(after(nested(20))[0]).toBe(2);
  expect(() => played(nested(21))).toThrow(/at most 20 deep/);
});

test("undo passes over a line, as it does at the table", () => {
  const line = { do: "boundary.set", subject: "drowning" };
  expect(after(gain(1), line, { do: "undo" })[0]).toBe(1);
  expect(after(gain(1), { do: "undo" }, { do: "note", text: "Hm." }, { do: "redo" })[0]).toBe(2);
});
