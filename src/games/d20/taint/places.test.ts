import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { taintedPlaces } from "./places.js";

/** Ada has passed her save for entering, and already shows her mild symptom. */
function inCrypt(sheet = {}, options = {}) {
  const party = [
    { name: "Ada", level: 5, con: 14, wis: 14, fort: 0, will: 0, corruption: 1, corruptionRow: 4, ...sheet },
  ];
  const places = [{ name: "Crypt", taint: { track: "corruption", dc: 20 } }];
  return table({ game: "d20", options, party, places }).do("enter", { place: "Crypt" }, [20]);
}

const groundOf = (game) => taintedPlaces.placePicture(game.campaign.places[0]);

const difficulties = (game) => game.journal.flatMap((line) => /vs (\d+)/.exec(line)?.[1] ?? []).map(Number);

test("the daily save is DC 15, 20, 25, and leaving starts it over", () => {
  const game = inCrypt().wait("3 days", [15, 19, 20]);
  expect([difficulties(game), game.sheet().corruption]).toEqual([[15, 20, 25], 2]);
  game.do("leave").wait("5 days").do("enter", { place: "Crypt" }, [20]);
  expect(difficulties(game.wait("1 day", [20]))).toEqual([15]);
});

test("the place's picture has each one's next save, and the chance of failing it", () => {
  const game = inCrypt({ fort: 4 }).wait("30 hours", [20]).do("character.add", { name: "Bo", fort: 9 });
  expect(groundOf(game)).toMatchObject({
    inside: [{ name: "Ada", dc: 20, chanceToFail: 0.75, left: 18 * 3600 }],
    outside: [{ name: "Bo", dc: 20, chanceToFail: 0.5 }],
  });
});

test("the picture says when absorbing items will take everything", () => {
  const game = inCrypt().do("taint.absorbers").do("character.add", { name: "Bo", absorbers: 7 });
  game.do("place.edit", { place: "Crypt", taint: { amount: "1d3", dc: 20 } });
  expect(groundOf(game)).toMatchObject({ inside: [{ absorbed: true }], outside: [{ absorbed: false }] });
});

test("going straight to another tainted place starts the days over", () => {
  const game = inCrypt()
    .wait("47 hours", [20])
    .do("place.add", { name: "Pit", taint: { dc: 20 } });
  expect(difficulties(game.do("enter", { place: "Pit" }, [20]).wait("1 day", [20]))).toEqual([15]);
});

test("by the house rule, the daily save starts at 10", () => {
  expect(difficulties(inCrypt({}, { taintDailySaveFrom10: true }).wait("2 days", [20, 20]))).toEqual([
    10, 15,
  ]);
});

test("an evil spell gains a caster level, and risks a point of depravity", () => {
  const game = inCrypt().do("spell.cast", { who: "Ada", level: 3, descriptors: "evil" }, [17]);
  expect(game.journal[0]).toMatch(/caster level 6/);
  expect([difficulties(game), game.sheet().depravity]).toEqual([[18], 1]);
});

test("a spell that is both good and healing loses one caster level", () => {
  const game = inCrypt({ hp: 30, damage: 20 }).do(
    "spell.cast",
    { who: "Ada", descriptors: "good", healing: "1d8" },
    [7],
  );
  expect(game.sheet().hp).toBe(21);
});

test("whoever dies there rises in 1d4 hours, unless burned", () => {
  expect(inCrypt().do("health.kill", {}, [2]).wait("2 hours").sheet().status).toBe("undead");
  const burned = inCrypt().do("health.kill", {}, [2]).do("corpse.burn", { who: "Ada" });
  expect(burned.wait("1 day").sheet().status).toBe("dead");
});

test("someone whom corruption kills there rises only as a minion", () => {
  const game = inCrypt({ corruption: 55 }).do("taint.gain", {}, [6]);
  expect(game.wait("5 hours").sheet().status).toBe("dead");
  expect(game.wait("1 hour").sheet().status).toBe("tainted-minion");
});

test("a creature with no card rises too", () => {
  const game = inCrypt().do("corpse.add", { place: "Crypt", creature: "the mule" }, [3]);
  expect(game.wait("3 hours").journal).toContain("In Crypt, the mule rises as one of the undead.");
  game.do("corpse.add", { place: "Crypt" }, [1]).do("corpse.burnAll", { place: "Crypt" });
  expect(game.wait("4 hours").journal).toHaveLength(1);
});

test("hallow needs an unbroken year", () => {
  const place = { place: "Crypt" };
  const game = inCrypt().do("leave").do("taint.hallow", place).wait("300 days").do("taint.unhallow", place);
  expect(groundOf(game.do("taint.hallow", place).wait("364 days")).cleanIn).toBe(86_400);
  expect(game.wait("1 day").do("enter", place).wait("2 days").sheet().corruption).toBe(1);
});

test("the days stop counting when the GM takes a place's taint away", () => {
  expect(inCrypt().do("place.edit", { place: "Crypt", taint: null }).wait("3 days").sheet().corruption).toBe(
    1,
  );
});
