import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { callWorker, hostSite } from "./site-host.js";
import { test as base, card, command, expect, expectAccessible, journal, prompt } from "./support.js";

const OLD = "src/promises/fixtures/format-1/adnd2e-every-kind.lychgate";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const samples = (page) => page.getByRole("button", { name: /^Play / });
const clock = (page) => page.getByTitle("Set the clock");
const api = (page, ...call) => page.evaluate(callWorker, call);
const idOn = (page) => page.url().split("#/")[1];

const test = base.extend({
  site: async ({ context }, use) => {
    const site = await hostSite();
    const faults = [];
    context.on("weberror", (thrown) => faults.push(thrown.error().message));
    context.on("request", (request) => {
      const url = request.url().replace("table.test", "127.0.0.1");
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(url);
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },
  // An ordinary context keeps its files in memory, and has no quota to speak of.
  onDisk: async ({ playwright, launchOptions }, use, testInfo) => {
    const options = { ...launchOptions, serviceWorkers: "block" };
    const context = await playwright.chromium.launchPersistentContext(
      testInfo.outputPath("profile"),
      options,
    );
    await use(context);
    await context.close();
  },
});

async function playSample(page, url) {
  await page.goto(url);
  await samples(page).first().click();
  await expect(clock(page)).toHaveText(/Day 1, 18:00/);
}

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click.click()]);
  return download;
}

test.describe("on an iPad", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test("each sample's first roll is three taps away", async ({ page, site }) => {
    for (const index of [0, 1, 2, 3]) {
      await page.goto(site.url);
      await samples(page).nth(index).tap();
      const nextScene = page.getByRole("region", { name: "Next scene" });
      const rolled = prompt(page).or(journal(page).getByText(/\d (vs|on) \d*d?\d|dark powers weigh/));
      await button(page, "Play scene").tap();
      await expect(rolled.or(nextScene.getByText("2 of")).first()).toBeVisible();
      // Any sooner would be a double tap.
      await page.waitForTimeout(550);
      if (!(await rolled.count())) await button(page, "Play scene").tap();
      await expect(rolled.first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);
    }
    await page.setViewportSize({ width: 1133, height: 744 });
    expect((await page.getByRole("banner").locator(".top-bar").boundingBox()).height, "one row").toBeLessThan(
      60,
    );
  });
});

test("a file goes from the installed app to the site and back, with its history", async ({
  page,
  site,
}, testInfo) => {
  await page.goto(site.url);
  await page.locator("input[type=file]").setInputFiles(OLD);
  await expect(card(page, "Wren")).toBeVisible();
  const { position } = await api(page, "GET", `/campaigns/${idOn(page)}`);
  await button(page, "Invite").click();
  await expect(page.getByRole("dialog")).toContainText("phones needs the installed app");
  await expectAccessible(page);
  const download = await downloaded(page, button(page, "Save to a file"));
  expect(download.suggestedFilename()).toBe("ravenloft.lychgate");
  copyFileSync(await download.path(), testInfo.outputPath("handed-over.lychgate"));
  const env = { ...process.env, LYCHGATE_HOME: testInfo.outputPath() };
  const exported = execFileSync(process.execPath, ["dist/cli/main.js", "export", "handed-over", "campaign"], {
    env,
  });
  const { text } = await api(page, "GET", `/campaigns/${idOn(page)}/export/campaign`);
  expect(String(exported)).toBe(text);
  expect(JSON.parse(text).entries).toHaveLength(position);
});

test("a campaign that an older version left in the browser is backed up and migrated", async ({
  page,
  site,
}) => {
  await playSample(page, site.url);
  const url = page.url();
  await page.goto(`${site.url}assets/lychgate.svg`);
  // Each of the pool's files is a header of 4,096 bytes, which begins with its name, and then the database.
  const plant = async (base64) => {
    const pool = await (await navigator.storage.getDirectory()).getDirectoryHandle(".lychgate");
    for await (const slot of (await pool.getDirectoryHandle(".opaque")).values()) {
      const header = (await slot.getFile()).slice(0, 4096);
      if (!/^\/the-ossuary[\w-]*\.lychgate\0/.test(await header.text())) continue;
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      await new Blob([await header.arrayBuffer(), bytes]).stream().pipeTo(await slot.createWritable());
    }
  };
  await expect(() => page.evaluate(plant, readFileSync(OLD, "base64"))).toPass();
  await page.goto(url);
  await expect(card(page, "Yew")).toBeVisible();
  const backups = await api(page, "GET", `/campaigns/${idOn(page)}/backups`);
  expect(backups.map(({ file }) => file).join()).toContain("-format-1.lychgate");
});

test("the shared screen is a second window, which outlasts the GM's reload", async ({ page, site }) => {
  await playSample(page, site.url);
  await button(page, "Invite").click();
  const [screen] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, "Open the shared screen").click(),
  ]);
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Day 1, 18:00");
  await page.reload();
  await button(page, "+hour").click();
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Day 1, 19:00");
});

