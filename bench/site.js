// Measures the built static site in headless Chromium: its weight, an action in a long campaign, and forecasts.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve as listen } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { chromium } from "@playwright/test";
import { Hono } from "hono";
import { parse } from "yaml";
import { median, ms, newHome, percentile, serve } from "./harness.js";
import { campaignOfLength, requestAt } from "./history.js";

const SITE = "dist/site";
const FORECASTS = ["crypt", "siege", "ghouls", "sins", "mill"].map((name) => `bench/forecasts/${name}.yaml`);

const weightOf = (files) =>
  `${Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(`${SITE}/${file}`)).length, 0) / 1000)} kB`;

const asked = new Set();
const host = new Hono().use(
  async (c, next) => {
    asked.add(c.req.path.replace(/\/$/, "/index.html"));
    // The first screen has to appear without the worker.
    if (c.req.path.includes("/worker-")) await firstScreen;
    await next();
  },
  serveStatic({ root: SITE }),
);
const server = listen({ fetch: host.fetch, port: 0, hostname: "127.0.0.1" });
await once(server, "listening");

// A profile on disk, so that a commit is a real write.
const browser = await chromium.launchPersistentContext(newHome(), {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  serviceWorkers: "block",
});
const page = await browser.newPage();
await page.addInitScript(() => {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.host = this;
    }
  };
  /** Calls a route as the screens do. Gives the text of the answer, and the time from asking to its end. */
  window.call = (method, path, body) =>
    new Promise((resolve) => {
      const [id, chunks, start] = [`${Math.random()}`, [], performance.now()];
      window.host.addEventListener("message", function hear({ data }) {
        if (data.id !== id) return;
        if (data.chunk) chunks.push(data.chunk);
        if (!data.end) return;
        window.host.removeEventListener("message", hear);
        const time = performance.now() - start;
        resolve(new Blob(chunks).text().then((text) => ({ time, end: text.slice(-2000) })));
      });
      window.host.postMessage({
        id,
        fetch: { url: `/api${path}`, method, headers: [], body: JSON.stringify(body) },
      });
    });
});
const url = `http://127.0.0.1:${server.address().port}/`;
const firstScreen = page
  .goto(url)
  .then(() =>
    page
      .getByRole("button", { name: /^Play / })
      .first()
      .waitFor(),
  )
  .then(() => page.evaluate(() => document.fonts.ready));
await firstScreen;
console.log(
  `before the first screen: ${weightOf([...asked].filter((file) => !/worker-|host-|forecast/.test(file)))}`,
);
console.log(
  `in all: ${weightOf(readdirSync(SITE, { recursive: true }).filter((file) => file.includes(".")))}`,
);

async function opened(file) {
  await page.goto(`${url}#/`);
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("region", { name: "Party" }).waitFor({ timeout: 120_000 });
  return `/campaigns/${page.url().split("#/")[1]}`;
}

async function call(...request) {
  const { time, end } = await page.evaluate((args) => window.call(...args), request);
  if (/^{"error"/m.test(end)) throw new Error(end);
  return time;
}

const long = await opened(campaignOfLength(newHome(), 5000).path);
const times = [];
for (let count = 5000; count < 5200; count++) {
  times.push(await call("POST", `${long}/actions`, requestAt(count)));
  await page.waitForTimeout(40);
}
console.log(`an action at 5,000: ${ms(percentile(times, 0.5))} median, ${ms(percentile(times, 0.95))} p95`);

// The same request to each host, on a thread that has answered it before.
const installed = await serve(newHome());
for (const file of [...FORECASTS, "examples/d20.yaml"]) {
  const scenario = parse(readFileSync(file, "utf8"));
  const question = { steps: scenario.steps, ask: scenario.ask };
  const here = `${await opened(file)}/forecast`;
  const { id } = JSON.parse(await installed.api("POST", "/import", scenario));
  const runs = FORECASTS.includes(file) ? 11 : 3;
  const [onSite, onNode] = [[], []];
  for (let run = 0; run < runs; run++) {
    onSite.push(await call("POST", here, question));
    onNode.push(await median(() => installed.api("POST", `/campaigns/${id}/forecast`, question), 1));
  }
  const [site, node] = [onSite, onNode].map((each) => percentile(each, 0.5));
  console.log(`${file}: ${ms(site)} on the site, ${ms(node)} in Node, ${(site / node).toFixed(2)} times`);
}
await browser.close();
process.exit();
