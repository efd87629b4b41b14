import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { preview } from "../../../views/preview.js";

const town = (feats = ["Urban Tracking"]) =>
  table({
    game: "true20",
    party: [{ name: "Ada", int: 2, cha: 1, feats, skills: { Research: 4, "Gather Information": 4 } }],
  });

describe("Research", () => {
  test.each([
    [{ topic: "general" }, 10, 60],
    [{ topic: "specific" }, 15, 60],
    [{ topic: "obscure" }, 20, 60],
    [{ difficulty: 30 }, 30, 60],
    [{ sources: "disorganized" }, 15, 60],
    [{ sources: "restricted" }, 15, 60],
    [{ sources: "protected" }, 20, 60],
    [{ topic: "obscure", sources: ["disorganized", "restricted"] }, 30, 60],
    [{ challenge: "half" }, 15, 30],
    [{ challenge: "quarter" }, 20, 15],
  ])("with %j is Difficulty %i and takes %i minutes", (inputs, difficulty, minutes) => {
    const game = town();
    const before = game.campaign.now;
    expect(game.do("research", inputs, [10]).journal[0]).toContain(`Research: 16 vs ${difficulty}.`);
    expect(game.campaign.now - before).toBe(minutes * 60);
  });
});

describe("Urban Tracking", () => {
  const hunt = (inputs = {}, feats?) =>
    town(feats).do("hunt.start", { tracker: "Ada", quarry: "Crane", ...inputs });
  const lastCheck = (game) => game.journal.findLast((line) => line.includes("Gather")).split(": ")[1];

  test("shows its odds before it starts", () => {
    const step = { do: "hunt.start", tracker: "Ada", quarry: "Crane", days: 2.5, hurried: true };
    // Difficulty 15 + 2, against 4 ranks + 1 Charisma - 5: a 17 or better.
    expect(preview(town().campaign.world, step).picture).toMatchObject({
      difficulty: 17,
      chance: 0.2,
      needed: 5,
    });
  });

  test("needs the feat", () => {
    expect(town([]).refusal("hunt.start", { tracker: "Ada", quarry: "Crane" })).toContain("Urban Tracking");
  });

  test.each([
    [1_999, 5, 3],
    [2_000, 10, 4],
    [9_999, 10, 4],
    [10_000, 15, 5],
    [49_999, 15, 5],
    [50_000, 20, 6],
    [99_999, 20, 6],
    [100_000, 25, 7],
    [499_999, 25, 7],
    [500_000, 30, 8],
  ])("among %i people is Difficulty %i, %i times", (population, difficulty, checks) => {
    const game = hunt({ population }).do("character.edit", { who: "Ada", cha: 6 });
    game.wait(`${checks - 1} hours`, Array(checks - 1).fill(20));
    expect([lastCheck(game), game.sheet().hunting]).toEqual([`30 vs ${difficulty}.`, "Crane"]);
    expect(game.wait("1 day", [20]).journal).toContain("Ada tracks down Crane.");
  });

  test.each([
    [{ sought: 5 }, 14],
    [{ sought: 6 }, 13],
    [{ days: 46 / 24 }, 16],
    [{ days: 47 / 24 }, 17],
    [{ lyingLow: true }, 20],
  ])("with %j, the first check in a town of 10,000 is against %i", (inputs, difficulty) => {
    expect(lastCheck(hunt(inputs).wait("1 hour", [10]))).toBe(`15 vs ${difficulty}.`);
  });

  test("in half the time costs 5, unless the tracker has the Challenge feat", () => {
    expect(lastCheck(hunt({ hurried: true }).wait("1 hour", [20, 20]))).toBe("20 vs 15.");
    const practised = hunt({ hurried: true }, ["Urban Tracking", "Challenge (Urban Tracking)"]);
    expect(lastCheck(practised.wait("30 minutes", [20]))).toBe("25 vs 15.");
  });

  test("loses an hour to a failure, but no progress", () => {
    const game = hunt({ hurried: true }).wait("1 hour", [20, 1]).wait("59 minutes");
    expect(game.wait("1 minute", [10]).journal).toContain("Ada is a step nearer to Crane: 2 of 5.");
  });

  test("takes a check at once when the trail turns", () => {
    expect(hunt().do("hunt.check", { tracker: "Ada" }, [10]).journal).toContain(
      "Ada is a step nearer to Crane: 1 of 5.",
    );
  });

  test("rolls nothing while paused or asleep, though the trail goes on cooling", () => {
    const game = hunt().do("rest", { for: "90 minutes" }).do("hunt.adjust", { tracker: "Ada", paused: true });
    game.wait("2 days").do("hunt.adjust", { tracker: "Ada", paused: false });
    expect(lastCheck(game.wait("1 hour", [10]))).toBe("15 vs 17.");
    expect(game.do("hunt.end", { tracker: "Ada" }).wait("1 day").sheet().hunting).toBeNull();
  });
});

test.each([
  ["French", 1, "Ada (basic)"],
  ["French", 2, "Ada (expert)"],
  ...["Aramaic", "Gaelic", "Greek", "Latin", "Enochian", "Lethe", "Mortis", "Lucent"].flatMap((dead) => [
    [dead, 1, "nobody in the party"],
    [dead, 2, "Ada (basic)"],
    [dead, 3, "Ada (expert)"],
  ]),
  ["Hieroglyphics", 2, "Ada (basic, written only)"],
  ["Incantic", 3, "Ada (expert, written only)"],
])("%s at %i ranks is known to %s", (language, ranks, who) => {
  const game = table({
    game: "true20",
    party: [{ name: "Ada", skills: [`Language (${language}) ${ranks}`] }],
  });
  expect(game.do("language.ask", { language }).journal).toEqual([`${language} is known to ${who}.`]);
});
