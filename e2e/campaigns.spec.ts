import { writeFileSync } from "node:fs";
import { card, expect, test } from "./support.js";

const ADA = { do: "character.add", name: "Ada" };

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a binned campaign says so, and the backups of a destroyed one are restored", async ({
  page,
  lychgate,
}) => {
  const path = await lychgate.open(page, { game: "d20", steps: [ADA] });
  await lychgate.api("POST", `${path}/backups`);
  await lychgate.api("PATCH", path, { deleted: true });
  await expect(page.getByRole("banner")).toContainText("This campaign is in the bin");
  await page.getByRole("link", { name: "All campaigns" }).click();
  page.on("dialog", (question) => question.accept());
  await button(page, "Destroy for good").click();
  await expect(page.getByRole("main")).toContainText("Of “A test”, only backups remain.");
  await button(page, "Backups of A test").click();
  await button(page, "Restore").last().click();
  await expect(card(page, "Ada")).toBeVisible();
});

test("a .lychgate file is saved, and opens from Import at the table", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: [ADA] });
  await page.getByRole("link", { name: "All campaigns" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save A test to a file").click(),
  ]);
  await page.getByRole("link", { name: "A test" }).click();
  await button(page, "Import").click();
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles(await download.path());
  await button(page, "Open it as a new campaign").click();
  await expect(page).toHaveTitle(/A test \(imported\)/);
  await expect(card(page, "Ada")).toBeVisible();
});

test("a damaged campaign has a bin, and backups that cannot be listed say why @installed", async ({
  page,
  lychgate,
}) => {
  writeFileSync(`${lychgate.home}/torn.lychgate`, "Eggs, flour, candles. ".repeat(40));
  await lychgate.api("POST", "/campaigns", { game: "d20", name: "Sound" });
  await lychgate.api("POST", "/campaigns/sound/backups");
  writeFileSync(`${lychgate.home}/backups/torn`, "");
  await page.goto(lychgate.gmLink);
  await button(page, "Backups of torn").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "a file is where a folder should be",
  );
  await page.keyboard.press("Escape");
  await button(page, "Put torn in the bin").click();
  await expect(page.getByRole("main")).toContainText("“torn” is in the bin.");
});
