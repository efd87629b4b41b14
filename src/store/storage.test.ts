import { describe, expect, test } from "vitest";
import { ListedDice } from "../engine/dice/listed.js";
import { seededDice } from "../engine/dice/seeded.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import { campaignOf } from "../games/index.js";
import { sheetsOf } from "../scenario/run.js";
import { tempShelf } from "../testing/folders.js";
import { recap } from "../views/recap.js";
import { restoreBackup } from "./copies.js";

const EXPOSURE = { do: "taint.gain", track: "corruption", amount: 1, dc: 17 };

function barrow(game = "d20") {
  const shelf = tempShelf();
  const id = shelf.create("The barrow", game);
  const session = shelf.open(id);
  for (const name of ["Ada", "Bo"]) session.act({ step: { do: "character.add", name, con: 14 } });
  return { shelf, id, session, bytes: () => Buffer.from(shelf.disk.read(`${id}.lychgate`)) };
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
    const { session, bytes } = barrow();
    const [world, before] = [session.world, bytes()];
    expect(() => session.act({ step: EXPOSURE, source: faces(...listed) })).toThrow(/dice|d20/);
    expect(session.world).toBe(world);
    expect(bytes().equals(before)).toBe(true);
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
  const other = tempShelf(shelf.disk).open(id);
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
    expect(tempShelf(shelf.disk).open(id).position).toBe(position + 1);
  });
});

test("a file from a newer Lychgate is named with its cause, and left untouched", () => {
  const { shelf, id, session, bytes } = barrow();
  session.file.sqlite.exec(`PRAGMA user_version = ${FORMAT_VERSION + 1}`);
  const [later, before] = [tempShelf(shelf.disk), bytes()];
  expect(() => later.open(id)).toThrow("a newer Lychgate");
  expect(later.list()).toMatchObject([{ problem: expect.stringContaining("a newer Lychgate") }]);
  expect(bytes().equals(before)).toBe(true);
});

describe("backups", () => {
  test("restore a campaign beside it, without its players' links", () => {
    const { shelf, id, session } = barrow();
    session.relink(() => [{ who: 1, key: "revoked since" }]);
    shelf.backUp(id);
    const restored = shelf.open(restoreBackup(shelf, id, shelf.backups.of(id)[0].file));
    expect([restored.world, restored.links, shelf.list().length]).toEqual([session.world, [], 2]);
  });

  test("are taken every twenty minutes, and the last twelve are kept with every manual one", async () => {
    const { shelf, id, session } = barrow();
    shelf.backUp(id);
    shelf.backups.takeIfDue(id, session.file);
    shelf.backups.takeIfDue(id, session.file);
    expect(shelf.backups.of(id)).toHaveLength(2);
    for (let count = 0; count < 14; count++) {
      await new Promise((resolve) => setTimeout(resolve, 2));
      shelf.backups.takeIfDue(id, session.file, Date.now() + 21 * 60_000);
    }
    expect(shelf.backups.of(id).map(({ automatic }) => automatic)).toEqual([...Array(12).fill(true), false]);
  });
});
