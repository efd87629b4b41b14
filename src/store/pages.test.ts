import { strFromU8, strToU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { archiveIn } from "../formats/archive.js";
import { pagesOf } from "../games/common/pages/shelf.js";
import { sessionIn } from "../testing/monkey.js";
import { table } from "../testing/table.js";
import { gmView } from "../views/gm.js";
import { previously } from "../views/previously.js";
import { recap } from "../views/recap.js";
import { search } from "../views/search.js";
import { exported } from "./exports.js";
import { adoptPage, imageIn, pagesZip } from "./pages.js";

const PNG = Uint8Array.from([0x89, ...strToU8("PNG\r\n\x1a\n"), 1, 2, 3]);
const NOTE =
  "---\nkind: person\nplace: Mill\n---\n\n# Old Tam\n\nHe rings the *bell*.\n\n## GM's notes\n\nDead a week.\n";
const TAM = { title: "Old Tam", kind: "person", text: "He rings the *bell*.", gmNotes: "Dead a week." };

function village(...steps) {
  const scenario = {
    game: "d20",
    party: [{ name: "Ada" }, { name: "Bo" }],
    places: [{ name: "Mill", description: "A café once." }],
  };
  const session = sessionIn(table(scenario).rehearsal.world);
  for (const { secret, ...step } of steps) session.act({ step, secret });
  return session;
}

test.each([
  ["as it is exported", strToU8(NOTE)],
  ["from Windows", strToU8(`\uFEFF${NOTE.replaceAll("\n", "\r\n")}`)],
  [
    "in other spellings",
    strToU8(
      NOTE.replace("kind: person", "Type: NPC")
        .replace("Mill", '"[[mill]]"')
        .replace("GM's notes", "GM’s Notes:"),
    ),
  ],
  [
    "with its secret in a comment",
    strToU8(NOTE.replace("## GM's notes\n\nDead a week.", "%% Dead a week. %%")),
  ],
])("a Markdown note %s becomes a page, and goes out again", (_, bytes) => {
  const session = village();
  adoptPage(session, "notes/tam.md", bytes);
  expect(pagesOf(session.campaign)).toMatchObject([TAM]);
  expect(exported(session, "page", { page: "old tam" })).toEqual({ name: "old-tam.md", text: NOTE });
});

test("a note with no heading goes by its file's name, and overwrites nothing", () => {
  const session = village();
  const titles = [1, 2].map(() => adoptPage(session, "C:\\vault\\The well.md", strToU8("Deep.")));
  expect(titles).toEqual(["The well", "The well 2"]);
});

test.each([
  ["map.svg", strToU8("<svg/>"), /map.svg is not a PNG, JPEG or WebP/],
  [
    "vast.png",
    Uint8Array.from({ length: 10 * 2 ** 20 + 1 }, (_, at) => PNG[at] ?? 0),
    /limit for a picture is 10 MB/,
  ],
  ["long.md", strToU8("x".repeat(50_001)), /long.md: Text is too long/],
  ["odd.md", strToU8("---\na: [\n---\nHm."), /odd.md: The properties/],
])("%s is refused, with the cause", (name, bytes, cause) => {
  const session = village();
  expect(() => adoptPage(session, name, bytes)).toThrow(cause);
  expect(session.position).toBe(0);
});

test("a picture is in the file and in exports, and outlasts an undo", () => {
  const session = village();
  adoptPage(session, "Portrait.png", PNG);
  const [{ picture }] = pagesOf(session.campaign);
  for (const way of ["undo", "redo"]) session.act({ step: { do: way } });
  expect(imageIn(session, picture)).toEqual({ bytes: PNG, type: "image/png" });
  expect(archiveIn(strToU8(exported(session, "campaign", {}).text)).images).toEqual([[picture, PNG]]);
  const files = unzipSync(pagesZip(session));
  expect(files["Portrait.png"]).toEqual(PNG);
  expect(strFromU8(files["Portrait.md"])).toContain("picture: Portrait.png");
});

test("a search finds words wherever the GM wrote them, titles first", () => {
  const session = village(
    { do: "page.save", ...TAM },
    { do: "page.save", title: "The bell" },
    {
      do: "adventure.save",
      name: "Mist",
      steps: [{ scene: "Dusk", oneOf: [{ forGm: "A bell cracks.", steps: [] }] }],
    },
    { do: "character.edit", who: "Bo", gmNotes: "Fears bells." },
    { do: "note", text: "They stole the bell." },
  );
  const kinds = (query) => search(session, query).map(({ kind }) => kind);
  expect(kinds("BELL")).toEqual(["note", "person", "scene", "character", "journal"]);
  expect([kinds("tam dead"), kinds("cafe"), kinds("wolf")]).toEqual([["person"], ["place"], []]);
});

test("an edited note reads anew in the journal, the chronicle and its night's recap, until it is undone", () => {
  const nights = ["night.end", "night.start"].map((id) => ({ do: id }));
  const session = village({ do: "night.start" }, { do: "note", text: "Tim lied." }, ...nights, {
    do: "note.edit",
    entry: 2,
    text: "Tam lied.",
  });
  const readings = () =>
    [
      gmView(session).journal,
      exported(session, "chronicle", {}),
      recap(session.campaign, session.journal(), 1),
    ].map((each) => /T.m lied/.exec(JSON.stringify(each))?.[0]);
  expect(readings()).toEqual(Array(3).fill("Tam lied"));
  session.act({ step: { do: "undo" } });
  expect(readings()).toEqual(Array(3).fill("Tim lied"));
});

test("the players' Previously has what all of them know, and no more", () => {
  const clues = ["A key", "A glove", "A will"].map((title) => ({ do: "page.save", title, kind: "clue" }));
  const session = village(
    ...clues,
    { do: "enter", place: "Mill" },
    { do: "clue.find", page: "A key" },
    { do: "clue.find", page: "A glove", who: "Bo" },
    { do: "clue.find", page: "A will", secret: true },
    { do: "note", text: "Bo did it." },
  );
  const { forPlayers, notes } = previously(session);
  expect(forPlayers).toEqual(["It is Day 1, 18:00. Ada and Bo are at Mill.", "You have found “A key”."]);
  expect(notes).toEqual([{ when: "Day 1, 18:00", text: "Bo did it." }]);
});
