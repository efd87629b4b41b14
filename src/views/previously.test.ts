import { expect, test } from "vitest";
import { sessionIn } from "../testing/monkey.js";
import { table } from "../testing/table.js";
import { previously } from "./previously.js";
import { recap } from "./recap.js";

function evening() {
  const party = ["Ada", "Bo"].map((name) => ({ name, sanity: 60 }));
  const rules = ["percentile-sanity", "doom-clock"];
  const session = sessionIn(table({ game: "any", rules, party }).rehearsal.world);
  const lose = (who, loss, secret) =>
    session.act({ step: { do: "sanity.check", who, onPass: loss, onFail: loss }, secret });
  session.act({ step: { do: "night.start" } });
  lose("Bo", 2, true);
  for (const loss of [1, 2, 3, 4]) lose("Ada", loss);
  session.act({ step: { do: "own.adjust", track: "doom", by: 1 } });
  return session;
}

test("Previously gives the GM each track as it stands and everyone's latest losses, secret ones too", () => {
  const { carried, harms, forPlayers } = previously(evening());
  expect(carried).toEqual(["Ada: Sanity 50 of 99", "Bo: Sanity 58 of 99", "The party: Doom 1 of 6"]);
  expect(harms).toEqual([
    "Bo's Sanity falls by 2, to 58.",
    "Ada's Sanity falls by 2, to 57.",
    "Ada's Sanity falls by 3, to 54.",
    "Ada's Sanity falls by 4, to 50.",
    "Doom rises by 1, to 1.",
  ]);
  expect(forPlayers.join()).not.toContain("Sanity");
});

test("a recap has what befell the party as well as each character", () => {
  const session = evening();
  const { turns, characters } = recap(session.campaign, session.journal());
  expect([turns, characters[1].turns]).toEqual([
    ["Doom rises by 1, to 1."],
    ["Bo's Sanity falls by 2, to 58."],
  ]);
});
