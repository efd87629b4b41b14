import { describe, expect, test } from "vitest";
import { ada, offered } from "../../../testing/true20.js";

const GHOUL = { who: "Ada", kind: "terror", level: 3 };
const AS_WILL = { options: { sanityBasis: "will" } };

test.each([
  [{}, {}, ["conviction"]],
  [{ feats: "Second Chance (Sanity Saves)" }, {}, ["second-chance", "conviction"]],
  [{ feats: "Second Chance (Sanity Saves)", conviction: 0 }, {}, ["second-chance"]],
  [{ feats: "Second Chance (Fatigue saves)" }, {}, ["conviction"]],
  [{ coreAbility: "Great Resolve" }, {}, ["conviction"]],
  [{ coreAbility: "Great Resolve" }, AS_WILL, ["conviction", "great-resolve"]],
])("%j under %j is offered %j", (entry, scenario, offers) => {
  expect(offered(ada(entry, scenario).do("sanity.save", GHOUL, [2]))).toEqual([["accept", ...offers]]);
});

test("nothing is offered after a pass, or to one who has nothing to use", () => {
  expect(ada().do("sanity.save", GHOUL, [16]).asked).toEqual([]);
  expect(ada({ conviction: 0 }).do("sanity.save", GHOUL, [2]).asked).toEqual([]);
});

test("each offer says what the failure would do, and the better roll counts", () => {
  const t = ada({ feats: "Second Chance (Sanity saves)" });
  t.do("sanity.save", { ...GHOUL, level: 8 }, [2, 17, 11], ["second-chance", "conviction"]);
  expect(t.asked.map(({ stakes }) => stakes.text)).toEqual([
    "As it stands: psychotic.",
    "As it stands: scared.",
  ]);
  expect(t.sheet()).toMatchObject({ scared: 1, marks: [], conviction: 2 });
});

describe("Brave", () => {
  const brave = (entry) => ada({ coreAbility: "Brave", ...entry });

  test("a point erases startled, spooked and scared, and nothing else", () => {
    const t = brave({ startled: 3, scared: 2, marks: ["spooked", "frightened", "confused"] }).do(
      "sanity.brave",
    );
    expect(t.sheet()).toMatchObject({
      startled: 0,
      scared: 0,
      marks: ["frightened", "confused"],
      conviction: 2,
    });
  });

  test("it is offered after a failure that it could undo", () => {
    const t = brave({}).do("sanity.save", GHOUL, [15], ["accept", "brave"]);
    expect(t.sheet()).toMatchObject({ startled: 0, scared: 0, conviction: 2 });
    expect(offered(brave({}).do("sanity.save", GHOUL, [1]))).toEqual([["accept", "conviction"]]);
  });

  test("it needs the core ability, a point and something to erase", () => {
    expect(ada({ scared: 1 }).refusal("sanity.brave")).toMatch(/not Brave/);
    expect(brave({ scared: 1, conviction: 0 }).refusal("sanity.brave")).toMatch(/no Conviction/);
    expect(brave({}).refusal("sanity.brave")).toMatch(/not startled, spooked or scared/);
  });
});

describe("Commanding Voice", () => {
  const SHOUT = { ...GHOUL, ifFailed: "commanding-voice" };
  const withCaptain = (captain) =>
    ada(
      { wis: 1, conviction: 0 },
      { others: [{ name: "Hale", cha: 4, feats: "Inspire (Commanding Voice)", ...captain }] },
    );

  test("the speaker's Charisma replaces the key ability, and the new roll stands", () => {
    expect(withCaptain({}).do("sanity.save", SHOUT, [2, 12]).sheet()).toMatchObject({ scared: 0, marks: [] });
    expect(withCaptain({}).do("sanity.save", SHOUT, [2, 11]).sheet()).toMatchObject({ scared: 1, marks: [] });
    expect(withCaptain({}).do("sanity.save", SHOUT, [14, 2]).sheet().marks).toContain("unhinged");
  });

  test("it has a use a day for each expert level, and then costs Conviction", () => {
    const t = withCaptain({ level: 2, expertLevel: 2 });
    const afterShout = (wait) => t.wait(wait).do("sanity.save", SHOUT, [2, 20]).sheet("Hale").conviction;
    expect(["1 round", "1 round", "1 round", "1 round"].map(afterShout)).toEqual([3, 3, 2, 1]);
    expect(afterShout("1 day")).toBe(2);
  });

  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [6, 3],
  ])("at expert level %i, a round's one shout reaches %i", (expertLevel, reach) => {
    const t = withCaptain({ level: expertLevel, expertLevel, conviction: 0 });
    const usesLeft = () => Number(/(\d+) uses? left/.exec(t.notes("Hale")[0].text)[1]);
    for (let shouted = 0; shouted < reach; shouted++) t.do("sanity.save", SHOUT, [2, 20]);
    expect(usesLeft()).toBe(expertLevel - 1);
    t.do("sanity.save", SHOUT, [2]);
    expect(usesLeft()).toBe(expertLevel - 1);
    t.do("character.edit", { who: "Ada", marks: [], startled: 0, scared: 0, wealth: 1 }).wait("1 round");
    t.do("sanity.save", SHOUT, expertLevel > 1 ? [2, 20] : [2]);
    expect(usesLeft()).toBe(Math.max(0, expertLevel - 2));
  });

  test("nobody shouts at themselves, or while catatonic", () => {
    expect(withCaptain({ conviction: 0 }).do("sanity.save", { ...GHOUL, who: "Hale" }, [2]).asked).toEqual(
      [],
    );
    expect(withCaptain({ marks: ["terrified"] }).do("sanity.save", GHOUL, [2]).asked).toEqual([]);
    expect(withCaptain({}).do("sanity.save", GHOUL, [2]).asked[0].options[1].label).toBe(
      "Hale's Commanding Voice",
    );
  });
});
