import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { BACKGROUNDS } from "./backgrounds.js";
import { PATHS } from "./paths.js";
import { review } from "./review/index.js";
import { startFrom, withBackground } from "./start.js";
import { termsOf } from "./terms.js";

const empty = (options = {}) => table({ game: "true20", options, party: [] });
const terms = termsOf(empty().campaign);
const pathCalled = (name) => PATHS.find((path) => path.name === name);
const said = (build, kind) =>
  review(build, terms).flatMap((remark) => (remark.kind === kind ? [remark.text] : []));

test.each([
  ["Mystic", "Arcanist", 0],
  ["Occultist", "Arcanist", 0],
  ["Avenging Angel", "Blessed", 2],
  ["The Chosen", "Blessed", 2],
  ["Detective", "Expert", 0],
  ["Reporter", "Expert", 0],
  ["Antiquarian", "Intellectual", 0],
  ["Criminologist", "Intellectual", 0],
  ["Clairsentient", "Psychic", 0],
  ["Psychokinetic", "Psychic", 2],
  ["Government Agent", "Warrior", 0],
  ["Soldier", "Warrior", 0],
])("%s is a path of the %s that breaks no rule, and at Int +0 leaves %i skills free", (name, role, free) => {
  const build = startFrom(pathCalled(name), terms);
  expect(build.levels.map((level) => level.role)).toEqual([role]);
  expect([...said(build, "fault"), ...said(build, "advice")]).toEqual([]);
  const plain = review({ ...build, abilities: { ...build.abilities, int: 0 } }, terms);
  const atFirstLevel = plain.filter(({ level, subject }) => level || subject === "background");
  expect(atFirstLevel.map(({ text }) => text)).toEqual(
    free ? [`${free} starting skills left to choose.`] : [],
  );
  expect(empty().do("hero.start", { name: "Ada", path: name }).sheet().level).toBe(1);
});

test("any path goes with any background, whose gifts are not paid for twice", () => {
  for (const path of PATHS) {
    for (const { id } of BACKGROUNDS)
      expect(said(withBackground(startFrom(path, terms), id), "fault")).toEqual([]);
  }
  const priest = withBackground(startFrom(pathCalled("The Chosen"), terms), "religious");
  expect(said(priest, "open")).toContain("2 feats or powers left to choose.");
});

test("the antiquarian's French, Italian and Latin use up the four ranks", () => {
  const remarks = (name) =>
    review(startFrom(pathCalled(name), terms), terms).filter(({ subject }) => subject === "languages");
  expect(remarks("Antiquarian")).toEqual([]);
  expect(remarks("Occultist")).toMatchObject([{ text: "4 ranks of languages left to spend." }]);
});

test.each(PATHS.map(({ name }) => name))("among accidental tourists, %s starts an ordinary", (path) => {
  const t = empty({ group: "accidental-tourists" }).do("hero.start", { name: "Ada", path });
  expect(t.sheet()).toMatchObject({ conviction: 0, combat: 0 });
});
