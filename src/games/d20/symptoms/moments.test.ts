import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";

function showing(track, row, count, sheet = {}) {
  const ada = { name: "Ada", level: 5, [`${track}Row`]: row, [`${track}Symptoms`]: count, ...sheet };
  return table({ game: "d20", party: [ada] });
}
const body = (...args) => showing("corruption", ...args);
const mind = (...args) => showing("depravity", ...args);

/** Clicks a button on the card. */
function click(game, label, faces = []) {
  const { do: id, ...inputs } = game
    .notes()
    .flatMap((note) => note.buttons ?? [])
    .find((button) => button.label === label).step;
  return game.do(id, inputs, faces);
}

function fiveRounds(game) {
  game.do("encounter.start");
  return [1, 2, 3, 4, 5].map(() => {
    const { conditions } = game.sheet();
    game.do("encounter.next");
    return conditions.join();
  });
}

test("winded staggers from the third round, until the encounter ends", () => {
  const game = body(10, 1);
  expect(fiveRounds(game)).toEqual(["", "", "staggered", "staggered", "staggered"]);
  expect(game.do("encounter.end").sheet().conditions).toEqual([]);
});

test("hysterical bites in the second round only", () => {
  expect(fiveRounds(mind(3, 2))).toEqual(["", "staggered", "", "", ""]);
});

test("unbalanced confuses in every odd round", () => {
  expect(fiveRounds(mind(2, 3))).toEqual(["confused", "", "confused", "", "confused"]);
});

test("opinionated is flat-footed in the first round", () => {
  expect(fiveRounds(mind(8, 1))).toEqual(["flat-footed", "", "", "", ""]);
});

test("an encounter left running ends after ten minutes", () => {
  const game = body(10, 1).do("encounter.start");
  expect(game.wait("99 rounds").sheet().round).toBe(100);
  expect(game.wait("1 round").sheet()).toMatchObject({ round: 0, conditions: [] });
  expect(game.refusal("encounter.next")).toMatch(/No encounter/);
});

test("blood eruption sickens for 4 rounds unless Fortitude makes 15", () => {
  expect(body(8, 2).do("encounter.start", {}, [15]).sheet().conditions).toEqual([]);
  const game = body(8, 2).do("encounter.start", {}, [14]);
  expect(game.wait("3 rounds").sheet().conditions).toEqual(["sickened"]);
  expect(game.do("encounter.next").sheet().conditions).toEqual([]);
});

test("crazed charges or runs at even odds, but only when surprised", () => {
  expect(mind(4, 1).do("encounter.start").journal).toHaveLength(1);
  expect(mind(4, 1).do("encounter.start", { surprised: "Ada" }, [3]).journal.at(-1)).toMatch(/charge/);
  expect(mind(4, 1).do("encounter.start", { surprised: "Ada" }, [4]).journal.at(-1)).toMatch(/run away/);
});

test("disoriented is dazed through their first turn, but only when surprised", () => {
  expect(mind(5, 1).do("encounter.start").sheet().conditions).toEqual([]);
  const game = mind(5, 1).do("encounter.start", { surprised: "Ada" });
  expect(game.sheet().conditions).toEqual(["dazed", "flat-footed"]);
  expect(game.do("encounter.next").sheet().conditions).toEqual(["dazed"]);
  expect(game.do("encounter.next").sheet().conditions).toEqual([]);
});

test.each([
  ["Murderous", 1, /coup de grace/],
  ["Craven", 4, /−4 to attack, \+2 AC/],
  ["Enthralled", 7, /−4 to attack.*nonlethal/],
])("%s is pressed on the GM during an encounter only", (title, row, text) => {
  const note = (game) => game.notes().find((each) => each.title === title);
  const game = mind(row, 3);
  expect(note(game).pressing).toBe(false);
  expect(note(game.do("encounter.start"))).toMatchObject({
    pressing: true,
    text: expect.stringMatching(text),
  });
});

test("dead eye misses if either miss chance does", () => {
  expect(click(body(1, 1), "20% concealment", [21, 20]).journal.at(-1)).toMatch(/misses/);
  expect(click(body(1, 1), "20% concealment", [21, 21]).journal.at(-1)).toMatch(/hit/);
  expect(click(body(1, 1), "50% concealment", [50, 99]).journal.at(-1)).toMatch(/misses/);
});

