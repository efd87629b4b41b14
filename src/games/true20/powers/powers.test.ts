import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const skills = { "Knowledge (supernatural)": 1, "Knowledge (theology and philosophy)": 1 };
const powers = ["Purifying Light", "Summon Outsider", "True Vision"];
const ADA = { adept: "Ada" };

function chapel(ada = {}, options = {}) {
  const party = [{ name: "Ada", level: 8, adeptLevel: 6, wis: 3, will: 0, skills, powers, ...ada }];
  return table({ game: "true20", party, options }).do("entity.describe", {
    name: "Ghoul",
    kind: "undead",
    will: 2,
  });
}

test("a power is refused to one who lacks it", () => {
  expect(chapel({ powers: [] }).refusal("light.blast", ADA)).toBe("Ada does not have Purifying Light.");
});

describe("Purifying Light", () => {
  test("tires after each blast, at a Difficulty that the GM can change", () => {
    expect(chapel().do("light.blast", ADA, [12]).sheet().fatigue).toBe("winded");
    expect(chapel({}, { powerFatigueBase: 9 }).do("light.blast", ADA, [12]).sheet().fatigue).toBe("fresh");
  });

  test("as a ward takes a Will save to enter and each round to stay, and tires only when it ends", () => {
    const game = chapel()
      .do("light.ward", ADA)
      .do("light.enter", { ...ADA, entity: "Ghoul" }, [14]);
    expect(game.journal).toContain("Ghoul passes Will against the shining ward: 16 vs 16.");
    expect(game.wait("1 minute", [14, 13]).journal.at(-1)).toBe("Ghoul is driven from Ada's light.");
    expect(game.do("light.drop", ADA, [12]).sheet().fatigue).toBe("winded");
  });
});

describe("Summon Outsider", () => {
  const FIFTH = { ...ADA, level: 5 };

  test("is Difficulty 20 for a 5th level outsider, tires at 15, and lasts a day for each adept level", () => {
    const game = chapel().do("outsider.summon", FIFTH, [11, 15, 20]);
    expect(game.journal).toContain("Ada passes Summon Outsider: 20 vs 20.");
    expect(game.journal).toContain("Ada passes Will against fatigue: 15 vs 15.");
    expect(game.wait("143 hours").journal).toHaveLength(1);
    expect(game.wait("1 hour").journal).toContain("Summoned outsider returns to its own plane.");
  });

  test("gains 2 from a circle of salt, and is a corrupt act", () => {
    const game = chapel().do("outsider.summon", { ...FIFTH, salt: true }, [9, 20, 13]);
    expect(game.journal).toContain("Ada passes Summon Outsider: 20 vs 20.");
    expect(game.journal).toContain("Ada fails Charisma against Corruption: 13 vs 14.");
  });

  test("needs 6 adept levels and both Knowledge skills", () => {
    expect(chapel({ adeptLevel: 5 }).refusal("outsider.summon", FIFTH)).toContain("6 adept levels");
    expect(chapel({ skills: { "Knowledge (supernatural)": 9 } }).refusal("outsider.summon", FIFTH)).toContain(
      "theology",
    );
  });
});

describe("True Vision", () => {
  test("stands in against a bluff or an illusion only when it is better", () => {
    const resist = (ada, against) =>
      chapel(ada).do("vision.resist", { ...ADA, against, difficulty: 20 }, [8]).journal[0];
    expect(resist({}, "bluff")).toBe("Ada passes True Vision: 20 vs 20.");
    expect(resist({ will: 13 }, "illusion")).toBe("Ada passes Will: 21 vs 20.");
  });

  test("pierces concealment by an opposed check, and tires", () => {
    const game = chapel({ powerAbility: "int" }).do("vision.pierce", { ...ADA, opposedBy: 6 }, [10, 7, 1]);
    expect(game.journal).toContain("Ada passes True Vision: 16 vs 16.");
    expect(game.sheet().fatigue).toBe("winded");
  });

  test("is keyed to Corruption once that is embraced", () => {
    const game = chapel({ corruption: 5 }).do("corruption.embrace", { who: "Ada" });
    expect(game.notes().map(({ title }) => title)).toContain("True Vision +14");
  });
});
