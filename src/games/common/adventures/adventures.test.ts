import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { adventures } from "./index.js";

const SIP = { do: "taint.gain", track: "corruption", amount: 1, dc: 15 };
const WAIT = { do: "wait", for: "1 hour" };

const prepared = (steps) =>
  table({ game: "d20", party: [{ name: "Ada", con: 14 }] }).do("adventure.save", { name: "Thirst", steps });
const scene = (number) => ({ adventure: "thirst", scene: number });
const pictured = (game) => adventures.campaignPicture(game.campaign).adventures[0];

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
