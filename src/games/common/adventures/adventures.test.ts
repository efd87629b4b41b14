import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { adventures } from "./index.js";

const SIP = { do: "taint.gain", track: "corruption", amount: 1, dc: 15 };
const WAIT = { do: "wait", for: "1 hour" };

const prepared = (steps) =>
  table({ game: "d20", party: [{ name: "Ada", con: 14 }] }).do("adventure.save", { name: "Thirst", steps });
const scene = (number) => ({ adventure: "thirst", scene: number });
const pictured = (game) => adventures.campaignPicture(game.campaign).onTable;

test("a scene is announced, read out and done in order, and one undo takes it all back", () => {
  const game = prepared([{ scene: "The well", readAloud: "It is warm.", times: 2, steps: [SIP, WAIT] }]);
  const before = game.rehearsal.world;
  game.do("scene.play", scene(1), [1, 2]);
  expect(game.journal.slice(0, 2)).toEqual(["Scene: The well.", "It is warm."]);
  expect(game.sheet().corruption).toBe(2);
  expect(game.campaign.now - before.now).toBe(2 * 3600);
  expect(game.do("undo").rehearsal.world).toEqual(before);
});

test("an action that the rules refuse is noted, and the scene goes on", () => {
  const game = prepared([{ steps: [{ do: "taint.cleanse", spell: "restoration", casterLevel: 12 }, SIP] }]);
  expect(game.attempt("scene.play", scene(1), [1], [])).toHaveLength(1);
  expect(game.sheet().corruption).toBe(1);
});

test("the next scene follows the latest played, and passes over those already played", () => {
  const game = prepared([WAIT, WAIT, WAIT, WAIT]);
  const nextAfter = (number) => pictured(game.do("scene.play", scene(number))).next;
  expect(pictured(game).next).toBe(0);
  expect([2, 1, 4].map(nextAfter)).toEqual([2, 2, null]);
});

test("a scene may name someone who has yet to join", () => {
  const game = prepared([{ ...SIP, who: "Bo" }]);
  expect(() => game.do("scene.play", scene(1))).toThrow(/needs mending.*no character called "Bo"/);
  game.do("character.add", { name: "Bo", con: 14 }).do("scene.play", scene(1), [1]);
  expect(game.sheet("Bo").corruption).toBe(1);
});

test.each([
  [[{ do: "scene.play" }], /cannot be part of a scene/],
  [[{ steps: [{ do: "undo" }] }], /takes no "undo"/],
  [[{ do: "taint.gian" }], /Did you mean "taint.gain"/],
  [Array(201).fill(WAIT), /at most 200 scenes/],
])("scenes that could never be played are not saved (%#)", (steps, cause) => {
  expect(() => prepared(steps)).toThrow(cause);
});

test("a scene of over 1,000 actions is not played", () => {
  expect(() => prepared([{ ...WAIT, times: 1001 }]).do("scene.play", scene(1))).toThrow(/at most 1000/);
});

test("a scene follows the character, the place and the table that it names when they are renamed", () => {
  const game = table({
    game: "d20",
    party: [{ name: "Ada", con: 14 }, { name: "Bo" }],
    places: [{ name: "Crypt" }],
    tables: [{ name: "Omens", rows: ["A crow", "A bell"] }],
  }).do("adventure.save", {
    name: "Thirst",
    steps: [
      {
        if: { ada: { corruption: 0 } },
        steps: [
          { do: "enter", place: "crypt", who: "Bo, Ada" },
          { ...SIP, who: ["Ada"] },
          { do: "table.roll", table: "Omens" },
        ],
      },
    ],
  });
  game.do("character.edit", { who: "Ada", name: "Adela" }).do("character.edit", { who: "Bo", name: "Ada" });
  game.do("place.edit", { place: "Crypt", name: "Vault" });
  game.do("table.save", { name: "Signs", replaces: "Omens", rows: ["A crow", "A bell"] });
  game.do("scene.play", scene(1), [1, 2]);
  expect(game.campaign.places[0].present).toHaveLength(2);
  expect([game.sheet("Adela").corruption, game.sheet("Ada").corruption]).toEqual([1, 0]);
  expect(game.journal.at(-1)).toBe("Signs: A bell");
});

test("a scene's conditions follow the place that they test for when it is renamed", () => {
  const game = prepared([
    { ...SIP, if: { anyone: { place: "crypt" } } },
    { ...SIP, only: { place: ["Inn", "Crypt"] } },
    { ...SIP, times: 2, stopIf: { Ada: { place: "Crypt" } } },
  ]);
  game.do("place.add", { name: "Crypt" }).do("enter", { place: "Crypt" });
  game.do("place.edit", { place: "Crypt", name: "Vault" });
  game.do("scene.play", scene(1), [1]).do("scene.play", scene(2), [1]).do("scene.play", scene(3));
  expect(game.sheet().corruption).toBe(2);
});

