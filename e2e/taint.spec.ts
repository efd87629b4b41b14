import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const meter = (page, name, track = "Corruption") => card(page, name).getByRole("img", { name: track });
const group = (page, name) => button(page.getByRole("navigation", { name: "Actions" }), name);
const form = (page, name) => page.getByRole("form", { name });

async function fillIn(within, values) {
  for (const [name, value] of Object.entries(values)) {
    await within.getByLabel(name, { exact: true }).fill(String(value));
  }
}

async function addCharacter(page, values) {
  await button(page, "Add a character").click();
  await fillIn(page.getByRole("dialog"), values);
  await button(page, "Add character").click();
  await expect(card(page, values.Name)).toBeVisible();
}

/** Waits for the action to end, so that the next click is not lost on a disabled button. */
async function rollAll(page, faces) {
  for (const [name, face] of Object.entries(faces)) await roll(page, name, face);
  await expect(prompt(page)).toBeHidden();
}

test("a party is tainted in a crypt, one is healed in time, and a killed server loses nothing", async ({
  page,
  lychgate,
}) => {
  await page.goto(lychgate.gmLink);
  await button(page, "New campaign").click();
  await fillIn(page.getByRole("dialog"), { Name: "The barrow" });
  await page.getByRole("radio", { name: "D&D 3.5" }).check();
  await button(page, "Begin").click();
  await addCharacter(page, { Name: "Ada", Level: 7, Constitution: 14, Fortitude: 5 });
  await addCharacter(page, { Name: "Bo", Level: 7, Constitution: 14, Fortitude: 7 });
  await button(page, "Add a place").click();
  await page.getByRole("checkbox", { name: "Taint on entering" }).check();
  await fillIn(page.getByRole("dialog"), { Name: "Crypt", "Save DC": 20 });
  await button(page, "Add place").click();
  const ground = page.getByRole("region", { name: "Tainted ground" });
  await expect(ground.getByRole("row", { name: "Ada" })).toContainText("70% to fail");

  await page.getByRole("radio", { name: "Real" }).click();
  await expect(page.getByRole("radio", { name: "Real" })).toBeChecked();
  await button(page, "Enter").click();
  await rollAll(page, { "Ada Fortitude": 14, "Bo Fortitude": 13 });
  await expect(meter(page, "Ada")).toHaveAccessibleName("Corruption 1: mild. Mild sets in after 1 day.");
  await expect(meter(page, "Bo")).toHaveAccessibleName("Corruption 0: none.");

  // The daily saves are DC 15, 20 and 25. Only Bo's third falls short.
  await button(page, "+day").click();
  await rollAll(page, { "Ada Symptom": 4, "Ada Fortitude": 10, "Bo Fortitude": 8 });
  await expect(card(page, "Ada")).toContainText("Feet curl −10 ft. speed");
  await button(page, "+day").click();
  await rollAll(page, { "Ada Fortitude": 15, "Bo Fortitude": 13 });
  await button(page, "+day").click();
  await rollAll(page, { "Ada Fortitude": 20, "Bo Fortitude": 17 });
  await expect(meter(page, "Ada")).toHaveAccessibleName("Corruption 1: mild.");
  await expect(meter(page, "Bo")).toHaveAccessibleName("Corruption 1: mild. Mild sets in after 1 day.");
  await expectAccessible(page);

  await button(page, "Leave").click();
  await command(page, "Wait");
  await fillIn(form(page, "Wait"), { "How long": "23h59m" });
  await page.keyboard.press("Enter");
  await expect(meter(page, "Bo")).toHaveAccessibleName(/sets in after 1 minute/);

  // A minute too many, and undo gives it back.
  await button(page, "+minute").click();
  await rollAll(page, { "Bo Symptom": 7 });
  await expect(card(page, "Bo")).toContainText("Palsy");
  await button(page, "Undo").click();
  await expect(card(page, "Bo")).not.toContainText("Palsy");

  await card(page, "Bo").getByRole("checkbox").check();
  await group(page, "Cleanse").click();
  await page.getByRole("radio", { name: "Heal" }).check();
  await expect(form(page, "Cleanse by spell")).toContainText("In time to stop mild setting in");
  await page.keyboard.press("Control+Enter");
  await expect(meter(page, "Bo")).toHaveAccessibleName("Corruption 0: none.");
  await button(page, "Untick all").click();

  await group(page, "Dread").click();
  await page.keyboard.press("Enter");
  await roll(page, "Ada Will", 16);
  await lychgate.kill();
  await lychgate.start();
  await page.reload();
  await expect(prompt(page).getByRole("textbox")).toHaveAccessibleName("Bo Will d20");
  await rollAll(page, { "Bo Will": 17 });
  await expect(journal(page)).toContainText("Ada fails Will against shock: 16 vs 17.");
  await expect(card(page, "Ada")).toContainText(/Dazed.*Feet curl/);
  await expect(card(page, "Bo")).not.toContainText(/Dazed|Palsy/);
  await expect(meter(page, "Ada")).toHaveAccessibleName("Corruption 1: mild.");
});

