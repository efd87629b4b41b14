import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const [OCCULT, FAITH] = ["Knowledge (supernatural)", "Knowledge (theology and philosophy)"];

function sickroom({ priest = {}, curate = {}, entity = {} } = {}) {
  return table({
    game: "true20",
    options: { offerRetries: "none" },
    party: [
      { name: "Ada", cha: 12, skills: { [FAITH]: 1 }, ...priest },
      { name: "Bo", ...curate },
      { name: "Cy" },
    ],
  }).do("entity.describe", {
    name: "Mog",
    kind: "fiend",
    level: 5,
    cha: 2,
    will: 4,
    malevolence: true,
    ...entity,
  });
}

const possessed = (changes?) =>
  sickroom(changes).do("possession.attempt", { entity: "Mog", victim: "Cy" }, [1]);
const RITE = { ritualist: "Ada", entity: "Mog" };
const check = (game) => game.journal.find((line) => /^Ada \w+ Charisma/.test(line)).split(": ")[1];

describe("Malevolence", () => {
  const attempt = { entity: "Mog", victim: "Cy" };

  test("is a Will save against 10 + half its level + its Charisma, and costs 1 Corruption", () => {
    const game = sickroom().do("possession.attempt", attempt, [13]);
    expect(game.journal).toContain("Cy fails Will against possession: 13 vs 14.");
    expect(game.sheet("Cy")).toMatchObject({ possessedBy: ["Mog"], corruption: 1 });
    expect(game.do("possession.end", { entity: "Mog" }).sheet("Cy").possessedBy).toEqual([]);
  });

  test("costs a willing host 2", () => {
    expect(
      sickroom()
        .do("possession.attempt", { ...attempt, willing: true })
        .sheet("Cy").corruption,
    ).toBe(2);
  });

  test("cannot be tried again for 24 hours on one who saved", () => {
    const game = sickroom().do("possession.attempt", attempt, [14]).wait("23 hours");
    expect(game.refusal("possession.attempt", attempt)).toContain("immune");
    expect(game.wait("1 hour").do("possession.attempt", attempt, [1]).sheet("Cy").possessedBy).toEqual([
      "Mog",
    ]);
  });

  test("meets Cold-Blooded's +2 against Mind Touch", () => {
    const game = sickroom({ curate: { feats: ["Cold-Blooded"] } });
    expect(game.do("possession.attempt", { ...attempt, victim: "Bo" }, [12]).sheet("Bo").possessedBy).toEqual(
      [],
    );
  });
});

