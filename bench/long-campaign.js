import { setTimeout as sleep } from "node:timers/promises";
import { ms, newHome, percentile, serve, timed } from "./harness.js";
import { campaignOfLength, requestAt } from "./history.js";
import { scrolling } from "./scrolling.js";

const TIMED_ACTIONS = 400;

/** The time of each request in a search that finds nothing. */
async function searchInVain(server, path) {
  const times = [];
  let before = "";
  const turnPage = async () => {
    before = JSON.parse(await server.api("GET", `${path}/journal?search=unheard-of&before=${before}`)).older;
  };
  while (before !== null) times.push(await timed(turnPage));
  return times;
}

const rows = {};
for (const actions of [500, 5000, 50_000]) {
  const home = newHome();
  const { id, megabytes } = campaignOfLength(home, actions);
  const server = await serve(home);
  const path = `/campaigns/${id}`;
  const opening = await timed(() => server.api("GET", path));
  await server.seatTable(id);
  const times = [];
  for (let count = actions; count < actions + TIMED_ACTIONS; count++) {
    times.push(await timed(() => server.api("POST", `${path}/actions`, requestAt(count))));
    await sleep(20);
  }
  const older = await timed(() => server.api("GET", `${path}/journal?before=${actions / 2}`));
  const search = await searchInVain(server, path);
  rows[`${actions} actions`] = {
    file: `${megabytes.toFixed(1)} MB`,
    open: ms(opening),
    "action p50": ms(percentile(times, 0.5)),
    "action p95": ms(percentile(times, 0.95)),
    "older page": ms(older),
    "search all": ms(search.reduce((sum, time) => sum + time)),
    "search page": ms(Math.max(...search)),
    "frame p95": await scrolling(server.gmLink),
    server: `${server.megabytes().toFixed(0)} MB`,
  };
  server.stop();
}
console.table(rows);
process.exit();
