import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../engine/dice/seeded.js";
import { ANA, BO, inMill } from "../../../testing/sites.js";
import { campaignOf } from "../../index.js";
import { MARKS } from "./marks.js";
import { targetIn } from "./target.js";

/** Lingers, and ends on a failed check against contortion, so that the injury shows who the target was. */
function struck(mill, faces, answers = []) {
  const injuries = () => mill.campaign.party.map(({ name }) => mill.sheet(name).lightInjuries);
  const before = injuries();
  mill.do("site.linger", {}, [...faces, 20, 20], answers);
  return mill.campaign.party[injuries().findIndex((count, index) => count > before[index])].name;
}

const trio = (odd) => inMill({ party: [{ name: "Ana" }, { name: "Bo", ...odd }, { name: "Cy" }] });
const twins = () => inMill({ party: [ANA, { ...ANA, name: "Ina" }] });

describe("the table of targets", () => {
  test.each([
    [1, { might: 7 }],
    [2, { might: 9 }],
    [3, { deftness: 7 }],
    [4, { deftness: 9 }],
    [5, { grit: 7 }],
    [6, { grit: 9 }],
    [7, { insight: 7 }],
    [8, { insight: 9 }],
    [9, { aura: 7 }],
    [10, { aura: 9 }],
    [13, { bright: 1 }],
    [14, { dark: 1 }],
  ])("row %i finds the one with %o, among others with 8s and no allegiance", (row, odd) => {
    expect(struck(trio(odd), [row])).toBe("Bo");
  });

  test("row 16 finds the one who carries least", () => {
    const party = [5, 2, 9].map((slotsFilled, index) => ({ name: `No. ${index + 1}`, slotsFilled }));
    expect(struck(inMill({ party }), [16])).toBe("No. 2");
  });

  test.each([
    [11, "injured"],
    [12, "failed"],
    [15, "brightest"],
    [17, "magic"],
    [18, "shouted"],
    [19, "blood"],
    [20, "worst-day"],
  ])("row %i finds the last to be marked as %s", (row, as) => {
    const mill = trio().do("site.mark", { who: "Cy", as }).do("site.mark", { who: "Bo", as });
    expect(struck(mill, [row])).toBe("Bo");
    expect(mill.asked).toEqual([]);
  });

  test.each([
    [15, "Who is wearing the brightest color?"],
    [20, "Who is having the worst day?"],
  ])("row %i asks the GM, once at most", (row, label) => {
    const mill = inMill();
    expect(struck(mill, [row], [String(mill.character("Bo").id)])).toBe("Bo");
    expect(mill.asked).toMatchObject([{ label }]);
    expect(struck(mill, [row, row, 2], ["nobody"])).toBe("Ana");
    expect(mill.asked).toHaveLength(1);
  });

  test("a tie, an unmarked row and an allegiance of 0 are all rolled again", () => {
    expect(struck(trio({ might: 9 }), [1, 17, 13, 14, 16, 2])).toBe("Bo");
  });

  test("only those inside count", () => {
    const mill = inMill({ party: [ANA, BO, { name: "Cy", might: 14 }] });
    mill.do("site.mark", { who: "Cy", as: "magic" }).do("leave", { who: "Cy" });
    expect(struck(mill, [17, 2])).toBe("Ana");
  });

  test("where no row names anyone, one die has a face for each", () => {
    expect([struck(twins(), [1]), struck(twins(), [2])]).toEqual(["Ana", "Ina"]);
  });

  test("a lone character needs no roll", () => {
    expect(struck(inMill({ party: [BO] }), [])).toBe("Bo");
  });
});

describe("the app notices", () => {
  test.each([
    ["an injury", 11, "site.provoke", {}, [20, 20]],
    ["a failed check", 12, "check.aptitude", {}, [19]],
    ["a check failed with a snag", 12, "check.aptitude", { snag: true }, [1, 19]],
    ["a scream", 18, "site.provoke", {}, [16, 20]],
  ])("%s, for row %i", (_, row, action, inputs, faces) => {
    expect(struck(twins().do(action, { who: "Ina", ...inputs }, faces), [row])).toBe("Ina");
  });
});

test("choosing a target always ends, on someone who is inside, for any party", () => {
  // Narrow ranges, since ties are what could keep it rolling.
  const [aptitude, few] = [fc.integer({ min: 8, max: 9 }), fc.nat(1)];
  const sheet = fc.record({
    ...Object.fromEntries(["might", "deftness", "grit", "insight", "aura"].map((each) => [each, aptitude])),
    bright: few,
    dark: few,
    slotsFilled: few,
  });
  const parties = fc.oneof(
    fc.array(sheet, { minLength: 1, maxLength: 8 }),
    fc.tuple(sheet, fc.integer({ min: 2, max: 24 })).map(([each, count]) => Array(count).fill(each)),
  );
  const marked = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MARKS)), fc.boolean()), { maxLength: 2 });
  const property = fc.property(parties, marked, fc.boolean(), fc.nat(), (sheets, marks, attended, seed) => {
    const party = [...sheets.map((each, index) => ({ name: `No. ${index}`, ...each })), { name: "Outside" }];
    const mill = inMill({ party }).do("leave", { who: "Outside" });
    for (const [as, inside] of marks) mill.do("site.mark", { as, who: inside ? "No. 0" : "Outside" });
    const dice = seededDice(seed);
    let rolls = 0;
    const face = (roll) => {
      // One face in twenty is the worst there can be, and 0.95 to the 500th is 7e-12.
      if (++rolls > 500) throw new Error("It is still rolling.");
      return dice.face(roll);
    };
    const [site] = campaignOf(mill.campaign.world, { ...dice, face, heeds: () => attended }).places;
    expect(site.present.map(({ id }) => id)).toContain(targetIn(site));
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
