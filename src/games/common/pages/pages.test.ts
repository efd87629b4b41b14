import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { pageIndex, pageView } from "../../../views/pages.js";
import { adventuresOf } from "../adventures/shelf.js";
import { amendedEvents } from "../game-night.js";
import { described } from "../gazetteer.js";
import { handoutsOf } from "./handouts.js";
import { pages } from "./index.js";
import { pagesOf } from "./shelf.js";

const village = () =>
  table({
    game: "d20",
    party: [{ name: "Ada", gmNotes: "Owes [[Tam]]." }, { name: "Bo" }],
    places: [{ name: "Mill", description: "[[tam|The miller]] is out." }],
    pages: [
      { title: "Tam", kind: "person", place: "Mill", text: "Lives at [[Mill]].", gmNotes: "See [[Dusk]]." },
      { title: "A letter", kind: "clue", text: "Come tonight. [[Tam|A friend]]", gmNotes: "Forged." },
    ],
  });
const page = (game, title) => pagesOf(game.campaign).find((each) => each.title === title);
const held = (game, name) => handoutsOf(game.campaign, game.character(name).id);

test("links follow a page, a place and a scene that are renamed, wherever they are written", () => {
  const game = village().do("adventure.save", {
    name: "Mist",
    steps: [{ scene: "Dusk", readAloud: "[[Tam]] waves.", steps: [{ do: "page.show", page: "Tam" }] }],
  });
  game
    .do("page.save", { title: "Old Tam", replaces: "Tam" })
    .do("place.edit", { place: "Mill", name: "Ruin" });
  const [scene] = adventuresOf(game.campaign)[0].steps;
  expect(scene).toMatchObject({ readAloud: "[[Old Tam]] waves.", steps: [{ page: "Old Tam" }] });
  game.do("adventure.save", { name: "Mist", replaces: "Mist", steps: [{ ...scene, scene: "Night" }] });
  expect(page(game, "Old Tam")).toMatchObject({
    kind: "person",
    text: "Lives at [[Ruin]].",
    gmNotes: "See [[Night]].",
  });
  expect(game.campaign.places[0].get(described).description).toBe("[[Old Tam|The miller]] is out.");
  expect(pages.characterEntry.read(game.character("Ada")).gmNotes).toBe("Owes [[Old Tam]].");
});

test("a link to a page stays put when a place of the same name is renamed", () => {
  const game = village().do("page.save", { title: "Mill" }).do("place.edit", { place: "Mill", name: "Ruin" });
  expect(page(game, "Tam").text).toBe("Lives at [[Mill]].");
});

test("a page cannot take another's title, and a person does not join the party", () => {
  const game = village();
  expect(() => game.do("page.save", { title: "tam", replaces: "A letter" })).toThrow(
    /already a page called "Tam"/,
  );
  expect(() => game.do("page.save", { title: "Tam", replaces: null })).toThrow(/already a page/);
  expect(game.campaign.characters).toHaveLength(2);
});

test("a clue is ticked, with who found it, and can be unticked", () => {
  const game = village();
  const unfound = () => pages.campaignPicture(game.campaign).unfound;
  expect(game.do("clue.find", { page: "a letter", who: "Bo" }).journal).toEqual([
    "Clue found by Bo: A letter.",
  ]);
  expect([pageIndex(game.campaign)[0].foundBy, unfound()]).toEqual([["Bo"], 0]);
  expect(game.refusal("clue.find", { page: "A letter" })).toMatch(/already been found/);
  expect(game.refusal("clue.find", { page: "Tam" })).toMatch(/not a clue/);
  game.do("clue.untick", { page: "A letter" });
  expect(unfound()).toBe(1);
});

test("a handout is a copy, without the GM's notes or where its links lead, for those who were shown it", () => {
  const game = village().do("page.show", { page: "A letter", who: "Ada" });
  game.do("page.save", { title: "A letter", text: "It is a trap." });
  expect(held(game, "Ada")).toEqual([{ title: "A letter", text: "Come tonight. A friend", picture: null }]);
  expect(held(game, "Bo")).toEqual([]);
  expect(pageView(game.campaign, page(game, "A letter")).isOutdated).toBe(true);
});

test("what was shown to all can be taken from one, and goes when its page does", () => {
  const game = village().do("page.show", { page: "Tam" }).do("page.take-back", { page: "Tam", who: "Ada" });
  expect([held(game, "Ada").length, held(game, "Bo").length]).toEqual([0, 1]);
  expect(held(game.do("page.remove", { page: "Tam" }), "Bo")).toEqual([]);
  expect(held(game.do("undo"), "Bo")).toHaveLength(1);
});

test("the edition changes with the pages, and with nothing else", () => {
  const game = village();
  const edition = () => pages.campaignPicture(game.campaign).edition;
  const first = edition();
  game.wait("1 hour");
  expect(edition()).toBe(first);
  game.do("page.save", { title: "Tam", text: "See [[Dusk]].", gmNotes: "Lives at [[Mill]]." });
  expect(edition()).not.toBe(first);
});

test("any dice can be rolled", () => {
  const game = village().do("roll", { formula: "2d6+1", for: "Weather" }, [3, 4]);
  expect(game.journal.join()).toMatch(/Weather.*8/);
  expect(() => game.do("roll", { formula: "7" })).toThrow(/no dice/);
});

test("a note can be edited", () => {
  const game = village();
  const note = { position: 1, events: [{ kind: "note", data: { text: "Tim" } }] };
  game.do("note.edit", { entry: 1, text: "Tam" });
  expect(amendedEvents(game.campaign, note)[0].data.text).toBe("Tam");
});
