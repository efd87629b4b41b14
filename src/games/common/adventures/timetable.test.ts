import { expect, test } from "vitest";
import { HOUR } from "../../../engine/duration.js";
import { forecast, run } from "../../../index.js";
import { sessionIn } from "../../../testing/monkey.js";
import { table } from "../../../testing/table.js";
import { gmView } from "../../../views/gm.js";
import { playerView } from "../../../views/player.js";
import { preview } from "../../../views/preview.js";

const PARTY = { game: "d20", party: [{ name: "Ada", con: 10, wis: 10, hp: 10 }] };
const BLOW = { do: "health.damage", amount: 1 };
const BELL = { text: "The bell tolls", in: "2 hours", happens: [BLOW] };

/** A campaign at the table, where time stops. It opens at 18:00. */
function atTable(...steps) {
  const session = sessionIn(table(PARTY).rehearsal.world);
  const act = (step, secret) => session.act({ step, secret });
  for (const step of steps) act(step);
  const hp = () => session.campaign.rulebook.sheetOf(session.campaign.characters[0]).hp;
  return { session, act, hp, view: () => gmView(session) };
}

test("at the table time stops at the GM's event, and nothing of it happens until it is played", () => {
  const { act, view, hp } = atTable({ do: "timetable.add", ...BELL }, { do: "wait", for: "5 hours" });
  expect([view().clock, hp()]).toEqual(["Day 1, 20:00", 10]);
  expect(view().journal.entries[0].lines.at(-1).text).toBe("Time stops here, 3 hours early.");
  act({ do: "timetable.play", event: "the bell tolls" });
  expect([view().pictures.timetable.due, hp()]).toEqual([[], 9]);
  act({ do: "undo" });
  expect([view().pictures.timetable.due.length, hp()]).toEqual([1, 10]);
});

test("one that is put off comes again, beside its repeats, and one that is dropped does not", () => {
  const { act, view } = atTable({ do: "timetable.add", ...BELL, every: "1 day" }, { do: "wait.next" });
  act({ do: "timetable.put-off", event: BELL.text, for: "3 hours" });
  expect(view().comingUp.map(({ seconds }) => seconds / HOUR)).toEqual([3, 24]);
  act({ do: "timetable.drop", event: BELL.text });
  act({ do: "timetable.drop", event: BELL.text });
  expect(view().comingUp).toEqual([]);
});

test.each([
  [{ at: "9 pm" }, "Day 1, 21:00"],
  [{ at: "06:00" }, "Day 2, 06:00"],
  [{ in: "2 days", at: "midnight" }, "Day 4, 00:00"],
  [{ day: 3, at: "noon" }, "Day 3, 12:00"],
])("%j is %s", (when, reading) => {
  expect(atTable({ do: "timetable.add", text: "Fog", ...when }).view().comingUp[0].when).toBe(reading);
});

test.each([
  [{}, /Say when/],
  [{ day: 1, at: "06:00" }, /That has passed/],
  [{ in: "1 day", every: "0 hours" }, /cannot repeat/],
  [{ in: "1 day", plays: "Nowhere" }, /No prepared adventure has a scene/],
  [{ in: "1 day", happens: [{ do: "scene.play" }] }, /cannot be part of a scene/],
])("%j is not put on the clock", (when, cause) => {
  expect(() => table(PARTY).do("timetable.add", { text: "Fog", ...when })).toThrow(cause);
});

test("in the middle of a scene the GM is asked, and the scene goes on", () => {
  const game = table(PARTY).do("adventure.save", {
    name: "Vigil",
    steps: [
      { do: "wait", for: "5 hours" },
      { scene: "The draught", ...BLOW },
    ],
  });
  const before = game.campaign.now;
  game.do("timetable.add", { text: "Thirst", in: "2 hours", plays: "The draught" });
  game.do("scene.play", { adventure: "Vigil", scene: 1 }, [], ["later", "play"]);
  expect(game.asked.map(({ label }) => label)).toEqual(["Day 1, 20:00: Thirst", "Day 1, 21:00: Thirst"]);
  expect([game.sheet().hp, game.campaign.now - before]).toEqual([9, 5 * HOUR]);
});

