import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { entitiesOf, whyAbsent } from "../rituals/entities.js";

function house(room = {}, ada = {}) {
  const party = [
    { name: "Ada", wealth: 3, skills: { "Knowledge (supernatural)": 1 }, ...ada },
    { name: "Bo" },
  ];
  return table({ game: "true20", party, places: [{ name: "Attic", emfBaseline: 0.8, ...room }] }).do(
    "enter",
    { place: "Attic" },
  );
}

const haunted = (ada?) => house({}, ada).do("entity.describe", { name: "Edith", will: 5, haunts: "Attic" });
const ADA = { hero: "Ada" };
const BORROWED = { ...ADA, borrowed: true };

test.each([
  ["thermometer", 13],
  ["emf-detector", 10],
])("a %s has a purchase Difficulty of %i", (item, difficulty) => {
  const game = house().do("gear.buy", { who: "Ada", item }, [difficulty - 4]);
  expect(game.sheet().gear).toEqual([]);
  expect(game.do("gear.buy", { who: "Ada", item }, [difficulty - 3]).sheet().gear).toEqual([item]);
});

test("other gear needs a purchase Difficulty from the GM", () => {
  expect(() => house().do("gear.buy", { who: "Ada", item: "stake" })).toThrow("Give a purchase Difficulty");
  const game = house().do("gear.buy", { who: "Ada", other: "A lantern", difficulty: 5 }, [2]);
  expect(game.journal).toContain("A lantern: Ada buys it.");
  expect(game.sheet().gear).toEqual(["A lantern"]);
  expect(game.notes()).toContainEqual(expect.objectContaining({ title: "Other gear", text: "A lantern." }));
});

test.each([
  ["reading.emf", "emf-detector"],
  ["reading.temperature", "thermometer"],
])("%s needs its meter, which a companion may carry", (id, meter) => {
  const game = house();
  expect(game.refusal(id, ADA)).toMatch(/^Nobody with Ada has/);
  game.do("character.edit", { who: "Bo", gear: [meter] }).do(id, ADA);
  expect(game.do("leave", { who: "Bo" }).refusal(id, ADA)).toMatch(/^Nobody with Ada has/);
});

describe("an EMF detector", () => {
  test("shows the baseline in a quiet room, which means something once it is measured", () => {
    const game = house().do("reading.emf", BORROWED);
    expect(game.journal).toEqual(["Ada's EMF detector shows 0.8, with no baseline to go by."]);
    game.do("reading.emf", { ...BORROWED, baseline: true }).do("reading.emf", BORROWED);
    expect(game.journal).toEqual(["Ada's EMF detector shows 0.8, against a baseline of 0.8."]);
  });

  test("rises alike for a ghost and for wiring", () => {
    const [ghost, wiring] = [haunted(), house({ wiring: true })].map(
      (game) => game.do("reading.emf", BORROWED).journal,
    );
    expect(ghost[0]).toBe(wiring[0]);
    expect(Number(/\d\.\d/.exec(ghost[0]))).toBeGreaterThan(1.5);
    expect([ghost[1], wiring[1]]).toEqual([
      "The reading is true: it is Edith.",
      "The reading is false: it is live wiring.",
    ]);
  });
});

test("a thermometer falls only when an apparition manifests, or in a draught", () => {
  const game = haunted();
  expect(game.do("reading.temperature", BORROWED).journal).toEqual(["Ada's thermometer holds steady."]);
  game.do("ritual.seance", { ritualist: "Ada", assistants: "Bo" }, [20, 20]);
  expect(game.do("reading.temperature", BORROWED).journal).toContain("The reading is true: it is Edith.");
  expect(house({ draught: true }).do("reading.temperature", BORROWED).journal).toContain(
    "The reading is false: it is a draught.",
  );
});

test("an apparition crosses a circle of iron on Will 20", () => {
  expect(haunted().do("iron.cross", { entity: "Edith" }, [14]).journal).toContain(
    "Edith cannot cross the iron.",
  );
  expect(haunted().do("iron.cross", { entity: "Edith" }, [15]).journal).toContain("Edith crosses the iron.");
});

describe("salt", () => {
  test.each([
    [{ attack: 3 }, [15], false],
    [{ attack: 3 }, [16], true],
    [{ attack: -5 }, [20], true],
    [{ attack: 30 }, [1], false],
    [{ helpless: true }, [], true],
  ])("for the mouth of a zombie with Defense 11, with %j and %j, stops it: %s", (inputs, faces, stops) => {
    const game = house().do("entity.describe", { name: "Tom", kind: "zombie" });
    game.do("salt.zombie", { ...ADA, entity: "Tom", defense: 11, ...inputs }, faces);
    expect(entitiesOf(game.campaign)).toHaveLength(stops ? 0 : 1);
  });

  test("does nothing to undead of other kinds", () => {
    const game = house().do("entity.describe", { name: "Tom", kind: "undead" });
    expect(() => game.do("salt.zombie", { ...ADA, entity: "Tom" })).toThrow("no choice for Zombie");
  });

  test("goes into a shell on Craft (gunsmith) 10", () => {
    const game = haunted().do("salt.load", { who: "Ada" }, [9]);
    expect(game.refusal("salt.shoot", { ...ADA, entity: "Edith", damage: 5 })).toContain("no shells");
    expect(game.do("salt.load", { who: "Ada" }, [10]).sheet().saltShells).toBe(1);
  });

  test.each([
    [15, undefined],
    [14, "1 round"],
    [11, "1 round"],
    [10, "1 minute"],
    [6, "1 minute"],
    [5, "1 hour"],
  ])("from a +5 shotgun, on a Will roll of %i + 5, scatters an apparition for %s", (face, time) => {
    const game = haunted({ saltShells: 1 }).do("salt.shoot", { ...ADA, entity: "Edith", damage: 5 }, [face]);
    const reason = whyAbsent(game.campaign, entitiesOf(game.campaign)[0]);
    expect(reason).toBe(time && `Edith cannot manifest for another ${time}.`);
    expect(game.sheet().saltShells).toBe(0);
  });
});
