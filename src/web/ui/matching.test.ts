import { expect, test } from "vitest";
import { matching } from "./matching.js";

test("a name comes before a word that only holds its letters", () => {
  const items = [
    { label: "Fear", help: "Shames nobody" },
    { label: "Other games" },
    { label: "Keeper Ames" },
    { label: "Amesbury" },
  ];
  expect(matching([...items, { label: "Rest" }], "ames")).toEqual(items.toReversed());
});
