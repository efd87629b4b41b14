import { readFileSync } from "node:fs";
import { card, command, expect, expectAccessible, journal, test } from "./support.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const PARTY = [
  { do: "character.add", name: "Ada" },
  { do: "character.add", name: "Bo" },
];

test("a counter that grows each night is made from the card, and touches nobody else", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: PARTY });
  await button(page, "Add a counter to Ada").click();
  await page.keyboard.type("Curse");
  await page.getByLabel("Up to").fill("6");
  await page.getByLabel("Each rest adds").fill("1");
  await page.keyboard.press("Enter");
  await expect(card(page, "Ada")).toContainText("Curse0of 6");
  await page.keyboard.press("z");
  await expect(page.getByLabel("Wake at")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(journal(page)).toContainText("Ada's Curse rises by 1, to 1.");
  await expect(card(page, "Bo")).toContainText("Curse0of 6");
  await button(card(page, "Bo"), "Raise Curse").click();
  await expect(card(page, "Bo")).toContainText("Curse1of 6");

  await button(page, "Add a condition to Bo").click();
  await page.keyboard.type("Hears the bell");
  await page.getByRole("textbox", { name: /^For/ }).fill("2 hours");
  await page.keyboard.press("Enter");
  await expect(card(page, "Bo")).toContainText("Hears the bell 2 hours left");
  await expectAccessible(page);
  await button(card(page, "Bo"), "End").click();
  await expect(card(page, "Bo")).not.toContainText("Hears the bell");
});

test("a rule is written from nothing, with its faults marked, a trial and a forecast", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "any", steps: PARTY });
  await command(page, "Your own rules");
  const list = (name) => page.getByRole("group", { name, exact: true });
  await page.getByLabel("These rules are called").fill("The curse");
  await button(page, "Add track").click();
  await page.getByLabel("The track").fill("curse");
  await list("Tracks").getByLabel("to", { exact: true }).fill("3");
  await button(page, "Add stage").click();
  await list("stages").getByLabel("From", { exact: true }).fill("3");
  await page.getByLabel("it is called").fill("Taken");
  await list("stages").getByLabel("Say more").selectOption("out");
  await page.getByLabel("takes them out of play as").fill("lost");
  await button(page, "Add trigger").click();
  await page.getByLabel("The trigger").fill("nightly");
  await page.getByLabel("fires on", { exact: true }).selectOption("rest");
  await list("Triggers").getByLabel("Add step").selectOption("gain");
  const raise = page.getByLabel("Raise", { exact: true });
  await raise.fill("cures");
  await expect(raise).toHaveAttribute("aria-invalid", "true");
  await expect(list("Triggers")).toContainText('Did you mean "curse"?');
  await raise.fill("curse");

  const aside = page.getByRole("complementary", { name: "Try it" });
  await expect(aside).toContainText("after 3 times");
  await button(aside, "Try it").click();
  await expect(aside).toContainText("Ada's Curse rises by 1, to 1.");
  await expectAccessible(page);
  await button(page, "Add to this campaign").click();
  await expect(button(page, "Save")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(card(page, "Ada")).toContainText("Curse0of 3");
});

test("a shipped set is changed, saved as a file, removed and brought back", async ({ page, lychgate }) => {
  const steps = ["percentile-sanity", "doom-clock"].map((set) => ({ do: "ruleset.save", set }));
  await lychgate.open(page, { game: "any", steps: [...steps, ...PARTY] });
  await button(page, "Raise Doom").click();
  await button(page, "Percentile sanity").click();
  await expect(page.getByRole("form", { name: "Sanity check" })).toContainText("50%");
  await command(page, "Your own rules");
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText(/after (about )?\d+ times/);
  await page.getByLabel("to", { exact: true }).first().fill("40");
  await button(page, "Save").click();
  await expect(button(page, "Save as a file")).toBeEnabled();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").click(),
  ]);
  const buffer = readFileSync(await download.path());
  await button(page, "Remove from this campaign").click();
  await expect(page.getByLabel("These rules are called")).toHaveValue("Doom clock");
  await page
    .getByRole("dialog")
    .locator("[type=file]")
    .setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer });
  await button(page, "Add to this campaign").click();
  await expect(button(page, "Save")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(card(page, "Ada")).toContainText("Sanity40of 40");
});
