import { expect, expectAccessible, test } from "./support.js";

// At a score of 10, 42 points of taint are the end of a character. At +4, DC 15 fails half the time.
const ADA = { do: "character.add", name: "Ada", con: 10, wis: 10, fort: 4, will: 4 };
const draught = (scene, dc) => ({ scene, do: "taint.gain", track: "depravity", amount: 42, dc });
const save = (name, steps) => ({ do: "adventure.save", name, steps });

const button = (within, name) => within.getByRole("button", { name, exact: true });
const forecast = (page) => page.getByRole("region", { name: "Forecast" });
const verdicts = (page) => forecast(page).getByRole("status").filter({ hasText: "anyone is lost" });
const openForecast = (page) => button(page.getByRole("region", { name: "Next scene" }), "Forecast").click();

test("in mid-play it counts what is left, on both sides of a comparison", async ({ page, lychgate }) => {
  const scenes = [
    draught("The well", 15),
    draught("The cup", 10),
    { ...draught("The font", 25), if: { Ada: { corruption: 1 } } },
  ];
  const played = { do: "scene.play", adventure: "A thirst", scene: 3 };
  const steps = [
    ADA,
    save("The copy", scenes),
    save("A thirst", scenes),
    played,
    { do: "taint.gain", amount: 1 },
    { do: "wait", for: "1 minute" },
  ];
  await lychgate.open(page, { game: "d20", steps });
  await page.getByRole("region", { name: "Next scene" }).getByLabel("Adventure").selectOption("A thirst");
  await openForecast(page);
  await page.getByLabel("Compare with").selectOption("The copy");
  await expect(verdicts(page)).toHaveText(["63% that anyone is lost", "63% that anyone is lost"]);
  await expect(forecast(page)).toContainText("Scenes 1 to 2 of 3");
  await page.getByLabel("Forecast from").selectOption("2. The cup");
  await expect(verdicts(page)).toHaveText(["25% that anyone is lost", "25% that anyone is lost"]);
});

test("a place's DC is only tried until the GM says, and each ending has its figures", async ({
  page,
  lychgate,
}) => {
  const well = {
    do: "place.add",
    name: "Well",
    taint: { track: "corruption", amount: 42, dc: 15, onSave: 0 },
  };
  const fork = {
    oneOf: [
      { scene: "They drink", do: "enter", place: "Well" },
      { scene: "They go thirsty", do: "wait", for: "1 hour" },
    ],
  };
  await lychgate.open(page, { game: "d20", steps: [ADA, well, save("Thirst", [fork])] });
  await openForecast(page);
  await expect(forecast(page)).toContainText("They drink: 50%, and then 50% that anyone is lost");
  await page.getByLabel("Compare with").selectOption("This version, as I edit on");
  await page.getByLabel("Keep the chance of losing anyone under").fill("10");
  await button(page, "Solve").click();
  await expect(forecast(page)).toContainText("is 8, at 7.5%");
  await button(page, "Use it").click();
  const both = ["7.5% that anyone is lost", "25% that anyone is lost"];
  await expect(verdicts(page)).toHaveText(both);
  await expectAccessible(page);
  await button(page, "Put it back").click();
  await expect(verdicts(page)).toHaveText([both[1], both[1]]);

  await button(page, "Use it").click();
  await button(page, "Change the place").click();
  await expect(forecast(page)).not.toContainText("Only in this forecast");
  await expect(verdicts(page)).toHaveText(both);
});
