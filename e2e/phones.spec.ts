import { gzipSync } from "node:zlib";
import { command, expect, expectAccessible, journal, prompt, roll, test } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const PARTY = ["Ada", MARKUP].map((name) => ({ do: "character.add", name, con: 14, fort: 5 }));
const TAINT = { do: "taint.gain", track: "corruption", amount: 2, dc: 15 };

/** Opens a campaign, invites its players from the GM's screen, and gives each of them a phone. */
async function seatTable({ page, lychgate, browser }, steps = PARTY, game = "d20") {
  const path = await lychgate.open(page, { game, steps });
  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByRole("button", { name: "Invite players" }).click();
  const join = async (name, viewport = { width: 390, height: 844 }) => {
    const phone = await (await browser.newContext({ viewport, hasTouch: true })).newPage();
    await phone.goto(await page.getByLabel(`Link for ${name}`).inputValue());
    return phone;
  };
  const phones = [];
  for (const { name } of steps) phones.push(await join(name));
  const act = (step, secret) => lychgate.api("POST", `${path}/actions`, { step, secret });
  return { phones, join, act, path };
}

const ownDie = (phone) => phone.getByLabel("Your own d20");

async function send(phone, face) {
  await ownDie(phone).fill(String(face));
  await phone.getByRole("button", { name: "Send" }).click();
}

test("two phones answer a party's check, and each is told only its own secrets", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones, act } = await seatTable({ page, lychgate, browser });
  const [ada, other] = phones;
  await expect(page.getByText("Connected")).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await ada.evaluate(() => [location.hostname, isSecureContext])).toEqual(["table.test", false]);
  await expect(other.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(other.locator("img[onerror]").or(other.locator("img[src=x]"))).toHaveCount(0);
  await expect(page.locator("img[onerror]")).toHaveCount(0);

  await act(TAINT);
  await ownDie(ada).fill("1");
  await other.getByRole("button", { name: "Roll the d20" }).click();
  await expect(prompt(page).getByRole("textbox")).toHaveCount(1);
  await expect(ownDie(ada), "a half-typed die survives someone else's roll").toHaveValue("1");
  await send(ada, 21);
  await expect(ada.getByText(/d20.*21|21.*d20/)).toBeVisible();
  await expectAccessible(ada);
  await send(ada, 12);
  await expect(journal(page)).toContainText(/Ada.*17.*15/);
  await expect(ada.getByText("12 on the d20")).toHaveCount(2);

  await command(page, "Whisper");
  const whisper = page.getByRole("form", { name: "Whisper" });
  await whisper.getByText("Ada", { exact: true }).click();
  await whisper.getByRole("textbox").fill("The well knows your name.");
  await whisper.getByRole("button", { name: "Whisper" }).last().click();
  await expect(ada.getByText("The well knows your name.").first()).toBeVisible();

  await act({ do: "fear.inflict", who: "Ada", source: "The well", level: "shaken", for: "1 hour" }, true);
  await act({ do: "show", text: "Rain." });
  for (const phone of phones) await expect(phone.getByText("Rain.", { exact: true })).toBeVisible();
  await expect(other.locator("body")).not.toContainText("The well");
  await expect(ada.locator("body")).not.toContainText(/shaken/i);
  await page.getByRole("button", { name: "Reveal" }).click();
  await expect(ada.locator("body")).toContainText(/shaken/i);
});

