import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const form = (page, name) => page.getByRole("form", { name });
const toSettle = (page) => page.getByRole("region", { name: "So far" });

async function pick(page, noun, name) {
  await button(page, `Add a ${noun}`).click();
  await page.getByRole("textbox", { name: `Find a ${noun}` }).fill(name);
  await page.keyboard.press("Enter");
}

test("a hero is built, driven to a disorder, and holds a séance", async ({ page, lychgate }) => {
  const steps = [
    { do: "character.add", name: "Bo" },
    { do: "entity.describe", name: "The Widow", level: 2, cha: 3 },
  ];
  await lychgate.open(page, { game: "true20", steps, dice: "real" });

  await button(page, "Hero builder").click();
  await button(page, /^Occultist/).click();
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await button(page, "Remove Eidetic Memory").click();
  await pick(page, "feat", "Jaded");
  await expectAccessible(page);
  await button(page, "Add to the party").click();
  // 2 for a hero of 1st level, 2 for Wisdom and 2 for Jaded.
  await expect(card(page, "Ada")).toContainText(/Sanity\s*\+6/);

  await card(page, "Ada").getByRole("checkbox", { name: "Ada" }).check();
  await command(page, "Sanity save");
  await page.getByRole("textbox", { name: "Or Difficulty" }).fill("20");
  await page.keyboard.press("Enter");
  await roll(page, /Sanity/, 4);
  await button(prompt(page), "Pass on the rest").click();
  await expect(journal(page)).toContainText(/Ada is unhinged/);

  await command(page, "Trade the track for a disorder");
  await form(page, "Trade the track").locator("[type=submit]").click();
  await roll(page, /d20/, 8);
  await button(page, "+day").click();
  await expect(card(page, "Ada")).toContainText("Paranoia");

  await command(page, "Hold a séance");
  await page.getByRole("group", { name: "Assistants" }).getByText("Bo").click();
  await page.getByLabel("Spirit called by name").selectOption("The Widow");
  await expect(page.getByRole("region", { name: "The reckoning" })).toContainText("Difficulty 20");
  await expectAccessible(page);
  await form(page, "Hold a séance").locator("[type=submit]").click();
  await roll(page, /Bo Charisma/, 10);
  await roll(page, /Ada Charisma/, 20);
  const seance = page.getByRole("region", { name: "The Widow is present" });
  await expect(seance).toContainText("3 minutes left");
  await expectAccessible(page);
  await button(seance, "Bo lets go").click();
  await roll(page, /Will/, 19);
  await expect(journal(page)).toContainText("The Widow is dismissed");
});

test("the builder says why a choice is barred, levels a hero up and writes the sheet", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "true20" });
  await button(page, "Hero builder").click();
  await button(page, /^Soldier/).click();
  await page.getByLabel("Name", { exact: true }).fill("Cy");
  await button(page, "Add to the party").click();

  await button(card(page, "Cy"), "Warrior 1").click();
  await button(page, "Level up or revise").click();
  await button(page, "Level up").click();
  await page.getByLabel("Role", { exact: true }).selectOption("Psychic");
  await pick(page, "feat", "Knockout Punch");
  await expect(toSettle(page)).toContainText("Knockout Punch needs Improved Strike.");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("needs Improved Strike");
  await expectAccessible(page);
  await button(page, "Remove Knockout Punch").click();
  await pick(page, "power", "Second Sight");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await command(page, "Hero sheets");
  const sheet = page.getByRole("article", { name: "Cy's sheet" });
  await expect(sheet).toContainText(/Warrior 1.*Psychic 1/);
  await expect(sheet).toContainText("Second Sight Rank 4.");
  await expectAccessible(page);
});

test("a new campaign's series limits the builder, which takes a role of the GM's own", async ({
  page,
  lychgate,
}) => {
  await page.goto(lychgate.gmLink);
  await button(page, "New campaign").click();
  await page.getByLabel("Name", { exact: true }).fill("Camp Stillwater");
  await page.getByRole("dialog").getByText("True20").click();
  await page.getByLabel("Kind of group").selectOption("Accidental tourists");
  await expectAccessible(page);
  await button(page, "Begin").click();

  await button(page, "Hero builder").click();
  await expect(button(page, "From nothing: Warrior")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Roles of your own").click();
  const roles = page.getByRole("dialog", { name: "Roles of your own" });
  await roles.getByLabel("Name", { exact: true }).fill("Slasher");
  await button(roles, "Save the role").click();
  await expect(button(roles, "Withdraw")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "An adversary" }).check();
  await button(page, "From nothing: Slasher").click();
  await expect(toSettle(page)).toContainText("Slasher 1");
  await expectAccessible(page);
});