describe("an exorcism", () => {
  test.each([
    ["is Charisma 32", {}, {}, "13 vs 32."],
    ["is 2 harder untrained", { skills: {} }, {}, "13 vs 34."],
    ["is 2 harder with Corruption", { corruption: 1 }, {}, "13 vs 34."],
    ["is 2 harder for each other condition", {}, { unmet: 2 }, "13 vs 36."],
    ["gains 1 from six ranks", { skills: { [OCCULT]: 6 } }, {}, "14 vs 32."],
    ["gains 2 from six ranks in both", { skills: { [OCCULT]: 6, [FAITH]: 6 } }, {}, "15 vs 32."],
    ["gains sway, and half the adept level", { adeptLevel: 3 }, { sway: 4 }, "18 vs 32."],
    ["follows the base Difficulty chosen", {}, { baseDifficulty: 15 }, "13 vs 27."],
  ])("%s", (_, priest, inputs, result) => {
    expect(check(possessed({ priest }).do("ritual.exorcism", { ...RITE, ...inputs }, [1, 20]))).toBe(result);
  });

  test("is 2 harder for a week after giving in to vice", () => {
    const game = possessed().do("conviction.vice", { who: "Ada" }).wait("6 days 23 hours");
    expect(check(game.do("ritual.exorcism", RITE, [1, 20]))).toBe("13 vs 34.");
    expect(check(game.wait("1 hour").do("ritual.exorcism", RITE, [1, 20]))).toBe("13 vs 32.");
  });

  test("gains 3 from a learned assistant", () => {
    const game = possessed({ curate: { skills: { [FAITH]: 6 } } });
    expect(check(game.do("ritual.exorcism", { ...RITE, assistants: "Bo" }, [10, 1, 20]))).toBe("16 vs 32.");
  });

  test("banishes a fiend that fails Will 20, until it is summoned", () => {
    const game = possessed().do("ritual.exorcism", RITE, [20, 16, 15]);
    expect(game.journal).toContain("Ada passes Will against fatigue: 16 vs 16.");
    expect(game.journal).toContain("Mog fails Will against exorcism: 19 vs 20.");
    expect(game.sheet("Cy").possessedBy).toEqual([]);
    const attempt = { entity: "Mog", victim: "Bo" };
    expect(game.wait("2 years").refusal("possession.attempt", attempt)).toContain("banished");
    game.do("ritual.summon-demon", { ...RITE, timeMultiple: 20 }, [20, 20, 20, 20, 20]);
    expect(game.do("possession.attempt", attempt, [1]).sheet("Bo").possessedBy).toEqual(["Mog"]);
  });

  test("disrupts a ghost for d20 months", () => {
    const game = possessed({ priest: { adeptLevel: 11 }, entity: { kind: "apparition" } });
    game.do("ritual.exorcism", RITE, [20, 20, 1, 3]).wait("89 days");
    expect(game.refusal("ritual.exorcism", RITE)).toBe("Mog cannot manifest for another 1 day.");
  });

  test("destroys a ghost of under half the ritualist's level", () => {
    const game = possessed({ priest: { level: 12, adeptLevel: 12 }, entity: { kind: "apparition" } });
    expect(game.do("ritual.exorcism", RITE, [20, 20, 1]).journal).toContain("Mog is destroyed.");
  });

  test("leaves an entity that saves in place, and it may win another host by opposed Will", () => {
    expect(possessed().do("ritual.exorcism", RITE, [20, 20, 16]).sheet("Cy").possessedBy).toEqual(["Mog"]);
    const leap = (face) => possessed().do("ritual.exorcism", RITE, [1, 20, 10, face], ["2"]);
    expect(leap(14).sheet("Bo").possessedBy).toEqual([]);
    expect(["Bo", "Cy"].map((name) => leap(13).sheet(name).possessedBy)).toEqual([["Mog"], []]);
  });

  test("gets no aid from one who fails a Sanity save", () => {
    const game = possessed().do(
      "ritual.exorcism",
      { ...RITE, assistants: "Bo", terrifies: true },
      [20, 17, 1, 20],
    );
    expect(game.journal).toContain("Bo is too shaken to go on with the ritual.");
    expect(check(game)).toBe("13 vs 32.");
  });

  test("fails unrolled if the ritualist fails a Sanity save while it runs", () => {
    const game = possessed()
      .do("ritual.exorcism", { ...RITE, roundByRound: true })
      .wait("2 rounds");
    game.do("sanity.save", { who: "Ada", kind: "terror", difficulty: 10 }, [7]);
    expect(game.wait("3 rounds", [20]).journal).toContain("Mog holds on. The exorcism must be begun again.");
  });

  test("starts over for a martyr, who gains Conviction and 2 Corruption", () => {
    const game = possessed({ curate: { conviction: 1 } }).do("ritual.exorcism", {
      ...RITE,
      roundByRound: true,
    });
    game.do("possession.martyr", { martyr: "Bo", entity: "Mog" }).wait("5 rounds");
    expect(game.sheet("Bo")).toMatchObject({ possessedBy: ["Mog"], conviction: 2, corruption: 2 });
    expect(game.sheet("Cy").possessedBy).toEqual([]);
  });

  test("goes on if the entity refuses the martyr", () => {
    const game = possessed().do("ritual.exorcism", { ...RITE, roundByRound: true });
    game.do("possession.martyr", { martyr: "Bo", entity: "Mog", accepted: false });
    expect(game.wait("5 rounds", [20, 20, 1]).sheet("Cy").possessedBy).toEqual([]);
  });
});
