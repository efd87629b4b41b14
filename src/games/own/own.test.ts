import { describe, expect, test } from "vitest";
import { generator, seededDice } from "../../engine/dice/seeded.js";
import { ruleSetFile, ruleSetIn } from "../../formats/rule-set-file.js";
import { holdToEnumeration } from "../../testing/enumerate.js";
import { SOAKING } from "../../testing/monkey.js";
import { randomRuleSet } from "../../testing/random-rules.js";
import { table } from "../../testing/table.js";
import { sleepOutlook } from "../common/rest.js";
import { scheduleOf } from "../common/schedule.js";
import { ruleSets, SHIPPED_SETS } from "./shelf.js";

const ADA = { name: "Ada" };
const playing = (rules, party = [ADA], game = "any") => table({ game, rules: [rules].flat(), party });

describe("the sets that ship", () => {
  test("sanity: five at a stroke brings a bout, and a fifth in a day shatters", () => {
    const play = playing("percentile-sanity", [{ ...ADA, pow: 60, int: 70 }]);
    play.do("sanity.check", {}, [61, 5, 70, 9, 2]);
    expect(play.sheet()).toMatchObject({ sanity: 55, conditions: ["bout"] });
    expect(play.notes()[0].title).toBe("Bout: Counting");
    play.wait("2 rounds").do("sanity.restore", { amount: 5 }).do("sanity.check", { onFail: 7 }, [61]);
    expect(play.sheet()).toMatchObject({ sanity: 53, conditions: ["shattered"] });
  });

  test("sanity: the day's losses start again at midnight, and 0 is the end", () => {
    const play = playing("percentile-sanity", [{ ...ADA, sanity: 25 }]);
    play.do("sanity.check", { onFail: 4 }, [99]).wait("6 hours").do("sanity.check", { onFail: 4 }, [99]);
    expect(play.sheet()).toMatchObject({ sanity: 17, conditions: [] });
    expect(play.do("sanity.check", { onFail: 30 }, [99]).sheet()).toMatchObject({
      status: "lost",
      conditions: [],
    });
    expect(play.do("character.edit", { who: "Ada", sanity: 9 }).sheet().status).toBe("active");
  });

  test("panic is read with the roll that failed, and spreads", () => {
    const play = playing("stress-and-panic", [{ ...ADA, stress: 7 }, { name: "Bo" }]).do(
      "panic.check",
      {},
      [7, 3, 4],
    );
    expect([play.sheet("Ada").stress, play.sheet("Bo")]).toMatchObject([
      7,
      { stress: 3, conditions: ["jumpy"] },
    ]);
  });

  test("stress dice: any 1 rolls on the table", () => {
    const play = playing("stress-dice", [{ ...ADA, stress: 3 }]).do("stress.push", {}, [5, 1, 1, 4, 6]);
    expect(play.sheet()).toMatchObject({ stress: 3, conditions: ["fleeing"] });
  });

  test("a madness gained again keeps the later end", () => {
    const long = { dc: 15, kind: "long" };
    const play = playing("madness").do("madness.save", long, [2, 100, 3]).do("madness.save", long, [2, 1, 1]);
    expect(play.wait("29 hours").sheet().conditions).toEqual(["long-madness"]);
    expect(play.wait("1 hour").sheet().conditions).toEqual([]);
  });

  test("an infection worsens its own save, and two passes end it", () => {
    const play = playing("infection", [{ ...ADA, resist: 2 }]).do("infection.expose", { dc: 14 }, [11, 2]);
    expect(play.refusal("infection.expose")).toBe("Ada is already infected.");
    expect(play.wait("3 days", [11, 12]).sheet().conditions).toEqual(["infected", "wasting"]);
    expect(play.wait("5 days", [14, 14]).sheet()).toMatchObject({ infection: 0, conditions: [] });
  });

  test("the doom clock stops at six", () => {
    const play = playing("doom-clock").do("doom.start").do("doom.tick", { by: 4 }).wait("1 day", [2, 3, 1]);
    expect(play.refusal("doom.start")).toBe("The clock has already struck.");
  });

  test.each(SHIPPED_SETS)("$name comes back from a file as it went", (set) => {
    const { campaign } = playing(set.name);
    expect(ruleSetIn("x.yaml", Buffer.from(ruleSetFile(campaign).text), campaign)).toEqual(set);
  });
});

