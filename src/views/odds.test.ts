import { describe, expect, test } from "vitest";
import { forecast } from "../forecast/forecast.js";
import { enumerate } from "../testing/enumerate.js";
import { table } from "../testing/table.js";
import { preview } from "./preview.js";

// Each figure that a form shows, against every way that its action can go.

function worldOf({ steps = [], ...scenario }) {
  const game = table(scenario);
  for (const { do: id, ...inputs } of steps) game.do(id, inputs);
  return game.campaign.world;
}

const shown = (scenario, step) => preview(worldOf(scenario), step);
const played = ({ steps = [], ...scenario }, step, ask) => ({
  ...scenario,
  steps: [...steps, step].flat(),
  ask: [ask],
});

describe("an exorcism", () => {
  const house = (will, others = []) => ({
    game: "true20",
    party: [
      { name: "Ada", cha: 4, skills: ["Knowledge (supernatural) 1"] },
      { name: "Bo", cha: 1 },
      { name: "Cy" },
      ...others,
    ],
    steps: [
      { do: "entity.describe", name: "Wisp", level: 1, will },
      { do: "possession.attempt", entity: "Wisp", victim: "Cy", willing: true },
    ],
  });
  const rite = {
    do: "ritual.exorcism",
    ritualist: "Ada",
    assistants: ["Bo"],
    entity: "Wisp",
    timeMultiple: 15,
  };

  test("counts the entity's save", () => {
    // Difficulty 18. Bo aids 12 times in 20, and then Ada needs 12 and not 14. A Will of +4 fails 15 times in 20.
    const passes = 0.6 * 0.45 + 0.4 * 0.35;
    const { odds, picture } = shown(house(4), rite);
    expect(odds.exact).toBe(true);
    expect(odds.chances.success).toBeCloseTo(passes * 0.75, 12);
    expect(odds.chances.success + odds.chances.resisted).toBeCloseTo(picture.passes, 12);
    expect(odds.chances.disaster).toBeCloseTo(picture.failsBadly, 12);
  });

  test("that cannot succeed says so", () => {
    expect(shown(house(19), rite).odds.chances.success).toBeUndefined();
  });

  test.each([false, true])(
    "with a Terror save has the chance of freeing the host, round by round: %s",
    (roundByRound) => {
      const step = { ...rite, terrifies: true, timeMultiple: 1, adjust: -14 };
      const { party, method } = forecast(played(house(4), step, "possessedBy"));
      expect(method).toBe("exact");
      expect(shown(house(4), { ...step, roundByRound }).odds.chances.success).toBeCloseTo(
        1 - party.Cy.possessedBy.Wisp,
        10,
      );
    },
  );

  test("with too many assistants to count is sampled, and says so", () => {
    const flock = Array.from({ length: 12 }, (_, index) => ({ name: `Monk ${index}` }));
    const { odds, picture } = shown(house(4, flock), {
      ...rite,
      timeMultiple: 5,
      assistants: flock.map(({ name }) => name),
    });
    expect(odds.exact).toBe(false);
    expect(Math.abs(odds.chances.success - picture.passes * 0.75)).toBeLessThan(0.04);
  });
});

test("a Sanity save's bar has the chance of each box", () => {
  const scenario = { game: "true20", party: [{ name: "Ada", scared: 1, marks: ["confused"] }] };
  const step = { do: "sanity.save", kind: "terror", level: 6, seen: true };
  const [{ results }] = shown(scenario, step).picture;
  const chanceOf = (wanted) => results.find(({ condition }) => condition === wanted).chance;
  const { marks } = enumerate(played(scenario, step, "marks")).party.Ada;
  expect([chanceOf("unhinged"), chanceOf("psychotic")]).toEqual([
    expect.closeTo(marks.unhinged),
    expect.closeTo(marks.psychotic),
  ]);
});

const HUNTER = { game: "true20", party: [{ name: "Ada", cha: 2, feats: ["Urban Tracking"] }] };

test("a hunt's chance is that of its first check", () => {
  const step = { do: "hunt.start", tracker: "Ada", quarry: "Jack", hurried: true };
  const nearlyThere = [
    step,
    { do: "hunt.adjust", tracker: "Ada", successes: 4 },
    { do: "wait", for: "30 minutes" },
  ];
  const { hunting } = enumerate(played(HUNTER, nearlyThere, "hunting")).party.Ada;
  expect(shown(HUNTER, step).picture.chance).toBeCloseTo(1 - hunting.Jack);
});

const D20 = {
  game: "d20",
  party: [{ name: "Ada", con: 20, will: 3, phobias: ["undead"] }],
  places: [{ name: "Pit", taint: { dc: 18 } }],
};

test.each([
  [D20, { do: "dread.save" }, "conditions", "dazed"],
  [D20, { do: "fear.inflict", source: "doom", dc: 30, for: "1 minute" }, "conditions", "shaken"],
  [D20, { do: "phobia.creature", creature: "ghoul", cr: 3 }, "conditions", "shaken"],
  [D20, { do: "taint.gain", dc: 5 }, "corruption", "1"],
  [D20, { do: "enter", place: "Pit" }, "corruption", "1"],
  [HUNTER, { do: "corruption.act", tier: "major" }, "corruption", "1"],
  [HUNTER, { do: "fatigue.gain", difficulty: 9 }, "fatigue", "winded"],
  [{ game: "adnd2e", party: [{ name: "Ada" }] }, { do: "powers.check", chance: 7 }, "step", "unclean"],
])("the chance to fail is the chance of what failing brings: %#", (scenario, step, field, value) => {
  const [{ chanceToPass }] = shown(scenario, step).checks;
  expect(1 - chanceToPass).toBeCloseTo(enumerate(played(scenario, step, field)).party.Ada[field][value], 12);
});

test("a ghost's own roll bears its name", () => {
  const scenario = { ...HUNTER, steps: [{ do: "entity.describe", name: "Wisp", will: 4 }] };
  expect(shown(scenario, { do: "iron.cross", entity: "Wisp" }).checks).toMatchObject([
    { name: "Wisp", chanceToPass: 0.25 },
  ]);
});
