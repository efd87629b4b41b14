import { expect, test } from "vitest";
import { tempShelf } from "../testing/folders.js";
import { gmView } from "./gm.js";

function linesOf(...steps) {
  const shelf = tempShelf();
  const session = shelf.open(shelf.create("A test", "d20"));
  for (const name of ["Ada", "Bo", "Cy"]) session.setUp({ do: "character.add", name });
  for (const name of ["Inn", "Crypt"]) session.setUp({ do: "place.add", name });
  for (const step of steps) session.act({ step });
  return gmView(session).journal.entries[0].lines.map(({ text }) => text);
}

test("those who travel together share a line", () => {
  expect(linesOf({ do: "enter", place: "Inn", who: ["Ada", "Bo"] }, { do: "enter", place: "Crypt" })).toEqual(
    ["Ada and Bo leave Inn.", "Ada, Bo and Cy enter Crypt."],
  );
});

test("someone who goes in twice has a line for each time", () => {
  const [enter, leave] = [
    { do: "enter", place: "Inn", who: "Ada" },
    { do: "leave", who: "Ada" },
  ];
  const scenes = [{ scene: "Second thoughts", steps: [enter, leave, enter] }];
  expect(
    linesOf(
      { do: "adventure.save", name: "Inn", steps: scenes },
      { do: "scene.play", adventure: "Inn", scene: 1 },
    ).slice(1),
  ).toEqual(["Ada enters Inn.", "Ada leaves Inn.", "Ada enters Inn."]);
});
