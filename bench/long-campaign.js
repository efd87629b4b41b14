import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seededDice } from "../dist/engine/dice/seeded.js";
import { openShelf } from "../dist/hosts/node/home.js";
import { ms, newHome, PARTY, percentile, serve, timed } from "./harness.js";
import { scrolling } from "./scrolling.js";

const TIMED_ACTIONS = 400;

/** An evening's play that can go on for ever. One action in fifty is a secret that changes a sheet, and is never revealed. */
function requestAt(count) {
  const who = PARTY[Math.floor(count / 50) % PARTY.length].name;
  if (count % 50 === 0)
    return { step: { do: "taint.gain", who, track: "corruption", amount: 1 }, secret: true };
  if (count % 50 === 25) return { step: { do: "character.edit", who, corruption: 0 } };
  const steps = [
    { do: "check.roll", check: "fort", dc: 15 },
    { do: "wait", for: "10 minutes" },
    { do: "note", text: `The bell rings for the ${count}th time.` },
    { do: "fear.inflict", source: "The bell", level: "shaken", for: "1d4 rounds", dc: 12 },
    { do: "whisper", who, text: "It is behind you." },
  ];
  return { step: steps[count % steps.length] };
}

function campaignOfLength(home, actions) {
  const [shelf, source] = [openShelf(home), seededDice(1)];
  const id = shelf.create("Long", "d20", (session) => {
    for (const character of PARTY) session.setUp({ do: "character.add", ...character });
    for (let count = 0; count < actions; count++) session.act({ ...requestAt(count), source });
  });
  shelf.close();
  return { id, megabytes: statSync(shelf.pathOf(id)).size / 2 ** 20 };
}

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