test("only the one with a phobia rolls, once for each kind of creature", async ({ page, lychgate }) => {
  const steps = [
    { do: "character.add", name: "Ada", level: 7, will: 4, phobias: "oozes-and-vermin" },
    { do: "character.add", name: "Bo" },
  ];
  await lychgate.open(page, { game: "d20", dice: "real", steps });
  const meet = async (creature, cr) => {
    await button(page, "They meet…").click();
    await fillIn(form(page, "Meet a creature"), {
      "Creature, such as spiders or a ghoul": creature,
      "Challenge Rating": cr,
    });
  };
  await button(page, "Start a fight").click();
  const bar = page.getByRole("group", { name: "Encounter" });
  await expect(bar).toContainText("Round 1");

  await meet("centipedes", "1/2");
  await expect(form(page, "Meet a creature")).toContainText("Chance to fail:Ada 35%");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await rollAll(page, { "Ada Will": 7 });
  await expect(bar).toContainText("Ada shaken");

  await meet("more centipedes", "1/2");
  await page.keyboard.press("Enter");
  await expect(journal(page)).toContainText("Nobody needs to roll");

  await meet("a giant spider", 2);
  await page.keyboard.press("Enter");
  await rollAll(page, { "Ada Will": 11 });
  await expect(card(page, "Ada")).toContainText("Frightened");
  await button(bar, "End").click();
  await expect(card(page, "Ada")).not.toContainText(/Frightened|Shaken/);
});

test("symptoms bite in the right round, and roll from the card in one click", async ({ page, lychgate }) => {
  const steps = [
    { do: "character.add", name: "Ada", corruption: 1, corruptionRow: 10, depravity: 1, depravityRow: 5 },
    { do: "character.add", name: "Bo", fort: 3, corruption: 1, corruptionRow: 5 },
  ];
  await lychgate.open(page, { game: "d20", dice: "real", steps });
  const bar = page.getByRole("group", { name: "Encounter" });
  await card(page, "Ada").getByRole("checkbox").check();
  await button(bar, "Surprise the ticked").click();
  await expect(bar.getByRole("status")).toHaveText("Ada dazed, flat-footed");
  await page.keyboard.press("f");
  await expect(bar).toContainText("Round 2");
  await expect(bar.getByRole("status")).toHaveText("Ada dazed");
  await button(bar, "Next round").click();
  await expect(bar.getByRole("status")).toHaveText("Ada staggered, winded");

  await button(card(page, "Bo"), "Runs or charges").click();
  await rollAll(page, { "Bo Fortitude": 16 });
  await expect(card(page, "Bo")).toContainText("Fatigued");
});

test("a dread save takes three clicks, shows its odds first, and is remembered", async ({
  page,
  lychgate,
}) => {
  const steps = [
    { do: "character.add", name: "Ada", level: 7, fort: 6 },
    { do: "character.add", name: "Bo", level: 8, fort: 2 },
  ];
  await lychgate.open(page, { game: "d20", dice: "real", steps });
  const dread = form(page, "Call a dread save");
  await group(page, "Dread").click();
  await dread.getByRole("radio", { name: "Weariness" }).check();
  await expect(dread).toContainText("Fortitude DC 17");
  await expect(dread).toContainText("Ada 50%Bo 70%");
  await expectAccessible(page);
  await dread.locator("[type=submit]").click();
  await rollAll(page, { "Ada Fortitude": 11, "Bo Fortitude": 14 });
  await expect(card(page, "Bo")).toContainText("Fatigued");
  await expect(card(page, "Ada")).not.toContainText("Fatigued");

  await group(page, "Dread").click();
  await expect(dread.getByRole("radio", { name: "Weariness" })).toBeChecked();
  // Obsession's ladder has two rungs, so the third gives way to the second.
  await dread.getByRole("radio", { name: "Staggered" }).check();
  await dread.getByRole("radio", { name: "Obsession" }).check();
  await expect(dread.getByRole("radiogroup", { name: "Failing" }).getByLabel("Confused")).toBeChecked();
});
