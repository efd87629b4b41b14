import fc from "fast-check";
import { expect, test } from "vitest";
import { ListedDice } from "../engine/dice/listed.js";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/index.js";
import { archiveIn, archiveJson, LARGEST_ARCHIVE_MB } from "../formats/archive.js";
import { campaignOf, GAMES } from "../games/index.js";
import { sheetsOf } from "../scenario/run.js";
import { tempShelf } from "../testing/folders.js";
import { Monkey, sampleSession, tried } from "../testing/monkey.js";
import { gmView } from "../views/gm.js";
import { exportCampaign, importCampaign, importing } from "./archive.js";
import { atOnce } from "./turns.js";

function imported(json, shelf = tempShelf()) {
  return shelf.open(importCampaign(shelf, archiveIn(Buffer.from(json))));
}

function play(session, step, faces = []) {
  session.act({ step, dice: "defaults", source: new ListedDice(faces, seededDice(1)) });
}

function campaign(game, ...steps) {
  const shelf = tempShelf();
  const session = shelf.open(shelf.create("Barrow", game));
  for (const step of steps) session.setUp(step);
  return session;
}

const roundTrip = (session) => imported(exportCampaign(session));
const sheets = (session) => sheetsOf(campaignOf(session.world));

test("a character exported 10 hours into the 24 shows the symptom 14 hours after import", () => {
  const before = campaign(
    "d20",
    { do: "character.add", name: "Ada", con: 14 },
    { do: "taint.gain", who: "Ada", track: "corruption", amount: 1 },
    { do: "wait", for: "10 hours" },
  );
  const after = roundTrip(before);
  play(after, { do: "wait", for: "13h59m" });
  expect(sheets(after).Ada.symptoms).toEqual([]);
  play(after, { do: "wait", for: "1 minute" }, [4]);
  expect(sheets(after).Ada.symptoms).toEqual(["feet-curl"]);
});

test("Pure, Clean and Redeemed stay distinct", () => {
  const steps = ["pure", "clean", "redeemed"];
  const before = campaign("adnd2e", ...steps.map((step) => ({ do: "character.add", name: step, step })));
  expect(Object.values(sheets(roundTrip(before))).map(({ step }) => step)).toEqual(steps);
});

test("a site remembers that the next move haunts", () => {
  const before = campaign(
    "break",
    { do: "character.add", name: "Pip", deftness: 8 },
    { do: "place.add", name: "Mill", haunted: {} },
    { do: "enter", place: "Mill" },
    { do: "site.move" },
  );
  const after = roundTrip(before);
  play(after, { do: "site.move" }, [11, 15]);
  expect(sheets(after).Pip.jinxed).toBe(true);
});

test.each(GAMES.map(({ id }) => id))("%s, played at random, imports back with nothing lost", (game) => {
  const [session, monkey] = [sampleSession(game), new Monkey(game, 1)];
  for (let count = 0; count < 80; count++) {
    const step = monkey.chance(10) ? { do: monkey.pick(["undo", "redo"]) } : monkey.step(session.world);
    tried(() => session.act({ step, dice: "defaults", secret: monkey.chance(15) }));
  }
  session.configure({ dice: "real", secret: true });
  for (let count = 0; count < 200 && !session.pending; count++)
    tried(() => session.act({ step: monkey.step(session.world) }));
  expect(session.pending).not.toBeNull();
  const copy = roundTrip(session);
  expect(exportCampaign(copy)).toBe(exportCampaign(session));
  expect(JSON.parse(exportCampaign(session)).entries).toEqual([...session.file.journal.after(0)]);
  expect(gmView(copy)).toEqual(gmView(session));
  expect(copy.openWorld()).toEqual(session.openWorld());
});

test("an import can stop at each entry, and is on the shelf only at its end, beside what came meanwhile", () => {
  const waits = Array(20).fill({ do: "wait", for: "1h" });
  const [shelf, before] = [tempShelf(), campaign("d20", { do: "character.add", name: "Ada" }, ...waits)];
  before.act({ step: { do: "taint.gain", track: "corruption", amount: 1 }, secret: true });
  const work = importing(shelf, archiveIn(Buffer.from(exportCampaign(before))));
  for (const _ of waits) expect(work.next().done).toBe(false);
  expect(shelf.disk.list("")).toEqual([]);
  shelf.create("Barrow", "d20");
  const { settings, file, world } = shelf.open(atOnce(work));
  expect([settings.name, world]).toEqual(["Barrow (imported)", before.world]);
  expect(file.read("known"), "opening need not replay it").toEqual(before.file.read("known"));
});

test("an export holds no access link", () => {
  const session = campaign("d20", { do: "character.add", name: "Ada" });
  session.relink(() => [{ key: "adas-own-key", who: 1 }]);
  expect(exportCampaign(session)).not.toContain("adas-own-key");
  expect(roundTrip(session).links).toEqual([]);
});

test("what would be too large to import is not exported", () => {
  const [megabyte, tooMany] = ["夜".repeat(2 ** 20 / 3 + 1), LARGEST_ARCHIVE_MB + 1];
  expect(() => archiveJson({}, {}, Array(tooMany).fill(megabyte))).toThrow("Save it as a .lychgate file");
});

const small = () =>
  exportCampaign(campaign("d20", { do: "character.add", name: "Ada" }, { do: "wait", for: "1h" }));

test.each([
  ["a newer format", (json) => ({ ...json, version: json.version + 1 }), "Update Lychgate"],
  ["a lost entry", (json) => ({ ...json, entries: json.entries.slice(0, -1) }), 'do not lead to its "world"'],
  [
    "entries out of order",
    (json) => ({ ...json, entries: json.entries.toReversed() }),
    "entry 1 is missing or damaged",
  ],
  [
    "an unknown setting",
    (json) => ({ ...json, settings: { ...json.settings, dice: "loaded" } }),
    '"settings"',
  ],
])("%s is refused", (_, change, cause) => {
  expect(() => imported(JSON.stringify(change(JSON.parse(small()))))).toThrow(cause);
});

test("an export with any one value spoilt opens, or is refused and leaves nothing behind", () => {
  const { world: _, ...sound } = JSON.parse(small());
  fc.assert(
    fc.property(fc.nat(150), fc.constantFrom(undefined, null, "x", -1, [], {}), (place, nonsense) => {
      const shelf = tempShelf();
      let count = 0;
      const json = JSON.stringify(sound, (key, value) =>
        key && key !== "format" && count++ === place ? nonsense : value,
      );
      try {
        gmView(imported(json, shelf));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        expect(shelf.disk.list("")).toEqual([]);
      }
    }),
    { numRuns: 80 },
  );
});