test.each([
  ["swollen gums", 3, 1, "verbal", "Speaks a spell"],
  ["fused fingers", 2, 2, "somatic", "Gestures a spell"],
])("%s lose a spell unless a caster level check makes 20", (_, row, count, component, button) => {
  const game = body(row, count);
  expect(game.do("spell.cast", { who: "Ada" }, [14]).journal.at(-1)).toMatch(/loses it/);
  expect(game.do("spell.cast", { who: "Ada" }, [15]).journal.at(-1)).toMatch(/casts a spell/);
  expect(game.do("spell.cast", { who: "Ada", [component]: false }).journal).toHaveLength(1);
  expect(click(game, button, [14]).journal.at(-1)).toMatch(/loses the spell/);
});

test("craven must cast defensively", () => {
  const game = mind(4, 3, { skills: { concentration: 8 } }).do("spell.cast", { who: "Ada", level: 3 }, [9]);
  expect(game.journal).toEqual([
    expect.stringMatching(/Concentration.*17 vs 18/),
    expect.stringMatching(/loses it/),
  ]);
});

test("lumps fatigue a runner unless Fortitude makes 20, and then exhaust", () => {
  const game = body(5, 1, { fort: 5 });
  expect(
    [15, 14, 14].map((face) => click(game, "Runs or charges", [face]).sheet().conditions.join()),
  ).toEqual(["", "fatigued", "exhausted"]);
});

test("bright light blinds lich eyes for a round, and then dazzles", () => {
  const game = click(body(1, 3), "Bright light");
  expect(game.sheet().conditions).toContain("blinded");
  expect(game.wait("1 round").sheet().conditions).toEqual(["dazzled"]);
});

test.each([
  ["treacherous", 1, "Sees an opening", /must take the attack/],
  ["solipsistic", 8, "Is struck", /1 more damage for each die/],
])("%s bites unless Will makes 20", (_, row, button, outcome) => {
  expect(click(mind(row, 2, { will: 5 }), button, [14]).journal.at(-1)).toMatch(outcome);
  expect(click(mind(row, 2, { will: 5 }), button, [15]).journal).toHaveLength(1);
});

test("jittery panics when hit flat-footed", () => {
  const game = click(mind(4, 2).do("encounter.start"), "Hit flat-footed");
  expect(game.sheet().conditions).toEqual(["panicked"]);
  expect(game.do("encounter.end").sheet().conditions).toEqual([]);
});

test("paranoid takes −1 for each ally's miss, until its own turn is over", () => {
  const game = click(click(mind(5, 3), "An ally misses"), "An ally misses");
  expect(game.sheet().will).toBe(-2);
  expect(click(game, "Turn is over").sheet().will).toBe(0);
});

test("a symptom that a character lacks cannot be set off", () => {
  expect(mind(5, 1).refusal("symptom.trigger", { when: "is-struck" })).toMatch(/Solipsistic/);
});

test("compulsive saves at DC 10 each day from its onset, or takes 1d4 nonlethal damage", () => {
  const game = table({ game: "d20", party: [{ name: "Ada", hp: 9, depravity: 1 }] }).wait("1 day", [3]);
  expect(game.wait("1 day", [10]).sheet().nonlethal).toBe(0);
  expect(game.wait("1 day", [9, 4]).sheet().nonlethal).toBe(4);
  expect(game.do("taint.cleanse", { spell: "wish" }).wait("2 days").sheet().nonlethal).toBe(0);
});

test("prophetic has a prophecy each week, one in ten of them true", () => {
  const lines = mind(9, 1)
    .wait("2 weeks", [10, 11])
    .journal.filter((line) => line.includes("proclaim"));
  expect(lines).toEqual([expect.stringMatching(/a true one/), expect.stringMatching(/a false one/)]);
});

test("prophetic wakes fatigued and unhealed, night after night", () => {
  const game = mind(9, 1, { hp: 20, damage: 10 }).do("rest").do("rest", { for: "8 hours" });
  expect(game.sheet()).toMatchObject({ conditions: ["fatigued"], hp: 10 });
  expect(game.wait("1 day").sheet().conditions).toEqual([]);
});

test("hubristic shuts out divine healing, but not other healing or cleansing", () => {
  const game = mind(8, 3, { hp: 20, damage: 10, depravity: 20, abilityDamage: { str: 2 } });
  game.do("health.heal", { amount: 5 }).do("health.heal", { amount: 2, to: "str" });
  expect(game.sheet()).toMatchObject({ hp: 10, str: 8 });
  game.do("health.heal", { amount: 5, by: "magical" }).do("taint.cleanse", { spell: "remove-curse" });
  expect(game.sheet()).toMatchObject({ hp: 15, depravity: 19 });
});
