import { readFileSync } from "node:fs";
import { PATHS } from "../dist/games/true20/builder/paths.js";
import { startFrom } from "../dist/games/true20/builder/start.js";
import { card, command, expect, expectAccessible, journal, test } from "./support.js";

const ADA = { do: "character.add", name: "Ada", level: 3, con: 14, corruption: 1, corruptionRow: 4 };

const BARROW_SHADE = `Barrow Shade
Size/Type:\tMedium Undead
Hit Dice:\t5d12 (32 hp)
Saves:\tFort +1, Ref +3, Will +6
Abilities:\tStr 12, Dex 14, Con —, Int 9, Wis 14, Cha 17
Challenge Rating:\t4`;

const button = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

async function paste(page, text) {
  await command(page, "Import");
  await page.getByRole("textbox", { name: "Text to import" }).fill(text);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.getByRole("main").dispatchEvent("dragenter", { dataTransfer });
  await page.getByRole("textbox", { name: "Text to import" }).dispatchEvent("drop", { dataTransfer });
}

test("a stat block is pasted, a spreadsheet dropped, and an imported table rolled on", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: [ADA] });

  await paste(page, BARROW_SHADE);
  await expect(page.getByLabel("What to do with Barrow Shade")).toHaveValue("presence");
  await page.getByLabel("The place that Barrow Shade haunts").fill("The barrow");
  await expectAccessible(page);
  await button(page, "Import Barrow Shade").click();
  await expect(journal(page)).toContainText(/Barrow Shade.*The barrow/);

  await drop(page, "party.csv", "Character;Lvl;Con;Wis;Will\nAda;4;14;10;+2\nBo;3;12;;−1");
  const wisdom = page.getByLabel(/^Wis.* of Bo/);
  await expect(wisdom).toHaveValue("");
  await wisdom.fill("lots");
  await button(page, "Import 2 characters").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/Bo: Wis.* must be a whole number/);
  await wisdom.fill("8");
  await button(page, "Import 2 characters").click();
  await expect(card(page, "Bo")).toContainText("Will −1");
  await expect(card(page, "Ada")).toContainText("Will +2");
  await expect(card(page, "Ada")).toContainText("Feet curl");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(card(page, "Bo")).toBeHidden();
  await expect(card(page, "Ada")).not.toContainText("Will +2");

  await paste(page, "Omens (d6)\n1-3 A crow lands\n5-6 A crow falls");
  await expect(page.getByRole("listitem").filter({ hasText: "No row covers 4." })).toHaveCount(1);
  await page.getByLabel("Roll for row 2").fill("4-6");
  await expect(page.getByText("No row covers 4.")).toBeHidden();
  await button(page, "Import 1 table").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await command(page, "Roll on Omens");
  await expect(journal(page)).toContainText(/Omens: A crow (lands|falls)/);
});

test("a table is written, a row reworded, and the campaign saved and brought back", async ({
  page,
  lychgate,
}) => {
  await lychgate.open(page, { game: "d20", steps: [ADA] });

  await command(page, "Random tables");
  await page.getByLabel("Table's name").fill("Knocks");
  await page.getByLabel("Result of row 1").fill("[[Knocks]] again");
  await expect(page.getByText("Knocks → Knocks")).toBeVisible();
  await page.getByLabel("Result of row 1").fill("[[1d1+2]] knocks");
  await button(page, "Save").click();
  await button(page, "Roll").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("3 knocks");
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Corruption symptoms/ }).click();
  await page.getByLabel("Wording for 4").fill("Hooves, Aches, Stoop");
  await page.keyboard.press("Enter");
  await expect(card(page, "Ada")).toContainText("Hooves");
  await button(page, "Close").click();

  await command(page, "Export");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page
    .getByRole("region", { name: "The whole campaign" })
    .getByRole("button", { name: "Save" })
    .click();
  const saved = await (await download).path();
  expect(readFileSync(saved, "utf8")).not.toContain(lychgate.secret);

  await page.goto(`${lychgate.origin}/#`);
  await page.getByRole("heading", { name: "Lychgate" }).waitFor();
  await page.locator("input[type=file]").setInputFiles(saved);
  await expect(page).toHaveTitle(/A test \(imported\)/);
  await expect(card(page, "Ada")).toContainText("Hooves");
});

test("each GM's screen prints on one page, and each handout on its own", async ({ page, lychgate }) => {
  const pages = async (format) => {
    const pdf = (await page.pdf({ format, preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)].map(([, width, height]) =>
      Number(width) > Number(height) ? "sideways" : "upright",
    );
  };
  for (const game of ["d20", "true20", "adnd2e", "break"]) {
    await lychgate.open(page, { game, steps: ["Ada", "Bo"].map((name) => ({ do: "character.add", name })) });
    await command(page, "Print");
    await expect(page.getByRole("article", { name: "The GM's screen" })).toBeVisible();
    expect([game, await pages("A4"), await pages("Letter")]).toEqual([game, ["sideways"], ["sideways"]]);
  }
  await page.getByRole("radio", { name: "Character handouts" }).check();
  await expect(page.getByRole("article", { name: "Handout for Bo" })).toBeVisible();
  expect(await pages("Letter")).toEqual(["upright", "upright"]);
  await expectAccessible(page);
});

test("a hero of every path prints on one Letter page", async ({ page, lychgate }) => {
  const path = await lychgate.open(page, { game: "true20" });
  const terms = (await lychgate.api("GET", path)).pictures["true20.builder"];
  for (const each of PATHS) {
    const step = { do: "hero.build", name: each.name, build: startFrom(each, terms), byLeave: true };
    await lychgate.api("POST", `${path}/actions`, { step });
  }
  await command(page, "Hero sheets");
  await expect(page.getByRole("dialog").getByRole("article")).toHaveCount(PATHS.length);
  const pdf = (await page.pdf({ format: "Letter", preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(PATHS.length);
});
