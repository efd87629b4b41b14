import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { generator } from "../../engine/dice/seeded.js";
import { DAY } from "../../engine/duration.js";
import { tempFolder, tempShelf } from "../../testing/folders.js";
import { SOAKING } from "../../testing/monkey.js";
import { spawned } from "../../testing/served.js";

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
