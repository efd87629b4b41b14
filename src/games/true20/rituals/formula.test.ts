import { describe, expect, test } from "vitest";
import { totalOf } from "../../../engine/index.js";
import { adeptLine, difficultyLines, extraTimeLine, fatigueDifficulty, ritualSeconds } from "./formula.js";
import { reckon } from "./reckoning.js";

const PLAIN = {
  powerDifficulty: 15,
  fatiguing: false,
  maintenance: false,
  concentration: false,
  requiredPowers: 0,
  requiredLevel: 0,
  requiredRank: 0,
  effects: 1,
};

describe("a power turned into a ritual", () => {
  test.each([
    ["is 10 harder", {}, 25],
    ["is 2 more if fatiguing", { fatiguing: true }, 27],
    ["is 2 more with maintenance", { maintenance: true }, 27],
    ["is 2 more with concentration", { concentration: true }, 27],
    ["is 4 more with both", { maintenance: true, concentration: true }, 29],
    ["is 2 more for each power required", { requiredPowers: 2 }, 29],
    ["adds half a required level, rounded up", { requiredLevel: 7 }, 29],
    ["is 7 more for Imbue Life, which needs Cure at rank 12", { requiredPowers: 1, requiredRank: 12 }, 32],
    ["is 2 more for both of Ward's effects", { effects: 2 }, 27],
    ["gives Exorcism its 32", { powerDifficulty: 20, fatiguing: true }, 32],
    ["gives Summon Demon its 37", { powerDifficulty: 22, fatiguing: true, requiredLevel: 6 }, 37],
  ])("%s", (_, traits, difficulty) => {
    expect(totalOf(difficultyLines({ ...PLAIN, ...traits }))).toBe(difficulty);
  });

  test.each([
    [undefined, 30],
    ["1 round", 60],
    ["1 minute", 600],
  ])("with a time of %s takes %i seconds", (powerTime, seconds) => {
    expect(ritualSeconds({ powerTime })).toBe(seconds);
  });

  test.each(["1d4 rounds", "0 rounds", "2 days"])("cannot take %s", (powerTime) => {
    expect(() => ritualSeconds({ powerTime })).toThrow("from 1 round to 1 day");
  });

  test("is 1 easier at twice the time, 2 at three times, and 19 at twenty", () => {
    expect([2, 3, 20].map((multiple) => extraTimeLine(multiple).value)).toEqual([-1, -2, -19]);
  });

  test("gains half the adept level, rounded down", () => {
    expect([1, 5, 6].map((level) => adeptLine(level).value)).toEqual([0, 2, 3]);
  });

  test("tires at half its Difficulty: 16, 18 and 6 for the printed rituals", () => {
    expect([32, 37, 12].map((difficulty) => fatigueDifficulty(difficulty, []))).toEqual([16, 18, 6]);
  });
});

test("the odds count each line in turn, and each assistant's chance to aid", () => {
  const reckoning = reckon({
    difficulty: [{ source: "Séance", value: 20 }],
    ability: [{ source: "Charisma", value: 3 }],
    aids: [{ source: "Knowledge", value: 2 }],
    assistants: [{ name: "Bo", bonus: 0, gives: 2 }],
    seconds: 60,
    fatiguing: true,
  });
  // 17 or more, then 15 or more, then 13 or more on the 55% of tries that Bo aids.
  const withBo = 0.55 * 0.4 + 0.45 * 0.3;
  expect(reckoning.lines.map(({ chance }) => chance)).toEqual([0.2, 0.3, expect.closeTo(withBo)]);
  expect(reckoning.passes).toBeCloseTo(withBo);
  // A total of 15 or less: 8 or under with aid, 10 or under without.
  expect(reckoning.failsBadly).toBeCloseTo(0.55 * 0.4 + 0.45 * 0.5);
  expect(reckoning.fatigue).toEqual({ least: 8, most: 9 });
});
