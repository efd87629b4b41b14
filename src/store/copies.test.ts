import { expect, test, vi } from "vitest";
import { tempShelf } from "../testing/folders.js";
import { goneCampaigns, nameInFile, openFromFile, restoreBackup, saveToFile } from "./copies.js";

function barrow(name = "The barrow") {
  const shelf = tempShelf();
  const id = shelf.create(name, "d20", (session) => session.setUp({ do: "character.add", name: "Ada" }));
  return { shelf, id, session: shelf.open(id) };
}

test("a campaign opens from its file with its history, beside the first and without its links", () => {
  const { shelf, session } = barrow();
  session.relink(() => [{ who: 1, key: "adas-own" }]);
  const bytes = saveToFile(session);
  expect(nameInFile(shelf, "x.lychgate", bytes)).toBe("The barrow");
  const copy = shelf.open(openFromFile(shelf, "x.lychgate", bytes));
  expect([copy.settings.name, copy.world, copy.links]).toEqual(["The barrow (imported)", session.world, []]);
  copy.act({ step: { do: "undo" } });
  expect(copy.campaign.characters).toEqual([]);
});

test("the shelf knows when a campaign was last saved to a file, and whether it has been played since", () => {
  const { shelf, session } = barrow();
  const saved = () => shelf.list()[0].saved;
  expect(saved()).toBeUndefined();
  saveToFile(session);
  expect(saved()).toEqual({ at: expect.closeTo(Date.now(), -5), isCurrent: true });
  session.setUp({ do: "wait", for: "1 hour" });
  expect(saved().isCurrent).toBe(false);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2), "damaged"],
  ["of another program", (bytes) => bytes.fill(0, 68, 72), "not a Lychgate campaign"],
  ["of a later format", (bytes) => bytes.fill(99, 63, 64), "a newer Lychgate"],
])("a file that is %s is refused, and leaves nothing", (_, spoil, cause) => {
  const shelf = tempShelf();
  expect(() => openFromFile(shelf, "x.lychgate", spoil(saveToFile(barrow().session)))).toThrow(cause);
  expect(shelf.disk.list("")).toEqual([]);
});

test("a destroyed campaign is listed by its backups, until those go too", async () => {
  const { shelf, id } = barrow();
  shelf.backUp(id);
  await shelf.setBinned(id, true);
  await shelf.destroy(id);
  expect(goneCampaigns(shelf, shelf.list())).toEqual([{ id, name: "The barrow" }]);
  const restored = shelf.open(restoreBackup(shelf, id, shelf.backups.of(id)[0].file));
  expect(restored.settings).toMatchObject({ name: "The barrow (restored)", deleted: false });
  await shelf.backups.dropAll(id);
  expect(goneCampaigns(shelf, shelf.list())).toEqual([]);
});

test("a campaign that cannot be written to goes to the bin with no copy made, and comes back or is destroyed", async () => {
  const { shelf, id } = barrow();
  const read = vi.spyOn(shelf.disk, "read");
  const bin = async () => {
    shelf.open(id).file.sqlite.exec("PRAGMA query_only = 1");
    await shelf.setBinned(id, true);
    expect(tempShelf(shelf.disk).list()).toMatchObject([{ id, deleted: true }]);
  };
  await bin();
  await shelf.setBinned(id, false);
  shelf.open(id).setUp({ do: "character.add", name: "Bo" });
  expect(shelf.list()).toMatchObject([{ party: ["Ada", "Bo"], deleted: false }]);
  await bin();
  await shelf.destroy(id);
  expect([shelf.list(), read.mock.calls]).toEqual([[], []]);
});

test("a campaign whose contents are nonsense does not stop the list", () => {
  const { shelf, session } = barrow();
  shelf.create("Sound", "d20");
  session.file.sqlite.run("UPDATE entries SET changes = 'nonsense'");
  const problems = tempShelf(shelf.disk)
    .list()
    .map(({ name, problem }) => [name, problem]);
  expect(problems.sort()).toEqual([
    ["Sound", undefined],
    ["the-barrow", expect.stringContaining("damaged")],
  ]);
});

test.each(["夜".repeat(200), "𠀋".repeat(100), "👻", "../.."])(
  "a campaign called %.8s has a file",
  (name) => {
    const { shelf, id } = barrow(name);
    shelf.backUp(id);
    expect(shelf.list()).toMatchObject([{ name }]);
  },
);

test("no campaign's file has the name of a device on Windows", () => {
  expect(barrow("Con").id).toBe("con-2");
});

test("bytes go into a table and come out the same", () => {
  const { sqlite } = barrow().session.file;
  const bytes = Uint8Array.from({ length: 300_000 }, (_, at) => at % 251).subarray(7);
  sqlite.exec("CREATE TABLE things (bytes BLOB) STRICT");
  sqlite.run("INSERT INTO things VALUES (?)", bytes);
  expect(Buffer.compare(sqlite.blob("SELECT bytes FROM things"), bytes)).toBe(0);
  expect(sqlite.blob("SELECT bytes FROM things WHERE 0")).toBeUndefined();
});
