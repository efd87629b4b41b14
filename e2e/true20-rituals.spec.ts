import { card, command, expect, expectAccessible, journal, roll, test } from "./support.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const send = (page, name) => page.getByRole("form", { name }).locator("[type=submit]").click();
const reckoning = (page) => page.getByRole("region", { name: "The reckoning" });

const ada = {
  name: "Ada",
  cha: 4,
  wis: 2,
  feats: ["Urban Tracking"],
  skills: ["Knowledge (supernatural) 6", "Gather Information 4"],
};

/** With no offers of a reroll, so that each prompt is a die. */
const open = (page, lychgate, ...steps) =>
  lychgate.open(page, {
    game: "true20",
    dice: "real",
    options: { offerRetries: "none" },
    steps: [
      { do: "character.add", ...ada },
      { do: "place.add", name: "Cellar", wiring: true },
      { do: "enter", place: "Cellar" },
      ...steps,
    ],
  });

test("a fiend is summoned, and then exorcised", async ({ page, lychgate }) => {
  await open(page, lychgate);
  await command(page, "Summon a demon");
  await page.getByLabel("The fiend's level").fill("1");
  await page.getByRole("slider", { name: "Times as long" }).fill("11");
  await expect(reckoning(page)).toContainText("Difficulty 17");
  await expectAccessible(page);
  await send(page, "Summon a demon");
  await roll(page, /Charisma/, 12);
  await roll(page, /Will/, 20);
  await roll(page, /Sanity/, 20);

  await command(page, "Ghosts and fiends");
  const dossier = page.getByRole("dialog").getByRole("region", { name: "Summoned fiend" });
  await expect(dossier).toContainText("Serves Ada.");
  await expectAccessible(page);
  await button(dossier, "Exorcise").click();
  await page.getByLabel("The entity's save").fill("10");
  // 10 + 10, 2 for fatigue, and 2 for the Corruption of the summoning.
  await expect(reckoning(page)).toContainText("Difficulty 24");
  await expectAccessible(page);
  await send(page, "Perform an exorcism");
  await roll(page, /Charisma/, 19);
  await roll(page, /Ada Will/, 20);
  await roll(page, /Will/, 9);
  await expect(journal(page)).toContainText("Summoned fiend is cast back to its own plane");
  await expectAccessible(page);
});

test("a zombie is raised, and laid with salt", async ({ page, lychgate }) => {
  await open(page, lychgate);
  await command(page, "Raise a zombie");
  await page.getByLabel("Whose corpse").fill("The sexton");
  await expect(reckoning(page)).toContainText("65% to succeed");
  await send(page, "Raise a zombie");
  await roll(page, /Wisdom/, 8);
  await roll(page, /Will/, 20);
  await roll(page, /Sanity/, 20);
  await button(page.getByRole("region", { name: "The sexton serves Ada" }), "Throw salt").click();
  await expectAccessible(page);
  await send(page, "Throw salt");
  await roll(page, /Attack/, 18);
  await expect(journal(page)).toContainText("The sexton tastes salt");
});

test("a ritual is designed, outlives a stray Esc, and is performed", async ({ page, lychgate }) => {
  await open(page, lychgate);
  await command(page, "Ritual designer");
  await page.getByLabel("Name", { exact: true }).fill("The Long Sleep");
  await page.getByLabel("Components").fill("Poppy and a stopped clock");
  await page.getByLabel("Maintenance").check();
  await button(page, "Add aid").click();
  await page.getByLabel("Aid", { exact: true }).fill("A lock of hair");
  await page.getByLabel("If it works").fill("The house sleeps.");
  await page.keyboard.press("Escape");
  await command(page, "Ritual designer");
  await expect(reckoning(page)).toContainText("Difficulty 22");
  await expectAccessible(page);
  await button(page, "Save and perform").click();
  await page.getByRole("checkbox", { name: "A lock of hair" }).check();
  await expect(reckoning(page)).toContainText("20% to succeed");
  await expectAccessible(page);
  await send(page, "Perform your own ritual");
  await roll(page, /Charisma/, 17);
  await expect(journal(page)).toContainText("The Long Sleep succeeds. The house sleeps.");
});

test("a hero researches, buys a meter, takes a false reading and runs down a trail", async ({
  page,
  lychgate,
}) => {
  await open(page, lychgate);
  await command(page, "Research a topic");
  await page.getByLabel("Subject").fill("the cellar");
  await send(page, "Research a topic");
  await roll(page, /Research/, 10);
  await expect(journal(page)).toContainText("Ada spends 1 hour researching the cellar");

  await command(page, "Buy gear");
  await send(page, "Buy gear");
  await roll(page, /Wealth/, 10);
  await button(card(page, "Ada"), "EMF detector").click();
  await button(card(page, "Ada"), "Take a reading").click();
  await expect(journal(page)).toContainText("The reading is false: it is live wiring.");

  await button(card(page, "Ada"), "Urban Tracking").click();
  await button(card(page, "Ada"), "Take up a trail").click();
  await page.getByLabel("Quarry", { exact: true }).fill("Crane");
  await page.getByLabel("Population").fill("900");
  await expect(page.getByRole("region", { name: "The trail" })).toContainText("3 must pass");
  await expectAccessible(page);
  await send(page, "Track someone");
  const hunt = page.getByRole("region", { name: "Ada hunts Crane" });
  await expect(hunt).toBeVisible();
  await expectAccessible(page);
  for (const passed of [0, 1, 2]) {
    await expect(hunt).toContainText(`${passed} of 3`);
    await button(hunt, "Ask on").click();
    await roll(page, /Gather Information/, 1);
  }
  await expect(journal(page)).toContainText("Ada tracks down Crane.");
});
