import { expect, test } from "vitest";
import { table } from "../../testing/table.js";

const ravenloft = (entry = {}) =>
  table({ game: "adnd2e", party: [{ name: "Ilse", alignment: "LG", ...entry }] });

test("a paladin arrives Pure only if no check has ever been made", () => {
  const arrives = (game) => game.do("powers.arrive", { paladin: true }).sheet().step;
  expect([arrives(ravenloft()), arrives(ravenloft().do("powers.check", { chance: 1 }, [2]))]).toEqual([
    "pure",
    "clean",
  ]);
});

test.each([
  ["accursed", "LG", "active"],
  ["beast", "LN", "active"],
  ["demilord", "LE", "npc"],
])("a character pencilled down to %s is %s, and %s", (step, alignment, status) => {
  expect(ravenloft().do("character.edit", { who: "Ilse", step }).sheet()).toMatchObject({
    alignment,
    status,
  });
});

test("either of two unwritten changes can be written, and keeps its place", () => {
  const game = ravenloft().do("powers.afflict", { falls: 2 }, [100], ["own", "own"]);
  const [older, newer] = game
    .notes()
    .flatMap(({ title, buttons }) => (title.endsWith("to write") ? buttons : []));
  game.do("powers.change", { which: older.step.which, change: { title: "Cold breath" } });
  expect(game.sheet().changes).toEqual(["minor-cold-breath", "minor-something-new"]);
  expect(game.do("powers.change", { which: newer.step.which, change: "minor-2" }).sheet().changes).toEqual([
    "minor-cold-breath",
    "minor-2",
  ]);
});

test("a round is a minute", () => {
  expect(ravenloft().wait("3 rounds").journal).toEqual(["The clock moves on 3 minutes."]);
});

test.each(["adnd2e", "break"])("a character of %s can die, and be raised", (id) => {
  const game = table({ game: id, party: [{ name: "Ilse" }] });
  expect(game.do("health.kill").sheet().status).toBe("dead");
  expect(game.do("health.raise", { who: "Ilse" }).sheet().status).toBe("active");
});

test("a step pencilled in by mistake gives back the character and their alignment when it is corrected", () => {
  const play = table({ game: "adnd2e", party: [{ name: "Ada", alignment: "LG" }] });
  const pencil = (step) => play.do("character.edit", { who: "Ada", step }).sheet();
  expect(pencil("demilord")).toMatchObject({ alignment: "LE", status: "npc" });
  expect(pencil("beast")).toMatchObject({ alignment: "LN", status: "active" });
  expect(pencil("unclean")).toMatchObject({ alignment: "LG", status: "active" });
});