describe("over another game", () => {
  const dread = (save) => ({
    name: "Gloom",
    tracks: [{ name: "gloom", stages: [{ at: 1, name: "Low", modifiers: [{ to: save, by: -2 }] }] }],
    actions: [{ name: "gloom.save", do: [{ save, dc: 12, fail: [{ gain: "gloom" }] }] }],
  });

  test.each([
    ["d20", "will", { will: 3 }, [8, 10, 11]],
    ["true20", "will", { will: 3 }, [8, 10, 11]],
    ["adnd2e", "spell", { spell: 14 }, [13, 15, 16]],
    ["break", "grit", { grit: 10 }, [11, 9, 8]],
  ])("%s lends its %s, which a stage lowers", (game, save, numbers, faces) => {
    const play = playing(dread(save), [{ ...ADA, ...numbers }], game);
    expect(faces.map((face) => play.do("gloom.save", {}, [face]).sheet().gloom)).toEqual([1, 2, 2]);
  });

  test("conditions join the game's own", () => {
    const play = playing([], [ADA], "d20").do("fear.inflict", {
      source: "x",
      level: "shaken",
      for: "1 hour",
    });
    expect(play.do("quick.condition", { name: "Marked" }).sheet().conditions).toEqual(["shaken", "marked"]);
  });

  test.each([
    [
      "any",
      ["stress-dice", "stress-and-panic"],
      '“Stress dice” and “Stress and panic” both use the name "stress".',
    ],
    ["true20", ["percentile-sanity"], '“True20” and “Percentile sanity” both use the name "int".'],
  ])("in %s, %j are refused, naming both", (game, rules, cause) => {
    expect(() => playing(rules, [], game)).toThrow(cause);
  });
});

test("haunted sites and powers checks work with no game under them", () => {
  const places = [{ name: "Mill", haunted: {} }];
  const play = table({ game: "any", options: { powersChecks: true }, party: [ADA], places });
  expect(play.do("powers.check", { chance: 50 }, [1, 2]).sheet().step).toBe("unclean");
  const dice = seededDice(1);
  const steps = [{ do: "enter", place: "Mill" }, ...Array(40).fill({ do: "site.provoke", who: "Ada" })];
  const events = steps.flatMap((step) => play.rehearsal.play(step, dice).events);
  expect(events.map(play.campaign.rulebook.sentenceOf).join()).toMatch(/Ada (passes|fails) \w+ against the/);
});

describe("in mid-campaign", () => {
  const curse = (max, more) => ({ name: "Curse", tracks: [{ name: "curse", max }], ...more });

  test("an edit clamps values and ends the timers that it drops, and undo takes it back", () => {
    const triggers = [{ name: "worse", label: "Worse", every: "1 day", do: [{ gain: "curse" }] }];
    const play = playing(curse(9, { triggers }), [{ ...ADA, curse: 7 }]);
    const before = play.rehearsal.world;
    expect(play.do("ruleset.save", { set: curse(4) }).sheet().curse).toBe(4);
    expect(scheduleOf(play.campaign)).toEqual([]);
    expect(play.do("undo").rehearsal.world).toEqual(before);
  });

  test("a set that is removed leaves nothing but its journal lines", () => {
    const play = playing("stress-dice", [{ ...ADA, stress: 6 }]);
    const dice = { face: ({ label }) => (label === "What gives" ? 6 : 1) };
    const { events } = play.rehearsal.play({ do: "stress.push" }, dice);
    const lines = () => events.map(play.campaign.rulebook.sentenceOf);
    const before = lines();
    expect(before.at(-1)).toBe("Ada is out of play: lost.");
    play.do("ruleset.remove", { name: "Stress dice" });
    expect(lines()).toEqual(before);
    expect(play.character().state).toMatchObject({ timers: [] });
    expect(play.character().state.parts).toEqual({});
  });

  test("a running trigger whose timing is edited starts afresh", () => {
    const every = (length) => curse(9, { triggers: [{ name: "worse", label: "Worse", every: length }] });
    const play = playing(every("1 day"))
      .wait("1 hour")
      .do("ruleset.save", { set: every("2 hours") });
    expect(scheduleOf(play.campaign).map(({ timer }) => timer.left)).toEqual([7200]);
  });

  test("a score can be spent and regained", () => {
    const actions = [{ name: "burn", do: [{ lose: "luck", by: 3 }, { gain: "luck" }] }];
    const play = playing({ name: "Luck", scores: [{ name: "luck", start: 9 }], actions }).do("burn");
    expect(play.journal).toEqual(["Ada's Luck falls by 3, to 6.", "Ada's Luck rises by 1, to 7."]);
  });

  test("two campaigns may have different sets of one name", () => {
    const plays = [3, 5].map((max) => playing(curse(max)));
    expect(plays.map((play) => play.do("own.adjust", { track: "curse", by: 9 }).sheet().curse)).toEqual([
      3, 5,
    ]);
  });

  test("a quick counter is an ordinary set, and the party's moves once a night", () => {
    const play = playing([], [ADA, { name: "Bo" }]);
    play.do("quick.counter", { name: "Lamp oil", party: true, start: 5, eachRest: -1 }).do("rest");
    expect(play.sheet()["lamp-oil"]).toBe(4);
    expect(play.campaign.get(ruleSets).sets[0].tracks[0].label).toBe("Lamp oil");
  });

  test("the rest form foretells the triggers of a night where the sleeper is", () => {
    const nightly = { when: "rest", do: [{ gain: "curse" }] };
    const triggers = [
      { ...nightly, name: "the-choir-sings" },
      { ...nightly, name: "worse", if: "curse over 0" },
      { ...nightly, name: "damp", place: "Weir" },
      { ...nightly, name: "threshold", when: "enter" },
    ];
    const { campaign } = playing(curse(9, { triggers }));
    expect(campaign.gather(sleepOutlook, campaign.party[0], 8 * 3600)).toEqual([
      "“The choir sings”",
      "perhaps “Worse”",
    ]);
  });

  test("the journal names a trigger above what it did, and not one that did nothing", () => {
    const triggers = [
      { name: "the-choir-sings", when: "rest", if: "curse over 0", do: [{ gain: "curse" }] },
      { name: "bell", for: "party", after: "1 hour", do: [{ say: "It tolls." }] },
    ];
    const play = playing(curse(9, { triggers }), [{ ...ADA, curse: 1 }, { name: "Bo" }]).do("rest");
    expect(play.journal.slice(2)).toEqual([
      "Trigger: Bell.",
      "It tolls.",
      "Trigger for Ada: The choir sings.",
      "Ada's Curse rises by 1, to 2.",
    ]);
  });

  test("a trigger that says nothing cannot keep the clock busy for ever", () => {
    const play = playing(curse(9, { triggers: [{ name: "idle", every: "1 round" }] }));
    expect(() => play.wait("10 years")).toThrow("Wait in shorter steps.");
  });
});

