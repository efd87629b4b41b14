import { expect, test } from "vitest";
import { newWorld } from "../engine/world.js";
import { ownColumnsOf } from "../formats/characters/headings.js";
import { importStep } from "../formats/import-step.js";
import { propose } from "../formats/proposal.js";
import { readText } from "../formats/read.js";
import { ruleSetsOf } from "../games/own/shelf.js";
import { sheetsOf } from "../scenario/run.js";
import { sessionIn } from "../testing/monkey.js";
import { cribView } from "../views/crib.js";
import { playerView } from "../views/player.js";
import { sharedView } from "../views/shared-screen.js";

function playing(sets, ...steps) {
  const session = sessionIn(newWorld("any"));
  for (const step of [...sets.map((set) => ({ do: "ruleset.save", set })), ...steps])
    session.act({ step, dice: "defaults" });
  return session;
}

const ADA = { do: "character.add", name: "Ada" };
const phoneOf = (session) => playerView(session, session.campaign.characters[0].id);

test("a spreadsheet fills scores and tracks by its headings, and a second one only the scores", () => {
  const session = playing(["percentile-sanity", { name: "Luck", scores: [{ name: "luck" }] }]);
  const bringIn = (text) => {
    const { campaign, world } = session;
    const proposal = propose(campaign, readText(text, "", ownColumnsOf(ruleSetsOf(world))));
    session.act({ step: importStep(campaign, proposal) });
    return sheetsOf(session.campaign);
  };
  expect(bringIn("Investigator;SAN;POW;INT;Luck\nAda;45/99;60;70;35\nBo;;55;40;80")).toMatchObject({
    Ada: { sanity: 45, pow: 60, int: 70, luck: 35 },
    Bo: { sanity: 55, int: 40 },
  });
  expect(bringIn("Name,Luck,SAN\nAda,20,99").Ada).toMatchObject({ luck: 20, sanity: 45 });
});

test.each([
  ["open", true, true],
  ["felt", false, true],
  ["hidden", false, false],
])("a track that is %s shows its number (%s) and its stage's words (%s)", (players, number, words) => {
  const stages = [{ at: 7, name: "Cold hands", text: "Nothing stays warm." }];
  const set = { name: "Curse", tracks: [{ name: "curse", max: 9, players, stages }] };
  const phone = JSON.stringify(phoneOf(playing([set], ADA, { do: "own.adjust", track: "curse", by: 7 })));
  expect([/\b7\b/.test(phone), phone.includes("Nothing stays warm.")]).toEqual([number, words]);
});

test("the party's clock is on phones and the shared screen, as far as it was moved openly", () => {
  const session = playing(["doom-clock"], ADA, { do: "doom.tick", by: 2 });
  session.act({ step: { do: "doom.tick", by: 3 }, secret: true });
  for (const { tracks } of [sharedView(session), phoneOf(session)])
    expect(tracks).toMatchObject([{ label: "Doom", drawn: "clock", value: 2 }]);
});

test("a player's old lines outlast the set", () => {
  const session = playing(["stress-dice"], ADA, { do: "own.adjust", track: "stress", by: 2 });
  session.act({ step: { do: "ruleset.remove", name: "Stress dice" } });
  expect(phoneOf(session).journal.map(({ text }) => text)).toEqual(["Ada's Stress rises by 2, to 2."]);
});

test("the printed screen has a set's stages, conditions, tables and tracks", () => {
  expect(cribView(playing(["percentile-sanity"], ADA).campaign).boxes.map(({ title }) => title)).toEqual([
    "Percentile sanity",
    "Stages of Sanity",
    "Conditions of Percentile sanity",
    "Bouts",
    "Ada",
  ]);
});
