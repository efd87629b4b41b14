import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ListedDice } from "../engine/dice/listed.js";
import { seededDice } from "../engine/dice/seeded.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import { campaignOf } from "../games/index.js";
import { sheetsOf } from "../scenario/run.js";
import { tempShelf } from "../testing/folders.js";
import { recap } from "../views/recap.js";
import { backUp, backUpIfDue, listBackups, restoreBackup } from "./backups.js";

const EXPOSURE = { do: "taint.gain", track: "corruption", amount: 1, dc: 17 };

function barrow(game = "d20") {
  const shelf = tempShelf();
  const id = shelf.create("The barrow", game);
  const session = shelf.open(id);
  for (const name of ["Ada", "Bo"]) session.act({ step: { do: "character.add", name, con: 14 } });
  return { shelf, id, session, path: shelf.pathOf(id) };
}

const sheets = (session) => sheetsOf(campaignOf(session.world));
const faces = (...listed) => new ListedDice(listed, seededDice(1));

describe("an action", () => {
  test("sent twice happens once: a failed powers check leaves one change", () => {
    const { session } = barrow("adnd2e");
    const request = {
      step: { do: "powers.check", who: "Ada", chance: 100 },
      dice: "defaults",
      requestId: "once",
    };
    session.act(request);
    session.act(request);
    expect(sheets(session).Ada).toMatchObject({ step: "unclean", changes: [expect.any(String)] });
  });

  test("from a second window that has not seen the first is declined", () => {
    const { session } = barrow();
    const request = { step: { do: "wait", for: "1 day" }, position: session.position };
    session.act(request);
    expect(() => session.act(request)).toThrow("changed in another window");
  });

  test.each([
    ["too few", [3]],
    ["too many", [3, 4, 5]],
    ["impossible", [3, 21]],
  ])("with %s dice is not half applied", (_, listed) => {
    const { session, path } = barrow();
    const [world, bytes] = [session.world, readFileSync(path)];
    expect(() => session.act({ step: EXPOSURE, source: faces(...listed) })).toThrow(/dice|d20/);
    expect(session.world).toBe(world);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test("that waits for dice asks the party at once, lets notes by, and holds the rest", () => {
    const { session } = barrow();
    session.act({ step: EXPOSURE, dice: "real" });
    const { id, questions } = session.pending;
    expect(questions.map(({ label }) => label)).toEqual(["Fortitude", "Fortitude"]);
    session.answer(id, { [questions[1].key]: 3 });
    session.act({ step: { do: "note", text: "Bo went first." } });
    expect(() => session.act({ step: { do: "wait", for: "1 day" } })).toThrow("waiting for dice");
    expect(() => session.answer(id, { [questions[0].key]: 21 })).toThrow("A d20 shows 1 to 20");
    expect(sheets(session).Bo.corruption).toBe(0);
    session.answer(id, { [questions[0].key]: 15 });
    expect(sheets(session)).toMatchObject({ Ada: { corruption: 0 }, Bo: { corruption: 1 } });
  });

  test("that follows an undo ends the chance to redo", () => {
    const { session } = barrow();
    for (const step of [{ do: "undo" }, { do: "wait", for: "1 day" }]) session.act({ step });
    expect(() => session.act({ step: { do: "redo" } })).toThrow("nothing to redo");
  });
});

test("a recap counts the latest game night's saves", () => {
  const { session } = barrow();
  session.act({ step: EXPOSURE, source: faces(2, 2) });
  session.act({ step: { do: "night.start" } });
  session.act({ step: EXPOSURE, source: faces(15, 14) });
  expect(recap(campaignOf(session.world), session.journal()).characters).toMatchObject([
    { name: "Ada", passed: 1, failed: 0 },
    { name: "Bo", passed: 0, failed: 1 },
  ]);
});

test("two programs can write to one campaign in turn", () => {
  const { shelf, id, session } = barrow();
  const other = tempShelf(shelf.folder).open(id);
  other.act({ step: { do: "character.add", name: "Cy" } });
  session.act({ step: { do: "character.add", name: "Di" } });
  other.refresh();
  expect(Object.keys(sheets(other))).toEqual(["Ada", "Bo", "Cy", "Di"]);
});

describe("a write that fails says why, loses nothing, and works later", () => {
  test.each([
    ["the disk is full", "max_page_count = 1", "max_page_count = 100000"],
    ["read-only", "query_only = 1", "query_only = 0"],
  ])("%s", (cause, spoil, mend) => {
    const { shelf, id, session } = barrow();
    const [world, position] = [session.world, session.position];
    const step = { do: "show", text: "A long letter. ".repeat(600) };
    session.file.sqlite.exec(`PRAGMA ${spoil}`);
    expect(() => session.act({ step })).toThrow(cause);
    expect(session.world).toBe(world);
    session.file.sqlite.exec(`PRAGMA ${mend}`);
    session.act({ step });
    expect(tempShelf(shelf.folder).open(id).position).toBe(position + 1);
  });
});

describe("a file that cannot be opened is named with its cause, and left untouched", () => {
  test.each([
    ["cut short", ({ path }) => truncateSync(path, statSync(path).size / 2)],
    ["not a Lychgate campaign", ({ path }) => writeFileSync(path, "Eggs, flour, candles. ".repeat(40))],
    ["not a Lychgate campaign", ({ path }) => truncateSync(path, 0)],
    [
      "a newer Lychgate",
      ({ session }) => session.file.sqlite.exec(`PRAGMA user_version = ${FORMAT_VERSION + 1}`),
    ],
  ])("%s", (cause, spoil) => {
    const campaign = barrow();
    spoil(campaign);
    const [shelf, bytes] = [tempShelf(campaign.shelf.folder), readFileSync(campaign.path)];
    expect(() => shelf.open(campaign.id)).toThrow(cause);
    expect(shelf.list()).toMatchObject([{ problem: expect.stringContaining(cause) }]);
    expect(readFileSync(campaign.path).equals(bytes)).toBe(true);
  });
});

describe("backups", () => {
  test("restore a damaged campaign beside it, without its players' links", () => {
    const { shelf, id, session, path } = barrow();
    session.relink(() => [{ who: 1, key: "revoked since" }]);
    backUp(shelf, id);
    truncateSync(path, 5000);
    const later = tempShelf(shelf.folder);
    const restored = later.open(restoreBackup(later, id, listBackups(later, id)[0].file));
    expect([restored.world, restored.links]).toEqual([session.world, []]);
    expect(statSync(path).size).toBe(5000);
  });

  test("are taken every twenty minutes, and the last twelve are kept with every manual one", async () => {
    const { shelf, id } = barrow();
    backUp(shelf, id);
    backUpIfDue(shelf, id);
    backUpIfDue(shelf, id);
    expect(readdirSync(shelf.backupsOf(id))).toHaveLength(2);
    for (let count = 0; count < 14; count++) {
      await new Promise((resolve) => setTimeout(resolve, 2));
      backUpIfDue(shelf, id, Date.now() + 21 * 60_000);
    }
    expect(listBackups(shelf, id).map(({ automatic }) => automatic)).toEqual([
      ...Array(12).fill(true),
      false,
    ]);
  });
});
