import { describe, expect, test } from "vitest";
import { ada, noteOn, rolled } from "../../../testing/true20.js";

const having = (disorder, details = {}, entry = {}) =>
  ada({ ...entry, disorders: [{ disorder, ...details }] });
const trigger = (t, disorder, faces = []) => t.do("disorder.trigger", { disorder }, faces);
const relieve = (t, disorder, subject?) => t.do("disorder.relieve", { disorder, subject });
const isShaken = (t) => t.sheet().ref === -2;

describe("addiction", () => {
  test.each([
    [{ cha: 3, con: 1 }, 3],
    [{ cha: 1, con: 2 }, 2],
    [{ cha: -1, con: -1 }, 1],
  ])("with %j the first Fortitude save of 10 comes after %i days, and then daily", (scores, days) => {
    const t = having("addiction", {}, { ...scores, fort: 0 }).wait(`${days * 24 - 1} hours`);
    expect(isShaken(t.wait("1 hour", [10]))).toBe(false);
    expect(isShaken(t.wait("1 day", [9]))).toBe(true);
  });

  test("withdrawal lasts, with no more saves, until a fix", () => {
    const t = having("addiction").wait("1 week", [9]);
    expect(isShaken(t)).toBe(true);
    expect(relieve(t, "addiction").sheet().ref).toBe(-1);
  });

  test("withdrawal that falls due on waking is rolled before night terrors", () => {
    const t = ada({ disorders: ["addiction", "night-terrors"] }).wait("16 hours");
    expect(t.do("rest", { for: "8 hours" }, [1, 20]).sheet()).toMatchObject({ will: -2, fatigue: "fresh" });
  });

  test("an offer takes a Will save of 10 to refuse", () => {
    expect(trigger(having("addiction"), "addiction", [10]).sheet().ref).toBe(0);
    expect(trigger(having("addiction"), "addiction", [9]).sheet().ref).toBe(-1);
  });

  test.each([
    ["influence", -2, 10],
    ["withdrawal", -1, 12],
  ])("a second instance that worsens the %s makes it %i and Difficulty %i", (worse, penalty, difficulty) => {
    const t = having("addiction").do(
      "disorder.give",
      { disorder: "addiction", onset: "0 hours" },
      [],
      [worse],
    );
    expect(relieve(t, "addiction").sheet().ref).toBe(penalty);
    expect(rolled(t.wait("1 day", [20])).difficulty).toBe(difficulty);
  });

  test("each instance costs 1 Wealth, and each substance must be satisfied", () => {
    const t = ada({ wealth: 5, con: 2, fort: 0 });
    for (const subject of ["gin", "laudanum"]) t.do("disorder.give", { disorder: "addiction", subject });
    expect(t.wait("2 days").sheet().wealth).toBe(3);
    expect(isShaken(relieve(t, "addiction", "gin").wait("1 day", [9]))).toBe(true);
  });
});

describe("amnesia", () => {
  const buried = () =>
    ada()
      .do("sanity.save", { kind: "terror", level: 3, cause: "the ghoul" }, [5])
      .do("disorder.take", {}, [20])
      .wait("1 day");

  test("a reminder repeats the save that caused it, at −4 for being alone", () => {
    expect(trigger(buried(), "amnesia", [20]).journal).toEqual([
      "Ada passes Sanity against Terror (the ghoul): 18 vs 18.",
      "Ada shuts the memory out again.",
    ]);
    expect(trigger(buried(), "amnesia", [19]).sheet()).toMatchObject({
      scared: 1,
      disorders: { amnesia: 1 },
    });
  });

  test("a second instance from a flashback adds 1", () => {
    const t = trigger(buried(), "amnesia", [9]).do("disorder.take", {}, [20]).wait("1 day");
    expect(rolled(trigger(t, "amnesia", [20])).difficulty).toBe(19);
  });
});

describe("phobia", () => {
  test.each([
    [1, 12],
    [2, 13],
  ])("×%i is a Fear save of %i", (stacks, difficulty) => {
    const t = trigger(having("phobia", { stacks }), "phobia", [difficulty + 1]);
    expect([rolled(t).difficulty, t.sheet().startled, t.sheet().scared]).toEqual([difficulty, 1, 0]);
  });

  test("a creature's save is 2 harder, for the phobic alone", () => {
    const t = ada({ disorders: [{ disorder: "phobia", subject: "spiders" }] }, { others: [{ name: "Bo" }] });
    t.do("sanity.save", { kind: "fear", level: 2, phobia: "Spiders" }, [20, 20]);
    expect(t.journal.map((line) => /vs (\d+)/.exec(line)[1])).toEqual(["19", "17"]);
  });
});

test.each([
  [1, 10],
  [2, 12],
])("mania ×%i takes a Will save of %i, or leaves them shaken until they have it", (stacks, needed) => {
  const t = having("mania", { stacks });
  expect(isShaken(trigger(t, "mania", [needed]))).toBe(false);
  expect(isShaken(trigger(t, "mania", [needed - 1]).wait("1 week"))).toBe(true);
  expect(isShaken(relieve(t, "mania"))).toBe(false);
});

describe("night terrors", () => {
  const sleep = (t, hours, faces = []) => t.do("rest", { for: `${hours} hours` }, faces).sheet().fatigue;
  const screaming = () => having("night-terrors").do("rest", { for: "8 hours" }, [9]);

  test.each([
    [1, 10],
    [2, 12],
  ])("×%i takes a Will save of %i for each sleep, and none awake", (stacks, needed) => {
    const t = having("night-terrors", { stacks }).wait("2 days");
    expect([sleep(t, 8, [needed]), sleep(t, 8, [needed - 1])]).toEqual(["fresh", "fatigued"]);
  });

  test("the fatigue lasts 24 hours", () => {
    const t = screaming();
    expect(t.wait("23h59m").sheet()).toMatchObject({ fatigue: "fatigued", str: -2 });
    expect(t.wait("1 minute").sheet().fatigue).toBe("fresh");
  });

  test("there is no sleep for 8 hours, and after that only a full 8 hours mends it", () => {
    expect(sleep(screaming(), 8)).toBe("fatigued");
    expect(sleep(screaming().wait("8 hours"), 7, [10])).toBe("fatigued");
    expect(sleep(screaming().wait("8 hours"), 8, [10])).toBe("fresh");
  });

  test("a sedative spares one night's save, and may become a habit", () => {
    const t = relieve(having("night-terrors"), "night-terrors");
    expect(noteOn(t, "Night terrors").buttons[0].step).toMatchObject({ disorder: "addiction" });
    expect([sleep(t, 8), sleep(t, 8, [9])]).toEqual(["fresh", "fatigued"]);
  });
});

describe("psychotic episodes", () => {
  const disorder = "psychotic-episodes";

  test.each([
    [1, 15],
    [2, 16],
  ])("×%i takes a Will save of %i before each game night", (stacks, needed) => {
    const t = having(disorder, { stacks }).do("night.start", {}, [needed]);
    expect(t.refusal("disorder.trigger", { disorder })).toBe("Ada has no episode due.");
    t.do("night.end").do("night.start", {}, [needed - 1]);
    expect([isShaken(t), isShaken(trigger(t, disorder))]).toEqual([false, true]);
  });

  test("an episode ends when the Narrator says, or with the night", () => {
    const raving = () => trigger(having(disorder).do("night.start", {}, [1]), disorder);
    expect([isShaken(relieve(raving(), disorder)), isShaken(raving().do("night.end"))]).toEqual([
      false,
      false,
    ]);
  });
});
