import { describe, expect, test } from "vitest";
import { ListedDice } from "../../engine/dice/listed.js";
import { HOUR } from "../../engine/index.js";
import { sheetsOf } from "../../scenario/run.js";
import { sessionIn } from "../../testing/monkey.js";
import { table } from "../../testing/table.js";
import { preview } from "../../views/preview.js";

const party = [
  { name: "Mara", level: 3, wis: 20, will: 5, hp: 30, damage: 20 },
  { name: "Osk", wis: 20, will: 5 },
  { name: "Pell", wis: 20, will: 5 },
];
const inn = (place = {}) =>
  table({ game: "d20", party, places: [{ name: "Inn", ...place }] }).do("enter", {
    place: "Inn",
    who: ["Mara", "Osk"],
  });
const depravities = (game) => party.map(({ name }) => game.sheet(name).depravity);
const outlook = (game, inputs) =>
  preview(game.campaign.world, { do: "rest", who: "Mara", ...inputs }).picture[0];

test.each([
  ["7 hours", 10],
  ["8 hours", 13],
  ["24 hours", 13],
  ["25 hours", 16],
  ["3 days", 19],
])("a rest of %s heals a level's worth for each full night", (length, hp) => {
  expect(inn().do("rest", { for: length }).sheet().hp).toBe(hp);
});

test("a night too short to heal says so, before and after", () => {
  const game = inn().do("clock.set", { time: "23:00" });
  expect(outlook(game)).toMatchObject({ seconds: 7 * HOUR, brings: ["no healing, which takes 8 hours"] });
  expect(game.do("rest").journal).toContain(
    "Mara has slept 7 hours, and it takes 8 hours to heal or to shed fatigue.",
  );
});

test("a rest begun at waking time shows that it will take a day", () => {
  expect(outlook(inn().do("clock.set", { time: "06:00" }))).toMatchObject({ seconds: 24 * HOUR, nights: 1 });
});

describe("a haunted place", () => {
  test("asks a save of the watch each night, and none of those elsewhere", () => {
    const game = inn({ haunting: { dc: 18 } });
    expect(outlook(game, { for: "2 days" })).toMatchObject({
      nights: 2,
      perils: [{ place: "Inn", warning: "Will DC 18, or 1 depravity" }],
    });
    expect(depravities(game.do("rest", { who: "Mara", for: "2 days" }, [13, 13, 13, 12]))).toEqual([0, 1, 0]);
  });

  test("is spent the night in while anyone rests, even elsewhere", () => {
    const game = inn({ haunting: {} });
    expect(outlook(game, { who: "Pell" }).perils).toMatchObject([{ place: "Inn" }]);
    expect(depravities(game.do("rest", { who: "Pell" }, [15, 14]))).toEqual([0, 1, 0]);
  });

  test.each([
    [{}, [15, 14]],
    [{ haunting: { dc: 12 } }, [7, 6]],
  ])("that has a presence is DC 20 unless it names another: %j", (site, faces) => {
    const game = inn({ presences: [{ name: "Shade", hd: 2 }], ...site });
    expect(depravities(game.do("rest", {}, faces))).toEqual([0, 1, 0]);
  });
});

test("a bog's nightmares are for sleepers, and do not add up from night to night", () => {
  const game = inn({ terrain: "charnel-bog" }).do("rest", { who: "Mara", for: "3 days" });
  expect([game.sheet().conditions, game.sheet().hp, game.sheet("Osk").conditions]).toEqual([
    ["fatigued"],
    10,
    [],
  ]);
});

test("a prophet who goes to bed fatigued wakes exhausted", () => {
  const game = table({ game: "d20", party: [{ name: "Seer", depravity: 1, depravityRow: 9 }] });
  expect(game.do("condition.add", { condition: "fatigued" }).do("rest").sheet().conditions).toEqual([
    "exhausted",
  ]);
});

test("night terrors come with each night of a rest", () => {
  const game = table({ game: "true20", party: [{ name: "Ida", disorders: ["night-terrors"] }] });
  expect(game.do("rest", { for: "2 days" }, [10, 9]).sheet().fatigue).toBe("fatigued");
});

test.each(["break", "adnd2e"])("in %s, a party that camps in a ghost's site lingers once a night", (id) => {
  const game = table({
    game: id,
    party: [{ name: "A" }, { name: "B" }],
    places: [{ name: "Keep", haunted: true }],
  });
  // Each night rolls for a target, and then an omen.
  const faces = id === "break" ? [1, 3, 2, 3] : [2, 4, 1, 4];
  game.do("enter", { place: "Keep" }).do("rest", { who: "B", for: "2 days" }, faces);
  expect(game.journal.filter((line) => line === "The party lingers.")).toHaveLength(2);
});

test("a rest that is cut short and begun again is one night", () => {
  const game = inn({ haunting: { dc: 20 } }).do("timetable.add", { text: "A scream", in: "1 hour" });
  const session = sessionIn(game.campaign.world);
  const rest = (faces) =>
    session.act({ step: { do: "rest" }, dice: "defaults", source: new ListedDice(faces) });
  rest([]);
  expect(session.campaign.timeOfDay).toBe(19 * HOUR);
  // One save each for the two who are inside, and both fail.
  rest([1, 1]);
  expect(sheetsOf(session.campaign)).toMatchObject({ Mara: { hp: 13, depravity: 1 }, Osk: { depravity: 1 } });
});
