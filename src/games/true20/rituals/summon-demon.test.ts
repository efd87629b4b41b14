import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { ritualsUnderWay } from "./stage.js";

const skills = { "Knowledge (supernatural)": 6, "Knowledge (theology and philosophy)": 6 };

function coven(options = {}) {
  const helpers = ["Bo", "Cy", "Di"].map((name) => ({ name }));
  return table({
    game: "true20",
    options,
    party: [{ name: "Ada", level: 7, cha: 3, adeptLevel: 5, skills }, ...helpers],
  });
}

const WORKED = {
  ritualist: "Ada",
  assistants: ["Bo", "Cy", "Di"],
  level: 6,
  timeMultiple: 4,
  components: ["altar", "incense"],
  sway: 2,
};
const AID = [10, 9, 15];
const CALM = [20, 20, 20, 20];

const corruption = (game) => ["Ada", "Bo", "Cy", "Di"].map((name) => game.sheet(name).corruption);
const underWay = (game) => ritualsUnderWay(game.campaign).map(({ title }) => title);

describe("a level 6 fiend, at four times the time and +15", () => {
  test("appears on a 19, and everyone saves against Terror 21", () => {
    const game = coven();
    const before = game.campaign.now;
    game.do("ritual.summon-demon", WORKED, [...AID, 19, 11, ...CALM]);
    expect(game.campaign.now - before).toBe(40 * 6);
    expect(game.journal).toContain("Ada passes Charisma against Summon Demon: 34 vs 34.");
    expect(game.journal).toContain("Ada passes Will against fatigue: 11 vs 11.");
    expect(game.journal.filter((line) => /Sanity against Terror.* vs 21/.test(line))).toHaveLength(4);
    expect(corruption(game)).toEqual([1, 1, 1, 1]);
  });

  test("does not come on a 15, and still tires and corrupts", () => {
    const game = coven().do("ritual.summon-demon", WORKED, [...AID, 15, 10]);
    expect(game.journal).toContain("Ada fails Will against fatigue: 10 vs 11.");
    expect(game.sheet().fatigue).toBe("winded");
    expect(underWay(game)).toEqual([]);
    expect(corruption(game)).toEqual([1, 1, 1, 1]);
  });

  test("gives way on a 14 to a fiend of level 2, which rampages for 5 rounds", () => {
    const game = coven().do("ritual.summon-demon", WORKED, [...AID, 14, 11, ...CALM]);
    expect(game.journal).toContain("Ada passes Will against fatigue: 11 vs 11.");
    expect(game.journal.filter((line) => /Sanity.* vs 17/.test(line))).toHaveLength(4);
    expect(corruption(game)).toEqual([1, 1, 1, 1]);
    expect(underWay(game.wait("29 seconds"))).toEqual(["Hostile fiend is loose"]);
    expect(underWay(game.wait("1 second"))).toEqual([]);
  });

  test("may bring nothing on a 14, if the Narrator says so", () => {
    const game = coven({ offerRetries: "none" }).do(
      "ritual.summon-demon",
      WORKED,
      [...AID, 14, 11],
      ["none"],
    );
    expect(underWay(game)).toEqual([]);
  });

  test("serves a day for each of the ritualist's total levels", () => {
    const game = coven().do("ritual.summon-demon", WORKED, [...AID, 19, 11, ...CALM]);
    expect(underWay(game.wait("6 days 23 hours"))).toEqual(["Summoned fiend serves Ada"]);
    expect(game.wait("1 hour").journal).toContain("Summoned fiend returns to its own plane.");
  });
});

test.each([
  [{}, "1 vs 37"],
  [{ level: 2 }, "1 vs 29"],
  [{ components: ["altar", "incense", "animal-sacrifice", "unholy-day"] }, "5 vs 37"],
])("with %j, a 1 makes %s", (inputs, result) => {
  const game = coven({ offerRetries: "none" });
  game.do("ritual.summon-demon", { ritualist: "Bo", ...inputs }, [1, 20], ["none"]);
  expect(game.journal).toContain(`Bo fails Charisma against Summon Demon: ${result}.`);
});

test("an intelligent victim adds 10, is a murder, and is a Terror of 20 to all who see it", () => {
  const game = coven({ offerRetries: "none" });
  const faces = [1, 20, 1, 20, 20, 20, 20];
  game.do("ritual.summon-demon", { ritualist: "Bo", components: "intelligent-sacrifice" }, faces, ["none"]);
  expect(game.journal).toContain("Bo fails Charisma against Summon Demon: 11 vs 37.");
  expect(game.journal).toContain("Bo fails Charisma against Corruption: 1 vs 20.");
  expect(game.journal.filter((line) => /Terror \(a sacrifice\): \d+ vs 20/.test(line))).toHaveLength(4);
  expect(game.sheet("Bo").corruption).toBe(2);
});

test("onlookers save but are not corrupted, and those elsewhere do neither", () => {
  const game = coven()
    .do("place.add", { name: "Inn" })
    .do("enter", { who: ["Cy", "Di"], place: "Inn" });
  game.do("ritual.summon-demon", { ritualist: "Ada", level: 1, timeMultiple: 20 }, [20, 20, 20, 20]);
  expect(game.journal.filter((line) => line.includes("Sanity"))).toHaveLength(2);
  expect(corruption(game)).toEqual([1, 0, 0, 0]);
});
