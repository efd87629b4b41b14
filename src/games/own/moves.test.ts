import { describe, expect, test } from "vitest";
import { ADA, playing } from "../../testing/own-rules.js";

describe("a stage", () => {
  const staged = (steps) => ({
    name: "Strain",
    tracks: [
      {
        name: "strain",
        max: 9,
        stages: [
          { at: 3, name: "Tense", do: [{ gain: "scars" }] },
          { at: 6, name: "Snap", do: steps },
        ],
      },
      { name: "scars" },
    ],
  });

  test("may reset its own track, and is reached by passing it but not by easing into it", () => {
    const play = playing(staged([{ set: "strain", to: 0 }])).do("own.adjust", { track: "strain", by: 7 });
    expect(play.sheet()).toMatchObject({ strain: 0, scars: 1 });
    const eased = playing(staged([]), [{ ...ADA, strain: 7 }]).do("own.adjust", { track: "strain", by: -3 });
    expect(eased.sheet()).toMatchObject({ strain: 4, scars: 0 });
  });

  test("may worsen its own track, or the others', since that cannot reach it twice", () => {
    const spreading = staged([{ each: "others", do: [{ gain: "strain" }] }]);
    const play = playing(spreading, [
      { ...ADA, strain: 5 },
      { name: "Bo", strain: 5 },
    ]);
    play.do("own.adjust", { who: "Ada", track: "strain" });
    expect([play.sheet("Ada").strain, play.sheet("Bo").strain]).toEqual([7, 6]);
  });

  test("may not ease its track and worsen it again", () => {
    const looping = staged([
      { set: "strain", to: 0 },
      { gain: "strain", by: 6 },
    ]);
    expect(() => playing(looping)).toThrow("for ever: the stage “Snap” sets off the stage “Snap”");
  });
});

describe("a track that rests on another number", () => {
  const failing = (hope, doom) => ({
    name: "Hope",
    tracks: [
      { name: "doom", ...doom },
      { name: "hope", worse: "lower", ...hope },
    ],
  });
  const doomed = (set, by) => playing(set, [ADA, { name: "Bo" }]).do("own.adjust", { track: "doom", by });

  test.each(["character", "party"])("stays within a maximum that the %s's lowers", (whose) => {
    const play = doomed(failing({ max: "6 - doom" }, { for: whose }), 2);
    expect([play.sheet("Ada").hope, play.sheet("Bo").hope]).toEqual([4, 4]);
  });

  test.each([
    ["its maximum", { max: "6 - doom", stages: [{ at: 0, name: "Despair", out: "lost" }] }],
    ["the stage", { max: 6, stages: [{ at: "doom", name: "Despair", out: "lost" }] }],
  ])("ends play when %s moves to leave it in a stage that does", (_, hope) => {
    expect([5, 6].map((by) => doomed(failing(hope), by).sheet().status)).toEqual(["active", "lost"]);
  });
});

describe("a track whose maximum names a number of the base game", () => {
  const hope = { name: "hope", max: "wis", worse: "lower" };
  const sapped = (tracks, amount) =>
    playing({ name: "Hope", tracks }, [{ ...ADA, wis: 12 }], "d20").do("health.damage", {
      to: "wis",
      amount,
    });

  test("falls with that number, and takes along what rests on it in turn", () => {
    const faith = { name: "faith", max: "hope / 2", worse: "lower" };
    expect(sapped([hope, faith], 5).sheet()).toMatchObject({ wis: 7, hope: 7, faith: 3 });
  });

  test.each([
    ["its own", [{ ...hope, stages: [{ at: 3, name: "Despair", out: "lost" }] }]],
    ["another's", [hope, { name: "doom", start: 3, stages: [{ at: "hope", name: "Due", out: "lost" }] }]],
  ])("ends play if that leaves a stage of %s that does", (_, tracks) => {
    expect([8, 9].map((amount) => sapped(tracks, amount).sheet().status)).toEqual(["active", "lost"]);
  });

  test.each([
    ["d20", "wis"],
    ["true20", "wis"],
    ["adnd2e", "wis"],
    ["break", "insight"],
  ])("falls when the GM corrects it, in %s", (game, score) => {
    const play = playing({ name: "Hope", tracks: [{ ...hope, max: score }] }, [{ ...ADA, [score]: 5 }], game);
    expect(play.do("character.edit", { who: "Ada", [score]: 3 }).sheet().hope).toBe(3);
  });

  test("follows the modifiers of the stage that it falls into", () => {
    const stages = [{ at: 7, name: "Low", modifiers: [{ to: "wis", by: -2 }] }];
    expect(sapped([{ ...hope, stages }], 5).sheet()).toMatchObject({ wis: 5, hope: 5 });
  });
});

test("a set's rules never meet a track over a maximum that fear has lowered", () => {
  const set = {
    name: "Hope",
    tracks: [{ name: "hope", max: "10 + will", worse: "lower" }, { name: "noted" }],
    actions: [{ name: "jot", do: [{ set: "noted", to: "hope" }] }],
    triggers: [{ name: "soon", after: "1 minute", do: [{ if: "hope is 10", gain: "noted" }] }],
  };
  const shaken = () =>
    playing(set, [{ ...ADA, will: 2 }], "d20").do("fear.inflict", {
      source: "x",
      level: "shaken",
      for: "1 hour",
    });
  expect(shaken().do("own.adjust", { track: "hope", by: -1 }).sheet().hope).toBe(9);
  expect(shaken().do("jot").sheet().noted).toBe(10);
  expect(shaken().do("wait", { for: "1 minute" }).sheet().noted).toBe(1);
});

test("x multiplies between two amounts, and is otherwise a name", () => {
  const actions = [{ name: "grow", do: [{ gain: "x", by: "x x 3" }] }];
  expect(
    playing({ name: "X", tracks: [{ name: "x", start: 2 }], actions })
      .do("grow")
      .sheet().x,
  ).toBe(8);
});
