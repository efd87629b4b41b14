import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const ghost = (page) => page.getByRole("region", { name: "The ghost" });
const token = (page) => page.locator("[aria-current=location]");

async function walk(page, to) {
  await button(page, `Move to ${to}`).click();
  await expect(token(page)).toHaveAccessibleName(to);
}

/** Takes a move that haunts, with these faces for the target, the effect and whatever follows. */
async function brave(page, to, ...faces) {
  await expect(page.getByText("The next move haunts")).toBeVisible();
  await button(page, `Move to ${to}`).click();
  await rolls(page, ...faces);
}

async function rolls(page, ...faces) {
  for (const face of faces) await roll(page, / d\d+$/, face);
}

test("the sample adventure is played across its map to the rite", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "break", sample: true, dice: "real" });
  await button(page, "Enter").click();
  await walk(page, "Concourse");
  await brave(page, "Ticket office", 2, 11, 20, 1);
  await expect(card(page, "Juniper")).toContainText("Your shoes squeal like brakes.");
  await button(page, "Buy one more ticket than you need").click();

  await button(card(page, "Mirabel"), "Cast").click();
  await walk(page, "Concourse");
  await brave(page, "Lost property", 17, 17, 20);
  await expect(card(page, "Mirabel")).toContainText("Apart from the rest, at Concourse.");
  await button(page, "Find the brass ticket punch").click();
  await expectAccessible(page);

  await walk(page, "Concourse");
  await brave(page, "Platform", 20);
  await button(prompt(page), "Tock").click();
  await rolls(page, 4);
  await expect(journal(page)).toContainText("Move down inside, please.");
  await walk(page, "Tunnel");
  await brave(page, "Tram Nine", 1, 10);
  await button(page, "Clip the spare ticket and hand it to her").click();

  await expect(journal(page)).toContainText("Oh, how silly.");
  await expect(page.getByText("The site is at peace")).toBeVisible();
  await expect(card(page, "Juniper")).not.toContainText("Jinxed");
});

test("the GM draws a map over a d20 campaign", async ({ page, lychgate }) => {
  const steps = [
    { do: "character.add", name: "Ada" },
    { do: "place.add", name: "Mill", haunted: {} },
    { do: "enter", place: "Mill" },
  ];
  await lychgate.open(page, { game: "d20", steps });
  await button(page, "Draw a map").click();
  const map = dialog(page).getByRole("figure");
  const name = dialog(page).getByRole("textbox", { name: "Name" });
  for (const [index, called] of ["Gate", "Yard", "Loft"].entries()) {
    await map.click({ position: { x: 120 + 250 * index, y: 150 + 200 * (index % 2) } });
    await expect(name).toHaveValue(`Point ${index + 1}`);
    await expect(name).toBeFocused();
    await page.keyboard.type(called);
  }
  await dialog(page).getByRole("radio", { name: "4" }).check();
  await button(map, "Gate").click({ modifiers: ["Shift"] });
  await expect(dialog(page).getByRole("checkbox", { name: "Gate" })).toBeChecked();

  const before = await button(map, "Yard").boundingBox();
  await button(map, "Yard").hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 200, before.y, { steps: 3 });
  await page.mouse.up();
  await expect(name).toHaveValue("Yard");
  await name.fill("Gate");
  await name.press("Enter");
  await expect(dialog(page).getByRole("alert")).toHaveText('Two points are called "Gate".');
  expect((await button(map, "Yard").boundingBox()).x).toBeGreaterThan(before.x + 150);
  await name.fill("Yard");
  await expectAccessible(page);
  await dialog(page).getByRole("textbox", { name: "Notes" }).fill("Flour on the cobbles.");
  await page.keyboard.press("Escape");

  await button(page, "Move to Yard").hover();
  await expect(page.getByText("Flour on the cobbles.")).toBeVisible();
  await walk(page, "Loft");
  await expect(page.getByText("danger 4")).toBeVisible();
});

test("a ghost is written, placated, roused and beaten on a True20 site with no map", async ({
  page,
  lychgate,
}) => {
  const steps = [
    { do: "character.add", name: "Eve", dex: 1 },
    { do: "place.add", name: "Mill", haunted: {} },
    { do: "enter", place: "Mill" },
  ];
  await lychgate.open(page, { game: "true20", steps, dice: "real" });
  await button(page, "Edit the ghost").click();
  await page.getByRole("textbox", { name: "Ghost's name" }).fill("Dusty");
  await page.getByRole("textbox", { name: "Difficulty" }).fill("15");
  await button(page, "Add task").click();
  await page.getByRole("textbox", { name: "What must be done" }).fill("Stop the wheel");
  await page.getByRole("radio", { name: "Fights" }).check();
  await page.getByRole("textbox", { name: "Adversary entry" }).fill("It throws millstones.");
  await expectAccessible(page);
  await button(page, "Save").click();

  await button(page, "Move on").click();
  await expect(page.getByText("The next move haunts")).toBeVisible();
  await page.keyboard.press("Shift+M");
  await rolls(page, 11, 13);
  // True20 offers to spend Conviction on the failed check.
  await button(prompt(page), "Pass on the rest").click();
  await expect(journal(page)).toContainText("Eve fails Dexterity against the jinx: 14 vs 15.");
  await expect(card(page, "Eve")).toContainText("Jinxed");
  await button(ghost(page), "Placate").click();
  await expect(card(page, "Eve")).not.toContainText("Jinxed");
  await button(page, "Eve provokes the ghost").click();
  await rolls(page, 1);

  await button(page, "Mark done: Stop the wheel").click();
  await expect(page.getByText("Dusty fights: Mega-Boss, rank 6")).toBeVisible();
  await expect(page.getByText("It throws millstones.")).toBeVisible();
  await button(page, "It is beaten").click();
  await expect(ghost(page)).toContainText("Gone");
});

test("a site is invented for Ravenloft, and the shared screen shows what is explored", async ({
  page,
  lychgate,
}) => {
  const path = await lychgate.open(page, { game: "adnd2e", steps: [{ do: "character.add", name: "Ivo" }] });
  await command(page, "Invent a haunted site");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("The buried mine");
  await expect(dialog(page).getByRole("figure")).toContainText("Pithead");
  await expectAccessible(page);
  await button(page, "Keep this one").click();
  await button(page, "Enter").click();
  await expect(token(page)).toHaveAccessibleName("Pithead");

  const { links } = await lychgate.api("POST", `${path}/invitations`, {});
  await page.goto(lychgate.origin + links.find(({ who }) => who === null).path);
  await expect(page.getByRole("figure", { name: "The map so far" })).toHaveText("Pithead");
  await expectAccessible(page);
});

test("a phone shows the adventurer and their jinx, and nothing of the ghost", async ({ page, lychgate }) => {
  const steps = [
    { do: "enter", place: "The Terminus" },
    { do: "site.jinx", who: "Juniper", jinx: "Hiccups" },
  ];
  const path = await lychgate.open(page, { game: "break", sample: true, steps });
  const { links } = await lychgate.api("POST", `${path}/invitations`, {});
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(lychgate.origin + links[0].path);
  await expect(page.getByRole("listitem").filter({ hasText: "Might" })).toHaveText("11 Might");
  await expect(page.getByText(/^Hiccups\./)).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Pell|Cast/);
  await expectAccessible(page);
});
