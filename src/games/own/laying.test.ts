import { expect, test } from "vitest";
import { seededDice } from "../../engine/dice/seeded.js";
import { ADA, playing } from "../../testing/own-rules.js";
import { table } from "../../testing/table.js";
import { SHIPPED_SETS, setNamed } from "./shelf.js";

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

test("haunted sites and powers checks work with no game under them", () => {
  const places = [{ name: "Mill", haunted: {} }];
  const play = table({ game: "any", options: { powersChecks: true }, party: [ADA], places });
  expect(play.do("powers.check", { chance: 50 }, [1, 2]).sheet().step).toBe("unclean");
  const dice = seededDice(1);
  const steps = [{ do: "enter", place: "Mill" }, ...Array(40).fill({ do: "site.provoke", who: "Ada" })];
  const events = steps.flatMap((step) => play.rehearsal.play(step, dice).events);
  expect(events.map(play.campaign.rulebook.sentenceOf).join()).toMatch(/Ada (passes|fails) \w+ against the/);
});

test("a scenario's set can name a number of an overlay that its options switch on", () => {
  const actions = [{ name: "brood", do: [{ gain: "guilt", by: "failedChecks" }] }];
  const play = table({
    game: "d20",
    options: { powersChecks: true },
    rules: [{ name: "Guilt", tracks: [{ name: "guilt" }], actions }],
    party: [{ ...ADA, step: "unclean" }],
  });
  expect(play.do("brood").sheet().guilt).toBe(1);
});

test("a condition that players can see is not given as if it were hidden", () => {
  const play = playing([], [ADA, { name: "Bo" }]).do("quick.condition", { who: "Ada", name: "Marked" });
  expect(play.refusal("quick.condition", { who: "Bo", name: "marked", players: "hidden" })).toBe(
    "“Marked” is already open to players. Give it in secret, or under another name.",
  );
  play.do("quick.condition", { who: "Ada", name: "Watched", players: "hidden" });
  expect(play.do("quick.condition", { who: "Bo", name: "Watched" }).sheet("Bo").conditions).toEqual([
    "watched",
  ]);
});

test.each(["d20", "adnd2e"])("%s lends its hit points, which are 0 where the sheet has none", (game) => {
  const actions = [
    { name: "bleed", do: [{ damage: 4 }, { set: "blood", to: "hp / 2" }] },
    { name: "pour", inputs: [{ name: "hp" }], do: [{ set: "blood", to: "hp" }] },
  ];
  const play = playing(
    { name: "Blood", tracks: [{ name: "blood" }], actions },
    [{ ...ADA, hp: 20 }, { name: "Bo" }],
    game,
  );
  expect([play.do("bleed").sheet("Ada").blood, play.sheet("Bo").blood]).toEqual([8, 0]);
  expect(play.do("pour", { hp: 3 }).sheet("Ada").blood).toBe(3);
});

test.each(["d20", "adnd2e"])("percentile sanity fits %s once it uses the game's own int", (game) => {
  const set = JSON.parse(
    JSON.stringify(setNamed(SHIPPED_SETS, "percentile-sanity")).replace("at most int", "at most int * 5"),
  );
  set.scores = set.scores.filter(({ name }) => name !== "int");
  const after = (dice) =>
    playing(set, [{ ...ADA, int: 12 }], game)
      .do("sanity.check", { onFail: 5 }, dice)
      .sheet().conditions;
  expect([after([99, 60, 1, 1]), after([99, 61])]).toEqual([["bout"], []]);
});
