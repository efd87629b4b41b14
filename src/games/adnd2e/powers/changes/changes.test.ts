import { expect, test } from "vitest";
import { table } from "../../../../testing/table.js";

const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ac: 10 };
const ABOVE = { minor: "clean", moderate: "accursed", major: "monster" };

const ada = (sheet = {}) => table({ game: "adnd2e", party: [{ name: "Ada", ...sheet }] });
const bearing = (changes, sheet = {}) => ada({ step: "darklord", changes, hp: 20, ...sheet });
const fail = (game, faces = [], answers = []) =>
  game.do("powers.check", { chance: 5 }, [1, ...faces], answers);
const play = (game, moment, ...faces) => game.do("powers.play", { moment }, faces);
const passes = (game, id, inputs, face) => game.do(id, inputs, [face]).journal[0].includes("passes");

test.each([
  ["minor", 1, {}, /Infravision.*elf.*−2 on every saving throw.*daylight/],
  ["minor", 2, {}, /1d4 damage.*nonmagical.*crushing blow/],
  ["minor", 3, {}, /\+25% to hear noise.*1d4 rounds.*paralysis/],
  ["minor", 4, { int: 12 }, /−2 on proficiency checks/],
  ["minor", 5, { ac: 8, dex: 9 }, /Armor Class 8/],
  ["minor", 6, { str: 11, cha: 9 }, /Strength \+1.*Charisma −1/],
  ["moderate", 1, {}, /1d4 damage unarmed.*Dexterity −2 for fine work/],
  ["moderate", 2, { cha: 8 }, /poison of type B/],
  ["moderate", 3, { cha: 9 }, /night.*infravision/],
  ["moderate", 4, { cha: 9 }, /spider climb/],
  ["moderate", 5, {}, /1d4 damage.*saves against acid/],
  ["moderate", 6, { cha: 5 }, /fear check/],
  ["major", 1, { ac: 6, dex: 8, cha: 8 }, /Armor Class 6/],
  ["major", 2, {}, /Cold and ice.*Sunlight deals 1d4 damage each round/],
  ["major", 3, {}, /drains one level.*Lawful good.*2d4.*fear check/],
  ["major", 4, { int: 8, wis: 8 }, /Flies at 15.*class C/],
  ["major", 5, {}, /type F.*one step nearer to hostile/],
  ["major", 6, { str: 12, dex: 12, con: 12, int: 8, wis: 8, cha: 8 }, /Constitution \+2/],
])("%s change %i applies %j and is on the card", (tier, face, numbers, reminder) => {
  const game = fail(ada({ step: ABOVE[tier], status: "npc" }), [face]);
  expect(game.sheet()).toMatchObject({ ...AVERAGE, ...numbers, changes: [`${tier}-${face}`] });
  expect(game.notes()[0].text).toMatch(reminder);
});

test("a duplicate is rolled again, and is not offered", () => {
  const game = fail(ada({ step: "unclean", changes: ["minor-2"] }), [2, 2, 3, 100]);
  expect(game.sheet().changes).toEqual(["minor-2", "minor-3"]);
  expect(game.asked[0].options.map(({ id }) => id)).not.toContain("minor-2");
});

test("the GM may choose the row, and the scores that it trades", () => {
  expect(fail(ada(), [], ["minor-6", "con", "wis"]).sheet()).toMatchObject({ ...AVERAGE, con: 11, wis: 9 });
});

test("the GM may promise a change, and the card asks until it is written", () => {
  const game = fail(ada(), [], ["own"]);
  const asking = () => game.notes().some(({ title }) => title === "A minor change to write");
  expect(asking()).toBe(true);
  game.do("powers.change", { change: { title: "Cold hands", curse: "Clumsy.", scores: { dex: -3 } } });
  expect(game.sheet()).toMatchObject({ changes: ["minor-cold-hands"], dex: 7 });
  expect(asking()).toBe(false);
});

test("the newest change can be swapped only for an unused one of its tier", () => {
  const game = ada({ step: "corrupted", changes: ["minor-1", "minor-4"] });
  expect(game.refusal("powers.change", { change: "major-1" })).toMatch(/must be a minor one/);
  expect(game.refusal("powers.change", { change: "minor-1" })).toMatch(/already undergone/);
  expect(() => game.do("powers.change", { change: {} })).toThrow(/name of your own/);
  expect(ada().refusal("powers.change", { change: "minor-1" })).toMatch(/failed no powers check/);
  game.do("powers.change", { change: "minor-2" });
  expect(game.sheet()).toMatchObject({ changes: ["minor-1", "minor-2"], int: 10 });
});

