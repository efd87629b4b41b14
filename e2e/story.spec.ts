import { readFileSync } from "node:fs";
import { command, expect, expectAccessible, journal, test } from "./support.js";

const PARTY = ["Ada", "Bo"].map((name) => ({ do: "character.add", name, con: 10, wis: 10 }));
const MILL = { do: "place.add", name: "Mill" };
const PORTRAIT = { name: "tam.png", mimeType: "image/png", buffer: readFileSync("docs/images/phone.png") };

const button = (within, name) => within.getByRole("button", { name, exact: true });
const nextScene = (page) => page.getByRole("region", { name: "Next scene" });
const shot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

test("a person and a clue are written, linked, found and searched", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: [...PARTY, MILL] });
  const dialog = page.getByRole("dialog");
  await button(page, "Pages").click();
  await expect(button(dialog, "New page")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Title")).toBeFocused();
  await dialog.getByLabel("Title").fill("Old Tam");
  await dialog.getByLabel("Place", { exact: true }).selectOption("Mill");
  await dialog
    .getByLabel("Text")
    .fill("He keeps **[[A letter]]**. <b>Hush</b> ![a crow](https://example.com/crow.png)");
  await dialog.getByLabel("GM's notes").fill("He drowned the miller.");
  await dialog.locator("form input[type=file]").setInputFiles(PORTRAIT);
  await expect(dialog.getByRole("img", { name: "Its picture" })).toBeVisible();
  await shot(page, "editor");
  await button(dialog, "Save").click();
  const reader = dialog.getByRole("article");
  await expect(reader).toContainText("He keeps A letter. <b>Hush</b> a crow");
  await expect(reader.getByRole("img")).toHaveAccessibleName("Old Tam");
  await expectAccessible(page);
  await shot(page, "reader");

  await button(reader, "A letter").click();
  await expect(dialog.getByLabel("Title")).toHaveValue("A letter");
  await dialog.getByRole("radio", { name: "Clue", exact: true }).check();
  await button(dialog, "New page").click();
  await expect(dialog.getByRole("radio", { name: "Person" }), "another page, another draft").toBeChecked();
  await page.reload();
  await button(page, "Pages unsaved draft").click();
  await expect(dialog.getByLabel("Title")).toHaveValue("A letter");
  await dialog.getByLabel("Place", { exact: true }).selectOption("Mill");
  await button(dialog, "Save").click();
  await button(reader, "Edit").click();
  await dialog.getByLabel("Title").fill("The last letter");
  await button(dialog, "Save").click();
  await button(dialog, "Old Tam").click();
  await expect(reader).toContainText("He keeps The last letter.");
  await page.keyboard.press("Escape");

  await expect(button(page, "Clues: 1 of 1 unfound")).toBeVisible();
  await page.getByRole("checkbox", { name: "Bo", exact: true }).check();
  await page.getByRole("checkbox", { name: "Found: The last letter" }).click();
  await expect(journal(page)).toContainText("Clue found by Bo: The last letter.");
  await page.reload();
  await expect(button(page, "Clues: all found")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Bo", exact: true })).toBeChecked();
  await command(page, "drowned the miller");
  await expect(reader.getByRole("img")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await command(page, "2d6+1");
  await expect(journal(page)).toContainText("The GM's roll");

  await command(page, "Import");
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "The weir.md", mimeType: "text/markdown", buffer: Buffer.from("It *roars*.") });
  await button(dialog, "Keep it as a page").click();
  await expect(dialog.getByRole("article", { name: "The weir" })).toContainText("It roars.");

  await button(reader, "Edit").click();
  await dialog.getByLabel("Text").fill("It whispers.");
  await button(dialog, "Remove").click();
  await expect(button(dialog, "The weir")).toBeHidden();
  await button(dialog, "Close").click();
  await expect(button(page, "Pages"), "no draft is flagged that cannot be reached").toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Pages unsaved draft").click();
  await expect(dialog.getByLabel("Text")).toHaveValue("It whispers.");
});

