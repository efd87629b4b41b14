// Opens a format 1 campaign of many actions: one that stores every kind, played over and over.
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { changesBetween } from "../dist/engine/changes.js";
import { Folder } from "../dist/hosts/node/folder.js";
import { Shelf } from "../dist/store/shelf.js";
import { Sqlite } from "../dist/store/sqlite.js";
import { newHome, timed } from "./harness.js";

const OLD = "src/promises/fixtures/format-1/d20-every-kind";
const { opening, world, entries } = JSON.parse(readFileSync(`${OLD}.export.json`, "utf8"));

function oldCampaign(actions) {
  const disk = new Folder(newHome());
  copyFileSync(`${OLD}.lychgate`, disk.pathOf("old.lychgate"));
  const sqlite = Sqlite.open(disk, "old.lychgate");
  const backToTheStart = JSON.stringify(changesBetween(world, opening));
  sqlite.transaction("IMMEDIATE", () => {
    for (let last = entries.length; last < actions; last += entries.length + 1) {
      sqlite.run(
        `INSERT INTO entries VALUES (?, NULL, 'done', 0, 0, '{"do":"import"}', '[]', ?)`,
        last + 1,
        backToTheStart,
      );
      sqlite.run(
        "INSERT INTO entries SELECT position + ?, NULL, standing, secret, at, step, events, changes FROM entries WHERE position <= ?",
        last + 1,
        entries.length,
      );
    }
  });
  sqlite.close();
  return disk;
}

const rows = {};
for (const actions of [5000, 50_000]) {
  const disk = oldCampaign(actions);
  const megabytes = statSync(disk.pathOf("old.lychgate")).size / 2 ** 20;
  let reports = 0;
  const shelf = new Shelf(disk, () => reports++);
  const before = process.cpuUsage();
  const time = await timed(() => shelf.open("old"));
  const { user, system } = process.cpuUsage(before);
  rows[`${shelf.open("old").position} actions`] = {
    file: `${megabytes.toFixed(0)} MB`,
    "backup, migration and opening": `${(time / 1000).toFixed(1)} s`,
    CPU: `${((user + system) / 1e6).toFixed(1)} s`,
    "progress reports": reports,
  };
  shelf.close();
}
console.table(rows);
