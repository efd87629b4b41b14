import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const fearing = (phobia, sheet = {}) =>
  table({
    game: "d20",
    party: [{ name: "Ada", level: 7, will: 4, phobias: phobia, ...sheet }, { name: "Bo" }],
  });
const dcOf = (game) => Number(/vs (\d+)/.exec(game.journal.join())[1]);
const nearlyCured = { object: "oozes-and-vermin", streak: 9 };

test("each kind of creature is one exposure, and a second kind makes the fear worse", () => {
  const game = fearing(nearlyCured)
    .do("encounter.start")
    .do("phobia.creature", { creature: "centipedes", cr: "1/2" }, [7]);
  expect([dcOf(game), game.sheet().conditions]).toEqual([12, ["shaken"]]);
  expect(game.notes().at(-1).text).toMatch(/in a row: 0/);
  game.do("phobia.creature", { creature: "another centipede", cr: "1/2" });
  game.do("phobia.creature", { creature: "a giant spider", cr: 2 }, [11]);
  expect([dcOf(game), game.sheet().conditions]).toEqual([14, ["frightened"]]);
  expect(game.do("encounter.end").sheet().conditions).toEqual([]);
  expect(dcOf(game.do("phobia.creature", { creature: "centipedes" }, [2]))).toBe(13);
});

test("the tenth save in a row ends a mild phobia, but no worse one", () => {
  const game = fearing(nearlyCured).do("phobia.creature", { creature: "centipedes", cr: "1/2" }, [8]);
  expect(game.do("phobia.creature", { creature: "spider", cr: 2 }).sheet().phobias).toEqual([]);
  const worse = fearing({ ...nearlyCured, severity: "moderate" }).do(
    "phobia.creature",
    { creature: "ooze" },
    [20],
  );
  expect(worse.sheet().phobias).toEqual(["moderate-oozes-and-vermin"]);
});

test.each([
  ["a wolf skeleton", "undead"],
  ["zombie ogres", "undead"],
  ["liches", "undead"],
  ["wolves", "animals"],
  ["giant wasps", "oozes-and-vermin"],
  ["a fire giant", "fire"],
  ["a water elemental", "water"],
  ["a succubus", "outsiders"],
])("%s sets off a fear of %s", (creature, object) => {
  expect(dcOf(fearing(object).do("phobia.creature", { creature, cr: 3 }, [10]))).toBe(15);
});

test("a creature whose name says nothing needs its type", () => {
  const game = fearing("plants");
  expect(() => game.do("phobia.creature", { creature: "Old Nan" })).toThrow(/Choose its type/);
  expect(dcOf(game.do("phobia.creature", { creature: "Old Nan", kinds: "plants" }, [10]))).toBe(13);
});

test.each([
  ["cramped-quarters", { hazard: "grapple", measure: 5 }, 17],
  ["cramped-quarters", { hazard: "squeeze", measure: 24 }, 14],
  ["cramped-quarters", { hazard: "paralysis", measure: 14 }, 16],
  ["cramped-quarters", { hazard: "paralysis", measure: 8 }, 12],
  ["fire", { hazard: "fire-spell", measure: 3 }, 18],
  ["fire", { hazard: "flames", measure: 5 }, 14],
  ["heights", { hazard: "height", measure: 70 }, 15],
  ["heights", { hazard: "height", measure: 70, dcModifier: 5 }, 20],
  ["magic", { hazard: "spell", measure: 4 }, 20],
])("a mild fear of %s, meeting %o, is DC %i", (object, inputs, dc) => {
  expect(dcOf(fearing(object).do("phobia.hazard", inputs, [10]))).toBe(dc);
});

test("all of one caster's spells are one exposure", () => {
  const spell = (from) => ({ hazard: "spell", measure: 1, from });
  const game = fearing("magic")
    .do("phobia.hazard", spell("the witch"), [2])
    .do("phobia.hazard", spell("the witch"));
  expect(game.do("phobia.hazard", spell("her sister"), [2]).sheet().conditions).toEqual(["frightened"]);
});

test.each([
  ["darkness", "shadows", 19],
  ["darkness", "darkness", 23],
  ["water", "still-water", 19],
  ["water", "fast-water", 23],
])("at level 7, a severe fear of %s in %s is DC %i", (object, surroundings, dc) => {
  const game = fearing({ object, severity: "severe" }).do("phobia.surroundings", { surroundings }, [2]);
  expect([dcOf(game), game.sheet().conditions]).toEqual([dc, ["panicked"]]);
});

test("being blinded sets off a fear of darkness", () => {
  const game = fearing({ object: "darkness", severity: "severe" });
  expect(dcOf(game.do("condition.add", { who: "Ada", condition: "blinded" }, [2]))).toBe(23);
});

test("a spell cures the phobia that it is cast for", () => {
  const game = fearing(["fire", "undead"]).do("phobia.cure", { who: "Ada", object: "fire" });
  expect(game.sheet().phobias).toEqual(["mild-undead"]);
});

test("a phobic symptom is a real phobia, which worsens with it and goes only when it does", () => {
  const game = fearing([], { depravity: 5 }).wait("1 day", [6]);
  expect(game.notes().find((note) => note.pressing).title).toBe("A nameless fear");
  game.do("phobia.name", { who: "Ada", object: "undead" });
  expect(dcOf(game.do("phobia.creature", { creature: "ghoul" }, [20]))).toBe(13);
  game.do("character.edit", { who: "Ada", depravity: 6 }).wait("1 day");
  expect(game.do("phobia.creature", { creature: "ghoul" }, [10]).sheet().conditions).toEqual(["frightened"]);
  expect(game.refusal("phobia.cure", { who: "Ada", object: "undead" })).toMatch(/symptom/);
  expect(game.do("taint.cleanse", { who: "Ada", spell: "wish" }).sheet().phobias).toEqual(["mild-undead"]);
  expect(game.do("taint.cleanse", { who: "Ada", spell: "miracle" }).sheet().phobias).toEqual([]);
});

test("a subtype that the GM chooses adds to the type in the name, and a type replaces it", () => {
  const dragon = { creature: "a red dragon", cr: 7, kinds: "fire" };
  expect(fearing(["dragons", "fire"]).do("phobia.creature", dragon, [2, 2]).sheet().conditions).toEqual([
    "frightened",
  ]);
  const mastiff = { creature: "a shadow mastiff", kinds: "outsiders" };
  expect(fearing("undead").do("phobia.creature", mastiff).sheet().conditions).toEqual([]);
});

test("paralysis marks a fear of cramped quarters on the card", () => {
  const game = fearing("cramped-quarters");
  expect(game.notes().at(-1)).toMatchObject({ gist: "mild, and starts no grapple", pressing: false });
  expect(game.do("condition.add", { who: "Ada", condition: "paralyzed" }).notes().at(-1).pressing).toBe(true);
});
