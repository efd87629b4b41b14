import { expect, test } from "vitest";
import { tempShelf } from "../testing/folders.js";
import { gmView } from "./gm.js";
import { journalPage } from "./journal.js";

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

test.each([
  { size: 2, reach: Infinity, pages: [["Bell 9", "Bell 8"], ["Bell 1"]] },
  { size: 20, reach: 3, pages: [["Bell 9", "Bell 8"], [], ["Bell 1"]] },
])("a search goes on where it stopped, in pages of $size from $reach entries", ({ size, reach, pages }) => {
  const shelf = tempShelf();
  const session = shelf.open(shelf.create("A test", "d20"));
  for (let count = 1; count <= 9; count++) {
    session.act({ step: { do: "note", text: `${[1, 8, 9].includes(count) ? "Bell" : "Rain"} ${count}` } });
  }
  const found = [];
  for (let before = session.position + 1; before !== null; ) {
    const page = journalPage(session.campaign, session.journal(before), { search: "bell", size, reach });
    found.push(page.entries.map(({ lines }) => lines[0].text));
    before = page.older;
  }
  expect(found).toEqual(pages);
});
