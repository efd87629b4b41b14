import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const ticked = (within) => within.getByRole("list", { name: "Mental health" }).locator(".ticked");
const offerTo = (page, name) =>
  prompt(page)
    .getByRole("listitem")
    .filter({ hasText: `${name}:` });
const openGroup = (page, name) =>
  page.getByRole("navigation", { name: "Actions" }).getByRole("button", { name }).click();

test("the party saves against Terror with real dice, and fights a failure with all that it has", async ({
  page,
  lychgate,
}) => {
  const steps = [{ do: "enter", place: "Nether Sallow" }];
  await lychgate.open(page, { game: "true20", sample: true, dice: "real", steps });
  await openGroup(page, "Sanity");
  const form = page.getByRole("form", { name: "Sanity save" });
  await form.getByLabel("Level", { exact: true }).fill("3");
  await form.getByRole("checkbox", { name: "Nowhere to run" }).check();
  await expect(form.getByRole("checkbox", { name: /Dim light.*for all/ })).not.toBeChecked();
  // Sanity +5, less 2 for the light and 1 for the corner.
  await expect(form.getByRole("row", { name: /Edith Vane/ })).toContainText(/\+2 vs 18\s*Passes 25%/);
  await expect(form.getByText(/Chance to fail.*Edith Vane 75%/)).toBeVisible();
  await expectAccessible(page);
  await form.getByRole("button", { name: "Sanity save" }).click();

  await roll(page, /Edith Vane/, 4);
  await roll(page, /Captain Hale/, 16);
  await roll(page, /Doctor Rao/, 9);
  await roll(page, /Sam Pike/, 2);
  await expect(offerTo(page, "Edith Vane")).toContainText("As it stands: unhinged.");
  await expect(offerTo(page, "Captain Hale")).toHaveCount(0);
  await expect(prompt(page).getByRole("button", { name: "Second Chance" })).toHaveCount(1);
  await offerTo(page, "Edith Vane").getByRole("button", { name: "Spend Conviction" }).click();
  await roll(page, /Edith Vane Sanity \(Conviction\)/, 6);
  await offerTo(page, "Sam Pike").getByRole("button", { name: "Commanding Voice" }).click();
  await roll(page, /Sam Pike Sanity \(Commanding Voice\)/, 14);
  await prompt(page).getByRole("button", { name: "Pass on the rest" }).click();

  await expect(ticked(card(page, "Doctor Rao"))).toHaveText([/Spooked/, /Confused/]);
  await expect(ticked(card(page, "Sam Pike"))).toHaveText(["Startled1", "Scared1"]);
  await expect(ticked(card(page, "Edith Vane"))).toHaveCount(0);
  const boxes = await card(page, "Doctor Rao")
    .getByRole("list", { name: "Mental health" })
    .evaluate((list) => [
      Number.parseFloat(getComputedStyle(list).fontSize),
      list.scrollWidth - list.clientWidth,
    ]);
  expect(boxes[0], "the boxes can be read in dim light").toBeGreaterThanOrEqual(13);
  expect(boxes[1], "and stay inside the card").toBe(0);
  await expect(card(page, "Edith Vane").getByRole("img", { name: "3 of 4 Conviction" })).toBeVisible();
  await expectAccessible(page);
});

test("a player spends Conviction from a phone, and is told the stakes unless the track is hidden", async ({
  page,
  context,
  lychgate,
}) => {
  const path = await lychgate.open(page, { game: "true20", sample: true, dice: "real" });
  const { links, origins } = await lychgate.api("POST", `${path}/invitations`);
  const phone = await context.newPage();
  await phone.setViewportSize({ width: 360, height: 740 });
  await phone.goto(origins[0] + links[0].path);
  const send = async (face) => {
    await phone.getByRole("textbox", { name: "Your own d20" }).fill(String(face));
    await phone.getByRole("button", { name: "Send" }).click();
  };
  const show = (visibility) =>
    lychgate.api("PUT", `${path}/visibility`, { track: "true20.sanity", visibility });
  const step = { do: "sanity.save", who: "Edith Vane", kind: "fear", level: 8 };
  await lychgate.api("POST", `${path}/actions`, { step });

  await send(3);
  await expect(phone.getByText("As it stands: terrified.")).toBeVisible();
  await expectAccessible(phone);
  await show("hidden");
  await expect(phone.getByText("As it stands")).toBeHidden();
  await show("open");
  await phone.getByRole("button", { name: /^Spend Conviction/ }).click();
  await send(2);
  await phone.getByRole("button", { name: "Let it stand" }).click();

  await expect(ticked(phone)).toHaveText([/Spooked/]);
  await expect(phone.getByRole("img", { name: "3 of 4 Conviction" })).toBeVisible();
  await expect(ticked(card(page, "Edith Vane"))).toHaveText([/Spooked/]);
});

test("a corrupt place feeds on a thief, until he goes mad", async ({ page, lychgate }) => {
  const steps = [{ do: "enter", place: "The Waterworks Cellar" }];
  await lychgate.open(page, { game: "true20", sample: true, dice: "real", steps });
  const sam = card(page, "Sam Pike");
  const failCharisma = async () => {
    await roll(page, /Sam Pike Charisma/, 8);
    await prompt(page).getByRole("button", { name: "Let it stand" }).click();
  };
  await expect(sam).toContainText("2 under the sway of The Waterworks Cellar");
  await sam.getByRole("checkbox").check();

  await openGroup(page, "Corruption");
  const act = page.getByRole("form", { name: "Corrupt act" });
  await act.getByRole("radio", { name: /^Significant/ }).check();
  await expect(act.getByText("Sam Pike 65%")).toBeVisible();
  await expectAccessible(page);
  await act.getByLabel("What they did").fill("pocketing the money");
  await page.keyboard.press("Enter");
  await failCharisma();
  await expect(journal(page)).toContainText(
    "Sam Pike gains 1 Corruption for pocketing the money, and has 2.",
  );
  await expect(sam).toContainText("Will 14 to resist a vice");

  await command(page, "Corrupt item");
  await page.getByRole("form", { name: "Corrupt item" }).getByLabel("Corruption").fill("3");
  await page.getByRole("form", { name: "Corrupt item" }).getByLabel("Item").fill("The tin box");
  await page.keyboard.press("Enter");
  await expect(sam).toContainText("4 under the sway of The tin box");

  await command(page, "Tempt");
  await page
    .getByRole("form", { name: "Tempt" })
    .getByRole("radio", { name: /^Minor/ })
    .press("Enter");
  await roll(page, /Sam Pike Will/, 17);
  await prompt(page).getByRole("button", { name: "Let it stand" }).click();
  await failCharisma();
  await expect(journal(page)).toContainText("Corruption drives Sam Pike mad");
  await expect(sam.getByRole("button", { name: "Lift madness" })).toBeVisible();
});
