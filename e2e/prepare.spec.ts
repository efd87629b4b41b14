import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

// At a score of 10, 42 points of taint are the end of a character.
const ADA = { do: "character.add", name: "Ada", con: 10, wis: 10, fort: 4, will: 4 };
const DRAUGHT = { scene: "The black well", do: "taint.gain", track: "depravity", amount: 42, dc: 15 };

const button = (within, name) => within.getByRole("button", { name, exact: true });
const forecast = (page) => page.getByRole("region", { name: "Forecast" });
const verdicts = (page) => forecast(page).getByRole("status").filter({ hasText: "anyone is lost" });
const nextScene = (page) => page.getByRole("region", { name: "Next scene" });

test("an adventure is built, forecast, given a new DC and played", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: [ADA], dice: "real" });
  await command(page, "Prepare and forecast");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Thirst");
  await dialog.getByLabel("Title").fill("The black well");
  await dialog.getByLabel("Read aloud").fill("The bucket comes up warm.");
  await dialog.getByLabel("What happens").fill("expose to taint");
  await page.keyboard.press("Enter");
  const points = dialog.getByRole("textbox", { name: "Points", exact: true });
  await points.fill("lots");
  await expect(dialog.getByText("needs mending")).toBeVisible();
  await expect(points).toHaveAttribute("aria-invalid", "true");
  await points.fill("42");
  const dc = dialog.getByRole("textbox", { name: /DC/ });
  await dc.fill("15");
  // At +4, a 10 or less fails.
  await expect(verdicts(page)).toHaveText("50% that anyone is lost");
  await expect(forecast(page)).toContainText("Exact");
  await expect(forecast(page)).toContainText("The most harmful scene is The black well.");

  await dialog.getByLabel("Compare with").selectOption("This version, as I edit on");
  await dc.fill("10");
  await expect(verdicts(page)).toHaveText(["25% that anyone is lost", "50% that anyone is lost"]);
  await expect(forecast(page).getByRole("img")).toHaveAccessibleName(/25%.*50%/);
  await expectAccessible(page);

  await button(dialog, "To the table").click();
  await expect(nextScene(page)).toContainText("The bucket comes up warm.");
  await button(nextScene(page), "Play scene").click();
  await expect(prompt(page)).toContainText("10");
  await roll(page, /Ada/, 6);
  await expect(journal(page)).toContainText("Scene: The black well.");
  await expect(nextScene(page)).toContainText("1 of 1 played");
  await expect(card(page, "Ada")).not.toContainText(/dead/i);
});

test("a DC is solved for, and unsaved work outlasts a reload and goes into a file", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, {
    game: "d20",
    steps: [ADA, { do: "adventure.save", name: "Thirst", steps: [DRAUGHT] }],
  });
  await button(nextScene(page), "Forecast").click();
  await page.getByLabel("Keep the chance of losing anyone under").fill("22");
  await button(page, "Solve").click();
  // DC 9 fails on a 4 or less.
  await expect(forecast(page)).toContainText("is 9, at 20%");
  await button(page, "Use it").click();
  await expect(verdicts(page)).toHaveText("20% that anyone is lost");

  await page.reload();
  await button(nextScene(page), "Forecast").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").click(),
  ]);
  expect(download.suggestedFilename()).toBe("thirst.yaml");
  const buffer = readFileSync(await download.path());
  expect(parse(String(buffer)).steps).toEqual([{ ...DRAUGHT, dc: 9 }]);

  await page.goto(lychgate.origin);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "thirst.yaml", mimeType: "text/yaml", buffer });
  await expect(page.getByRole("heading", { name: "Thirst", level: 1 })).toBeVisible();
  await expect(nextScene(page)).toContainText("The black well");
  await expect(card(page, "Ada")).toBeVisible();
});

test("a scenario file is added to the campaign, and a long forecast of it is stopped", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: [{ ...ADA, hp: 900 }] });
  const open = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "vigil.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  const vigil = `name: The vigil
game: d20
steps:
  - times: 20000
    steps: [{ do: health.damage, amount: 1d20 }, { do: health.heal, amount: 1d20 }]
`;
  await command(page, "Import");
  await open(vigil.replace("times", "tmies"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("vigil.yaml, line 4");
  await open(vigil);
  await button(page, "Add it to this campaign").click();

  await expect(page.getByRole("dialog").getByLabel("Name", { exact: true })).toHaveValue("The vigil");
  await expect(forecast(page)).toContainText(/Counting|Simulating/);
  await button(page, "Stop").click();
  await expect(forecast(page)).toContainText("Stopped");
  await page.getByRole("button", { name: /Deal damage/ }).click();
  await page.getByLabel("Whole scene").fill("1");
  await expect(forecast(page)).toContainText("Exact");
});
