import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyChanges, reversed } from "../engine/changes.js";
import { FORMAT_VERSION, Migration } from "../formats/migrations/migration.js";
import { remembering } from "../formats/migrations/reshaping.js";
import { tempShelf } from "../testing/folders.js";
import { FIXTURES, shelved } from "../testing/saved.js";
import { restoreBackup } from "./copies.js";

const OLD = "format-1/d20-every-kind";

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
  const shelf = tempShelf();
  const { file, world } = shelf.open(shelved(shelf, `${OLD}.lychgate`));
  const [backup, ...others] = shelf.backups.of("old");
  expect([file.format, backup.automatic, others]).toEqual([FORMAT_VERSION, false, []]);
  // The format is a byte of SQLite's header.
  expect(shelf.backups.read("old", backup.file)[63]).toBe(1);
  expect(shelf.open(restoreBackup(shelf, "old", backup.file)).world).toEqual(world);
});
