import { expect, test } from "vitest";
import { ADA, playing } from "../../testing/own-rules.js";
import { scheduleOf } from "../common/schedule.js";
import { ruleSets } from "./shelf.js";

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
  expect(plays.map((play) => play.do("own.adjust", { track: "curse", by: 9 }).sheet().curse)).toEqual([3, 5]);
});

test("a quick counter is an ordinary set, and the party's moves once a night", () => {
  const play = playing([], [ADA, { name: "Bo" }]);
  play.do("quick.counter", { name: "Lamp oil", party: true, start: 5, eachRest: -1 }).do("rest");
  expect(play.sheet()["lamp-oil"]).toBe(4);
  expect(play.campaign.get(ruleSets).sets[0].tracks[0].label).toBe("Lamp oil");
});

test.each(["Vault", "Under the hill", "Hall and stair"])(
  "a set follows a place that is renamed %s",
  (name) => {
    const triggers = [{ name: "chill", when: "enter", place: "crypt", do: [{ gain: "curse" }] }];
    const steps = [
      { if: "curse over 0 and place is Crypt", gain: "curse", by: 2 },
      { if: "place is not Crypt", gain: "curse", by: 4 },
    ];
    const play = playing(curse(9, { triggers, actions: [{ name: "shiver", do: steps }] }));
    play.do("place.add", { name: "Crypt" }).do("place.edit", { place: "Crypt", name });
    expect(play.do("enter", { place: name }).do("shiver").sheet().curse).toBe(1 + 2);
  },
);
