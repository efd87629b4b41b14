import { expect, test } from "vitest";
import { newWorld } from "../engine/world.js";
import { sessionIn } from "../testing/monkey.js";
import { playerView } from "./player.js";
import { sharedView } from "./shared-screen.js";

const REST = { do: "rest", for: "25 hours" };
const inside = (place) => [
  { do: "place.add", name: "Mill", ...place },
  { do: "enter", place: "Mill" },
];
const TERRORS = { disorders: ["night-terrors"] };

test.each([
  ["a haunted night", "d20", "d20.taint", {}, inside({ haunting: {} }), REST],
  ["a day on tainted ground", "d20", "d20.taint", {}, inside({ taint: {} }), REST],
  ["a day with a tainted object", "d20", "d20.taint", {}, [{ do: "taint.touch", carried: true }], REST],
  ["the rush of taint", "d20", "d20.taint", {}, [], { do: "taint.gain" }],
  [
    "an evil spell by blackgrass",
    "d20",
    "d20.taint",
    {},
    inside({ terrain: "blackgrass" }),
    { do: "spell.cast", who: "Ada", descriptors: "evil" },
  ],
  [
    "swollen gums",
    "d20",
    "d20.symptoms",
    { corruption: 1, corruptionRow: 3 },
    [],
    { do: "spell.cast", who: "Ada" },
  ],
  [
    "a blood eruption",
    "d20",
    "d20.symptoms",
    { corruption: 6, corruptionRow: 8 },
    [],
    { do: "encounter.start" },
  ],
  ["night terrors", "true20", "true20.disorders", TERRORS, [], REST],
  ["a cure on gaining a level", "true20", "true20.disorders", TERRORS, [], { do: "level.gain" }],
  [
    "an episode",
    "true20",
    "true20.disorders",
    { disorders: ["psychotic-episodes"] },
    [],
    { do: "night.start" },
  ],
  [
    "a vice in a corrupt place",
    "true20",
    "true20.corruption",
    {},
    inside({ corruption: 2 }),
    { do: "conviction.vice" },
  ],
])("the roll for %s is kept from a phone while its topic is hidden", (_, game, topic, sheet, setup, step) => {
  const learnt = (visibility) => {
    const session = sessionIn(newWorld(game));
    for (const each of [{ do: "character.add", name: "Ada", ...sheet }, ...setup]) session.setUp(each);
    session.configure({ visibility: { [topic]: visibility } });
    const dice = () => playerView(session, 1).journal.filter(({ roll }) => roll).length;
    const [before, asked] = [dice(), []];
    session.act({ step, dice: "real" });
    while (session.pending) {
      asked.push(...playerView(session, 1).questions);
      // Every roll fails, so that True20 offers another try.
      const [{ key, kind }] = session.pending.questions;
      session.answer(session.pending.id, { [key]: kind === "roll" ? 1 : null });
    }
    return [asked.length > 0, dice() > before];
  };
  expect(learnt("felt")).toEqual([true, true]);
  expect(learnt("hidden")).toEqual([false, false]);
});

test("a date that is set in secret mode is on every screen, as the hour is", () => {
  const session = sessionIn(newWorld("any"));
  session.configure({ secret: true });
  session.act({ step: { do: "clock.set", date: "1893-10-31", time: "23:00" } });
  expect(sharedView(session).clock).toBe("31 Oct 1893, 23:00");
});

const RESIST = { check: "Resist the wolf", roll: "1d20", needs: "at least 10" };

test.each([
  ["rest", RESIST, REST],
  ["rest", { ...RESIST, roll: "2d6" }, REST],
  ["rest", { save: "will" }, REST],
  ["rest", { pool: 2, hits: 6 }, REST],
  ["enter", RESIST, { do: "enter", place: "Mill" }],
])("a hidden rule set's trigger on %s keeps %j from a phone", (when, roll, step) => {
  const isAsked = (players) => {
    const session = sessionIn(newWorld("d20"));
    const set = {
      name: "Wolf",
      tracks: [{ name: "wolf", players }],
      triggers: [{ name: "moon", when, do: [roll] }],
    };
    session.setUp({ do: "ruleset.save", set });
    session.setUp({ do: "character.add", name: "Ada" });
    session.setUp({ do: "place.add", name: "Mill" });
    session.act({ step, dice: "real" });
    expect(session.pending.questions).not.toEqual([]);
    return playerView(session, 1).questions.length > 0;
  };
  expect([isAsked("felt"), isAsked("hidden")]).toEqual([true, false]);
});