test("time stops at the GM's own event, and a long absence begins with Previously", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: [...PARTY, { do: "note", text: "Tim lied." }] });
  await button(page, "Edit the note").click();
  await page.getByLabel("The note", { exact: true }).fill("Tam lied.");
  await button(page, "Save").click();
  await button(page, "Put an event on the clock").click();
  await page.getByLabel("What happens").fill("The sluice opens");
  await page.getByLabel("In", { exact: true }).fill("2 hours");
  await shot(page, "cue-form");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Coming up" })).toContainText("The sluice opens");
  await button(page, "Rest").click();
  await expect(page.getByText("Time will stop after 2 hours, for “The sluice opens”.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "+day").click();
  await expect(button(page, "Day 1, 20:00")).toBeVisible();
  await shot(page, "due");

  await page.clock.setFixedTime(Date.now() + 3 * 24 * 3600 * 1000);
  await page.reload();
  await expect(page.getByRole("dialog", { name: "Previously…" })).toContainText(
    /Tam lied.*Now: The sluice opens/,
  );
  await shot(page, "previously");
  await expect(button(page, "To the table")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Previously…").focus();
  await page.keyboard.press("Tab");
  await expect(button(page, "Play it"), "Tab goes down the stage as the eye does").toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: /^Due now/ })).toBeHidden();
  await expect(button(page, "Let the rest pass")).toBeVisible();
  await page.keyboard.press("Shift+G");
  await expect(button(page, "Day 2, 18:00")).toBeVisible();
});

test("two endings are written as a fork, previewed, and only one is played", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: PARTY });
  const dialog = page.getByRole("dialog");
  await shot(page, "empty");
  await button(page, "Write your first scene").click();
  await expect(dialog.getByLabel("Name", { exact: true })).toBeFocused();
  await page.keyboard.type("The weir");
  await dialog.getByLabel("Title").fill("Dusk");
  await shot(page, "prepare");
  await button(dialog, "Wait").click();
  await dialog.getByLabel("How long").fill("1 hour");
  await button(dialog, "Add a scene").click();
  await expect(dialog.getByLabel("Title")).toBeFocused();
  await page.keyboard.type("The choice");
  await button(dialog, "A fork: one of several ways").click();
  await expect(button(dialog, "A fork: one of several ways")).toBeFocused();
  const way = (number) => dialog.getByRole("group", { name: `Way ${number}` });
  await way(1).getByLabel("Title").fill("They burn it");
  await way(2).getByLabel("Title").fill("They drink");
  await way(2).getByLabel("Add a condition").press("ArrowDown");
  await expect(way(2).getByLabel("Which field"), "an arrow opens the list, and adds nothing").toBeHidden();
  await page.keyboard.press("Escape");
  await way(2).getByLabel("Add a condition").selectOption("Only if…");
  await expect(way(2).getByLabel("Which field")).toBeVisible();
  await button(dialog, "Save").click();
  await expect(dialog.getByRole("alert")).toHaveText('Scene 2: Say what "corruption level" must be.');
  const offered = () =>
    way(2)
      .getByLabel("Must be")
      .evaluate(({ list }) => [...list.options].map(({ value }) => value));
  expect(await offered()).toEqual(["none", "mild", "moderate", "severe", "lost"]);
  await way(2).getByLabel("Must be").fill("moderat");
  await expect(way(2).getByRole("group", { name: "Open only if" })).toContainText('Did you mean "moderate"?');
  await shot(page, "misspelt");
  await way(2).getByLabel("Which field").selectOption("corruption");
  await expect(dialog.getByRole("alert")).toBeHidden();
  await way(2).getByLabel("How it compares").selectOption("is at most");
  await way(2).getByLabel("Must be").fill("3+");
  await expect(way(2).getByRole("group", { name: "Open only if" })).toContainText(
    '"at most" must be a number',
  );
  await expect(way(2).getByLabel("Must be")).toHaveAttribute("aria-invalid", "true");
  await way(2).getByLabel("Must be").fill("3");
  await button(way(2), "Add an action").click();
  await expect(way(2).getByLabel("What happens")).toBeFocused();
  await button(way(2), "Expose to taint").click();
  await way(2).getByRole("textbox", { name: "Points", exact: true }).fill("42");
  await expect(dialog.getByRole("region", { name: "Forecast" })).toContainText("50% that anyone is lost");
  await expectAccessible(page);
  await shot(page, "fork");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Write scenes unsaved draft" }).click();
  await button(dialog, "Hide the forecast").click();
  await shot(page, "folded");
  await button(dialog, "To the table").click();
  await expect(dialog).toBeHidden();

  await command(page, "The choice");
  await expect(nextScene(page)).toContainText("Either “They burn it” or “They drink”.");
  await expect(journal(page)).not.toContainText("Scene:");
  await button(page, "All scenes").click();
  await nextScene(page).getByRole("heading", { name: "They burn it" }).click();
  await shot(page, "ways");
  await button(page, "Play this way").click();
  await expect(nextScene(page)).toContainText("The end: They burn it");
  await expect(button(page, "Play scene")).toBeHidden();
});

