import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { clockReading } from "../games/common/time.js";
import { sheetsOf } from "../scenario/run.js";
import { exported } from "../store/exports.js";
import { FIXTURES, fixture } from "../testing/saved.js";
import { gmView } from "../views/gm.js";
import { playerView } from "../views/player.js";

// Each was saved by the release that brought its format, and is never made again.
const files = readdirSync(FIXTURES, { recursive: true }).filter((file) =>
  /\.(lychgate|export\.json)$/.test(file),
);

test.each(readdirSync(FIXTURES))("%s has a campaign of each game", (format) => {
  const present = files.filter((file) => file.startsWith(format)).map((file) => basename(file));
  expect(present).toEqual(
    expect.arrayContaining(["d20", "true20", "adnd2e", "break"].map((id) => `${id}.lychgate`)),
  );
});

describe.each(files)("%s", (file) => {
  const saved = JSON.parse(readFileSync(`${FIXTURES}/${file.replace(/\..*/, ".saved.json")}`, "utf8"));

  test("opens whole", () => {
    const session = fixture(file);
    const { campaign } = session;
    expect({
      clock: clockReading(campaign),
      party: sheetsOf(campaign),
      places: campaign.places.map(({ name }) => name),
      entries: [...session.journal()].length,
      waitingFor: gmView(session).pending.questions.map(({ name }) => name),
    }).toMatchObject(saved);
    expect(session.links).toHaveLength(file.endsWith(".json") ? 0 : 1);
    expect(exported(session, "chronicle", {}).text).not.toMatch(/undefined|NaN/);
    for (const { id, name } of campaign.characters) expect(playerView(session, id).name).toBe(name);
  });

  test("plays on from its half-answered roll, and undoes to its first day", () => {
    const session = fixture(file);
    const before = session.world.now;
    session.answer(session.pending.id, {}, "defaults");
    session.act({ step: { do: "wait", for: "2 weeks" }, dice: "defaults" });
    expect(session.world.now - before).toBe(14 * 24 * 60 * 60);
    session.file.sqlite.exec("PRAGMA synchronous = OFF");
    while (session.nextToUndo()) session.act({ step: { do: "undo" } });
    expect(gmView(session)).toMatchObject({ clock: "Day 1, 18:00", characters: [], places: [] });
  });
});