test("the pause card and a line reach the GM with no name, and the shared screen shows the clock", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones, join, path } = await seatTable({ page, lychgate, browser }, PARTY.slice(0, 1));
  const [ada] = phones;
  const screen = await join("Shared screen", { width: 1280, height: 720 });
  await ada.getByText("Lines and veils").click();
  await ada.getByRole("button", { name: "Line: Body horror" }).click();
  await expect(page.getByRole("alertdialog")).toContainText("Body horror is a line");
  await page.getByRole("button", { name: "Understood" }).click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(page.getByRole("button", { name: "Lift Body horror" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Lines: body horror" })).toBeVisible();

  const before = await lychgate.api("GET", `${path}/journal`);
  await ada.getByRole("button", { name: "Pause the game" }).click();
  await expect(page.getByText("A player has raised the pause card")).toBeVisible();
  await expect(screen.getByText("Play is paused")).toBeVisible();
  await expectAccessible(screen);
  await page.getByRole("button", { name: "Resume play" }).click();
  await expect(ada.getByText("Play is paused")).toBeHidden();
  expect(await lychgate.api("GET", `${path}/journal`)).toEqual(before);

  await page.getByRole("button", { name: "+hour" }).click();
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Day 1, 19:00");
});

test("a phone that drops wakes to one check, outlives a restart, and is shut out when revoked", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones, act } = await seatTable({ page, lychgate, browser });
  const [ada, other] = phones;
  await page.keyboard.press("Escape");
  for (const phone of phones) await phone.context().setOffline(true);
  await expect(ada.getByText("Out of touch")).toBeVisible();
  await act(TAINT);
  await roll(page, /img/, 20);

  await lychgate.kill();
  await lychgate.start();
  await ada.context().setOffline(false);
  await expect(ownDie(ada)).toHaveCount(1);
  await send(ada, 3);
  await expect(ownDie(ada)).toHaveCount(0);
  await ada.reload();
  await expect(ada.getByRole("listitem").filter({ hasText: "3 on the d20" })).toHaveCount(1);
  await expect(journal(page).getByText(/Ada fails/)).toHaveCount(1);
  await other.context().setOffline(false);
  await expect(other.getByRole("listitem").filter({ hasText: "20 on the d20" })).toHaveCount(1);

  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByRole("button", { name: "Revoke" }).first().click();
  await expect(ada.getByText("This link no longer works")).toBeVisible();
  await expect(ada.getByText("Ada")).toHaveCount(0);
});

test("a player spends Conviction from their phone", async ({ page, lychgate, browser }) => {
  const hero = { do: "character.add", name: "Ada", level: 3 };
  const { phones, act } = await seatTable({ page, lychgate, browser }, [hero], "true20");
  const [ada] = phones;
  await page.keyboard.press("Escape");
  await act({ do: "sanity.save", kind: "fear", difficulty: 12 });
  await send(ada, 2);
  await expect(ada.getByRole("region", { name: "Your roll" })).toContainText(/2.*failed/);
  await ada.getByRole("button", { name: /Conviction/ }).click();
  await send(ada, 19);
  await expect(prompt(page)).toBeHidden();
  await expect(journal(page)).toContainText(/spends.*Conviction/);
});

