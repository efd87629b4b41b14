import { expect, test } from "vitest";
import { built, draft, levels } from "../../../testing/builds.js";

const blessed = (purpose, level = 1) =>
  built({ levels: levels("Blessed", level), purpose: { calling: "Guard the parish", ...purpose } });
const noteOn = (t, title) => t.notes().find((note) => note.title === title);

test("Higher Purpose lends its feats for a point of Conviction, until the scene ends", () => {
  const t = blessed({ feats: "Iron Will, Jaded" }).do("purpose.serve");
  expect(t.sheet()).toMatchObject({ will: 4, conviction: 2 });
  expect(t.refusal("purpose.serve")).toMatch("already");
  expect(t.do("purpose.end").sheet().will).toBe(2);
  expect(t.wait("1 round").do("purpose.serve").wait("1 hour").sheet().will).toBe(2);
});

test("its power has the rank of the hero's whole level", () => {
  expect(noteOn(blessed({ powers: "Cure" }, 4), "Higher Purpose").text).toMatch("Cure at rank 7");
});

test("its power is rolled at that rank, even by a hero of mixed roles", () => {
  const purpose = { calling: "Unmask them", powers: "True Vision" };
  const t = built({ levels: [...levels("Blessed"), ...levels("Warrior", 4)], purpose }).do("purpose.serve");
  expect(t.notes().map(({ title }) => title)).toContain("True Vision +8");
});

test("it lends two feats or one power, not both", () => {
  const purpose = { feats: "Jaded", powers: "Cure" };
  expect(draft({ levels: levels("Blessed"), purpose }).faults).toEqual([
    "A higher purpose lends two feats or one power, and no more.",
  ]);
});

test("Higher Guidance costs a point only if the Narrator answers", () => {
  const t = built({ levels: levels("Psychic") });
  expect(t.do("guidance.ask", { question: "Who did it?" }).sheet().conviction).toBe(3);
  expect(t.do("guidance.ask", { question: "Is she alive?", answer: "No" }).sheet().conviction).toBe(2);
  expect(t.refusal("purpose.serve")).toBe("Ada does not have Higher Purpose.");
});

test("Common Sense stays in front of the Narrator", () => {
  expect(noteOn(built({ levels: levels("Intellectual") }), "Common Sense").pressing).toBe(true);
});
