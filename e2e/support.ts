import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Installed, Site } from "./hosts.js";

export { expect };

/** The screens drop a quick second click on one spot. A test means each of its clicks, so it moves away first. */
function clickDeliberately(locators) {
  for (const method of ["click", "check", "uncheck"]) {
    const hasty = locators[method];
    if (hasty.name === "deliberate") continue;
    locators[method] = async function deliberate(options) {
      await this.page().mouse.move(0, 0);
      return hasty.call(this, options);
    };
  }
}

export const test = base.extend({
  page: async ({ page }, use) => {
    clickDeliberately(Object.getPrototypeOf(page.locator("body")));
    await use(page);
  },
  lychgate: async ({ page }, use, { project }) => {
    const lychgate = project.name === "site" ? new Site(page) : new Installed();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await lychgate.start();
    await use(lychgate);
    await lychgate.end();
    expect(faults).toEqual([]);
  },
});

export const card = (page, name) => page.getByRole("article", { name, exact: true });
export const journal = (page) => page.getByRole("list", { name: "Newest first" });
export const prompt = (page) => page.getByRole("form", { name: "Dice wanted" });

/** Chooses the line of Ctrl-K that starts with these words. */
export async function command(page, label) {
  await page.keyboard.press("Control+k");
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .or(page.getByRole("combobox", { name: /^Action/ }))
    .fill(label);
  await page.getByRole("option").filter({ hasText: label }).first().click();
}

/** Types a real die into the first prompt whose name matches, and waits for that prompt to go. */
export async function roll(page, name, face) {
  const input = await prompt(page).getByRole("textbox", { name }).first().elementHandle();
  await input.fill(String(face));
  await input.press("Enter");
  await input.waitForElementState("hidden");
}

/** Two clicks on one spot, `gap` milliseconds apart, whatever is there by the second. */
export async function doubleClick(target, gap) {
  const { mouse } = target.page();
  await mouse.move(0, 0);
  await target.hover();
  // The times are given, so that a busy machine cannot stretch the gap.
  const browser = await target.page().context().newCDPSession(target.page());
  const { x, y, width, height } = await target.boundingBox();
  const start = Date.now();
  const press = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  for (const after of [0, gap]) {
    await new Promise((resolve) => setTimeout(resolve, after));
    for (const type of ["mousePressed", "mouseReleased"])
      await browser.send("Input.dispatchMouseEvent", { ...press, type, timestamp: (start + after) / 1000 });
  }
  await browser.detach();
}

/** Holds back every change by this many milliseconds. */
export async function slowServer(page, delay) {
  await page.unrouteAll();
  await page.route(/\/(actions|answers)$/, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    await route.continue();
  });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
  ).toEqual([]);
}