test("a rolled change that crosses one of the table's lines can be drawn again", () => {
  const game = ada().do("boundary.set", { subject: "eyes", kind: "line" });
  expect(fail(game, [1, 2], ["roll", "another"]).sheet().changes).toEqual(["minor-2"]);
});

test("the creature's track is followed in order within each tier, and then the tables are used", () => {
  const changes = ["moderate-1", { title: "Grave breath" }, "minor-3"];
  const game = ada({ status: "npc" }).do("powers.fate", { creature: "a ghoul", changes });
  fail(fail(fail(fail(game)), [5]));
  expect(game.sheet().changes).toEqual(["minor-grave-breath", "minor-3", "minor-5", "moderate-1"]);
});

test("the card lists what can still come, and at Monster the creature is complete", () => {
  const plan = { becoming: "a ghoul", terrorTrack: ["minor-1", "moderate-1", "moderate-2"] };
  const fateOf = (sheet) =>
    ada({ ...plan, ...sheet })
      .notes()
      .find(({ title }) => title.includes("ghoul"));
  expect(fateOf({ step: "beast", changes: ["moderate-1"] })).toMatchObject({
    title: "Becoming: a ghoul",
    text: "Still to come: Viper's fangs.",
  });
  expect(fateOf({ step: "monster" }).title).toBe("Transformed: a ghoul");
});

test("renaming the creature keeps its track, and an empty track clears it", () => {
  const planned = () => ada({ becoming: "a ghoul", terrorTrack: ["minor-3"] });
  expect(fail(planned().do("powers.fate", { creature: "a ghast" })).sheet().changes).toEqual(["minor-3"]);
  const cleared = planned().do("powers.fate", { creature: "a ghast", changes: [] });
  expect(fail(cleared, [2]).sheet().changes).toEqual(["minor-2"]);
});

test.each([
  [["moderate-2", "moderate-6"], { cha: 15 }, { cha: 6 }],
  [["moderate-6", "moderate-2"], { cha: 15 }, { cha: 5 }],
  [["moderate-6", "major-6"], { cha: 3 }, { cha: 1 }],
  [["minor-5", "major-1"], {}, { ac: 6, dex: 7 }],
  [["major-1"], { ac: 3 }, { ac: 3 }],
])("%j on %j gives %j", (changes, written, now) => {
  expect(bearing(changes, written).sheet()).toMatchObject(now);
});

test("an odd Charisma that was halved comes back whole", () => {
  expect(
    ada({ step: "beast", changes: ["moderate-6"], cha: 15 })
      .do("powers.wish")
      .sheet().cha,
  ).toBe(15);
});

test("night eyes cost 2 on saves in daylight only", () => {
  const game = bearing(["minor-1"], { spell: 12 });
  const saves = (face) => passes(game, "check.save", { against: "spell" }, face);
  play(game, "daylight");
  expect([saves(13), saves(14)]).toEqual([false, true]);
  play(game, "shade");
  expect([saves(11), saves(12)]).toEqual([false, true]);
});

test.each([
  ["minor-4", { ability: "wis", proficiency: true }, 8],
  ["minor-4", { ability: "wis" }, 10],
  ["moderate-1", { ability: "dex", fineWork: true }, 8],
  ["moderate-1", { ability: "dex" }, 10],
])("with %s, a check of %j needs %i or under", (row, inputs, most) => {
  const results = [most, most + 1].map((face) => passes(bearing([row]), "check.ability", inputs, face));
  expect(results).toEqual([true, false]);
});

test("a loud noise dazes keen ears for 1d4 rounds of a minute, unless a save against paralysis passes", () => {
  const game = bearing(["minor-3"], { paralysis: 12 });
  const isDazed = () => game.notes().some(({ title }) => title === "Dazed");
  play(game, "noise", 12);
  expect(isDazed()).toBe(false);
  play(game, "noise", 11, 2).wait("119 seconds");
  expect(isDazed()).toBe(true);
  game.wait("1 second");
  expect(isDazed()).toBe(false);
});

test.each([
  ["minor-2", "grip", [4], /deals 4 damage/, 20],
  ["moderate-1", "claws", [3], /deals 3 damage/, 20],
  ["moderate-5", "spittle", [2], /deals 2 damage/, 20],
  ["major-2", "sunlight", [4], /burns Ada for 4/, 16],
  ["major-3", "holy-touch", [4, 3], /burns Ada for 7 damage\. A fear check/, 13],
])("%s rolls for %s, and nobody else may", (row, moment, faces, told, hp) => {
  const game = play(bearing([row]), moment, ...faces);
  expect(game.journal.join(" ")).toMatch(told);
  expect(game.sheet().hp).toBe(hp);
  expect(ada().refusal("powers.play", { moment })).toMatch(/does not have that change/);
});
