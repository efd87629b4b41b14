// `npm run freeze` saves the present format's fixtures: a campaign of each game, which together store every kind.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ListedDice } from "../engine/dice/listed.js";
import { seededDice } from "../engine/dice/seeded.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import { CONTENT_TAGS } from "../games/common/boundaries.js";
import { builtInTables } from "../games/common/tables/shelf.js";
import { GAMES } from "../games/index.js";
import { ruleSetsOf } from "../games/own/shelf.js";
import { sampleFor } from "../hosts/node/samples.js";
import { foundingOf } from "../scenario/adventure.js";
import { readScript } from "../scenario/scenario.js";
import { exportCampaign } from "../store/archive.js";
import { tempShelf } from "./folders.js";
import { Monkey, sessionIn, tried } from "./monkey.js";
import { kindsIn } from "./reach.js";
import { FIXTURES, summaryOf } from "./saved.js";
import { talesTold } from "./tales.js";

const FOLDER = `${FIXTURES}/format-${FORMAT_VERSION}`;
/** A score only ever gets better or worse. */
const NEVER_STORED = ["event own/sheet/plain", "event own/sheet/quiet"];
const KINDS = readFileSync("src/promises/surface.txt", "utf8")
  .match(/(?<=^stored )(event|timer|part) \S+/gm)
  .filter((kind) => !NEVER_STORED.includes(kind));

/** By game: something to do in secret, and something for which each character rolls. */
const LOOSE_ENDS = {
  d20: [
    { do: "taint.gain", track: "corruption", amount: 1 },
    { do: "taint.gain", track: "depravity", amount: "1d3", dc: 15 },
  ],
  true20: [{ do: "corruption.gain" }, { do: "sanity.save", kind: "terror", difficulty: 15 }],
  any: [
    { do: "sanity.check", onPass: 1, onFail: 1 },
    { do: "sanity.check", onPass: 0, onFail: "1d4" },
  ],
  adnd2e: [
    { do: "powers.check", chance: 100 },
    { do: "powers.check", chance: 50 },
  ],
  break: [
    { do: "character.edit", might: 13 },
    { do: "check.aptitude", aptitude: "grit" },
  ],
};

/** Tales for what no rule's test stores, or none that can be played again after the others. */
const UNTOLD = [
  [
    {
      game: "any",
      rules: [
        {
          name: "Nerves",
          scores: [{ name: "nerve" }],
          actions: [{ name: "nerve.fray", do: [{ gain: "nerve" }, { lose: "nerve" }] }],
        },
      ],
      party: [{ name: "Ada", nerve: 5 }],
    },
    { step: { do: "nerve.fray" } },
  ],
  [
    { game: "d20", party: [{ name: "Ada", con: 14, wis: 14 }] },
    ...CONTENT_TAGS.map((subject) => ({ step: { do: "boundary.set", subject, kind: "veil" } })),
    ...["corruption", "depravity"].map((track) => ({ step: { do: "taint.gain", track, amount: 25 } })),
    { step: { do: "wait", for: "1 day" } },
  ],
  [
    { game: "d20", party: [{ name: "Ada" }], places: [{ name: "Inn", haunting: { dc: 20 } }] },
    { step: { do: "enter", place: "Inn" } },
    { step: { do: "timetable.add", text: "A scream", in: "1 hour" } },
    { step: { do: "rest" } },
  ],
  [
    { game: "d20", places: [{ name: "Attic" }] },
    { step: { do: "haunting.add", place: "Attic", title: "Steps" } },
    { step: { do: "haunting.remove", place: "Attic", manifestation: "Steps" } },
  ],
  [
    { game: "d20", party: [{ name: "Ada", con: 14, corruptionRow: 1, corruptionSymptoms: 1 }] },
    { step: { do: "taint.gain", track: "corruption", amount: 1 } },
    { step: { do: "wait", for: "1 day" } },
  ],
  [
    { game: "true20", party: [{ name: "Ada" }, { name: "Bo" }] },
    { step: { do: "entity.describe", name: "Gall", kind: "fiend", level: 5, malevolence: true } },
    { step: { do: "possession.attempt", entity: "Gall", victim: "Bo", willing: true } },
    { step: { do: "possession.martyr", entity: "Gall", martyr: "Ada" } },
  ],
];

function act(session, step, request) {
  session.act({ step, dice: "defaults", secret: false, source: seededDice(1), ...request });
}

