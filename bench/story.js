// What the GM has written must not slow play: pages with pictures, and adventures, at the usual size and ten times it.
import { randomBytes } from "node:crypto";
import { ms, newHome, PARTY, percentile, serve, timed } from "./harness.js";

const RUNS = 100;
const WORDS =
  "the drowned miller keeps a lantern under black water and nobody in the village will say why".split(" ");
const TAINT = { do: "taint.gain", track: "corruption", amount: 0, dc: 10 };

const prose = (seed, words) =>
  Array.from({ length: words }, (_, at) => WORDS[(seed + at * at) % WORDS.length]).join(" ");
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const server = await serve(newHome());

async function p95(work) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timed(() => work(run)));
  return ms(percentile(times, 0.95));
}

async function campaign() {
  const { id } = JSON.parse(await server.api("POST", "/campaigns", { game: "d20" }));
  const call = (method, route, body) => server.api(method, `/campaigns/${id}${route}`, body);
  const act = (step) => call("POST", "/actions", { step });
  for (const character of PARTY) await act({ do: "character.add", ...character });
  await server.seatTable(id);
  return { call, act };
}

async function withPages(count, megabytes) {
  const { call, act } = await campaign();
  const steps = [];
  for (let at = 0; at < count; at++) {
    const image = Buffer.concat([Buffer.from("RIFF....WEBP"), randomBytes(at < megabytes ? 2 ** 20 : 0)]);
    const picture = at < megabytes ? JSON.parse(await call("POST", "/images", image)).id : undefined;
    const kind = at % 4 ? "person" : "clue";
    steps.push({
      do: "page.save",
      title: `Page ${at}`,
      kind,
      text: prose(at, 300),
      gmNotes: `Secret${at}.`,
      picture,
    });
  }
  await act({ do: "import", steps });
  return {
    "view's size": kB((await act(TAINT)).length),
    action: await p95(() => act(TAINT)),
    "page's edit": await p95((run) => act({ do: "page.save", title: "Page 7", text: prose(run, 301 + run) })),
    search: await p95((run) => call("GET", `/search?for=lantern+secret${count - 1 - run}`)),
  };
}

async function withAdventures(count, length) {
  const { call, act } = await campaign();
  const scenes = Array.from({ length }, (_, at) => ({
    scene: `Scene ${at}`,
    readAloud: prose(at, 100),
    ...TAINT,
  }));
  for (let at = 0; at < count; at++)
    await act({ do: "adventure.save", name: `Adventure ${at}`, steps: scenes });
  const view = await act(TAINT);
  const { name, steps } = JSON.parse(view).pictures.adventures.onTable;
  const stored = async () =>
    JSON.stringify(JSON.parse(JSON.parse(await call("GET", "/export/campaign")).text).entries).length;
  const action = await p95(() => act(TAINT));
  const before = await stored();
  // As the editor sends it.
  const edited = steps.map((scene, at) => (at ? { id: scene.id } : { ...scene, readAloud: prose(99, 100) }));
  await act({ do: "adventure.save", name, replaces: name, steps: edited });
  return { "view's size": kB(view.length), action, "one scene's edit stores": kB((await stored()) - before) };
}

// So that the first row does not pay for the compiler.
await withPages(10, 0);
console.log(`Times are p95 of ${RUNS}, over HTTP, with six phones connected.`);
console.table({
  "100 pages, 20 MB of pictures": await withPages(100, 20),
  "1,000 pages, 200 MB of pictures": await withPages(1000, 200),
});
console.table({
  "10 adventures of 20 scenes": await withAdventures(10, 20),
  "100 adventures of 20 scenes": await withAdventures(100, 20),
  "10 adventures of 200 scenes": await withAdventures(10, 200),
});
process.exit();
