import {
  card,
  command,
  doubleClick,
  expect,
  expectAccessible,
  journal,
  prompt,
  roll,
  slowServer,
  test,
} from "./support.js";

const PARTY = ["Ada", "Bram", "Cleo", "Dara"].map((name) => ({ do: "character.add", name }));

test.describe("a double click does one thing", () => {
  // What is meant to be clicked again and again has `data-repeats`, and is tried below.
  const BUTTONS = "main button:enabled:not([data-repeats]), .party button:enabled, .coming-up button";

  for (const game of ["d20", "true20", "adnd2e", "break"]) {
    test(`on each kind of button of ${game}'s sample`, async ({ page, lychgate }) => {
      const path = await lychgate.open(page, { game, sample: true });
      let sent = 0;
      page.on("request", (request) => request.url().endsWith("/actions") && sent++);
      const tried = new Set(["Add a character", "Add a place", "Forecast", "Hero builder"]);
      let acted = 0;
      for (let turn = 0; acted < 5 && turn < 30; turn++) {
        const names = await page.locator(BUTTONS).evaluateAll((all) =>
          // Those with a tooltip are the ones that act, but for the dock's, which open forms.
          all.map((each) =>
            each.title && !each.closest(".dock") && !each.ariaLabel ? each.textContent : "",
          ),
        );
        const index = names.findIndex((name) => name && !tried.has(name));
        if (index < 0) break;
        tried.add(names[index]);
        sent = 0;
        await doubleClick(page.locator(BUTTONS).nth(index), [400, 0, 150][acted % 3]);
        await lychgate.api("DELETE", `${path}/pending`);
        expect(sent, names[index]).toBeLessThan(2);
        acted += sent;
        await page.keyboard.press("Escape");
      }
      expect(acted).toBeGreaterThan(1);
    });
  }

  test("also when another control takes its place, but +round and Undo count each", async ({
    page,
    lychgate,
  }) => {
    const path = await lychgate.open(page, {
      game: "d20",
      steps: [...PARTY, { do: "place.add", name: "Bog" }, { do: "enter", place: "Bog" }],
    });
    const { position } = await lychgate.api("GET", path);
    await doubleClick(page.getByRole("button", { name: "Leave" }), 400);
    await doubleClick(page.getByRole("button", { name: "+round" }), 50);
    await doubleClick(page.getByRole("button", { name: "Undo" }), 50);
    await expect.poll(async () => (await lychgate.api("GET", path)).position).toBe(position + 5);
    await expect(page.getByText("None of the party is here.")).toBeVisible();

    await page.getByRole("link", { name: "All campaigns" }).click();
    await doubleClick(page.getByRole("button", { name: /^Play / }).first(), 0);
    await expect(page.getByRole("region", { name: "Party" })).toBeVisible();
    expect((await lychgate.api("GET", "/home")).campaigns).toHaveLength(2);

    const sent = [];
    await page.route(/\/(actions|campaigns)$/, (route) => sent.push(route));
    await page.getByRole("button", { name: "Play scene" }).focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.getByRole("link", { name: "All campaigns" }).click();
    await expect.poll(() => sent.length).toBe(1);
    await sent[0].continue();
    await page.getByRole("button", { name: "New campaign" }).click();
    await page.getByLabel("Name", { exact: true }).pressSequentially("Twice\n\n");
    await expect.poll(() => sent.length, "a held Enter, or two, also do one thing").toBe(2);
    await sent[1].continue();
    await expect(page.getByRole("heading", { name: "Twice" })).toBeVisible();
    expect(sent).toHaveLength(2);
  });
});

