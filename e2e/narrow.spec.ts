import { command, expect, test } from "./support.js";

test.use({ viewport: { width: 390, height: 844 } });

/** Runs in the page. A column that is too narrow breaks its words, and one that is too wide scrolls sideways. */
function misfitsIn(dialog) {
  const misfits = [dialog, ...dialog.querySelectorAll("*")]
    .filter((each) => getComputedStyle(each).overflowX === "auto" && each.scrollWidth > each.clientWidth)
    .map((each) => `.${each.className} scrolls sideways`);
  const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) misfits.push(`“${word}” is broken`);
    }
  }
  return misfits;
}

test("every tool of the GM's fits a phone", async ({ page, lychgate }) => {
  const seen = new Set();
  for (const game of ["break", "true20", "d20"]) {
    await lychgate.open(page, { game, sample: true });
    await page.getByRole("button", { name: "Tools" }).click();
    // The first starts a game night, and the last changes the theme.
    const tools = (await page.getByRole("menuitem").allInnerTexts()).slice(1, -1);
    await page.keyboard.press("Escape");
    for (const name of tools.filter((tool) => !seen.has(tool))) {
      seen.add(name);
      await page.getByRole("button", { name: "Tools" }).click();
      await page.getByRole("menuitem", { name }).click();
      const dialog = page.getByRole("dialog", { name });
      await expect(dialog.locator(".dialog-body").getByRole("button").first()).toBeVisible();
      expect.soft(await dialog.evaluate(misfitsIn), name).toEqual([]);
      await dialog.getByRole("button", { name: "Close" }).click();
    }
  }
  expect(seen.size).toBeGreaterThan(15);
});

test("the first screen and the hero builder fit a phone", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "true20", sample: true });
  await command(page, "Hero builder");
  await page.locator(".paths .candidate").first().click();
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  expect((await name.boundingBox()).width).toBeGreaterThan(140);
  expect(await page.getByRole("dialog").evaluate(misfitsIn)).toEqual([]);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "All campaigns" }).click();
  const title = page.getByRole("region", { name: "Your campaigns" }).getByRole("heading", { level: 3 });
  await title.waitFor();
  expect((await title.boundingBox()).width).toBeGreaterThan(240);
  expect(await page.getByRole("main").evaluate(misfitsIn)).toEqual([]);
});
