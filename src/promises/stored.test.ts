import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { asDuration, DAY } from "../engine/duration.js";
import { archiveIn } from "../formats/archive.js";
import { builtInTables } from "../games/common/tables/shelf.js";
import { exportCampaign } from "../store/archive.js";
import { exported } from "../store/exports.js";
import { SOAKING } from "../testing/monkey.js";
import { kindsIn } from "../testing/reach.js";
import { FIXTURES, fixture, summaryOf } from "../testing/saved.js";
import { gmView } from "../views/gm.js";
import { playerView } from "../views/player.js";
import { tablesView } from "../views/tables.js";

// Each was saved by the release that brought its format, and is never made again.
const files = readdirSync(FIXTURES, { recursive: true }).filter((file) =>
  /\.(lychgate|export\.json)$/.test(file),
);

const textOf = (file) => readFileSync(`${FIXTURES}/${file}`, "utf8");

describe.each(readdirSync(FIXTURES))("%s", (format) => {
  const stems = files.flatMap(
    (file) => new RegExp(`^(${format}.*-every-kind)\\.lychgate`).exec(file)?.[1] ?? [],
  );

  test("stores every kind of event, timer and part that it had", () => {
    const stored = kindsIn(stems.flatMap((stem) => JSON.parse(textOf(`${stem}.export.json`)).entries));
    const kinds = textOf(`${format}/kinds.txt`).trim().split("\n");
    expect(kinds.length).toBeGreaterThan(300);
    expect(kinds.filter((kind) => !stored.has(kind))).toEqual([]);
  });

  test.each(stems)("%s opens the same from its file as from its export, loose ends and all", (stem) => {
    const session = fixture(`${stem}.lychgate`);
    expect(archiveIn(Buffer.from(exportCampaign(session)))).toEqual(
      archiveIn(Buffer.from(textOf(`${stem}.export.json`))),
    );
    if (builtInTables(session.campaign).length)
      expect(JSON.stringify(tablesView(session.campaign))).toContain("Moths: they are everywhere.");
    expect(session.nextToRedo().step).toMatchObject({ who: expect.anything() });
    expect(session.openWorld()).not.toEqual(session.world);
  });
});

/** Totals that a release worked out wrongly from what it stored. */
const CORRECTED = {
  // Four negative levels take 20 hit points, even below one a level.
  "format-1/d20": { Wren: { hp: -11 }, Corvin: { hp: -7, conditions: ["dying"] } },
  // A host has the Charisma and the Will of what possesses them.
  "format-1/true20": { "Sam Pike": { cha: 2, will: 3 } },
};

function savedAs(file) {
  const stem = file.replace(/\..*/, "");
  const saved = JSON.parse(textOf(`${stem}.saved.json`));
  for (const [name, totals] of Object.entries(CORRECTED[stem] ?? {}))
    Object.assign(saved.party[name], totals);
  return saved;
}

describe.each(files)("%s", (file) => {
  test("opens whole", () => {
    const session = fixture(file);
    expect(summaryOf(session)).toMatchObject(savedAs(file));
    expect(session.links).toHaveLength(file.endsWith(".json") ? 0 : 1);
    expect(exported(session, "chronicle", {}).text).not.toMatch(/undefined|NaN/);
    for (const { id, name } of session.campaign.characters) expect(playerView(session, id).name).toBe(name);
  });

  test("plays on from its half-answered roll", () => {
    const session = fixture(file);
    const fortnightOn = session.world.now + 14 * DAY;
    session.answer(session.pending.id, {}, "defaults");
    // A wait stops at each cue of the timetable.
    for (let stops = 0; stops < 30 && session.world.now < fortnightOn; stops++)
      session.act({
        step: { do: "wait", for: asDuration(fortnightOn - session.world.now) },
        dice: "defaults",
      });
    expect(session.world.now).toBe(fortnightOn);
  });
});

test.each(files.filter((file) => file.endsWith(".lychgate")))(
  "%s undoes to its first day, and redoes",
  (file) => {
    const session = fixture(file);
    session.file.sqlite.exec("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
    session.cancel();
    while (session.nextToRedo()) session.act({ step: { do: "redo" } });
    const latest = session.world;
    while (session.nextToUndo()) {
      session.act({ step: { do: "undo" } });
      // Drawing the screen reads every part and timer.
      if (SOAKING || session.position % 5 === 0) gmView(session);
    }
    expect(gmView(session)).toMatchObject({ clock: "Day 1, 18:00", characters: [], places: [] });
    while (session.nextToRedo()) session.act({ step: { do: "redo" } });
    expect(session.world).toEqual(latest);
  },
);
