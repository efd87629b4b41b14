import { card, command, expect, expectAccessible, journal, test } from "./support.js";

const ADA = { do: "character.add", name: "Ada", con: 12, fort: 5 };
const MILL = { do: "place.add", name: "Mill", haunted: { ghost: "Old Meg", points: ["Porch", "Cellar"] } };
const box = (page, name) => page.getByRole("textbox", { name, exact: true }).first();
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("every editor keeps what was typed through Escape and a reload, and asks before it discards", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "true20", steps: [{ do: "character.add", name: "Ada" }, MILL] });
  const EDITORS = [
    ["Add a character", "Name"],
    ["Edit or correct Ada", "Virtue"],
    ["Edit Mill", "Description"],
    ["Edit the ghost", "Ghost's name"],
    ["Random tables", "Table's name"],
    ["Your own rules", "These rules are called"],
    ["Ritual designer", "Name"],
    ["Prepare and forecast", "Name"],
    ["Pages", "Title", () => button(page, "New page").click()],
    ["Hero builder", "Name", () => page.locator(".paths .candidate").first().click()],
    ["Describe a ghost or fiend", "Name"],
  ];
  for (const [editor, field, begin] of EDITORS) {
    await command(page, editor);
    await begin?.();
    await box(page, field).fill(`Typed in ${editor}`);
    await page.keyboard.press("Escape");
    await expect(box(page, field)).toBeHidden();
  }
  await page.reload();
  await expect(card(page, "Ada")).toBeVisible();
  for (const [editor, field] of EDITORS) {
    await command(page, editor);
    await expect(box(page, field)).toHaveValue(`Typed in ${editor}`);
    const discard = page.getByRole("button", { name: /^Discard/ });
    page.once("dialog", (question) => question.dismiss());
    await discard.click();
    await expect(box(page, field)).toHaveValue(`Typed in ${editor}`);
    page.once("dialog", (question) => question.accept());
    await discard.click();
    await expect(discard).toBeHidden();
    await page.keyboard.press("Escape");
  }
});

test("a form left open keeps what has changed elsewhere", async ({ page, lychgate }) => {
  const scene = (title) => ({ scene: title, do: "wait", for: "1 hour" });
  const adventure = { do: "adventure.save", name: "Dusk", steps: [scene("Ferry")] };
  const path = await lychgate.open(page, { game: "d20", steps: [ADA, MILL, adventure] });
  const elsewhere = (step) => lychgate.api("POST", `${path}/actions`, { step });
  const view = () => lychgate.api("GET", path);

  await command(page, "Edit the ghost");
  await box(page, "Ghost's name").fill("Young Meg");
  await elsewhere({ do: "site.edit", state: "gone" });
  await expect(journal(page)).toContainText("the GM changes how it is haunted");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await view()).places[0].entry.haunted).toMatchObject({
    state: "gone",
    ghost: { name: "Young Meg" },
  });

  await command(page, "Prepare and forecast");
  await box(page, "Name").fill("Nightfall");
  const { steps } = (await view()).pictures.adventures.onTable;
  await elsewhere({ ...adventure, replaces: "Dusk", steps: [...steps, scene("Crypt")] });
  await expect(page.getByRole("dialog")).toContainText("Crypt");
  await button(page, "Save").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect((await view()).pictures.adventures.onTable).toMatchObject({
    name: "Nightfall",
    titles: ["Ferry", "Crypt"],
  });
  await page.keyboard.press("Escape");

  await command(page, "Edit or correct Ada");
  await box(page, "Level").fill("3");
  await elsewhere({ do: "character.edit", who: "Ada", level: 2, depravity: 1 });
  await expect(box(page, "Depravity")).toHaveValue("1");
  await expect(page.getByText("has since been changed elsewhere")).toBeVisible();
  await expectAccessible(page);
});

test("nothing of the GM's own is replaced unasked", async ({ page, lychgate }) => {
  const rituals = ["Ash", "Elm"].map((name) => ({ do: "ritual.design", name }));
  const path = await lychgate.open(page, {
    game: "true20",
    steps: [MILL, ...rituals, { do: "entity.describe", name: "Wisp" }],
  });

  await command(page, "Edit Mill");
  await page.getByText(/· Haunted sites/).click();
  await page.getByRole("checkbox", { name: "A ghost's site" }).uncheck();
  await page.getByRole("checkbox", { name: "A ghost's site" }).check();
  await expect(button(page, "Discard changes")).toBeHidden();
  await page.keyboard.press("Escape");

  await command(page, "Invent a haunted site");
  await page.getByLabel("Or haunt a place of yours").selectOption("Mill");
  const asked = page
    .waitForEvent("dialog")
    .then(async (question) => [question.message(), await question.dismiss()]);
  await button(page, "Keep this one").click();
  expect((await asked)[0]).toContain("Old Meg");
  await page.keyboard.press("Escape");

  await command(page, "Ritual designer");
  await box(page, "Name").fill("elm");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("already taken");
  await button(page, "Ash").click();
  await box(page, "Name").fill("Oak");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await command(page, "Ghosts and fiends");
  await button(page, "Edit Wisp").click();
  await box(page, "Name").fill("Will");
  await page.keyboard.press("Enter");
  await expect(journal(page)).toContainText("Will: Level 1");
  const { pictures, places } = await lychgate.api("GET", path);
  expect(pictures["true20.rituals"]).toMatchObject({
    designs: [{ name: "Elm" }, { name: "Oak" }],
    entities: [{ name: "Will" }],
  });
  expect(places[0].entry.haunted.ghost.name).toBe("Old Meg");
});

test("a form saves what it shows, and warns before it kills", async ({ page, lychgate }) => {
  const path = await lychgate.open(page, { game: "d20", steps: [ADA] });
  const ada = async () => (await lychgate.api("GET", path)).characters[0];
  const problem = page.getByRole("dialog").getByRole("alert");
  const save = async (name = "Save") => {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  };

  await command(page, "Edit or correct Ada");
  for (const [field, was] of Object.entries({ Name: "Ada", Level: "1", Fortitude: "5", Corruption: "0" })) {
    await box(page, field).fill("  ");
    await page.keyboard.press("Enter");
    await expect(problem).toHaveText(`${field} cannot be left blank. It was ${was}.`);
    await box(page, field).fill(was);
  }
  await box(page, "Constitution").fill("10");
  await save();
  expect((await ada()).entry).toMatchObject({ con: 10, fort: 5 });

  await command(page, "Edit or correct Ada");
  await box(page, "Corruption").fill("44");
  await button(page, "Save").click();
  await expect(problem).toHaveText("That takes Ada out of play (dead).");
  await save("Save anyway");
  await command(page, "Edit or correct Ada");
  await box(page, "Corruption").fill("4");
  await save();
  expect((await ada()).status).toBe("active");
  await expect(page.getByRole("region", { name: "Coming up" })).not.toContainText("rises");
});

test("a form does not remember one item's or one character's numbers", async ({ page, lychgate }) => {
  const steps = [
    { do: "character.add", name: "Ada" },
    { do: "rules.set", powersChecks: true },
  ];
  await lychgate.open(page, { game: "true20", steps });
  for (const [action, field, usual] of [
    ["Buy gear", "Purchase Difficulty", ""],
    ["Drag down with no check", "Steps", "1"],
  ]) {
    await command(page, action);
    await box(page, field).fill("2");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("form", { name: action })).toBeHidden();
    if (await button(page, "Pass on the rest").isVisible()) await button(page, "Pass on the rest").click();
    await command(page, action);
    await expect(box(page, field)).toHaveValue(usual);
    await page.keyboard.press("Escape");
  }
});
