import { card, command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const form = (page, name) => page.getByRole("form", { name, exact: true });
const stair = (within) => within.getByRole("img", { name: /of thirteen/ });

async function playScene(page, title) {
  const scene = page.getByRole("region", { name: "Next scene" });
  await expect(scene.getByRole("heading")).toHaveText(title);
  await scene.getByRole("button", { name: "Play scene" }).click();
}

test("the sample adventure is played to a redemption", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "adnd2e", sample: true, dice: "real" });
  const [oriel, pike, ysolt] = ["Dame Oriel", "Pike", "Ysolt Varga"].map((name) => card(page, name));
  await expect(stair(oriel)).toHaveAccessibleName(/^Step 1 of/);

  await playScene(page, "The fare");
  await playScene(page, "The wet mound");
  await roll(page, /Pike Powers check/, 5);
  await roll(page, /Dame Oriel Powers check/, 2);
  await expect(stair(oriel)).toHaveAccessibleName(/^Step 2 of/);

  await playScene(page, "One seat short");
  await roll(page, /Ysolt Varga Powers check/, 9);
  await playScene(page, "The widow's curse");
  await expect(pike).toContainText("IV Unclean");
  await expect(pike).toContainText("A nose for graves");

  await playScene(page, "The priest of the lamps");
  await roll(page, /Resurrection survival/, 76);
  await expect(ysolt).toContainText("Atonement has failed");
  await expect(ysolt.getByRole("button", { name: "Atone" })).toBeHidden();

  await playScene(page, "A rich man's funeral");
  await expect(pike).toContainText("1 of 2 deeds");
  await playScene(page, "Two pennies");
  await roll(page, /Pike Repentance/, 3);
  await expect(pike).toContainText("III Redeemed");
  await expect(pike.getByRole("button", { name: "A nose for graves" })).toBeHidden();
  await expect(journal(page)).toContainText("Through repentance, Pike climbs a step: Redeemed.");
});

test("a check laid over d20 reaches the phone only when revealed", async ({ page, browser, lychgate }) => {
  const path = await lychgate.open(page, {
    game: "d20",
    options: { powersChecks: true },
    dice: "real",
    steps: [{ do: "character.add", name: "Ada" }],
  });
  const { links } = await lychgate.api("POST", `${path}/invitations`, {});
  const phone = await browser.newPage({ viewport: { width: 390, height: 760 } });
  await phone.goto(`http://table.test:${lychgate.port}${links[0].path}`);

  await page.getByRole("button", { name: "Powers check for Ada" }).click();
  const check = form(page, "Powers check");
  await check.getByLabel("The act").fill("Robbing a grave");
  await check.getByLabel("Chance to fail").fill("4");
  await check.getByLabel("It is unholy").check();
  await check.getByRole("button", { name: "Keep this act" }).click();
  await expect(check.getByRole("button", { name: "Robbing a grave 4%, unholy" })).toBeVisible();
  await check.getByLabel("Seduction").check();
  await expect(check).toContainText("Ada would fall from Clean to Unclean");
  await expectAccessible(page);
  await check.getByLabel("The act").press("Enter");
  await roll(page, /Powers check/, 4);
  await prompt(page).getByRole("button", { name: "Tough hide" }).click();
  await expect(journal(page)).toContainText("Robbing a grave (4%, unholy, seduction)");
  await expect(card(page, "Ada")).toContainText("IV Unclean");

  await expect(stair(phone)).toHaveAccessibleName(/^Step 2 of/);
  await journal(page).getByRole("button", { name: "Reveal" }).click();
  await expect(stair(phone)).toHaveAccessibleName(/^Step 4 of/);
  await expect(phone.getByText("0 of 4 deeds")).toBeVisible();

  await card(page, "Ada").getByRole("button", { name: "Atone" }).click();
  await expect(form(page, "Atonement")).toContainText("to Redeemed, and lose a change: Tough hide");
  await page.keyboard.press("Enter");
  await roll(page, /Resurrection survival/, 75);
  await expect(stair(phone)).toHaveAccessibleName(/^Step 3 of/);
  await phone.close();
});

test("the GM writes a change and lays a track, over True20", async ({ page, lychgate }) => {
  await lychgate.open(page, {
    game: "true20",
    options: { powersChecks: true },
    dice: "real",
    steps: [
      { do: "character.add", name: "Ada" },
      { do: "character.add", name: "Bo", step: "unclean", changes: ["minor-2"] },
    ],
  });
  const bo = card(page, "Bo");
  await page.getByRole("button", { name: "Fate", exact: true }).click();
  await page.getByRole("button", { name: "Rewrite a change" }).click();
  const rewrite = form(page, "Rewrite a change");
  await expect(rewrite.getByLabel("Crushing grip")).toBeChecked();
  await rewrite.getByLabel("Write my own").check();
  await rewrite.getByLabel("Your own change").fill("No shadow");
  await rewrite.getByLabel("Its curse").fill("Dogs howl.");
  await page.keyboard.press("Enter");
  await expect(bo.getByRole("button", { name: "No shadow" })).toBeVisible();

  await bo.getByRole("button", { name: "Fate undecided" }).click();
  await bo.getByRole("button", { name: "Decide", exact: true }).click();
  const fate = form(page, "Decide their fate");
  await fate.getByLabel("The creature").fill("a vampire");
  for (const change of ["Keen ears", "Night eyes"]) {
    await fate.getByRole("button", { name: "Add a change" }).click();
    await fate.getByRole("radio", { name: change }).check();
  }
  await expectAccessible(page);
  await fate.getByRole("button", { name: "Bring Night eyes sooner" }).click();
  await fate.getByLabel("The creature").press("Enter");
  await expect(bo).toContainText("Becoming: a vampire");

  await command(page, "Drag down with no check");
  const drag = form(page, "Drag down with no check");
  await drag.getByLabel("What happened").press("Enter");
  await expect(drag).toContainText("Choose who it is for.");
  await drag.getByLabel("Bo", { exact: true }).check();
  await drag.getByLabel("What happened").press("Enter");
  await roll(page, /Bo Control/, 6);
  await expect(bo).toContainText("V Corrupted");
  await expect(bo.getByRole("button", { name: "Night eyes" })).toBeVisible();
});