test("a scene whose action is switched off follows a rename, and does not stop the others being edited", () => {
  const game = table({ game: "d20", options: { powersChecks: true }, party: [{ name: "Ada" }] });
  game.do("adventure.save", { name: "Thirst", steps: [{ do: "powers.check", who: "Ada", chance: 5 }] });
  game.do("rules.set", { powersChecks: false }).do("character.edit", { who: "Ada", name: "Eve" });
  const [{ id }] = pictured(game).steps;
  game.do("adventure.save", { name: "Thirst", replaces: "Thirst", steps: [{ id }, WAIT] });
  expect(pictured(game).steps).toMatchObject([{ do: "powers.check", who: "Eve" }, WAIT]);
});

test("a scene in which a ritual is studied follows its rename", () => {
  const design = { name: "Vigil", power: "Ward" };
  const game = table({ game: "true20", party: [{ name: "Ada" }] }).do("ritual.design", design);
  game.do("adventure.save", { name: "Thirst", steps: [{ do: "ritual.study", ritual: "Vigil" }] });
  game.do("ritual.design", { ...design, name: "Wake", replaces: "Vigil" });
  expect(pictured(game).steps[0].ritual).toBe("Wake");
});

test("a scene is played by its id wherever it has moved, and a copy of it is another scene", () => {
  const game = prepared([WAIT, SIP]);
  const [wait, sip] = pictured(game).steps;
  game.do("adventure.save", { name: "Drought", replaces: "Thirst", steps: [sip, wait, sip] });
  game.do("scene.play", { adventure: pictured(game).id, scene: sip.id }, [1]);
  expect(pictured(game)).toMatchObject({ played: [sip.id], next: 1 });
  expect(new Set(pictured(game).steps.map(({ id }) => id)).size).toBe(3);
});

test("at the table the GM picks among a fork's open ways", () => {
  const ways = [
    { scene: "Drink", ...SIP },
    { scene: "Shut", if: { anyone: { status: "dead" } }, ...WAIT },
    { scene: "Abstain", readAloud: "The thirst passes.", ...WAIT },
  ];
  const game = prepared([{ scene: "The well", oneOf: ways }]).do("scene.play", scene(1), [], ["2"]);
  expect(game.asked[0].options.map(({ label }) => label)).toEqual(["Drink", "Abstain", "Let a die decide"]);
  expect(game.journal.slice(0, 3)).toEqual(["Scene: The well.", "Scene: Abstain.", "The thirst passes."]);
});

test("uses are counted over the whole adventure, through edits and replays", () => {
  const game = prepared([{ steps: [{ ...SIP, dc: undefined, uses: 2 }] }]).do("scene.play", scene(1));
  game.do("adventure.save", { name: "Thirst", replaces: "Thirst", steps: [WAIT, ...pictured(game).steps] });
  expect(game.do("scene.play", scene(2)).do("scene.play", scene(2)).sheet().corruption).toBe(2);
});

test("the next scene passes over those that are skipped, shut or on the clock", () => {
  const shut = { if: { anyone: { corruption: 1 } }, ...WAIT };
  const game = prepared([WAIT, shut, { scene: "Later", ...WAIT }, WAIT]);
  game.do("scene.skip", scene(1)).do("timetable.add", { text: "Soon", in: "1 day", plays: "later" });
  expect(pictured(game).next).toBe(3);
  expect(pictured(game.do("scene.skip", { ...scene(1), restore: true })).next).toBe(0);
});

test("once one ending is played, the other is not offered", () => {
  const game = prepared([
    {
      oneOf: [
        { scene: "Burn it", ...WAIT },
        { scene: "Drink", ...SIP },
      ],
    },
  ]);
  const { steps, taken, next } = pictured(game.do("scene.play", { ...scene(1), way: "drink" }, [1]));
  expect([game.asked, game.sheet().corruption, next]).toEqual([[], 1, null]);
  expect(taken).toEqual({ [steps[0].id]: steps[0].oneOf[1].id });
});

test("a scene played for some leaves the others out, unless it names them", () => {
  const game = prepared([{ scene: "Apart", steps: [SIP, { ...SIP, who: "Ada" }, SIP] }]);
  game
    .do("character.add", { name: "Bo", con: 14 })
    .do("scene.play", { ...scene("apart"), who: "Bo" }, [1, 1, 1]);
  expect([game.sheet("Ada").corruption, game.sheet("Bo").corruption]).toEqual([1, 2]);
});

test("the adventure on the table is the campaign's, and the view carries no other", () => {
  const game = prepared([WAIT]).do("adventure.save", {
    name: "Wrath",
    steps: [{ scene: "Embers", ...WAIT }],
  });
  expect(JSON.stringify(adventures.campaignPicture(game.campaign))).not.toContain("Embers");
  expect(pictured(game.do("adventure.bring", { adventure: "wrath" })).titles).toEqual(["Embers"]);
});
