import { expect, test } from "vitest";
import { characterEntries } from "../games/common/roster.js";
import { campaignOf, GAMES } from "../games/index.js";
import { ruleSetsOf } from "../games/own/shelf.js";
import { sampleSession } from "../testing/monkey.js";
import { table } from "../testing/table.js";
import { ownColumnsOf } from "./characters/headings.js";
import { importStep } from "./import-step.js";
import { partyCsv } from "./party-csv.js";
import { propose } from "./proposal.js";
import { readText } from "./read.js";
import { BASE_NUMBERS } from "./reading.js";

function bringIn(game, text) {
  const { do: id, ...inputs } = importStep(
    game.campaign,
    propose(game.campaign, readText(text, undefined, ownColumnsOf(ruleSetsOf(game.campaign.world)))),
  );
  return game.do(id, inputs);
}

const empty = (game) => table({ game, party: [] });

const SHADE = `Barrow Shade CR 4
LE Medium undead
hp 32 (5 HD)
Fort +1, Ref +3, Will +6
Abilities Str 12, Dex 14, Con -, Int 9, Wis 14, Cha 17`;

test.each(GAMES.map(({ id }) => id))("the sample party of %s goes out as CSV and imports back", (game) => {
  const entered = ({ characters, rulebook }) =>
    characters.map((character) => {
      const entry = characterEntries(rulebook.mechanics).read(character);
      return [
        character.name,
        ...[...BASE_NUMBERS, "corruption", "step", "dark", "pow", "sanity"].map((field) => entry[field]),
      ];
    });
  const campaign = campaignOf(sampleSession(game).world);
  expect(campaign.characters.length).toBeGreaterThan(2);
  expect(
    entered(bringIn(table({ game, rules: ruleSetsOf(campaign.world) }), partyCsv(campaign)).campaign),
  ).toEqual(entered(campaign));
});

test("a name that begins like a formula goes out as text, and comes back as it was", () => {
  const csv = partyCsv(table({ game: "d20", party: [{ name: "=1+1", will: -2 }] }).campaign);
  expect(csv.split("\r\n")[1]).toMatch(/^"'=1\+1",.*,-2,/);
  expect(bringIn(empty("d20"), csv).sheet("=1+1").will).toBe(-2);
});

test("importing a character again updates their base numbers and keeps their horror", () => {
  const game = table({
    game: "d20",
    party: [{ name: "Ada", con: 14, will: 1, corruption: 2, corruptionRow: 4 }],
  });
  bringIn(game, "Name,Level,Will,Corruption\nADA,4,+5,0");
  expect(game.campaign.characters).toHaveLength(1);
  expect(game.sheet()).toMatchObject({ will: 5, con: 14, corruption: 2, symptoms: ["feet-curl"] });
});

test("what the file lacks is named in the journal", () => {
  expect(bringIn(empty("break"), "Name,Might,Deftness,Grit\nPip,7,11,8").journal.at(-1)).toBe(
    "Not in the file, and left at the default for Pip: Insight and Aura.",
  );
});

test("an undead becomes a haunting presence in D&D 3.5", () => {
  const game = bringIn(empty("d20"), SHADE);
  expect(game.campaign.characters).toEqual([]);
  expect(game.journal.at(-1)).toMatch(/Barrow Shade.*The haunt of Barrow Shade/);
});

test("in True20 it gets its Terror level, and its scores become modifiers marked as estimates", () => {
  const [{ values, estimated }] = propose(empty("true20").campaign, readText(SHADE)).creatures;
  expect(values).toMatchObject({ terrorLevel: "5", cha: "3", int: "-1", con: "none" });
  expect(estimated).toEqual(["str", "dex", "int", "wis", "cha"]);
});

const entryOf = ({ campaign }) => characterEntries(campaign.rulebook.mechanics).read(campaign.characters[0]);

test("a second import brings a level's new saves, adept levels and feats", () => {
  const ravenloft = bringIn(
    table({ game: "adnd2e", party: [{ name: "Ada" }] }),
    "Name,Level,Breath weapon\nAda,4,11",
  );
  expect(entryOf(ravenloft)).toMatchObject({ breath: 11 });
  const true20 = bringIn(
    table({ game: "true20", party: [{ name: "Ada" }] }),
    "Name,Level,Adept levels,Feats\nAda,4,2,Jaded",
  );
  expect(entryOf(true20)).toMatchObject({ adeptLevel: 2, feats: [expect.stringMatching(/jaded/i)] });
});

test("a second import of an undead updates its presence", () => {
  const play = bringIn(
    bringIn(table({ game: "d20", places: [{ name: "Crypt" }] }), SHADE),
    SHADE.replace("5 HD", "6 HD"),
  );
  expect(play.campaign.places[0].state.parts["d20.presences"].all).toMatchObject([
    { name: "Barrow Shade", hd: 6 },
  ]);
});

test.each([
  ["d20", { skills: { spot: 4 } }],
  ["true20", { disorders: [{ disorder: "phobia", subject: "spiders" }] }],
  ["adnd2e", { step: "unclean", changes: [{ row: "minor-2" }] }],
])("in %s the party's CSV brings back what has parts too", (game, sheet) => {
  const before = table({ game, party: [{ name: "Ada", ...sheet }] });
  expect(entryOf(bringIn(table({ game }), partyCsv(before.campaign)))).toEqual(entryOf(before));
});