test("a second tab says so, and takes over; the end of a game night offers a file", async ({
  page,
  context,
  site,
}) => {
  await playSample(page, site.url);
  await command(page, "Start a game night");
  await expect(journal(page)).toContainText("Game night 1 begins");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole("alert")).toContainText("open in another tab");
  await button(second, "Use it here").click();
  await expect(button(page, "Use it here")).toBeVisible();
  await expect(journal(second)).toContainText("Game night 1 begins");
  await command(second, "End the game night");
  await downloaded(second, button(second, "Save to a file").last());
  await second.goto(site.url);
  await expect(second.getByRole("region", { name: "Your campaigns" })).toContainText(
    /Saved to a file(?!.*played since)/,
  );
});

test("a tab killed while it writes loses nothing that was acknowledged", async ({ onDisk, site }) => {
  let page = await onDisk.newPage();
  await playSample(page, site.url);
  const [url, path] = [page.url(), `/campaigns/${idOn(page)}`];
  const { position: first } = await api(page, "GET", path);
  for (const lifetime of [250, 410]) {
    let acknowledged = 0;
    const write = async () => {
      const step = { do: "wait", for: "1 minute" };
      for (;;)
        acknowledged = Math.max(
          (await api(page, "POST", `${path}/actions`, { step })).position,
          acknowledged,
        );
    };
    const writers = Promise.allSettled([write(), write(), write()]);
    await expect.poll(() => acknowledged).toBeGreaterThan(first);
    await page.waitForTimeout(lifetime);
    (await onDisk.newCDPSession(page)).send("Page.crash").catch(() => {});
    await writers;
    await page.close();
    page = await onDisk.newPage();
    await page.goto(url);
    const { world, entries } = JSON.parse((await api(page, "GET", `${path}/export/campaign`)).text);
    expect(entries.length).toBeGreaterThanOrEqual(acknowledged);
    expect(world.now).toBe((18 * 60 + entries.length - first) * 60);
  }
});

test("full storage gives a message and changes nothing, and a campaign can still be saved", async ({
  onDisk,
  site,
}) => {
  const page = await onDisk.newPage();
  await playSample(page, site.url);
  const [devTools, origin, path] = [
    await onDisk.newCDPSession(page),
    new URL(site.url).origin,
    `/campaigns/${idOn(page)}`,
  ];
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // What the open files have already been granted is theirs until they are closed.
  await page.reload();
  await button(page, "+hour").click();
  await expect(page.getByRole("main")).toContainText("this browser has no room left");
  await expect(clock(page)).toHaveText(/18:00/);
  expect((await api(page, "POST", "/campaigns", { game: "d20", sample: true })).error).toMatch(
    /no room left/,
  );
  await button(page, "Invite").click();
  await downloaded(page, button(page, "Save to a file"));
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  expect((await api(page, "POST", `${path}/actions`, { step: { do: "wait", for: "1h" } })).clock).toBe(
    "Day 1, 19:00",
  );
  expect((await api(page, "GET", "/home")).campaigns).toMatchObject([{ clock: "Day 1, 19:00" }]);
});

test("a browser with no storage says so, and plays a sample", async ({ page, site }) => {
  // A page that is not secure has no private files, and a browser that blocks cookies has no `localStorage`.
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get, configurable: true });
  });
  await page.goto(site.url.replace("127.0.0.1", "table.test"));
  await expect(page.getByRole("main")).toContainText("gives Lychgate no storage");
  await samples(page).first().click();
  await button(page, "+hour").click();
  await expect(clock(page)).toHaveText(/19:00/);
  await expect(page.getByRole("banner")).toContainText("only until the tab closes");
});

test.describe("once it is cached", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works with the host gone, and an update waits for the GM", async ({ page }) => {
    let release = "";
    const site = await hostSite((c, next) =>
      c.req.path.endsWith("/sw.js")
        ? c.body(readFileSync("dist/site/sw.js", "utf8") + release, 200, {
            "Content-Type": "text/javascript",
          })
        : next(),
    );
    await playSample(page, site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await expect(clock(page)).toBeVisible();
    release = "\n// The next release";
    await page.evaluate(async () => {
      window.isSamePage = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    site.close();
    await button(page, "+hour").click();
    await expect(clock(page)).toHaveText(/19:00/);
    await page.getByRole("link", { name: "All campaigns" }).click();
    await expect(button(page, "Update now")).toBeVisible();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
    await page.getByRole("link", { name: /Ossuary/ }).click();
    await expect(clock(page)).toHaveText(/19:00/);
    await button(page, "Forecast").click();
    await expect(page.getByRole("region", { name: "Forecast" })).toContainText("anyone is lost");
  });
});
