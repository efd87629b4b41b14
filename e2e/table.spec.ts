import { card, command, expect, expectAccessible, journal, prompt, test } from "./support.js";

const ADA = { do: "character.add", name: "Ada", con: 14, fort: 5 };

const clock = (page) => page.getByTitle("Set the clock");

test("a sample is one click from the first screen, and every theme is accessible", async ({
  page,
  lychgate,
}) => {
  await page.goto(lychgate.gmLink);
  await expect(page.getByRole("button", { name: /^Play / })).toHaveCount(5);
  expect(page.url(), "the secret leaves the address bar").not.toContain(lychgate.secret);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dark or light" }).click();
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /^Play / })
    .first()
    .click();
  await expect(page.getByRole("region", { name: "Party" }).getByRole("article").first()).toBeVisible();
  await expectAccessible(page);
});

test("two tabs stay in step, and both show that secret and real dice are on @installed", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: [ADA] });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByRole("button", { name: "+hour" }).click();
  await expect(clock(other)).toHaveText("Day 1, 19:00");
  await other.getByRole("button", { name: "Undo" }).click();
  await expect(clock(page)).toHaveText("Day 1, 18:00");

  await page.getByRole("button", { name: "Secret is off" }).click();
  await page.getByRole("radiogroup", { name: "Who rolls the dice" }).getByText("Real").click();
  await other.reload();
  await expect(other.getByRole("button", { name: "Secret is on" })).toHaveText("Secret");
  await expect(other.getByRole("radio", { name: "Real" })).toBeChecked();
});

test("a character, a real roll, time, undo and a rule need no mouse", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", dice: "real" });
  const { keyboard } = page;
  await keyboard.press("a");
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await keyboard.type("Ada");
  await keyboard.press("Enter");
  await expect(card(page, "Ada")).toBeVisible();

  const find = async (words) => {
    await keyboard.press("Control+k");
    await expect(page.getByRole("dialog").locator("input")).toBeFocused();
    await keyboard.type(words);
    await expect(page.getByRole("option").first()).toContainText(new RegExp(words, "i"));
  };
  await find("decoy");
  await keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Call it" })).toBeFocused();
  await keyboard.press("Enter");
  await expect(prompt(page).getByRole("textbox")).toBeFocused();
  await expect(prompt(page).getByRole("button", { name: "Change a die" })).toBeHidden();
  await keyboard.type("14");
  await keyboard.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: /Ada.*14/ })).toHaveCount(1);

  await find("expose to taint");
  await keyboard.press("Enter");
  const points = page.getByRole("textbox", { name: "Points", exact: true });
  await expect(points).toBeFocused();
  await keyboard.type("2");
  await expect(points, "what is typed replaces the usual number").toHaveValue("2");
  await keyboard.press("Escape");

  const tools = page.getByRole("button", { name: "Tools" });
  await tools.press("Enter");
  await page.getByRole("menuitem", { name: "Your own rules" }).press("Enter");
  await expect(page.getByRole("button", { name: "New rule set" })).toBeFocused();
  await keyboard.press("Enter");
  await expect(page.getByLabel("These rules are called")).toBeFocused();
  await keyboard.press("Escape");
  await expect(tools).toBeFocused();
  await keyboard.press("o");
  await expect(page.getByLabel("What happens")).toBeFocused();
  await expect(page.getByRole("checkbox", { name: "Secret" }), "an event is never secret").toBeHidden();
  await keyboard.press("Escape");
  await expect(tools).toBeFocused();

  await keyboard.press("d");
  await expect(clock(page)).toHaveText("Day 2, 18:00");
  await keyboard.press("Control+z");
  await expect(clock(page)).toHaveText("Day 1, 18:00");
  await find("threshold");
  await expectAccessible(page);
});

test("what is coming up can be moved", async ({ page, lychgate }) => {
  const sickened = { do: "condition.add", condition: "sickened", for: "3 hours" };
  await lychgate.open(page, { game: "d20", steps: [ADA, sickened] });
  const comingUp = page.getByRole("region", { name: "Coming up" });
  await comingUp.getByRole("button", { name: /^Reschedule/ }).click();
  await page.getByRole("textbox", { name: "Happens in" }).fill("20 minutes");
  await page.keyboard.press("Enter");
  await comingUp.getByRole("button", { name: "20m" }).click();
  await expect(clock(page)).toHaveText("Day 1, 18:20");
  await expect(card(page, "Ada")).not.toContainText("Sickened");
});

test("a backup is restored as a copy, and a deleted campaign comes back", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: [ADA] });
  await command(page, "Name and backups");
  await page.getByRole("button", { name: "Back up now" }).click();
  await expect(page.getByText("yours")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "+day" }).click();
  await expect(journal(page)).toContainText("1 day");

  await page.getByRole("link", { name: "All campaigns" }).click();
  await page.getByRole("button", { name: "Put A test in the bin" }).click();
  await page.getByRole("button", { name: "Bring it back" }).click();
  await page.getByRole("button", { name: "Backups of A test" }).click();
  await page.getByRole("listitem").filter({ hasText: "yours" }).getByRole("button").click();
  await expect(clock(page)).toHaveText("Day 1, 18:00");
  await expect(card(page, "Ada")).toBeVisible();
  await page.getByRole("link", { name: "All campaigns" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Day 2, 18:00" })).toHaveCount(1);
});

test("a search that follows a fruitless one still reaches the oldest entry", async ({ page, lychgate }) => {
  const steps = Array.from({ length: 45 }, (_, count) => ({ do: "note", text: `The bell tolls ${count}.` }));
  await lychgate.open(page, { game: "d20", steps });
  const search = page.getByRole("searchbox", { name: "Search the journal" });
  await search.fill("organ");
  await expect(journal(page)).toHaveText("Nothing matches.");
  await search.fill("bell");
  await expect(async () => {
    await journal(page).getByRole("listitem").last().scrollIntoViewIfNeeded();
    await expect(journal(page)).toContainText("The bell tolls 0.", { timeout: 200 });
  }).toPass({ timeout: 10_000 });
  await expect(journal(page).getByText(/The bell tolls/)).toHaveCount(45);
});
