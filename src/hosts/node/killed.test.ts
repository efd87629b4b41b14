import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { generator } from "../../engine/dice/seeded.js";
import { DAY } from "../../engine/duration.js";
import { tempFolder, tempShelf } from "../../testing/folders.js";
import { SOAKING } from "../../testing/monkey.js";
import { FIXTURES, fixture } from "../../testing/saved.js";
import { spawned } from "../../testing/served.js";

const OLD = `${FIXTURES}/format-1/adnd2e-every-kind`;
const KILLS = SOAKING ? 200 : 4;

test(`killed ${KILLS} times while writing, it keeps each action that it acknowledged, and none in part`, {
  timeout: KILLS * 15_000,
}, async () => {
  const [home, between] = [tempFolder(), generator(1)];
  const setUp = tempShelf(home);
  const id = setUp.create("The barrow", "d20");
  const dusk = setUp.open(id).world.now;
  setUp.close();
  const acknowledged = [];
  for (let kill = 0; kill < KILLS; kill++) {
    const client = await spawned(home);
    const write = async (requestId) => {
      await client.gm("POST", `/campaigns/${id}/actions`, { step: { do: "wait", for: "1 day" }, requestId });
      acknowledged.push(requestId);
    };
    // Several at once, so that the server is never idle when the blow falls.
    const writeUntilDead = async (writer) => {
      for (let count = 0; ; count++) await write(`${kill} ${writer} ${count}`);
    };
    await write(`${kill}`);
    const writers = Promise.allSettled([1, 2, 3].map(writeUntilDead));
    await sleep(between(1, 150));
    client.child.kill("SIGKILL");
    const [endings] = await Promise.all([writers, once(client.child, "exit")]);
    for (const { reason } of endings) expect(reason.code).toMatch(/^ECONN|EPIPE/);
  }
  const { file, world, position } = tempShelf(home).open(id);
  expect(acknowledged.filter((request) => !file.journal.hasRequest(request))).toEqual([]);
  expect(world.now).toBe(dusk + position * DAY);
  expect(file.sqlite.all("SELECT count(*) AS entries FROM mentions")).toEqual([{ entries: position }]);
  expect(file.sqlite.all("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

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
  shelf.create("The barrow", "d20");
  expect(readdirSync(shelf.folder)).toEqual(["the-barrow.lychgate"]);
});
