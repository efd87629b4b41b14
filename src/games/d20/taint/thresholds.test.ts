import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

// Each row of the book's table: the scores, then the last number of mild, moderate and severe.
const ROWS = [
  [1, 4, 1, 5, 13],
  [5, 8, 3, 11, 27],
  [9, 12, 5, 17, 41],
  [13, 16, 7, 23, 55],
  [17, 20, 9, 29, 69],
  [21, 24, 11, 35, 83],
  [25, 28, 13, 41, 97],
  [29, 32, 15, 47, 111],
  [33, 36, 17, 53, 125],
];

test.each(ROWS)(
  "a score of %i to %i is mild to %i, moderate to %i and severe to %i",
  (low, high, mild, moderate, severe) => {
    const cells = [
      [0, "none"],
      [1, "mild"],
      [mild, "mild"],
      [mild + 1, "moderate"],
      [moderate, "moderate"],
      [moderate + 1, "severe"],
      [severe, "severe"],
      [severe + 1, "lost"],
    ];
    for (const score of [low, high]) {
      for (const [points, level] of cells) {
        const party = [
          { name: "Body", con: score, corruption: points },
          { name: "Mind", wis: score, depravity: points },
        ];
        const game = table({ game: "d20", party });
        expect(game.sheet("Body")).toMatchObject({ corruptionLevel: level, depravityLevel: "none" });
        expect(game.sheet("Mind")).toMatchObject({ corruptionLevel: "none", depravityLevel: level });
      }
    }
  },
);

test("the table's pattern goes on past 36", () => {
  const at = (corruption) => table({ game: "d20", party: [{ name: "Ada", con: 40, corruption }] }).sheet();
  expect([at(19).corruptionLevel, at(20).corruptionLevel]).toEqual(["mild", "moderate"]);
});