test("the phone's page, styles and code are under 120 kB gzipped", async ({ page, lychgate }) => {
  const path = await lychgate.open(page, { game: "d20", sample: true });
  const { links } = await lychgate.api("POST", `${path}/invitations`);
  const phone = await page.context().newPage();
  const responses = [];
  phone.on("response", (response) => responses.push(response));
  await phone.goto(lychgate.origin + links[0].path);
  await expect(phone.getByText("Your journal")).toBeVisible();
  const sizes = await Promise.all(responses.map(async (each) => gzipSync(await each.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(10_000);
  expect(total).toBeLessThan(120_000);
});

test("the pause card goes above an open tool, and outlives Escape, a restart and the first screen", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones } = await seatTable({ page, lychgate, browser }, PARTY.slice(0, 1));
  const resume = page.getByRole("button", { name: "Resume play" });
  await phones[0].getByRole("button", { name: "Pause the game" }).click();
  await resume.click({ trial: true });
  for (const key of ["Escape", "Escape", "Enter"]) await page.keyboard.press(key);
  await resume.click({ trial: true });
  await expect(page).toHaveTitle(/Paused/);

  await lychgate.kill();
  await resume.click();
  await expect(page.getByRole("alertdialog")).toContainText("cannot be reached");
  await lychgate.start();
  await expect(page.getByText("cannot be reached")).toHaveCount(0);
  await page.goto(`${lychgate.origin}/#/`);
  await expect(page.getByRole("alertdialog")).toContainText("A test");
  await expect(page).toHaveTitle(/Paused/);
  await resume.click();
  await expect(phones[0].getByText("Play is paused")).toBeHidden();
});

test("a phone shows its die at once, scrolls to news, keeps a whisper, pages back, and outlives an undone removal", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones, act } = await seatTable({ page, lychgate, browser });
  const [ada] = phones;
  await page.keyboard.press("Escape");
  await act({ do: "check.roll", check: "fort", dc: 15 });
  await send(ada, 12);
  await expect(ada.getByRole("region", { name: "Your roll" })).toContainText("Fortitude: 17 · passed");
  await prompt(page).getByRole("button", { name: "Roll the rest" }).click();
  await expect(phones[1].getByRole("region", { name: "Your roll" })).toBeVisible();

  await act({ do: "whisper", who: "Ada", text: "Behind you." });
  const fear = { do: "fear.inflict", who: "Ada", source: "A howl", level: "shaken", for: "1 round" };
  await act({
    do: "adventure.save",
    name: "Howls",
    steps: [{ times: 20, steps: [fear, { do: "wait", for: "1 minute" }] }],
  });
  await act({ do: "scene.play", adventure: "Howls", scene: 1 });
  await ada.getByRole("button", { name: "Earlier" }).click();
  await expect(ada.getByRole("listitem").filter({ hasText: "12 on the d20" })).toHaveCount(1);
  await act({ do: "check.roll", who: "Ada", check: "will", dc: 15 });
  await expect(ownDie(ada)).toBeInViewport();
  await send(ada, 3);
  await ada.getByRole("button", { name: "Dismiss" }).click();
  await ada.reload();
  await expect(ada.getByRole("heading", { name: "Ada" })).toBeVisible();
  await expect(ada.getByRole("button", { name: "Dismiss" })).toHaveCount(0);

  await act({ do: "character.remove", who: "Ada" });
  await expect(ada.getByText("This link no longer works")).toBeVisible();
  await act({ do: "undo" });
  await expect(ada.getByRole("heading", { name: "Ada" })).toBeVisible();
  await act({ do: "taint.gain", track: "corruption", amount: 2, who: "Ada" }, true);
  await act({ do: "wait", for: "2 days" });
  await expect(journal(page)).toContainText("A secret has begun to show");
});

test("the shared screen takes a scene's words and a map in a click each, fits both, and clears with the next scene", async ({
  page,
  lychgate,
  browser,
}) => {
  const { phones, join, act } = await seatTable({ page, lychgate, browser }, PARTY.slice(0, 1));
  const screen = await join("Shared screen", { width: 1920, height: 1080 });
  await page.keyboard.press("Escape");
  const readAloud = "The stair goes down farther than the hill is high. ".repeat(24);
  await act({ do: "place.add", name: "The crypt", battleMap: { site: "dug", seed: 42 } });
  const steps = [
    { scene: "Down", readAloud, do: "enter", place: "The crypt" },
    { scene: "Up", do: "leave" },
  ];
  await act({ do: "adventure.save", name: "Below", steps });
  await page.getByRole("button", { name: "Show these words to all" }).click();
  await page.getByRole("button", { name: "Play scene" }).click();
  await page.getByRole("button", { name: "Show to all" }).click();
  await expect(screen.getByAltText("The battle map")).toBeInViewport({ ratio: 1 });
  await expect(screen.getByText("The stair goes down")).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Play scene" }).click();
  await expect(screen.getByAltText("The battle map").or(screen.getByText("The stair"))).toHaveCount(0);

  const verse = `${"Down, down\n".repeat(20)}${"QXV".repeat(30)}`;
  await act({ do: "page.save", title: "A rhyme", text: verse });
  await act({ do: "page.show", page: "A rhyme" });
  for (const each of [screen, phones[0]])
    await expect(each.locator(".markdown", { hasText: "QXV" })).toBeVisible();
  await expect(screen.getByText("Down, down"), "short lines fit too").toBeInViewport({ ratio: 1 });
  const width = await phones[0].evaluate(() => document.documentElement.scrollWidth);
  expect(width, "a cipher does not widen a phone").toBe(phones[0].viewportSize().width);
});
