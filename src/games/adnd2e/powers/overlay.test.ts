import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

const over = (game, sheet = {}, options = {}) =>
  table({ game, options: { powersChecks: true, ...options }, party: [{ name: "Ada", ...sheet }] });

const atoning = { step: "unclean", sins: [{ chance: 2, unholy: true }] };

test.each(["d20", "true20", "break"])("%s has powers checks only once they are switched on", (id) => {
  const game = table({ game: id, party: [{ name: "Ada" }] });
  expect(() => game.do("powers.check", { chance: 1 })).toThrow(/powers\.check/);
  game.do("rules.set", { powersChecks: true }).do("powers.check", { chance: 1 }, [1, 2]);
  expect(game.sheet()).toMatchObject({ step: "unclean", changes: ["minor-2"] });
  expect(game.do("powers.repent", {}, [2]).sheet().step).toBe("redeemed");
});

test("in d20, a change moves scores, and the saves that follow them", () => {
  const game = over("d20", { step: "monster", fort: 5, ref: 3, will: 2, alignment: "LG" });
  expect(game.do("powers.check", { chance: 5 }, [1, 6]).sheet()).toMatchObject({
    con: 12,
    wis: 8,
    fort: 6,
    ref: 4,
    will: 1,
    alignment: "LE",
    status: "npc",
  });
});

test("in d20, a missing score stays missing, and burns come off hit points", () => {
  const game = over("d20", { step: "lord", changes: ["major-2", "major-6"], con: null, hp: 20 });
  expect(game.do("powers.play", { moment: "sunlight" }, [3]).sheet()).toMatchObject({ con: null, hp: 17 });
});

test.each([
  ["d20", "minor-5", { dex: 9 }, true],
  ["d20", "minor-4", { int: 12 }, false],
  ["true20", "minor-4", { int: 0 }, true],
  ["true20", "minor-2", { str: 0 }, false],
])(
  "in %s, %s leaves %j, and whether the card says that numbers are left over is %s",
  (id, row, sheet, warns) => {
    const game = over(id, { step: "unclean", changes: [row] });
    expect(game.sheet()).toMatchObject(sheet);
    expect(game.notes().some(({ text }) => text.includes("not applied"))).toBe(warns);
  },
);

test.each(["d20", "true20"])("in %s, the penalties to saves and skills apply", (id) => {
  const game = over(id, { step: "corrupted", changes: ["minor-1", "minor-4"], will: 4 });
  expect(game.do("powers.play", { moment: "daylight" }).sheet().will).toBe(2);
  expect(game.character().modifiers("skill")).toEqual([{ source: "Aching mind", value: -2 }]);
});

test.each([
  ["d20", 14, {}, 10],
  ["true20", 2, {}, 10],
  ["true20", 2, { noiseDifficulty: 15 }, 13],
])("in %s, Constitution %i with house rules %j endures a noise on %i", (id, con, options, face) => {
  const game = over(id, { step: "unclean", changes: ["minor-3"], con }, options);
  expect(game.do("powers.play", { moment: "noise" }, [face]).journal.join(" ")).not.toMatch(/dazed/);
  expect(game.do("powers.play", { moment: "noise" }, [face - 1, 1]).journal.join(" ")).toMatch(/is dazed/);
});

test.each([
  ["d20", 14, 92],
  ["true20", 2, 92],
  ["true20", -5, 30],
])("in %s, Constitution %i survives atonement on %i or under", (id, con, most) => {
  const after = (face) =>
    over(id, { ...atoning, con })
      .do("powers.atone", {}, [face])
      .sheet().step;
  expect([after(most), after(most + 1)]).toEqual(["redeemed", "unclean"]);
});

test("with no Constitution, the GM must give the chance of surviving", () => {
  expect(over("d20", { ...atoning, con: null }).refusal("powers.atone")).toMatch(/no Constitution/);
});

test("a lost True20 hero is out of play, but can still fall when named", () => {
  const game = over("true20", { step: "unclean" }).do("powers.check", { chance: 5 }, [1, 1, 5]);
  expect(game.character().inPlay).toBe(false);
  game.do("powers.check", { who: "Ada", chance: 5 }, [1, 2]).do("powers.afflict", { who: "Ada" }, [1]);
  expect(game.sheet()).toMatchObject({ step: "beast", status: "npc" });
});

test("a True20 adversary may enter as a Lord, or fall with no roll to be lost, and stays in play", () => {
  expect(over("true20", { step: "lord", status: "adversary" }).sheet().status).toBe("adversary");
  const game = over("true20", { step: "creature", status: "adversary" });
  game.do("powers.check", { who: "Ada", chance: 5 }, [1, 1]).do("powers.afflict", { who: "Ada" }, [1]);
  expect(game.sheet()).toMatchObject({ step: "demilord", status: "adversary" });
});

test("the dead make no powers checks", () => {
  const game = over("d20", { status: "dead" });
  expect(game.refusal("powers.check", { who: "Ada", chance: 5 })).toMatch(/out of play/);
});
