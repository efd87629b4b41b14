import { expect, test } from "vitest";
import { ada, offered, rolled } from "../../../testing/true20.js";

test.each([
  ["frightened", 60, 10],
  ["terrified", 60, 10],
  ["confused", 3600, 12],
  ["unhinged", 86_400, 12],
  ["psychotic", 604_800, 13],
])("%s allows a Wisdom check of 10 every %i seconds, which needs a %i", (mark, seconds, needed) => {
  const t = ada({ marks: [mark] }).wait(`${seconds - 1} seconds`);
  expect(t.wait("1 second", [needed - 1]).sheet().marks).toEqual([mark]);
  expect(t.wait(`${seconds} seconds`, [needed]).sheet().marks).toEqual([]);
  expect(t.character().state.timers).toEqual([]);
});

test("each box has its own clock, and a success clears that box alone", () => {
  const t = ada({ marks: ["frightened"] }).wait("30 seconds");
  t.do("sanity.save", { kind: "fear", difficulty: 30 }, [5]);
  expect(t.wait("30 seconds", [10]).sheet().marks).toEqual(["terrified"]);
  expect(t.wait("30 seconds", [10]).sheet().marks).toEqual([]);
});

test("spooked and startled share one fade a minute, spooked first", () => {
  const t = ada({ startled: 2, marks: ["spooked"] });
  expect(t.wait("1 minute").sheet()).toMatchObject({ startled: 2, marks: [] });
  expect(t.wait("1 minute").sheet().startled).toBe(1);
  expect(t.wait("1 minute").sheet().startled).toBe(0);
});

test("scared fades once an hour, counted from the first mark", () => {
  const t = ada({ scared: 1 }).wait("45 minutes").do("sanity.save", { shock: "corpse" }, [8]);
  expect(t.wait("14 minutes").sheet().scared).toBe(2);
  expect(t.wait("1 minute").sheet().scared).toBe(1);
  expect(t.wait("1 hour").sheet().scared).toBe(0);
});

test("Conviction buys an immediate check against Fear, the worse box first, and none against Terror", () => {
  const t = ada({ marks: ["frightened", "terrified"] }).do("sanity.rally", {}, [10]);
  expect(t.sheet()).toMatchObject({ marks: ["frightened"], conviction: 2 });
  expect(ada({ marks: ["confused"] }).refusal("sanity.rally")).toMatch(/not frightened or terrified/);
  expect(ada({ marks: ["frightened"], conviction: 0 }).refusal("sanity.rally")).toMatch(/no Conviction/);
});

test("Conviction rerolls a recovery check; each minute's is offered only by house rule", () => {
  const t = ada({ marks: ["confused"] }).do("wait", { for: "1 hour" }, [1, 2], ["conviction"]);
  expect(t.sheet()).toMatchObject({ marks: [], conviction: 2 });
  const asked = (options) => offered(ada({ marks: ["frightened"] }, { options }).wait("1 minute", [1]));
  expect([asked({}), asked({ offerRetries: "every" })]).toEqual([[], [["accept", "conviction"]]]);
});

function tended() {
  const others = [
    { name: "Bo", skills: { "Knowledge (behavioral sciences)": 4 } },
    { name: "Cy", cha: 1 },
  ];
  const t = ada({ marks: ["frightened"] }, { others, places: [{ name: "Attic" }] });
  return t.do("sanity.tend", { who: "Ada", helper: "Bo" });
}

test("a helper who makes 10 adds 2", () => {
  expect(tended().wait("1 minute", [5, 9]).sheet().marks).toEqual(["frightened"]);
  expect(tended().wait("1 minute", [6, 7]).sheet().marks).toEqual(["frightened"]);
  expect(tended().wait("1 minute", [6, 8]).sheet().marks).toEqual([]);
});

test("there is one helper at a time, who may use an interaction skill", () => {
  const t = tended().do("sanity.tend", { who: "Ada", helper: "Cy", skill: "Diplomacy" });
  expect(t.wait("1 minute", [9, 8]).sheet().marks).toEqual([]);
});

test("a helper must be present, and someone else", () => {
  const t = tended().do("enter", { who: "Bo", place: "Attic" });
  expect(rolled(t.wait("1 minute", [8]))).toEqual({ total: 8, difficulty: 10 });
  expect(t.refusal("sanity.tend", { who: "Ada", helper: "Ada" })).toMatch(/their own helper/);
});

test("the insane make no checks, and only the Narrator brings them back", () => {
  const insane = () => ada({ marks: ["psychotic", "insane"] }).wait("4 weeks");
  expect(insane().refusal("disorder.take", { who: "Ada" })).toMatch(/out of play/);
  expect(insane().do("sanity.restore", { who: "Ada" }).sheet()).toMatchObject({
    status: "active",
    marks: [],
  });
  const t = insane().do("sanity.restore", { who: "Ada", whole: false });
  expect(t.sheet()).toMatchObject({ status: "active", marks: ["psychotic"] });
  expect(t.wait("1 week", [13]).sheet().marks).toEqual([]);
  expect(t.refusal("sanity.restore")).toBe("Ada is not insane.");
});

test("within a moment the milder box is rolled first, so shedding confusion helps against being unhinged", () => {
  const t = ada({ marks: ["confused", "unhinged"] }).wait("23 hours", Array(23).fill(13));
  expect(t.wait("1 hour", [14, 12]).sheet().marks).toEqual([]);
});

test("a disorder that shows in the moment of a recovery check weighs on it", () => {
  const t = ada({ marks: ["unhinged"] }).do("disorder.give", { disorder: "depression" });
  expect(t.wait("1 day", [12]).sheet().marks).toEqual(["unhinged"]);
});