test("an event's steps follow a rename", () => {
  const game = table(PARTY).do("timetable.add", { ...BELL, happens: [{ ...BLOW, who: "Ada" }] });
  game.do("character.edit", { who: "Ada", name: "Adela" }).wait("2 hours");
  expect(game.sheet().hp).toBe(9);
});

test("a run and a forecast play the timetable", () => {
  const steps = [
    { do: "timetable.add", ...BELL, every: "2 hours" },
    { do: "wait", for: "7 hours" },
  ];
  expect(run({ ...PARTY, steps }).steps[1].party.Ada.hp).toBe(7);
  // At +0 against DC 11, each of three tolls is the end of her half the time.
  steps[0].happens = [{ do: "taint.gain", track: "corruption", amount: 42, dc: 11 }];
  expect(forecast({ ...PARTY, steps }, { runs: 400 }).anyoneLost).toBeCloseTo(7 / 8, 1);
});

test("a forecast begins with an event that is already due, unless its first step settles it", () => {
  // At 10 hit points she dies of 20 damage or more: 11 faces of a d30.
  const bell = { do: "timetable.add", ...BELL, happens: [{ ...BLOW, amount: "1d30" }] };
  const from = atTable(bell, { do: "wait", for: "5 hours" }).session.world;
  const found = (steps, options) => forecast({ game: "d20", steps }, { from, ...options });
  const wait = { do: "wait", for: "1 hour" };
  expect(found([wait]).anyoneLost).toBeCloseTo(11 / 30, 9);
  expect(found([]).anyoneLost).toBeCloseTo(11 / 30, 9);
  expect(found([wait], { budget: 0, runs: 2000 }).anyoneLost).toBeCloseTo(11 / 30, 1);
  expect(found([wait]).assumptions).toContain("“The bell tolls” is due now, and is played first.");
  expect(found([{ do: "timetable.drop", event: BELL.text }, wait]).anyoneLost).toBe(0);
});

test("players see nothing of an event, and their clock stops with the GM's even if it was set in secret", () => {
  const { session, act } = atTable();
  act({ do: "timetable.add", ...BELL }, true);
  act({ do: "wait", for: "5 hours" });
  const seen = playerView(session, session.campaign.characters[0].id);
  expect(seen.clock).toBe("Day 1, 20:00");
  expect(JSON.stringify(seen)).not.toContain("bell");
});

test("a night that an event breaks heals as a whole one, once the rest has passed", () => {
  const night = (...steps) => atTable({ ...BLOW, amount: 5 }, ...steps).hp();
  const broken = [{ do: "timetable.add", text: "Wolves", in: "8 hours" }, { do: "rest" }];
  expect([night(...broken), night(...broken, { do: "wait", for: "4 hours" })]).toEqual([
    5,
    night({ do: "rest" }),
  ]);
  expect(night({ do: "rest" })).toBeGreaterThan(5);
});

test.each([
  [{ do: "rest" }, "Time will stop after 2 hours, for “The bell tolls”."],
  [{ do: "wait", for: "1d4 hours" }, "Time may stop after 2 hours, for “The bell tolls”."],
  [{ do: "rest", for: "2 hours" }, undefined],
  [BLOW, undefined],
])("the form of %j warns: %s", (step, warning) => {
  const fog = { do: "timetable.add", text: "Fog", in: "3 hours" };
  const { session } = atTable(fog, { do: "timetable.add", ...BELL });
  expect(preview(session.world, step).interruption).toBe(warning);
});

test("an event that is only words is written in the journal at its hour", () => {
  const game = table(PARTY).do("timetable.add", { text: "The fog comes in.", in: "2 hours" }).wait("3 hours");
  expect(game.journal.at(-1)).toBe("The fog comes in.");
});
