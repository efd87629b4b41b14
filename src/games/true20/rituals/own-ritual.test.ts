import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const STORM = {
  name: "Calling the Storm",
  power: "Weather Shaping",
  ability: "int",
  powerDifficulty: 5,
  fatiguing: true,
  powerTime: "1 round",
  aids: [{ name: "A hilltop", bonus: 2 }],
  terrorLevel: 1,
  corrupts: "ritualist",
  damage: 1,
  success: "The sky splits.",
  failure: "It drizzles.",
};

const library = (ada = {}) =>
  table({ game: "true20", party: [{ name: "Ada", int: 2, ...ada }, { name: "Bo" }] }).do(
    "ritual.design",
    STORM,
  );
const RITE = { ritualist: "Ada", ritual: "Calling the Storm" };

test("the GM's own ritual is performed like a printed one, with its aids and costs", () => {
  const game = library();
  game.do(
    "ritual.perform",
    { ...RITE, assistants: "Bo", aids: "A hilltop", timeMultiple: 2 },
    [10, 10, 6, 20, 20],
  );
  expect(game.journal).toEqual(
    expect.arrayContaining([
      "Ada begins Calling the Storm with Bo: Difficulty 16, 2 minutes.",
      "Ada passes Intelligence against Calling the Storm: 16 vs 16.",
      "Ada passes Will against fatigue: 6 vs 6.",
      "Calling the Storm succeeds. The sky splits.",
    ]),
  );
  expect(game.sheet()).toMatchObject({ corruption: 1, con: -2 });
});

test("a failure still costs the ability damage", () => {
  const game = library().do("ritual.perform", RITE, [1, 20]);
  expect(game.journal).toContain("Calling the Storm fails. It drizzles.");
  expect(game.sheet()).toMatchObject({ corruption: 0, con: -1 });
});

test("saving under the same name replaces a ritual, and discarding removes it", () => {
  const game = library().do("ritual.design", { ...STORM, fewestAssistants: 2 });
  expect(game.refusal("ritual.perform", RITE)).toContain("2 assistants");
  game.do("ritual.discard", { ritual: STORM.name });
  expect(() => game.do("ritual.perform", RITE)).toThrow("no choice for Ritual");
});

test("a ritual played round by round keeps its people busy, and can be interrupted", () => {
  const game = library()
    .do("ritual.perform", { ...RITE, roundByRound: true })
    .wait("9 rounds");
  expect(game.refusal("ritual.zombie", { ritualist: "Ada", corpse: "Tom" })).toContain("in the middle of");
  expect(game.do("ritual.interrupt", { ritualist: "Ada" }).wait("1 hour").journal).toHaveLength(1);
});

test("only Ritual Knowledge does without the written ritual", () => {
  const unwritten = { ...RITE, fromMemory: true };
  expect(library({ feats: ["Ritual Knowledge (Ward)"] }).refusal("ritual.perform", unwritten)).toContain(
    "written",
  );
  const game = library({ feats: ["Ritual Knowledge (Weather Shaping)"] }).do(
    "ritual.perform",
    unwritten,
    [1, 20],
  );
  expect(game.journal[0]).toContain("Ada begins");
});

test("a week's study opens the feat", () => {
  const game = library().do("ritual.study", { who: "Ada", ritual: "Séance" });
  const titles = () => game.notes().map(({ title }) => title);
  game.wait("6 days");
  expect(titles()).not.toContain("Has studied Séance");
  game.wait("1 day");
  expect(titles()).toContain("Has studied Séance");
  game.do("character.edit", { who: "Ada", feats: ["Ritual Knowledge (Mind Touch)"] });
  expect(titles()).not.toContain("Has studied Séance");
});
