import { readFileSync } from "node:fs";
import { RED } from "../src/games/d20/mortuary/ink/pen.js";
import { card, command, expect, expectAccessible, journal, roll, test } from "./support.js";

const SKILLS = { spellcraft: 15, "knowledge-religion": 9 };
const PARTY = [
  { do: "character.add", name: "Ada", level: 5, con: 14, hp: 40, damage: 20 },
  { do: "character.add", name: "Bo", level: 12, hp: 50, skills: SKILLS },
];

const button = (within, name) => within.getByRole("button", { name, exact: true });
const submit = (page, name) => page.getByRole("form", { name }).locator("[type=submit]").click();

function visit(page, lychgate, place) {
  const steps = [...PARTY, { do: "place.add", ...place }, { do: "enter", place: place.name }];
  return lychgate.open(page, { game: "d20", dice: "real", steps });
}

test("a night in a bog heals nothing, and a cure beside blackgrass heals half", async ({
  page,
  lychgate,
}) => {
  await visit(page, lychgate, { name: "Mire", terrain: ["charnel-bog", "blackgrass"] });
  await expect(page.getByRole("list", { name: "Rest here" })).toContainText("Nightmares");
  await expectAccessible(page);

  await button(page, "Rest here").click();
  await submit(page, "Rest until morning");
  await expect(card(page, "Ada")).toContainText("Fatigued");
  await expect(card(page, "Ada")).toContainText("Nightmares");
  await expect(card(page, "Ada")).toContainText("HP 20/40");

  // The form picks the one with Spellcraft to cast, and the worst hurt to be healed.
  await page.keyboard.press("Shift+H");
  await expect(page.getByRole("radio", { name: "Cure light" })).toBeChecked();
  await expectAccessible(page);
  await submit(page, "Cast a spell here");
  await roll(page, /Spellcraft/, 1);
  await roll(page, /Healing/, 7);
  await expect(card(page, "Ada")).toContainText("HP 26/40");
});

test("a death ward is given from the night stone's note", async ({ page, lychgate }) => {
  await visit(page, lychgate, { name: "Shrine", terrain: ["night-stone"] });
  await button(page, "Give a death ward").click();
  await page.getByLabel("Caster level").fill("9");
  await submit(page, "Give a death ward");
  await expect(journal(page)).toContainText("Ada has a death ward for 9 minutes");
  await button(page, "Ada is near it").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("takes no harm");
});

test("an interrupted exorcism starts again, and forces a presence into a body", async ({
  page,
  lychgate,
}) => {
  await visit(page, lychgate, {
    name: "Manse",
    presences: [{ name: "The wight", hd: 5, host: "the clock" }],
  });
  const wight = page.getByRole("region", { name: "The wight" });
  await expect(button(wight, "It is slain")).toBeHidden();

  await button(wight, "Bo exorcises").click();
  await button(wight, "Chant a round").click();
  await expect(wight.getByRole("img", { name: "1 of 10 rounds chanted" })).toBeVisible();
  await expectAccessible(page);
  await button(wight, "Interrupt").click();
  await expect(wight).toContainText("Bo begins again next round");

  await button(wight, "Chant to the end").click();
  await roll(page, /Knowledge/, 11);
  await expect(wight).toContainText("Forced into a body");
  await button(wight, "Hold it another round").click();
  await roll(page, /Knowledge/, 12);
  await expect(journal(page)).toContainText("is held in its body for another round");
  await button(wight, "It is slain").click();
  await expect(journal(page)).toContainText("The wight is gone for good");
  await expect(wight).toBeHidden();
});

test("a haunted site manifests, takes proposals, and is dispelled once laid open", async ({
  page,
  lychgate,
}) => {
  const manifestations = [{ title: "Flying knives", effect: "telekinesis", narration: "The drawer opens." }];
  await visit(page, lychgate, { name: "Kitchen", haunting: { manifestations } });
  const site = page.getByRole("region", { name: "Haunted site" });
  await expect(site).toContainText("Caster level 9, dispel DC 20");

  await card(page, "Ada").getByRole("checkbox").check();
  await button(site, "Manifest").click();
  await roll(page, /Will/, 16);
  await roll(page, /Damage/, 4);
  await expect(card(page, "Ada")).toContainText("HP 16/40");
  await expect(journal(page)).toContainText("The drawer opens.");

  await button(site, "Propose manifestations…").click();
  await submit(page, "Propose manifestations");
  await expect(site.getByRole("listitem")).toHaveCount(3);
  await expectAccessible(page);

  await button(site, "Bo exorcises").click();
  await button(site, "Chant to the end").click();
  await roll(page, /Knowledge/, 11);
  await button(site, "Dispel it…").click();
  await submit(page, "Dispel a haunted site");
  await roll(page, /Caster level/, 10);
  await expect(site).toBeHidden();
});

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The columns of pixels, along the tenth row, in which two PNGs differ. */
function differingColumns(page, ...pngs) {
  const compare = async (files) => {
    const row = async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...new Uint32Array(pen.getImageData(0, 10, image.width, 1).data.buffer)];
    };
    const [a, b] = await Promise.all(files.map(row));
    return [...a.keys()].filter((x) => a[x] !== b[x]);
  };
  return page.evaluate(
    compare,
    pngs.map(({ bytes }) => bytes.toString("base64")),
  );
}

test("a graveyard is drawn, looked up, exported on its grid and kept", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: PARTY });
  await command(page, "Graveyard and catacomb maps");
  const tool = page.getByRole("dialog");
  const rules = page.getByRole("region", { name: "Selected on the map" });
  await tool.getByLabel("Site").selectOption("New graveyard");
  for (const [label, value] of Object.entries({ Width: 20, Height: 20, Seed: 7, "Pixels a square": 30 })) {
    await tool.getByLabel(label).fill(String(value));
  }
  const map = tool.getByRole("button", { name: /^A new graveyard, 20 by 20/ });
  const { width } = await map.boundingBox();
  await map.click({ position: { x: (width * 1.5) / 20, y: (width * 1.5) / 20 } });
  await expect(rules).toContainText("Graveyard wall");
  await page.keyboard.press("ArrowUp");
  await expect(rules).toContainText("Turf");
  await tool
    .getByRole("button", { name: /vault$|crypt$/ })
    .first()
    .click();
  await expect(rules).toContainText("not on the players' map");
  await expectAccessible(page);

  const forGm = await saved(page, "Save SVG");
  await tool.getByRole("radio", { name: "Players'" }).check();
  await expect(tool.getByRole("navigation", { name: "Key" })).toBeHidden();
  const forPlayers = await saved(page, "Save SVG");
  expect([forGm, forPlayers].map(({ bytes }) => bytes.includes(RED))).toEqual([true, false]);

  const ruled = await saved(page, "Save PNG");
  await tool.getByLabel("Grid lines").uncheck();
  const lines = await differingColumns(page, ruled, await saved(page, "Save PNG"));
  expect(ruled.name).toBe("new-graveyard-7-players-20x20.png");
  expect(lines).toEqual([...Array(600).keys()].filter((x) => x % 30 === 0 || x % 30 === 29));

  await tool.getByLabel("Keep it as the map of").fill("God's Acre");
  await button(tool, "Keep").click();
  await expect(
    page.getByRole("region", { name: "God's Acre" }).getByRole("button", { name: /^A new graveyard/ }),
  ).toBeVisible();
});