/** Empties the table of people, places, rule sets and house rules, and sets it for a scenario. */
function setTable(session, script) {
  const { characters, places, state, rulebook } = session.campaign;
  for (const { name } of characters) act(session, { do: "character.remove", who: name });
  for (const { name } of places) act(session, { do: "place.remove", place: name });
  for (const { name } of ruleSetsOf(state)) act(session, { do: "ruleset.remove", name });
  const changed = rulebook.game.mechanics
    .flatMap(({ houseRules = [] }) => houseRules)
    .filter(({ id }) => id in state.houseRules);
  session.setUp({
    do: "rules.set",
    ...Object.fromEntries(changed.map(({ id, field }) => [id, field.initial])),
  });
  if (state.now % 86_400 !== 64_800) act(session, { do: "clock.set", time: "18:00" });
  for (const { step } of foundingOf(script)) session.setUp(step);
}

/** Plays a rule's test again, with its dice and its choices. */
function retell(session, script, moves) {
  setTable(session, script);
  for (const { step, faces, answers = [] } of moves) {
    const unused = [...answers];
    const choose = ({ fallback }) => unused.shift() ?? fallback;
    const dice = { ...seededDice(1), choose };
    tried(() => act(session, step, { source: faces ? new ListedDice(faces, dice) : dice }));
  }
}

/** Leaves a campaign as a real one is left: mid-adventure, with reworded rows, secrets, undone entries and a waiting roll. */
function leaveLooseEnds(session) {
  const { game } = session.world;
  expect(LOOSE_ENDS).toHaveProperty(game);
  const [sample, monkey, [secret, roll]] = [sampleFor(game), new Monkey(game, 1), LOOSE_ENDS[game]];
  setTable(session, sample);
  for (const scene of [1, 3, 2]) act(session, { do: "scene.play", adventure: sample.name, scene });
  for (let count = 0; count < 30; count++) {
    const step = monkey.step(session.world);
    if (!/remove|adventure|scene|rules/.test(step.do)) tried(() => act(session, step));
  }
  const [table] = builtInTables(session.campaign);
  if (table)
    act(session, { do: "table.reword", table: table.name, row: 1, text: "Moths: they are everywhere." });
  for (const name of ["Sorrel", "Yew"]) act(session, { do: "character.add", name });
  act(session, { do: "whisper", who: "Yew", text: "It knows your name." });
  act(session, { do: "show", text: "A bell rings." });
  act(session, { ...roll, who: "Yew" }, { dice: "real" });
  session.answer(
    session.pending.id,
    { [session.pending.questions[0].key]: session.pending.questions[0].sides },
    "defaults",
  );
  act(session, { do: "wait", for: "1 day" });
  act(session, { do: "undo" });
  act(session, { ...secret, who: "Sorrel" }, { secret: true });
  act(session, { do: "wait", for: "2 rounds" });
  act(session, { ...secret, who: "Yew" });
  act(session, { do: "wait", for: "1 hour" });
  for (const way of ["undo", "undo", "redo", "undo"]) act(session, { do: way });
  session.relink(() => [{ key: "sorrels-key", who: session.campaign.characters.at(-2).id }]);
  act(session, { ...roll, who: ["Sorrel", "Yew"] }, { dice: "real" });
  session.answer(session.pending.id, { [session.pending.questions[0].key]: 2 });
}

test(`saves ${FOLDER}`, () => {
  expect(existsSync(`${FOLDER}/kinds.txt`), "This format is frozen already").toBe(false);
  const shelf = tempShelf();
  const sessions = new Map(GAMES.map(({ id, name }) => [id, shelf.open(shelf.create(name, id))]));
  const wanted = new Set(KINDS);
  const newsIn = (session) => [...kindsIn(session.file.journal.after(0))].filter((kind) => wanted.has(kind));
  const tick = (session) => newsIn(session).map((kind) => wanted.delete(kind));
  for (const [scenario, ...moves] of [...talesTold(), ...UNTOLD]) {
    tried(() => {
      const script = readScript(scenario);
      const session = sessions.get(script.game);
      const trial = sessionIn(session.world);
      retell(trial, script, moves);
      if (!newsIn(trial).length) return;
      retell(session, script, moves);
      tick(session);
    });
  }
  for (const session of sessions.values()) {
    leaveLooseEnds(session);
    tick(session);
  }
  expect([...wanted], "No test that uses table() stores these. See UNTOLD and NEVER_STORED").toEqual([]);
  mkdirSync(FOLDER, { recursive: true });
  for (const [game, session] of sessions) {
    const stem = `${FOLDER}/${game}-every-kind`;
    session.file.sqlite.exec("VACUUM");
    copyFileSync(shelf.pathOf(shelf.find(session.settings.name)), `${stem}.lychgate`);
    writeFileSync(`${stem}.export.json`, exportCampaign(session));
    writeFileSync(`${stem}.saved.json`, `${JSON.stringify(summaryOf(session), null, 1)}\n`);
  }
  writeFileSync(`${FOLDER}/kinds.txt`, `${KINDS.join("\n")}\n`);
});
