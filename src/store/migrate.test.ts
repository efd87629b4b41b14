import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyChanges, reversed } from "../engine/changes.js";
import { FORMAT_VERSION, Migration } from "../formats/migrations/migration.js";
import { remembering } from "../formats/migrations/reshaping.js";
import { tempShelf } from "../testing/folders.js";
import { FIXTURES, fixture } from "../testing/saved.js";
import { listBackups, restoreBackup } from "./backups.js";

const OLD = "format-1/d20-every-kind";

function shelfWithOld() {
  const shelf = tempShelf();
  copyFileSync(`${FIXTURES}/${OLD}.lychgate`, shelf.pathOf("old"));
  return shelf;
}

test("a reshaping reaches every moment of the history, so undo gives the new shape too", () => {
  const { opening, entries, pending } = JSON.parse(readFileSync(`${FIXTURES}/${OLD}.export.json`, "utf8"));
  const roll = remembering((names) => ({ names }));
  const migration = new Migration(opening, [
    {
      parts: { "d20.taint": (old) => ({ boxed: old }), wordings: () => undefined },
      timers: { "time.waking": () => [] },
      events: { "time.waited": (event) => ({ ...event, kind: "time.passed" }) },
      steps: { "taint.gain": (step) => ({ ...step, do: "taint.take" }) },
    },
    {
      world: (world) => {
        const names = Object.values(world.characters).map(({ name }) => name);
        return { ...world, parts: { ...world.parts, roll: roll(names) } };
      },
    },
  ]);
  const migrated = entries.map((entry) => migration.entry(entry));
  let world = migration.world;
  for (const { changes } of migrated.toReversed()) {
    const characters = Object.values(world.characters);
    expect(world.parts.roll.names).toEqual(characters.map(({ name }) => name));
    for (const { parts } of characters)
      expect(Object.keys(parts["d20.taint"] ?? { boxed: 1 })).toEqual(["boxed"]);
    world = applyChanges(world, reversed(changes));
  }
  expect(world).toEqual({ ...opening, parts: { roll: { names: [] } } });
  const gone = /"(wordings|time\.waking|time\.waited)"/g;
  expect(new Set(JSON.stringify(entries).match(gone)).size).toBe(3);
  expect(JSON.stringify(migrated)).not.toMatch(gone);
  expect(migration.pending(pending).step.do).toBe("taint.take");
});

test("an older file is backed up first, and that backup restores through the same routine", () => {
  const shelf = shelfWithOld();
  const { file, world } = shelf.open("old");
  const [backup, ...others] = listBackups(shelf, "old");
  expect([file.format, backup.automatic, others]).toEqual([FORMAT_VERSION, false, []]);
  // The format is a byte of SQLite's header.
  expect(readFileSync(`${shelf.backupsOf("old")}/${backup.file}`)[63]).toBe(1);
  expect(shelf.open(restoreBackup(shelf, "old", backup.file)).world).toEqual(world);
});

/** Opens the campaign in a process that kills itself before its nth statement. Prints how many there were. */
const DYING = `
  import { Sqlite } from "./dist/store/sqlite.js";
  import { Shelf } from "./dist/store/shelf.js";
  const [folder, fatal] = process.argv.slice(1);
  let count = 0;
  for (const method of ["exec", "run"]) {
    const real = Sqlite.prototype[method];
    Sqlite.prototype[method] = function (...args) {
      if (++count === Number(fatal)) process.kill(process.pid, "SIGKILL");
      // With so small a cache, the file itself is written to long before the commit.
      if (args[0] === "BEGIN IMMEDIATE") real.call(this, "PRAGMA cache_size = 2");
      return real.apply(this, args);
    };
  }
  new Shelf(folder).open("old");
  console.log(count);
`;

function dying(shelf, fatal) {
  return spawn(process.execPath, ["--input-type=module", "-e", DYING, shelf.folder, fatal]);
}

test("a kill at any point of a migration loses nothing", async () => {
  const total = Number(String(await once(dying(shelfWithOld(), 0).stdout, "data")));
  const shelf = shelfWithOld();
  for (const fatal of [2, Math.round(total / 2), total - 3]) {
    expect(await once(dying(shelf, fatal), "exit")).toEqual([null, "SIGKILL"]);
  }
  const [survivor, unharmed] = [shelf.open("old"), fixture(`${OLD}.lychgate`)];
  expect([...survivor.file.journal.after(0)]).toEqual([...unharmed.file.journal.after(0)]);
  expect([survivor.world, survivor.pending]).toEqual([unharmed.world, unharmed.pending]);
});
