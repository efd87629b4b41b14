import { expect, test } from "vitest";
import { table } from "../../testing/table.js";
import { preview } from "../../views/preview.js";

const playing = (...party) => table({ game: "d20", party });
const pictureOf = (game, step) => preview(game.campaign.world, step).picture;

test("a dread save shows its DC before the roll", () => {
  const game = playing({ name: "Ada", level: 9 }, { name: "Bo", level: 2 });
  expect(pictureOf(game, { do: "dread.save", who: "Ada", horror: 4, danger: 2 }).dc).toBe(25);
  expect(pictureOf(game, { do: "dread.save" })).toEqual({ dc: 15, sum: ["+5 for level"] });
});

test("fear names those whom it would leave worse", () => {
  const game = playing({ name: "Ada" }, { name: "Bo" });
  game.do("fear.inflict", { who: "Ada", source: "doom", for: "1 minute" });
  expect(pictureOf(game, { do: "fear.inflict", source: "cause fear", level: "frightened" })).toEqual([
    { name: "Ada", condition: "panicked" },
  ]);
  expect(pictureOf(game, { do: "fear.inflict", source: "doom" })).toEqual([]);
});

test("a cleansing shows which symptoms it would be in time to stop, and changes nothing", () => {
  const game = playing({ name: "Ada", corruption: 7 }, { name: "Bo" });
  expect(pictureOf(game, { do: "taint.cleanse", spell: "heal" })).toEqual([
    {
      name: "Ada",
      track: "corruption",
      from: 7,
      to: 4,
      level: "mild",
      averts: ["moderate"],
      leaves: ["mild"],
    },
  ]);
  expect(game.sheet().corruption).toBe(7);
});

test("a condition's line on the card gives the time left, unless it lasts for the encounter", () => {
  const game = playing({ name: "Ada" }).do("encounter.start");
  expect(game.do("condition.add", { condition: "sickened", for: "2 rounds" }).notes()[0].gist).toBe(
    "−2 on rolls, 2 rounds",
  );
  expect(game.do("dread.mummy", {}, [1]).notes()[0].gist).toBe("−2 on rolls, for the encounter");
});

test("a condition is not said to last for the encounter if it outlasts it, or a save may end it", () => {
  const ada = () => playing({ name: "Ada" });
  const sick = ada().do("condition.add", { condition: "sickened", for: "1 day" }).do("dread.mummy", {}, [1]);
  expect(sick.notes()[0].gist).toBe("−2 on rolls, 1 day");
  expect(ada().do("dread.aura", {}, [1]).notes()[0].gist).not.toContain("encounter");
});
