import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Rooms } from "../../server/room.js";
import { restoreBackup } from "../../store/copies.js";
import { tempFolder, tempShelf } from "../../testing/folders.js";
import { FIXTURES, fixture } from "../../testing/saved.js";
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

/** Does `work` in a process that kills itself before its nth statement, and otherwise prints how many there were. */
function dying(shelf, work, fatal = 0) {
  const script = `
    import { readFileSync } from "node:fs";
    import { archiveIn } from "./dist/formats/archive.js";
    import { Folder } from "./dist/hosts/node/folder.js";
    import { Libsql } from "./dist/hosts/node/libsql.js";
    import { importCampaign } from "./dist/store/archive.js";
    import { openFromFile } from "./dist/store/copies.js";
    import { Shelf } from "./dist/store/shelf.js";
    let count = 0;
    for (const method of ["exec", "run"]) {
      const real = Libsql.prototype[method];
      Libsql.prototype[method] = function (...args) {
        // With so small a cache, the file itself is written to long before the commit.
        if (args[0] === "BEGIN IMMEDIATE") real.call(this, "PRAGMA cache_size = 2");
        real.apply(this, args);
        if (++count === ${fatal}) process.kill(process.pid, "SIGKILL");
      };
    }
    const shelf = new Shelf(new Folder(process.argv[1]));
    ${work};
    console.log(count);`;
  return spawn(process.execPath, ["--input-type=module", "-e", script, shelf.folder]);
}

const statementsIn = async (child) => Number(String(await once(child.stdout, "data")));
const expectKilled = async (child) => expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);

test("a kill at any point of a migration loses nothing", async () => {
  const [spare, shelf, work] = [tempShelf(), tempShelf(), 'shelf.open("old")'];
  for (const each of [spare, shelf]) copyFileSync(`${OLD}.lychgate`, each.pathOf("old"));
  const total = await statementsIn(dying(spare, work));
  // Once the backup is written but not yet named, half-way, and just before the commit.
  for (const fatal of [2, Math.round(total / 2), total - 3]) await expectKilled(dying(shelf, work, fatal));
  const [survivor, unharmed] = [shelf.open("old"), fixture("format-1/adnd2e-every-kind.lychgate")];
  expect([...survivor.file.journal.after(0)]).toEqual([...unharmed.file.journal.after(0)]);
  expect([survivor.world, survivor.pending]).toEqual([unharmed.world, unharmed.pending]);
});

test.each([
  `importCampaign(shelf, archiveIn(readFileSync("${OLD}.export.json")))`,
  `openFromFile(shelf, "old", readFileSync("${OLD}.lychgate"))`,
])("a kill at the last moment leaves no campaign, and its litter is swept later: %s", async (work) => {
  const shelf = tempShelf();
  await expectKilled(dying(shelf, work, await statementsIn(dying(tempShelf(), work))));
  expect(shelf.list()).toEqual([]);
  for (const file of readdirSync(shelf.folder)) utimesSync(join(shelf.folder, file), 0, 0);
  barrow(shelf);
  expect(readdirSync(shelf.folder)).toEqual(["the-barrow.lychgate"]);
});
