import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { dossiers } from "./dossiers.js";

const ghost = { name: "Widow", level: 3, cha: 1, will: 2, malevolence: true, haunts: "Parlour" };
const parlour = () =>
  table({ game: "true20", party: [{ name: "Ada" }], places: [{ name: "Parlour" }] }).do(
    "entity.describe",
    ghost,
  );
const widow = (game) => dossiers(game.campaign)[0];
const offers = (game) => widow(game).buttons.map(({ step }) => step.do);

test("an entity is listed with where it is and what works on it", () => {
  const game = parlour();
  expect(offers(game)).toEqual([
    "ritual.seance",
    "ritual.exorcism",
    "iron.cross",
    "salt.shoot",
    "possession.attempt",
  ]);
  game.do("possession.attempt", { entity: "Widow", victim: "Ada", willing: true });
  expect(widow(game).whereabouts).toBe("Haunts Parlour. Possesses Ada.");
});

test("one that cannot manifest can only be let back", () => {
  const game = parlour().do("entity.absence", { entity: "Widow", for: "2 days" });
  expect(offers(game)).toEqual(["entity.absence"]);
  expect(offers(game.do("entity.absence", { entity: "Widow" }))).toContain("ritual.seance");
});

test("editing it starts from all of its numbers", () => {
  expect(widow(parlour()).edit).toMatchObject(ghost);
});
