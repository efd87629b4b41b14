import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Rooms } from "../../server/room.js";
import { restoreBackup } from "../../store/copies.js";
import { Sqlite } from "../../store/sqlite.js";
import { tempFolder, tempShelf } from "../../testing/folders.js";
import { FIXTURES } from "../../testing/saved.js";
import { served } from "../../testing/served.js";

const OLD = `${FIXTURES}/format-1/adnd2e-every-kind`;
const names = ({ campaign }) => campaign.characters.map(({ name }) => name);
const add = (session, name) => session.act({ step: { do: "character.add", name } });

function barrow(shelf = tempShelf()) {
  const id = shelf.create("The barrow", "d20", (session) => add(session, "Ada"));
  return { shelf, id, session: shelf.open(id), path: shelf.pathOf(id) };
}

describe.each([
  ["cut short", (path) => truncateSync(path, statSync(path).size / 2)],
  ["not a Lychgate campaign", (path) => writeFileSync(path, "Eggs, flour, candles. ".repeat(40))],
  ["it is empty", (path) => truncateSync(path, 0)],
])("a file of which the message is “%s”", (cause, spoil) => {
  test("is named with its cause and left untouched, even if it was open", () => {
    const { shelf, id, session, path } = barrow();
    spoil(path);
    const bytes = readFileSync(path);
    expect(() => add(session, "Bo")).toThrow(cause);
    expect(() => shelf.open(id)).toThrow(cause);
    expect(shelf.list()).toMatchObject([{ problem: expect.stringContaining(cause) }]);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test("is restored from its backup, and can go to the bin, come back and be destroyed", async () => {
    const { shelf, id, path } = barrow();
    shelf.backUp(id);
    spoil(path);
    const isBinned = () => shelf.list().find((each) => each.id === id)?.deleted;
    expect(names(shelf.open(restoreBackup(shelf, id, shelf.backups.of(id)[0].file)))).toEqual(["Ada"]);
    await expect(shelf.destroy(id)).rejects.toThrow("in the bin");
    for (const binned of [true, false, true]) {
      await shelf.setBinned(id, binned);
      expect(isBinned()).toBe(binned);
    }
    await shelf.destroy(id);
    expect(isBinned()).toBeUndefined();
  });
});

describe.each([
  ["renamed into place", renameSync],
  ["copied over it", copyFileSync],
])("a file that is %s while the campaign is open", (_, replace) => {
  test("is what the next action builds on, though it has had as many changes", () => {
    const [here, there] = [barrow(), barrow()];
    add(here.session, "Bo");
    add(there.session, "Cy");
    replace(there.path, here.path);
    add(here.session, "Di");
    const reopened = tempShelf(here.shelf.folder).open(here.id);
    expect(names(reopened)).toEqual(["Ada", "Cy", "Di"]);
    expect([...here.session.journal()]).toEqual([...reopened.journal()]);
  });

  test("reaches the screens, and is migrated if it is older", async () => {
    const client = await served();
    const { id, path } = await client.campaign("d20", []);
    const { pushes, settled } = await client.listen({ token: client.secret, campaign: id });
    const arriving = join(tempFolder(), "arriving");
    copyFileSync(`${OLD}.lychgate`, arriving);
    replace(arriving, client.server.shelf.pathOf(id));
    await client.gm("GET", path);
    await settled();
    expect(pushes.at(-1)).toContain('"name":"Wren"');
  });
});

test.each([
  [
    "an unreadable folder of backups",
    ({ shelf, id }) => writeFileSync(shelf.disk.pathOf(`backups/${id}`), ""),
    "a file is where",
  ],
  ["an emptied file", ({ path }) => truncateSync(path, 0), "it is empty"],
])("%s fails the automatic backup, and nothing else", (_, spoil, cause) => {
  const campaign = barrow();
  const { shelf, id, session } = campaign;
  const room = new Rooms(shelf, () => {}).open(id);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  try {
    add(session, "Bo");
    mkdirSync(shelf.disk.pathOf("backups"));
    spoil(campaign);
    vi.runAllTimers();
  } finally {
    vi.useRealTimers();
  }
  expect(room.backupProblem).toContain(cause);
  barrow(shelf);
  expect(shelf.list()).toHaveLength(2);
});

test("a campaign whose id another program takes while it is being saved gets the next", () => {
  const shelf = tempShelf();
  const { saveAs } = Sqlite.prototype;
  const saving = vi.spyOn(Sqlite.prototype, "saveAs").mockImplementationOnce(function (...where) {
    saving.mockRestore();
    barrow(tempShelf(shelf.folder));
    saveAs.apply(this, where);
  });
  expect(shelf.create("The barrow", "d20")).toBe("the-barrow-2");
  expect(names(shelf.open("the-barrow"))).toEqual(["Ada"]);
  expect(readdirSync(shelf.folder)).toHaveLength(2);
});

test("a backup that is dated next year does not put off the others", () => {
  const { shelf, id, session } = barrow();
  const nextYear = new Date(Date.now() + 365 * 24 * 3_600_000);
  utimesSync(shelf.disk.pathOf(shelf.backups.take(id, session.file, "automatic")), nextYear, nextYear);
  for (let count = 0; count < 2; count++) shelf.backups.takeIfDue(id, session.file);
  expect(shelf.backups.of(id)).toHaveLength(2);
});

test.each(["bin", "._the-barrow.lychgate"])("a stray file called %s is passed over", (name) => {
  const { shelf } = barrow();
  writeFileSync(shelf.disk.pathOf(name), "Not ours");
  barrow(shelf);
  expect(shelf.list().map((each) => each.name)).toEqual(["The barrow", "The barrow"]);
});

test.skipIf(process.platform === "win32")("a link to a file that has gone makes no file there", () => {
  const [shelf, gone] = [tempShelf(), join(tempFolder(), "gone.lychgate")];
  symlinkSync(gone, shelf.pathOf("linked"));
  expect(shelf.list()).toMatchObject([{ problem: expect.stringContaining("moved or removed") }]);
  expect(existsSync(gone)).toBe(false);
});

test.runIf(existsSync("/proc/self/fd"))(
  "a file is let go before it is destroyed, as Windows demands",
  async () => {
    const { shelf, id, path } = barrow();
    const isHeld = () =>
      readdirSync("/proc/self/fd").some(
        (fd) => existsSync(`/proc/self/fd/${fd}`) && readlinkSync(`/proc/self/fd/${fd}`) === path,
      );
    await shelf.setBinned(id, true);
    expect(isHeld()).toBe(true);
    const remove = vi.spyOn(shelf.disk, "remove").mockImplementation(isHeld);
    await shelf.destroy(id);
    expect(remove).toHaveReturnedWith(false);
  },
);
