import { expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { newWorld } from "../engine/world.js";
import { exported } from "../store/exports.js";
import { sessionIn } from "../testing/monkey.js";
import { table } from "../testing/table.js";
import { gmView } from "./gm.js";
import { playerView } from "./player.js";
import { sharedView } from "./shared-screen.js";

test.each([
  [
    "d20",
    "eyes",
    [
      { do: "taint.gain", track: "corruption", amount: 2 },
      { do: "wait", for: "1 day" },
    ],
    /dead eye/i,
  ],
  ["adnd2e", "eyes", [{ do: "powers.afflict" }], null],
  [
    "true20",
    "mental-illness",
    [
      { do: "disorder.give", disorder: "paranoia" },
      { do: "wait", for: "2 weeks" },
    ],
    /paranoia/i,
  ],
])("in %s, what is veiled as %s reaches players in outline only", (game, subject, steps, named) => {
  const played = (isVeiled) => {
    const session = sessionIn(newWorld(game));
    session.setUp({ do: "character.add", name: "Ada" });
    if (isVeiled) session.setUp({ do: "boundary.set", subject, kind: "veil" });
    const source = { ...seededDice(1), face: () => 1 };
    for (const step of steps) session.act({ step, secret: false, dice: "defaults", source });
    const book = exported(session, "players-chronicle", {}).text;
    return { gm: gmView(session), phone: playerView(session, 1), book };
  };
  const [plain, veiled] = [played(false), played(true)];
  const name = named ?? new RegExp(Object.values(plain.phone.pictures.powers.changes)[0], "i");
  expect(JSON.stringify([plain.phone, plain.book])).toMatch(name);
  expect(JSON.stringify([veiled.phone, veiled.book])).not.toMatch(name);
  expect(veiled.book).toContain("off stage");
  expect(veiled.phone.stats.map(({ value }) => value)).toEqual(plain.phone.stats.map(({ value }) => value));
  expect(JSON.stringify(veiled.gm.journal)).toMatch(/veil/);
});

test.each([
  [{ readAloud: "The ferryman drowned here." }, true],
  [{ touches: ["drowning"] }, true],
  [{ readAloud: "The bell drowns the wind.", touches: [] }, false],
  [{ readAloud: "The mill is dry." }, false],
])("a scene with %j is warned of: %s", (words, isWarned) => {
  const game = table({ game: "d20", party: [{ name: "Ada" }] }).do("boundary.set", { subject: "drowning" });
  game.do("adventure.save", {
    name: "Mere",
    steps: [{ scene: "The ferry", ...words, do: "wait", for: "1 hour" }],
  });
  const { now } = game.campaign;
  game.attempt("scene.play", { adventure: "Mere", scene: 1 }, [], isWarned ? ["another"] : []);
  expect(game.asked.map(({ label }) => label)).toEqual(
    isWarned ? ["“The ferry” crosses a line: drowning."] : [],
  );
  expect(game.campaign.now - now).toBe(isWarned ? 0 : 3600);
});

test("the shared screen names no place where only an NPC stands", () => {
  const session = sessionIn(newWorld("adnd2e"));
  for (const name of ["The mill", "The lair"]) session.setUp({ do: "place.add", name });
  session.setUp({ do: "character.add", name: "Ada" });
  session.setUp({ do: "character.add", name: "The miller", status: "npc" });
  session.setUp({ do: "enter", who: "Ada", place: "The mill" });
  session.setUp({ do: "enter", who: "The miller", place: "The lair" });
  expect(sharedView(session).places.map(({ name }) => name)).toEqual(["The mill"]);
});