test.describe("no keystroke is lost", () => {
  const CASES = [
    [0, 0],
    [80, 100],
    [0, 300],
  ];

  test("dice typed straight after the form reach the party in order, at any speed", async ({
    page,
    lychgate,
  }) => {
    const path = await lychgate.open(page, { game: "d20", steps: PARTY, dice: "players" });
    for (const [gap, lag] of CASES) {
      await slowServer(page, lag);
      await command(page, "Expose to taint");
      await page.getByRole("textbox", { name: "Fortitude DC" }).fill("2");
      await page.keyboard.type("\n15\n11\n12\n14\n", { delay: gap });
      await expect(journal(page)).toContainText("Dara passes Fortitude");
      const [{ lines }] = (await lychgate.api("GET", path)).journal.entries;
      const rolled = lines.flatMap(({ text, working }) =>
        working ? `${text.split(" ")[0]} ${working.faces}` : [],
      );
      expect(rolled).toEqual(["Ada 15", "Bram 11", "Cleo 12", "Dara 14"]);
      await expect(page.getByRole("button", { name: "Untick all" })).toBeHidden();
      await page.getByRole("button", { name: "Undo" }).click();
      await expect(journal(page)).not.toContainText("Dara passes");
    }
  });

  test("a die that is refused keeps its place, and the next ones theirs", async ({ page, lychgate }) => {
    const path = await lychgate.open(page, { game: "d20", steps: PARTY, dice: "players" });
    await lychgate.api("POST", `${path}/actions`, {
      step: { do: "taint.gain", track: "corruption", amount: 1, dc: 2 },
    });
    await expect(prompt(page).getByRole("textbox", { name: /^Ada/ })).toBeFocused();
    await slowServer(page, 100);
    await page.keyboard.type("155\n11\n12\n14\n");
    await expect(prompt(page).getByRole("textbox")).toHaveCount(1);
    await expect(prompt(page).getByRole("alert")).toContainText("155");
    await page.keyboard.type("15\n9\n");
    await expect(journal(page)).toContainText(/Ada passes Fortitude.*15 vs/);
    await expect(page.getByText("9 went unused")).toBeVisible();
  });

  test("notes, Ctrl-K and the keys that tick keep up with a slow server", async ({ page, lychgate }) => {
    const path = await lychgate.open(page, { game: "d20", steps: PARTY, dice: "players" });
    await slowServer(page, 200);
    await page.keyboard.type("r2");
    await expect(card(page, "Bram").getByRole("checkbox")).toBeChecked();
    await page.keyboard.type("jOne\nTwo\n");
    await expect(journal(page).locator(".gm-note")).toHaveText(["Two", "One"]);
    const { position } = await lychgate.api("GET", path);
    await page.keyboard.press("Control+k");
    await page.keyboard.type("random tables\n");
    await expect(page.getByRole("dialog", { name: "Random tables" })).toBeVisible();
    expect((await lychgate.api("GET", path)).position).toBe(position);
  });
});

test("one die can be put right, and Undo and Cancel offer the form again", async ({ page, lychgate }) => {
  await lychgate.open(page, { game: "d20", steps: PARTY.slice(0, 2), dice: "players" });
  const difficulty = page.getByRole("textbox", { name: "Fortitude DC" });
  const change = async (where, name, face) => {
    await where.getByRole("button", { name: "Change a die" }).click();
    await page.getByRole("dialog").getByRole("textbox", { name }).fill(face);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  await command(page, "Expose to taint");
  await difficulty.fill("7");
  await page.keyboard.press("Enter");
  await roll(page, /^Ada/, 8);
  await change(prompt(page), /^Ada/, "18");
  await roll(page, /^Bram/, 12);
  await expect(journal(page)).toContainText(/Ada passes[^.]*18 vs 7.*Bram passes[^.]*12 vs 7/);
  await change(journal(page), /^Bram/, "13");
  await expect(journal(page)).toContainText(/Ada passes[^.]*18 vs 7.*Bram passes[^.]*13 vs 7/);
  await expect(journal(page)).not.toContainText("12 vs 7");

  await page.getByRole("button", { name: "Undo" }).click();
  await page.evaluate(() =>
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith("taint.gain"))),
  );
  await page.reload();
  await page.getByRole("button", { name: "Open its form again" }).click();
  await expect(difficulty).toHaveValue("7");
  await difficulty.fill("9");
  await page.keyboard.press("Enter");
  await prompt(page).getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Cancelled: Expose to taint")).toBeVisible();
});
