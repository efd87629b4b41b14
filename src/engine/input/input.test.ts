import { describe, expect, test } from "vitest";
import { campaignOf, emptyCampaign } from "../../games/index.js";
import { parseFormula, readFace } from "../dice/notation.js";
import { asDuration, DAY, HOUR, MINUTE, ROUND, spelledOut, untilNext } from "../duration.js";
import { newWorld } from "../world.js";
import { choices } from "./named.js";
import { readFields } from "./record.js";
import { duration, flag, number, text, time } from "./scalars.js";

const campaign = emptyCampaign("d20");
const reader = (field) => (raw) => field.read(raw, campaign);

describe("a number", () => {
  const read = reader(number({ label: "Will", min: -20, max: 99 }));

  test.each(["-4", "–4", "−4", "—4", " -4 ", -4])("is a penalty with any minus sign: %s", (raw) => {
    expect(read(raw)).toBe(-4);
  });

  test.each([
    ["abc", 'Will must be a whole number, not "abc".'],
    ["1.5", 'Will must be a whole number, not "1.5".'],
    [100, "Will must be from -20 to 99, not 100."],
    [[3], "Will takes a single value"],
  ])("cannot be %j", (raw, message) => {
    expect(() => read(raw)).toThrow(message);
  });
});

describe("dice", () => {
  test.each(["d20-4", "d20–4", "d20−4", "d20+-4", "1D20 - 4"])("%s with a 16 totals 12", (formula) => {
    const dice = { face: () => 16 };
    expect(campaignOf(newWorld("d20"), dice).roll(formula, "A test")).toBe(12);
  });

  test.each([
    ["00 1", 100, 1],
    ["00 0", 100, 100],
    ["90+9", 100, 99],
    ["00", 100, 100],
    ["0", 10, 10],
    ["20", 20, 20],
  ])("%s on a d%i is %i", (called, sides, face) => {
    expect(readFace(called, sides)).toBe(face);
  });

  test.each([
    [101, 100],
    [21, 20],
    [0, 20],
    ["1.5", 6],
    ["", 6],
  ])("%j is no face of a d%i", (called, sides) => {
    expect(() => readFace(called, sides)).toThrow(`A d${sides} shows 1 to ${sides}, not`);
  });

  test.each([
    ["2d", "neither a number nor dice"],
    ["1d0", "cannot be rolled"],
    ["1000000d6", "at most 100 dice"],
  ])("%s is refused", (formula, message) => {
    expect(() => parseFormula(formula)).toThrow(message);
  });
});

describe("a length of time", () => {
  test.each([
    ["3 rounds", 3 * ROUND],
    ["90m", 90 * MINUTE],
    ["2h30m", 150 * MINUTE],
    ["1 Day and 4 hours", DAY + 4 * HOUR],
    ["1d 4h", DAY + 4 * HOUR],
    ["1.5 hours", 90 * MINUTE],
    ["1 week", 7 * DAY],
  ])("%s", (written, seconds) => {
    expect(campaign.rollDuration(written, "A test")).toBe(seconds);
    expect(campaign.rollDuration(asDuration(seconds), "A test")).toBe(seconds);
  });

  test.each([
    ["3", "not a length of time"],
    ["a while", "not a length of time"],
    ["-1 day", "not a length of time"],
    ["11 years", "The limit is 10 years"],
  ])("cannot be %s", (written, message) => {
    expect(() => reader(duration({ label: "For" }))(written)).toThrow(message);
  });
});

test.each([
  ["9 pm", "21:00"],
  ["12 a.m.", "00:00"],
  ["Midnight", "00:00"],
  ["noon", "12:00"],
  ["6.30", "06:30"],
])("the time %s is %s", (written, read) => {
  expect(reader(time({ label: "At" }))(written)).toBe(read);
});

test("the next six o'clock is a whole day away at six", () => {
  expect([untilNext("06:00", 6 * HOUR), untilNext("06:00", 23 * HOUR)]).toEqual([DAY, 7 * HOUR]);
});

test("text cannot drive a terminal, and has a limit", () => {
  const read = reader(text({ label: "Name" }));
  expect(read("Ada\u001b[2J")).toBe("Ada [2J");
  expect(() => read("a".repeat(201))).toThrow("The limit is 200 characters");
});

describe("a set of fields", () => {
  const fields = {
    onSave: number({ label: "On a save", initial: 0 }),
    unholy: flag({ label: "Unholy" }),
    situation: choices({ label: "Situation", options: ["dim-light", "alone"] }),
    dc: number({ label: "DC" }),
  };
  const read = (raw) => readFields(fields, raw, campaign);

  test("is read in any case and spelling, with defaults for the rest", () => {
    expect(read({ DC: "15", "on save": 1, situation: "Dim light, alone" })).toEqual({
      dc: 15,
      onSave: 1,
      unholy: false,
      situation: ["dim-light", "alone"],
    });
  });

  test.each([
    [{}, 'DC is missing ("dc").'],
    [{ dc: 1, unholly: true }, 'Did you mean "unholy"?'],
    [{ dc: 1, situation: "dim-lite" }, 'Did you mean "dim-light"?'],
    [{ dc: 1, DC: 2 }, '"dc" is given twice.'],
  ])("names what is wrong with %j", (raw, message) => {
    expect(() => read(raw)).toThrow(message);
  });
});

test.each([
  [23 * HOUR + 58 * MINUTE + 5 * ROUND, "23 hours 58 minutes"],
  [2 * DAY + 3 * HOUR + 10 * MINUTE, "2 days 3 hours"],
  [HOUR + 3 * ROUND, "1 hour"],
  [MINUTE + 2 * ROUND, "1 minute 2 rounds"],
  [0, "0 rounds"],
])("%i seconds read as %s", (seconds, words) => {
  expect(spelledOut(seconds)).toBe(words);
});
