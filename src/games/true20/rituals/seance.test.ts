import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { ritualsUnderWay } from "./stage.js";

function parlour(ghost = {}, ranks = 4) {
  return table({
    game: "true20",
    options: { offerRetries: "none" },
    party: [{ name: "Ada", cha: 2, skills: { "Knowledge (supernatural)": ranks } }, { name: "Bo" }],
    places: [{ name: "Parlour" }],
  })
    .do("enter", { place: "Parlour" })
    .do("entity.describe", { name: "Edith", level: 4, cha: 3, will: 5, haunts: "Parlour", ...ghost });
}

const CIRCLE = { ritualist: "Ada", assistants: "Bo" };
const held = (ghost?) => parlour(ghost).do("ritual.seance", CIRCLE, [10, 16]);
const underWay = (game) => ritualsUnderWay(game.campaign).map(({ title }) => title);

test("a séance needs two people and a trained ritualist", () => {
  expect(parlour().refusal("ritual.seance", { ritualist: "Ada", assistants: "Ada" })).toContain(
    "1 assistant",
  );
  expect(parlour().refusal("ritual.seance", { ritualist: "Bo", assistants: "Ada" })).toContain("not trained");
});

test("six ranks give +2", () => {
  const game = parlour({}, 6).do("ritual.seance", CIRCLE, [9, 16]);
  expect(game.journal).toContain("Ada passes Charisma against Séance: 20 vs 20.");
});

test.each(Object.entries({ present: 20, very: 25, familiar: 30, somewhat: 35, casual: 40, slight: 45 }))(
  "a spirit that is %s is Difficulty %i",
  (familiarity, difficulty) => {
    const game = parlour().do("ritual.seance", { ...CIRCLE, familiarity }, [1, 1]);
    expect(game.journal[0]).toBe(`Ada begins Séance with Bo: Difficulty ${difficulty}, 1 minute.`);
  },
);

test.each([
  [3, 180],
  [-1, 60],
])("an apparition with Charisma %i stays %i seconds", (cha, seconds) => {
  const game = held({ cha }).wait(`${seconds - 1} seconds`);
  expect(underWay(game)).toEqual(["Edith is present"]);
  expect(game.wait("1 second").journal).toContain("Edith fades away.");
});

test("the one with most level and Charisma answers, unless another is named", () => {
  const crowded = () => parlour().do("entity.describe", { name: "Abel", level: 6, haunts: "Parlour" });
  expect(underWay(crowded().do("ritual.seance", CIRCLE, [10, 16]))).toEqual(["Edith is present"]);
  expect(underWay(crowded().do("ritual.seance", { ...CIRCLE, entity: "Abel" }, [10, 16]))).toEqual([
    "Abel is present",
  ]);
});

test("where nothing haunts and none is named, anything may answer", () => {
  expect(underWay(held({ haunts: undefined }))).toEqual(["Nameless spirit is present"]);
});

test("failing by 4 brings nothing, and by 5 may bring something hostile", () => {
  expect(parlour().do("ritual.seance", CIRCLE, [10, 12]).journal).toContain("Nothing answers the séance.");
  expect(underWay(parlour().do("ritual.seance", CIRCLE, [10, 11], ["entity Edith"]))).toEqual([
    "Edith is loose",
  ]);
});

test("Charisma against its Will dismisses it for 24 hours", () => {
  const game = held().do("seance.dismiss", { entity: "Edith" }, [10, 12]);
  expect(underWay(game)).toEqual(["Edith is present"]);
  expect(underWay(game.do("seance.dismiss", { entity: "Edith" }, [10, 13]))).toEqual([]);
  const again = { ...CIRCLE, entity: "Edith" };
  expect(game.wait("23 hours").refusal("ritual.seance", again)).toBe(
    "Edith cannot manifest for another 1 hour.",
  );
  expect(underWay(game.wait("1 hour").do("ritual.seance", again, [10, 16]))).toEqual(["Edith is present"]);
});

test("a broken chain dismisses it unless it passes Will 20", () => {
  const game = held().do("seance.break", { sitter: "Bo" }, [15]);
  expect(game.journal).toContain("Edith passes Will against the broken chain: 20 vs 20.");
  expect(underWay(game.do("seance.break", { sitter: "Bo" }, [14]))).toEqual([]);
});

test("with Malevolence it may take whoever lets go, and otherwise makes its save", () => {
  const taken = held({ malevolence: true }).do("seance.break", { sitter: "Bo" }, [14]);
  expect(taken.sheet("Bo")).toMatchObject({ possessedBy: ["Edith"], corruption: 0 });
  expect(underWay(taken)).toEqual(["Edith possesses Bo"]);
  expect(underWay(held({ malevolence: true }).do("seance.break", { sitter: "Bo" }, [15, 1]))).toEqual([]);
});

test("a failed Sanity save breaks the chain, and a passed one does not", () => {
  const fright = { who: "Bo", kind: "terror", difficulty: 10 };
  const game = held().do("sanity.save", fright, [20]);
  expect(game.do("sanity.save", fright, [7, 1]).journal).toContain("Bo breaks the chain.");
  expect(underWay(game)).toEqual([]);
});