test.each([
  ["do: [{ gain: fera }]", 8, 'Did you mean "fear"?'],
  ["do: [{ gian: fear }]", 8, 'no step called "gian"'],
  ["do: [{ gain: fear, by: 1d0 }]", 8, "cannot be rolled"],
  ["do: [{ gain: fear, by: 60d6 + 60d6 }]", 8, "more than 100 dice"],
  ["do: [{ gain: fear, by: 'process.exit()' }]", 8, "no function called"],
  ["do: [{ gain: fear, if: fear }]", 8, "is not a test"],
  ["do: [{ check: Nerve, roll: d20, needs: 12 }]", 8, 'must begin with "at least"'],
  ["do: [{ run: act }]", 8, 'for ever: the action "act" sets off the action "act"'],
  ["do: [{ repeat: 20, do: [{ repeat: 20, do: [{ repeat: 20, do: [{ say: x }] }] }] }]", 8, "2000 steps"],
  ["for: party\n    do: [{ gain: fear }]", 9, "needs a character"],
  ["do: []\ntriggers: [{ name: bleed, when: hurt, do: [{ damage: 1 }] }]", 9, "for ever"],
  ["inputs: [{ name: times }]", 8, "already means something else"],
  [
    "do: [{ table: t }]\ntables:\n  - name: t\n    roll: d6\n    rows:\n      - { on: 1-2 }\n      - { on: 4-6 }",
    14,
    "No row is for 3.",
  ],
  [
    "do: [{ table: t }]\ntables:\n  - name: t\n    roll: d6\n    rows:\n      - { on: 1-6, do: [{ table: t }] }",
    13,
    "for ever",
  ],
])("%j is refused at line %i", (text, line, cause) => {
  const file = `name: Fear\ntracks:\n  - name: fear\n    stages:\n      - { at: 3, name: Afraid }\nactions:\n  - name: act\n    ${text}\n`;
  const read = () => ruleSetIn("fear.yaml", Buffer.from(file));
  expect(read).toThrow(`fear.yaml, line ${line}: `);
  expect(read).toThrow(cause);
});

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

test("forecasts of random sets agree with plain enumeration", () => {
  const verdicts = Array.from({ length: SOAKING ? 300 : 15 }, (_, seed) => {
    const [between, game] = [generator(seed), seed % 3 ? "any" : "d20"];
    const moves = [
      { do: "rot.face" },
      { do: "rot.bear", dose: "1d3" },
      { do: "rot.spread" },
      { do: "rest" },
      { do: "wait", for: "1 day" },
    ];
    const scenario = {
      game,
      rules: [randomRuleSet(seed, game)],
      party: [
        { ...ADA, rot: 1 },
        { name: "Bo", hope: 6 },
      ].slice(0, between(1, 2)),
      steps: [0, 1, 2].map(() => moves[between(0, 4)]),
      ask: ["rot", "hope", "omens", "nerve", "conditions", "status"],
    };
    return holdToEnumeration(scenario, { mostRuns: 2000 });
  });
  expect(verdicts.filter((verdict) => verdict === "agreed").length).toBeGreaterThan(verdicts.length * 0.7);
}, 60_000);