test("a handout stays on one phone until it is taken back @installed", async ({
  page,
  lychgate,
  browser,
}) => {
  const path = await lychgate.open(page, { game: "d20", steps: PARTY });
  const { links } = await lychgate.api("POST", `${path}/invitations`);
  const phone = await browser.newPage({ viewport: { width: 375, height: 700 } });
  await phone.goto(lychgate.origin + links[0].path);
  await button(page, "Pages").click();
  await page.locator("input[type=file]").setInputFiles(PORTRAIT);
  await page.getByRole("group", { name: "Shown to" }).getByLabel("Ada").click();
  await expect(phone.getByRole("img", { name: "tam" })).toBeVisible();
  await shot(phone, "phone");
  await phone.reload();
  await phone.getByText("tam", { exact: true }).click();
  await button(phone, "tam").click();
  await expect(button(phone, "tam")).toHaveAttribute("aria-pressed", "true");
  await button(phone, "tam").click();
  await phone.evaluate(() => Object.assign(window, { print() {} }));
  await button(phone, "Print").click();
  await phone.emulateMedia({ media: "print" });
  await expect(phone.getByRole("img", { name: "tam" })).toBeVisible();
  await expect(phone.getByRole("heading", { name: "Ada" })).toBeHidden();
  await shot(phone, "printed");
  await phone.emulateMedia({ media: "screen" });
  await expect(phone.getByRole("heading", { name: "Ada" })).toBeVisible();
  await button(page, "Take it back").click();
  await expect(phone.getByRole("region", { name: "Handouts" })).toBeHidden();
  await phone.close();
});

test("another adventure is edited twice and brought to the table, where it stays", async ({
  page,
  lychgate,
}) => {
  const steps = [
    { do: "adventure.save", name: "Winter", steps: [{ scene: "Frost", do: "wait", for: "1 day" }] },
  ];
  await lychgate.open(page, { game: "d20", sample: true, steps });
  await expect(page.getByRole("list", { name: "Who and what is here" })).toContainText("Goody Marl");
  await shot(page, "sample");
  await page.keyboard.press("w");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Adventure", { exact: true }).selectOption("Winter");
  await dialog.getByRole("button", { name: /Frost/ }).click();
  await dialog.getByLabel("Read aloud").fill("The well *cracks*.");
  await button(dialog, "Save").click();
  await expect(dialog.getByText("Saved", { exact: true })).toBeVisible();
  await dialog.getByLabel("Title").fill("Thaw");
  await button(dialog, "To the table").click();
  await expect(nextScene(page)).toContainText(/Thaw.*The well cracks\./);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(nextScene(page)).toContainText("Thaw");
});

test("a name is improvised, and a line is copied only as the players know it", async ({ page, lychgate }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lychgate.open(page, { game: "d20", steps: [...PARTY, { do: "show", text: "A bell rings." }] });
  await command(page, "2d6");
  const copy = async (words) => {
    const line = journal(page).getByText(words);
    await line.hover();
    await button(
      journal(page).locator(".journal-entry").filter({ hasText: words }),
      "Copy for the players' chat",
    ).click();
  };
  await copy("A bell rings.");
  await expect(page.getByText("Copied, as the players know it.")).toBeVisible();
  await copy("The GM's roll");
  await expect(page.getByText("The players know nothing of this")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("A bell rings.");

  await page.keyboard.press("Control+k");
  await page.keyboard.type("name");
  const offer = page.getByRole("option").filter({ hasText: "A name" }).first();
  const offered = await offer.innerText();
  await shot(page, "names");
  await offer.click();
  const title = page.getByRole("dialog").getByLabel("Title");
  await expect(title).toHaveValue(/\w+ \w+/);
  expect(offered).toContain(await title.inputValue());
});
