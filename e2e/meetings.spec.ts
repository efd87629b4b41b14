import { card, command, expect, expectAccessible, journal, prompt, test } from "./support.js";

const form = (page, name) => page.getByRole("form", { name });

test("a rest says how long it will be and what it will bring, before it starts", async ({
  page,
  lychgate,
}) => {
  const steps = [
    { do: "character.add", name: "Ada", hp: 20, damage: 8 },
    { do: "character.add", name: "Bo" },
    { do: "place.add", name: "Inn", haunting: { dc: 18 } },
    { do: "enter", place: "Inn" },
    { do: "clock.set", time: "23:00" },
  ];
  await lychgate.open(page, { game: "d20", steps });
  await page.keyboard.press("z");
  const outlook = page.getByRole("list", { name: "What it will bring" });
  await expect(outlook).toContainText("They sleep for 7 hours.");
  await expect(outlook).toContainText("Ada: no healing, which takes 8 hours.");
  await expect(outlook).toContainText("Will DC 18, or 1 depravity");
  await expectAccessible(page);
  await page.getByLabel("Wake at").fill("07:00");
  await expect(outlook).toContainText("Ada: a full night's recovery.");
  await page.keyboard.press("Enter");
  await expect(card(page, "Ada")).toContainText("HP 13/20");
});

test("a creature's type is shown as a guess, and a D&D place offers its own haunting first", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, {
    game: "d20",
    steps: [{ do: "character.add", name: "Ada", phobias: ["undead"] }],
  });
  await command(page, "Meet a creature");
  const meeting = form(page, "Meet a creature");
  await meeting.getByRole("textbox", { name: /^Creature/ }).fill("shadow demon");
  await expect(
    meeting.getByRole("group", { name: /a guess from its name/ }).getByLabel("Outsiders"),
  ).toBeChecked();
  await meeting.getByText("Undead", { exact: true }).click();
  await expect(meeting).toContainText("Ada has a mild phobia of undead.");
  await meeting.locator("[type=submit]").click();
  await expect(journal(page)).toContainText("shadow demon (undead, CR 1)");

  await page.getByRole("button", { name: "Add a place" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox", { name: "Taint on entering" }).check();
  await expect(dialog.getByLabel("Save DC")).toHaveValue("20");
  await dialog.getByRole("checkbox", { name: "Haunted site" }).check();
  await expect(dialog.getByLabel("Will DC for a night here")).toHaveValue("20");
  await expect(dialog.getByText(/Haunted sites \(BREAK!!\)/).first()).toBeVisible();
});

test("an exorcism is led by someone who can, and its odds count the entity's save", async ({
  page,
  lychgate,
}) => {
  const steps = [
    { do: "character.add", name: "Ada" },
    { do: "character.add", name: "Bo", cha: 30, skills: ["Knowledge (supernatural) 1"] },
    { do: "entity.describe", name: "Wisp", will: 14 },
    { do: "possession.attempt", entity: "Wisp", victim: "Ada", willing: true },
  ];
  await lychgate.open(page, { game: "true20", dice: "real", steps });
  await command(page, "Perform an exorcism");
  const rite = form(page, "Perform an exorcism");
  // Bo passes on anything but a 1, and the entity then fails on 1 to 5.
  await expect(rite).toContainText("24% to succeed");
  await rite.locator("[type=submit]").click();
  for (const label of ["Bo Charisma d20", "Bo Will d20"]) {
    await prompt(page).getByRole("textbox", { name: label }).fill("20");
    await page.keyboard.press("Enter");
  }
  await expect(prompt(page).getByRole("textbox", { name: "Wisp Will d20" })).toBeVisible();
});

test("dread is prepared in the words that the table uses", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: [{ do: "character.add", name: "Ada" }] });
  await command(page, "Prepare and forecast");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("What happens").fill("dread");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText(/Failing.*Dazed.*Stunned.*Paralyzed.*Passing.*Unharmed/);
});
